package logic

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// index is a node's place in a run. Zero means that the run has not reached the candidate.
type index uint16

const (
	firstIndex index = 1
	// A run holds each candidate once, and a linear chain at most twice.
	mostEntries = nodeCount + 3
)

// Past the real slots, an entry's via says that it was assumed, or which cause owns it.
const (
	assumed    slot = slotCount
	firstCause slot = slotCount + 1
)

// entry is a node with the derivation by which a run first reached it.
type entry struct {
	link
	// from is the first parent, or the entry itself if no link led to it.
	from index
	// size counts the distinct nodes in the derivation.
	size uint16
}

// run is all that follows from one assumption, in order of discovery.
type run struct {
	// known holds index<<1 for a candidate that is off, and index<<1|1 for one that is on.
	known [candidateCount]uint16
	end   index
	// If the run met a contradiction, entries[end] is the node whose opposite was known.
	clashed bool
	causes  []cause
	parents []index
	entries [mostEntries]entry
}

func (r *run) indexOf(x candidate) index { return index(r.known[x] >> 1) }

// find returns the index of n, or zero.
func (r *run) find(n node) index {
	if known := r.known[n.candidate()]; node(known)&1 == n&1 {
		return index(known >> 1)
	}
	return 0
}

func (r *run) clashingNodes() (on, off index) {
	last := r.entries[r.end].to
	if last.isOn() {
		return r.end, r.indexOf(last.candidate())
	}
	return r.indexOf(last.candidate()), r.end
}

// ancestry is a set of indexes. Only the words up to its own entry's are kept clean.
type ancestry [candidateCount/64 + 1]uint64

// runner follows assumptions. Each goroutine has its own.
type runner struct {
	*chainer
	*run
	// working is the graph's position less what the run has erased.
	working slots
	// ancestors is filled in for the entries that are their own from, or that are on.
	ancestors [candidateCount + 2]ancestry

	rules search
	inner *chainer
}

// settled marks a slot that can turn nothing on. It has two bits, so that the slot never looks down to one.
const settled spots = 3 << 14

// follow fills r with the consequences of start. Nodes that are on are expanded before any that is off.
func (w *runner) follow(c *chainer, r *run, start node) {
	w.chainer, w.run, w.working = c, r, c.slots
	if c.family == nishioChains {
		for cell := range engine.CellCount {
			w.working[cell] |= settled
		}
	}
	clear(r.known[:])
	r.end, r.clashed, r.causes, r.parents = firstIndex, false, r.causes[:0], r.parents[:0]
	w.ancestors[firstIndex][0] = 1 << firstIndex
	r.entries[firstIndex] = entry{link{start, assumed}, firstIndex, 1}
	r.admit()
	if start.isOn() {
		w.turnRivalsOff(firstIndex)
	}
	for next := firstIndex; ; {
		if next = w.drain(next); r.clashed || c.family.level() == 0 || !w.consult() {
			return
		}
	}
}

// admit makes the entry at r.end known, unless its opposite is.
func (r *run) admit() bool {
	n := r.entries[r.end].to
	if r.clashed = r.known[n.candidate()] != 0; !r.clashed {
		r.known[n.candidate()] = uint16(r.end)<<1 | uint16(n&1)
		r.end++
	}
	return !r.clashed
}

// drain erases the waiting nodes from the working position, and returns the index after them.
// A node that is on passes through harmlessly, because its slots are settled.
func (w *runner) drain(next index) index {
	r, working, erases := w.run, &w.working, w.family != multipleChains
	for ; next < r.end; next++ {
		at := &seats[r.entries[next].to.candidate()]
		cell, box := working[at[0].slot]&^at[0].spot, working[at[1].slot]&^at[1].spot
		row, column := working[at[2].slot]&^at[2].spot, working[at[3].slot]&^at[3].spot
		if erases {
			working[at[0].slot], working[at[1].slot], working[at[2].slot], working[at[3].slot] = cell, box, row, column
		}
		// The product is zero if any of the four is down to one candidate: one branch in place of four.
		if uint64(cell&(cell-1))*uint64(box&(box-1))*uint64(row&(row-1))*uint64(column&(column-1)) != 0 {
			continue
		}
		if w.turnLastOn(next, at, &[4]spots{cell, box, row, column}); r.clashed {
			break
		}
	}
	return next
}

// turnLastOn turns on the candidate of each slot that has only one left, and then expands those.
func (w *runner) turnLastOn(from index, at *[4]seat, left *[4]spots) {
	r := w.run
	first := r.end
	for i, last := range left {
		if last == 0 || last.several() {
			continue
		}
		k := at[i].slot
		x := k.member(last)
		if r.known[x]&1 != 0 {
			continue
		}
		set := w.newAncestry()
		for others := w.slots[k] &^ last; others != 0; others &= others - 1 {
			w.inherit(set, r.indexOf(k.member(others)))
		}
		r.entries[r.end] = entry{link{x.on(), k}, from, w.count(set)}
		if !r.admit() {
			return
		}
	}
	for last := r.end; first < last && !r.clashed; first++ {
		w.turnRivalsOff(first)
	}
}

func (w *runner) turnRivalsOff(from index) {
	r := w.run
	x, size := r.entries[from].to.candidate(), r.entries[from].size+1
	for _, at := range &seats[x] {
		w.working[at.slot] |= settled
	}
	end := uint(r.end)
	for _, rival := range w.rivals(x) {
		// Writing first and counting after avoids a branch that cannot be predicted.
		r.entries[end] = entry{rival, from, size}
		known := &r.known[rival.to.candidate()]
		if *known&1 != 0 {
			r.clashed = true
			break
		}
		fresh := (uint(*known) - 1) >> (bits.UintSize - 1)
		*known |= uint16(end << 1 & -fresh)
		end += fresh
	}
	r.end = index(end)
}

// newAncestry starts the set for the entry about to be added.
func (w *runner) newAncestry() *ancestry {
	set := &w.ancestors[w.end]
	*set = ancestry{}
	set[w.end/64] = 1 << (w.end % 64)
	return set
}

// inherit adds a parent, which is off, and its ancestors.
func (w *runner) inherit(set *ancestry, parent index) {
	from := w.entries[parent].from
	for i, word := range w.ancestors[from][:from/64+1] {
		set[i] |= word
	}
	set[parent/64] |= 1 << (parent % 64)
}

func (w *runner) count(set *ancestry) (size uint16) {
	for _, word := range set[:w.end/64+1] {
		size += uint16(bits.OnesCount64(word))
	}
	return size
}
