package logic

import "slices"

// slotSet is a set of slots.
type slotSet [slotCount/64 + 1]uint64

func (s *slotSet) add(k slot) { s[k/64] |= 1 << (k % 64) }

// identity is a hash of a step's derivations. An inner step that several runs find counts once.
type identity uint64

func (h identity) with(n node) identity {
	h = (h ^ identity(n)) * 0x9E3779B97F4A7C15
	return h ^ h>>29
}

// tracer sums up what a finding rests on.
type tracer struct {
	identity identity
	// reliesOn holds the slots that had to be down to the candidates that the step uses.
	reliesOn        slotSet
	innerComplexity int

	innerSteps []identity
	queue      []index
	queued     [mostEntries/64 + 1]uint64
}

// trace goes through each derivation of f, breadth first from its last node.
func (c *chainer) trace(f *finding) *tracer {
	t := &c.tracer
	t.identity, t.reliesOn, t.innerComplexity, t.innerSteps = 1, slotSet{}, 0, t.innerSteps[:0]
	if f.argument == ByCell || f.argument == ByRegion {
		t.reliesOn.add(f.cases)
	}
	for _, d := range c.derivations(f) {
		t.queue = t.queue[:0]
		clear(t.queued[:])
		t.enqueue(d.last)
		for i := 0; i < len(t.queue); i++ {
			t.visit(c, d.run, &d.run.entries[t.queue[i]], f.argument == ByCycle)
		}
		t.identity = t.identity.with(nodeCount)
	}
	return t
}

func (t *tracer) enqueue(i index) {
	if bit := uint64(1) << (i % 64); t.queued[i/64]&bit == 0 {
		t.queued[i/64] |= bit
		t.queue = append(t.queue, i)
	}
}

func (t *tracer) visit(c *chainer, r *run, e *entry, inCycle bool) {
	t.identity = t.identity.with(e.to)
	var buffer [9]index
	for _, parent := range c.parentsOf(buffer[:0], r, e) {
		t.enqueue(parent)
	}
	switch {
	case e.via < assumed && (e.to.isOn() || inCycle):
		t.reliesOn.add(e.via)
	case e.via >= firstCause:
		if cause := &r.causes[e.via-firstCause]; !slices.Contains(t.innerSteps, cause.identity) {
			t.innerSteps = append(t.innerSteps, cause.identity)
			t.innerComplexity += int(cause.finding.complexity)
		}
	}
}

// parentsOf returns the entries that e was derived from, in the buffer or in the run's own store.
func (g *graph) parentsOf(buffer []index, r *run, e *entry) []index {
	switch {
	case e.via == assumed:
		return nil
	case e.via > assumed:
		parents := r.causes[e.via-firstCause].parents
		return r.parents[parents.from:parents.to]
	}
	buffer = append(buffer, e.from)
	if others := g.slots[e.via]; e.to.isOn() && others.count() > 2 {
		for ; others != 0; others &= others - 1 {
			if x := e.via.member(others); x != e.to.candidate() && r.indexOf(x) != e.from {
				buffer = append(buffer, r.indexOf(x))
			}
		}
	}
	return buffer
}
