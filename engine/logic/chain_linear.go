package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// pass says which links a cycle or a forcing chain may use.
type pass uint8

const (
	passX  pass = iota // one digit, through houses
	passY              // a node turns on only through a cell with two candidates
	passXY             // any link
)

// hop goes from one node that is on to the next: over turns off, which leaves only to in via.
type hop struct {
	over, to candidate
	via      slot
}

// linearSearch finds cycles and forcing chains, breadth first, two links at a time.
type linearSearch struct {
	loaded [3]bool
	spans  [3][candidateCount]span
	hops   [3][]hop
	// partners holds the hops over each candidate, for the pass being loaded.
	partners   [candidateCount]span
	partnerHop []hop

	// The tree of the latest walk, in order of discovery.
	tree    [candidateCount + 1]branch
	size    int
	visited [candidateCount]uint32
	walks   uint32

	// refuted holds the candidates whose being on turns them off, and reached all that those turn on.
	refuted, reached [candidateCount]bool
	path             run
}

type branch struct {
	hop
	parent, depth uint16
}

func (l *linearSearch) reset() { l.loaded = [3]bool{} }

// appendPartners adds the hops over x, one for each candidate that x being off turns on.
func (c *chainer) appendPartners(hops []hop, x candidate, p pass) []hop {
	from := len(hops)
	for i, at := range &seats[x] {
		other := c.slots[at.slot] &^ at.spot
		if other.count() != 1 || p == passX && i == 0 || p == passY && i != 0 {
			continue
		}
		y := at.slot.member(other)
		if n := len(hops) - from; n == 0 || hops[from].to != y && (n == 1 || hops[from+1].to != y) {
			hops = append(hops, hop{x, y, at.slot})
		}
	}
	return hops
}

func (c *chainer) loadHops(p pass) {
	l := &c.linear
	l.loaded[p], l.partnerHop = true, l.partnerHop[:0]
	for _, x := range c.starts {
		from := len(l.partnerHop)
		l.partnerHop = c.appendPartners(l.partnerHop, x, p)
		l.partners[x] = span{uint16(from), uint16(len(l.partnerHop))}
	}
	hops := l.hops[p][:0]
	for _, x := range c.starts {
		from := len(hops)
		for _, rival := range c.rivals(x) {
			if p == passX && rival.via.isCell() {
				continue
			}
			for over := l.partners[rival.to.candidate()]; over.from < over.to; over.from++ {
				if h := l.partnerHop[over.from]; h.to != x {
					hops = append(hops, h)
				}
			}
		}
		l.spans[p][x] = span{uint16(from), uint16(len(hops))}
	}
	l.hops[p] = hops
}

func (l *linearSearch) hopsFrom(x candidate, p pass) []hop {
	return l.hops[p][l.spans[p][x].from:l.spans[p][x].to]
}

// walk grows the tree of all nodes that start turns on. It runs on through contradictions.
func (c *chainer) walk(start node, p pass) {
	l := &c.linear
	if !l.loaded[p] {
		c.loadHops(p)
	}
	if l.walks++; l.walks == 0 {
		l.visited, l.walks = [candidateCount]uint32{}, 1
	}
	var buffer [4]hop
	roots := append(buffer[:0], hop{to: start.candidate()})
	if !start.isOn() {
		roots = c.appendPartners(buffer[:0], start.candidate(), p)
	}
	for i, root := range roots {
		l.tree[i], l.visited[root.to] = branch{hop: root}, l.walks
	}
	size, walk, hops, spans := len(roots), l.walks, l.hops[p], &l.spans[p]
	for i := 0; i < size; i++ {
		depth, own := l.tree[i].depth+1, spans[l.tree[i].to]
		for _, h := range hops[own.from:own.to] {
			// Writing first and counting after avoids a branch that cannot be predicted.
			l.tree[size] = branch{h, uint16(i), depth}
			size += int(-uint64(l.visited[h.to]^walk) >> 63)
			l.visited[h.to] = walk
		}
	}
	l.size = size
}

// findLinear tries the XY pass first: the other two reach nothing that it does not.
func (c *chainer) findLinear() {
	l := &c.linear
	l.refuted, l.reached = [candidateCount]bool{}, [candidateCount]bool{}
	for _, x := range c.starts {
		if c.findChain(x.on(), passXY) {
			l.refuted[x] = true
			for _, b := range l.tree[:l.size] {
				l.reached[b.to] = true
			}
			c.findChain(x.on(), passX)
		}
	}
	// A chain from off also refutes a partner. A cycle is reached from whatever it removes, and refutes that.
	for _, x := range c.starts {
		if !l.reached[x] {
			continue
		}
		var buffer [4]hop
		partners := c.appendPartners(buffer[:0], x, passXY)
		if slices.ContainsFunc(partners, func(h hop) bool { return l.refuted[h.to] }) && c.findChain(x.off(), passXY) {
			c.findChain(x.off(), passX)
		}
		if len(partners) > 0 && c.findCycles(x, passXY) {
			c.findCycles(x, passX)
			c.findCycles(x, passY)
		}
	}
}

// findChain offers the shortest chain from start to its opposite, and reports whether there is one.
func (c *chainer) findChain(start node, p pass) bool {
	c.walk(start, p)
	x := start.candidate()
	for _, b := range c.linear.tree[:c.linear.size] {
		// The X pass never leaves its digit, so any rival in its tree is one through a house.
		if start.isOn() && areRivals(x, b.to) || !start.isOn() && b.to == x {
			f := finding{complexity: 2*b.depth + 2, argument: ByChain, pass: p, start: start, last: b.to.on(), conclusion: start.opposite()}
			f.rank = linearRank(&f, 0)
			c.offer(f.conclusion, &f)
			return true
		}
	}
	return false
}

// findCycles offers the cycles that the tree from x closes, and reports whether any node leads back to x.
func (c *chainer) findCycles(x candidate, p pass) (returns bool) {
	c.walk(x.on(), p)
	l, closed := &c.linear, 0
	for i := 1; i < l.size; i++ {
		for _, h := range l.hopsFrom(l.tree[i].to, p) {
			if h.to != x {
				continue
			}
			returns = true
			closed++
			f := finding{complexity: 2*l.tree[i].depth + 2, argument: ByCycle, pass: p, start: x.on(), last: l.tree[i].to.on(), conclusion: h.over.off()}
			f.rank = linearRank(&f, closed)
			if !c.keepAll && f.rank > c.bar(0) || l.passesOver(i, h.over) {
				continue
			}
			removed := c.cycleRemovals(c.tracePath(&f, i))
			for y := range removed.All() {
				c.offer(candidateOf(y.Cell, y.Digit).off(), &f)
			}
		}
	}
	return returns
}

// passesOver reports whether the tree's path to its i-th node turns x off.
func (l *linearSearch) passesOver(i int, x candidate) bool {
	for ; i != 0; i = int(l.tree[i].parent) {
		if l.tree[i].over == x {
			return true
		}
	}
	return false
}

// cycleRemovals returns the candidates outside a cycle that see both an on and an off node of their digit.
func (c *chainer) cycleRemovals(cycle *run) (removed engine.Candidates) {
	var inside engine.Cells
	var seen [10][2]engine.Cells
	for _, e := range cycle.entries[firstIndex:cycle.end] {
		x := e.to.candidate().public()
		inside = inside.With(x.Cell)
		seen[x.Digit][e.to&1] = seen[x.Digit][e.to&1].Or(x.Cell.Peers())
	}
	for d := range engine.AllDigits.All() {
		for cell := range seen[d][0].And(seen[d][1]).AndNot(inside).All() {
			if c.digits(cell).Has(d) {
				removed.Add(engine.Candidate{Cell: cell, Digit: d})
			}
		}
	}
	return removed
}

// path walks again to a finding's last node and returns the chain as a run. It lasts until the next call.
func (c *chainer) path(f *finding) *run {
	c.walk(f.start, f.pass)
	i := 0
	for c.linear.tree[i].to != f.last.candidate() {
		i++
	}
	return c.tracePath(f, i)
}

// tracePath writes out the chain through the tree's i-th node. A cycle ends with its start again.
func (c *chainer) tracePath(f *finding, i int) *run {
	l := &c.linear
	r := &l.path
	at := firstIndex + index(2*l.tree[i].depth)
	r.end = firstIndex + index(f.complexity)
	switch {
	case f.argument == ByCycle:
		var closing slot
		var buffer [4]hop
		for _, h := range c.appendPartners(buffer[:0], f.conclusion.candidate(), f.pass) {
			if h.to.on() == f.start {
				closing = h.via
			}
		}
		r.entries[at+1].to, r.entries[at+2].link = f.conclusion, link{f.start, closing}
		r.end++
	case f.start.isOn():
		r.entries[at+1].to = f.conclusion
	default:
		at++
	}
	for ; at > firstIndex; at, i = at-2, int(l.tree[i].parent) {
		r.entries[at].link, r.entries[at-1].to = link{l.tree[i].to.on(), l.tree[i].via}, l.tree[i].over.off()
		if at == firstIndex+1 {
			break
		}
	}
	r.entries[firstIndex] = entry{link: link{f.start, assumed}, from: firstIndex}
	for at := firstIndex + 1; at < r.end; at++ {
		e := &r.entries[at]
		if e.from = at - 1; !e.to.isOn() {
			e.via = sharedSlot(r.entries[at-1].to.candidate(), e.to.candidate())
		}
	}
	return r
}

func linearTechnique(f *finding) Technique {
	switch {
	case f.argument == ByCycle:
		return [...]Technique{passX: XCycle, passY: YCycle, passXY: Cycle}[f.pass]
	case f.pass == passXY:
		return ForcingChain
	case f.complexity == 6:
		return TurbotFish
	}
	return XChain
}

// linearRank orders by value, complexity, pass and start, then cycles before the chain from on before that from off.
func linearRank(f *finding, cycleNumber int) rank {
	value := linearTechnique(f).base() + lengthBonus(int(f.complexity))
	doubled, order := 2*rank(value), rank(cycleNumber)
	if f.argument == ByChain {
		order = 1<<16 - 1 - rank(f.start&1)
		// Sudoku Explainer's floating-point sum comes out just under 6.7, 6.9, 7.2, 7.4, 7.7 and 7.9.
		if f.pass == passX && (value%5 == 2 || value%5 == 4) {
			doubled--
		}
	}
	return doubled<<48 | rank(f.complexity)<<32 | rank(f.pass)<<28 | rank(f.start.candidate())<<16 | order
}
