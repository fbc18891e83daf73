package pattern

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Depth is how far a proof may go.
type Depth uint8

// The depths.
const (
	// ByBasics takes any number of basic steps.
	ByBasics Depth = iota
	// AtSight takes basic removals and one pattern, and places no other digit on the way.
	AtSight
	// ByPatterns takes basics and a few patterns, and ByForcing a forcing chain too where there is none.
	ByPatterns
	ByForcing
)

const (
	// longestProof is the most patterns in a proof. Nobody works further ahead, and each takes a search.
	longestProof = 3
	// detourCost is added to a pattern that decides a candidate only by way of further basics.
	detourCost = 40
)

// Prove returns the steps that place a true candidate or rule out a false one, from marks that allow the solution.
// If that is out of reach, whole is false, and any steps are the first on the way. The error is that of ctx.
func Prove(ctx context.Context, p engine.Puzzle, marks *engine.PencilMarks, goal engine.Candidate, depth Depth) (steps []*Step, whole bool, err error) {
	pr := prover{search: begin(ctx, &p, marks), goal: goal}
	defer pr.end()
	start := pr.board
	if whole = pr.prove(depth); ctx.Err() != nil {
		return nil, false, ctx.Err()
	}
	if !whole {
		pr.steps = pr.steps[:slices.IndexFunc(pr.steps, func(s *Step) bool { return !s.Technique.Basic() })+1]
	}
	return replay(start, pr.leadingToLast()), whole, nil
}

// prover gathers the steps towards a goal.
type prover struct {
	*search
	goal  engine.Candidate
	steps []*Step
	// taken holds the candidates that each step took from the board.
	taken []engine.Candidates
}

func (pr *prover) prove(depth Depth) bool {
	if pr.narrow() {
		return true
	}
	if depth == AtSight {
		return pr.aim(false, true) && pr.narrow()
	}
	settled := pr.board
	if settled.settle(); settled.decides(pr.goal) {
		return pr.fill()
	}
	if depth == ByBasics {
		return false
	}
	if settled.open != pr.open && pr.aim(false, false) {
		return pr.narrow()
	}
	for i := range longestProof {
		if pr.fill() {
			return true
		}
		if !pr.aim(true, i == 0) && !pr.advance(depth) {
			return false
		}
	}
	return pr.fill()
}

func (b *board) decides(x engine.Candidate) bool { return !b.places[x.Digit].Has(x.Cell) }

func (pr *prover) make(step *Step) {
	if step.Technique == technique.BUG { // it rests on every other cell being filled
		step.premises.AddAll(engine.AllCells(), engine.AllDigits)
	}
	pr.owe(step)
	if step.Places() { // what a digit takes from the board may be owed to it, as a removal is
		step.targets.AddAll(engine.CellsOf(step.Place.Cell), engine.AllDigits)
		step.targets.AddAll(step.Place.Cell.Peers(), step.Place.Digit.Set())
	}
	pr.steps, pr.taken = append(pr.steps, step), append(pr.taken, pr.present(&step.targets))
	pr.apply(step)
}

// narrow makes basic removals, easiest first, until a basic step decides the goal. It reports whether one did.
func (pr *prover) narrow() bool {
	for !pr.decides(pr.goal) {
		var next *Step
		for i := 0; i < len(basics) && next == nil; i++ {
			basics[i].find(&pr.board, &basics[i], func(step *Step) bool {
				decisive := pr.isDecisive(step)
				if decisive || next == nil && !step.Places() {
					next = step
				}
				return !decisive
			})
		}
		if next == nil {
			return false
		}
		pr.make(next)
	}
	return true
}

func (pr *prover) isDecisive(step *Step) bool {
	x := step.Place
	return step.Remove.Has(pr.goal) || step.Places() && (x.Cell == pr.goal.Cell || x.Digit == pr.goal.Digit && x.Cell.Peers().Has(pr.goal.Cell))
}

// fill makes basic steps of every kind until the goal is decided, and reports whether it was.
func (pr *prover) fill() bool {
	pr.wanted = technique.ID.Basic
	for !pr.decides(pr.goal) {
		step := pr.firstBasic()
		if step == nil {
			return false
		}
		pr.make(step)
	}
	return true
}

// advance makes the pattern that a hint would teach, and reports whether there is one.
func (pr *prover) advance(depth Depth) bool {
	pr.wanted = upTo(technique.NestedChains)
	step := pr.choose()
	if step == nil && depth == ByForcing {
		step, _ = pr.climb(logic.Nishio, pr.wanted) // it fails only with the context, which Prove reports
	}
	if step != nil {
		pr.make(step)
	}
	return step != nil
}

// aim makes the plainest pattern that decides the goal, and reports whether there is one. With a detour, the basics may finish its work.
// The search with sets is by far the slowest.
func (pr *prover) aim(detour, withSets bool) bool {
	a := &aimer{prover: pr, detour: detour, missed: map[uint64]bool{}}
	pr.sink, pr.bound = a, unbounded
	for _, hardest := range [...]technique.ID{technique.SashimiJellyfish, technique.AICRing, technique.ComplexFish} {
		if a.best != nil || pr.stopped() || hardest > technique.AICRing && !withSets {
			break
		}
		switch pr.wanted = upTo(hardest); hardest {
		case technique.SashimiJellyfish:
			pr.findPatterns(always)
			pr.findNamedChains()
		case technique.AICRing:
			pr.findChains(oneDigit)
			pr.findChains(pairsOnly)
			pr.findChains(withoutSets)
		default:
			pr.findPatterns(always)
			pr.findPatterns(ifPoor)
			pr.findChains(everyLink)
		}
	}
	if a.best != nil {
		pr.make(a.best)
	}
	return a.best != nil
}

// aimer is the sink that keeps the plainest step that decides a goal.
type aimer struct {
	*prover
	detour       bool
	best         *Step
	score, asked int
	// missed holds the sets of removals that the basics do not follow to the goal.
	missed map[uint64]bool
}

func (a *aimer) wants(id technique.ID, cost int, remove *engine.Candidates) bool {
	beaten := func() bool { return a.best != nil && a.asked >= a.score }
	if a.asked = cost + int(id); beaten() {
		return false
	}
	trial := a.board
	if trial.removeAll(remove); trial.decides(a.goal) || trial.isSingle(a.goal) {
		return true
	}
	key := fingerprint(remove)
	if a.asked += detourCost; !a.detour || beaten() || a.missed[key] {
		return false
	}
	trial.settle()
	a.missed[key] = !trial.decides(a.goal)
	return !a.missed[key]
}

func (a *aimer) take(step *Step) { a.best, a.score = step, a.asked }

// isSingle reports whether a candidate is the last of its cell, or of its digit in a house.
func (b *board) isSingle(x engine.Candidate) bool {
	others, houses := b.places[x.Digit].Without(x.Cell), x.Cell.Houses()
	return b.Marks[x.Cell] == x.Digit.Set() || slices.ContainsFunc(houses[:], func(h engine.House) bool { return others.And(h.Cells()).Empty() })
}

// leadingToLast keeps the last step and those that it rests on, directly or not. Unlike needed, it drops placements too.
func (pr *prover) leadingToLast() (kept []*Step) {
	var owed engine.Candidates
	for i, step := range slices.Backward(pr.steps) {
		if kept == nil || pr.taken[i].Meets(&owed) {
			for x := range step.targets.All() {
				owed.Delete(x)
			}
			owed.Merge(&step.premises)
			kept = append(kept, step)
		}
	}
	slices.Reverse(kept)
	return kept
}
