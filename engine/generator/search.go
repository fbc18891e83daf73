package generator

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// search looks for puzzles that meet a completed request. It digs random grids, and where
// that is not enough, changes the givens of the puzzles that came closest.
type search struct {
	digger
	Request
	ctx   context.Context
	steps int
	// effort counts work in units of about one dig, so that giving up does not depend on the clock.
	effort int
	// leads is sorted with the most promising last.
	leads []lead
	seen  map[engine.Grid]struct{}
	found []Rated
}

// lead is a puzzle to search around. Its cost is its distance from the request, and grows with each try.
type lead struct {
	*engine.Puzzle
	cost int
}

// Costs, in tries: how long a lead is followed before one that is this much further off.
const (
	costPerGiven   = 150
	costPerTenth   = 6
	costOfTooHard  = 10 * costPerTenth
	costOfMismatch = 2 * costPerTenth
	costOfUnrated  = 25 * costPerTenth
)

const (
	digsFirst = 48
	mostLeads = 2048
	mostSeen  = 1 << 16
	// From this rating up, climbing beats digging.
	climbFrom engine.Rating = 84
)

func newSearch(ctx context.Context, seed uint64, r Request) *search {
	return &search{digger: newDigger(seed), Request: r, ctx: ctx, seen: map[engine.Grid]struct{}{}}
}

// step does a small piece of work, and adds what it finds to s.found.
func (s *search) step() {
	// A search that has seen this much is going round in one family of puzzles, so it starts afresh.
	if len(s.seen) >= mostSeen {
		clear(s.seen)
		s.steps, s.leads = 0, s.leads[:0]
	}
	s.steps++
	s.effort++
	farOff := s.Most < fewestDug || s.Minimal && s.Fewest > mostDug || s.Lowest >= climbFrom
	switch {
	case s.steps <= digsFirst || len(s.leads) == 0 || !farOff && s.steps%4 != 0:
		s.digFresh()
	default:
		s.followLead()
	}
}

func (s *search) digFresh() {
	if s.Minimal {
		s.consider(s.dig(s.fill(), s.Symmetry, 0))
		return
	}
	// Most requests with many givens are met by stopping early. The rest need a hard puzzle made easier.
	stopAt := 0
	if s.Fewest > fewestGivens && (s.Lowest < 20 || s.Fewest <= mostDug) {
		stopAt = s.Fewest + s.random.IntN(s.Most-s.Fewest+1)
	}
	s.consider(s.dig(s.fill(), s.Symmetry, stopAt))
}

func (s *search) followLead() {
	last := len(s.leads) - 1
	best := s.leads[last]
	s.leads = s.leads[:last]
	s.keep(lead{best.Puzzle, best.cost + 1})
	givens := best.Givens.Filled().Count()
	if s.Symmetry != NoSymmetry || givens > fewestDug+1 || givens < s.Fewest {
		s.consider(s.dig(s.refill(s.drop(best.Givens, s.Symmetry, 1+s.random.IntN(2)), s.Symmetry), s.Symmetry, 0))
		return
	}
	// Two out and one in goes down a given. One for one walks on among puzzles as good.
	dropped := 1
	if givens > s.Most && s.random.IntN(4) != 0 {
		dropped = 2
	}
	rest := s.drop(best.Givens, NoSymmetry, dropped)
	s.effort += 3
	for _, p := range s.completions(&rest) {
		if _, seen := s.seen[p.Givens]; !seen && len(s.found) < findsPerSearch {
			s.consider(s.dig(p, NoSymmetry, 0))
			s.seen[p.Givens] = struct{}{}
		}
	}
}

// consider accepts the puzzle or keeps it as a lead.
func (s *search) consider(p engine.Puzzle) {
	if _, seen := s.seen[p.Givens]; seen {
		return
	}
	s.seen[p.Givens] = struct{}{}
	givens := p.Givens.Filled().Count()
	switch {
	case givens > s.Most:
		s.keep(lead{&p, costOfUnrated + (givens-s.Most)*costPerGiven})
	case givens < s.Fewest && s.Minimal:
		s.keep(lead{&p, costOfUnrated + (s.Fewest-givens)*costPerGiven})
	default:
		s.keep(lead{&p, s.judge(p)})
	}
}

// judge rates a puzzle that has few enough givens, accepts it if it can, and returns its cost.
func (s *search) judge(p engine.Puzzle) int {
	rating := s.rate(p)
	if rating.ER < s.Lowest {
		return min(int(s.Lowest-rating.ER), 24) * costPerTenth
	}
	if !s.Minimal && (p.Givens.Filled().Count() < s.Fewest || !rating.Exact && s.Highest < 12) {
		p, rating = s.pad(p, rating)
	}
	switch givens := p.Givens.Filled().Count(); {
	case !rating.Exact || rating.ER > s.Highest:
		return costOfTooHard
	case givens < s.Fewest || !s.rated(rating.ER, rating.Technique) || s.Minimal && s.Symmetry != NoSymmetry && !s.minimal(p):
		return costOfMismatch
	}
	if !s.showsPattern(p) {
		return costOfMismatch
	}
	if solver.Confirm(p) {
		s.found = append(s.found, Rated{Puzzle: p, Rating: rating})
	}
	return 0
}

// effortPerRoute is measured, as for a rating.
const effortPerRoute = 15

// showsPattern reports whether the puzzle's route has the pattern asked for, if there is one, and nothing harder.
func (s *search) showsPattern(p engine.Puzzle) bool {
	if s.Pattern == 0 {
		return true
	}
	s.effort += effortPerRoute
	return pattern.Shows(s.ctx, p, s.Pattern)
}

func (s *search) rate(p engine.Puzzle) logic.Result {
	rating := logic.Rate(s.ctx, p, logic.Options{Ceiling: s.Highest})
	// Measured: a puzzle with chains costs some 20 digs, and one near 9.0 several times that.
	if rating.ER >= 65 && s.Highest >= 65 {
		s.effort += 20 + 10*max(int(rating.ER)-75, 0)
	}
	return rating
}

// pad adds givens that do not make the puzzle too easy, until it has enough and is easy enough.
func (s *search) pad(p engine.Puzzle, rating logic.Result) (engine.Puzzle, logic.Result) {
	givens := p.Givens.Filled()
	for _, c := range s.shuffledOrbits(engine.AllCells().AndNot(givens), s.Symmetry) {
		more := givens.Or(s.Symmetry.orbit(c))
		if givens.Count() >= s.Fewest && rating.ER <= s.Highest {
			break
		}
		if more.Count() > s.Most {
			continue
		}
		next := engine.Puzzle{Givens: keeping(&p.Solution, more), Solution: p.Solution}
		if nextRating := s.rate(next); nextRating.ER >= s.Lowest {
			p, rating, givens = next, nextRating, more
		}
	}
	return p, rating
}

func (s *search) keep(l lead) {
	if len(s.leads) == mostLeads {
		s.leads = slices.Delete(s.leads, 0, mostLeads/4)
	}
	// Among equals the newest goes first, which walks further from the start.
	at, _ := slices.BinarySearchFunc(s.leads, l.cost-1, func(other lead, cost int) int { return cmp.Compare(cost, other.cost) })
	s.leads = slices.Insert(s.leads, at, l)
}
