package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// The limits are counts and not times, so that a position always gets the same hint.
const (
	// longestTrial is the most steps that a trial is told in, and furthestTrial how many are taken to find those.
	longestTrial  = 16
	furthestTrial = 80
	// trialEffort is how many steps are taken in looking for one trial, and betterEffort for a shorter one after that.
	trialEffort  = 12000
	betterEffort = 1500
	// mostTrials is how many may go by without a digit.
	mostTrials = 8
)

// lastResort returns a trial, unless too many have gone by since the last digit, or else takes a digit from the solution.
func (g *Grader) lastResort(b *board, trials int) (s *Step) {
	open := slices.SortedStableFunc(b.open.All(), func(x, y engine.Cell) int { return b.marks[x].Count() - b.marks[y].Count() })
	if trials < mostTrials {
		s = g.trial(b, open)
	}
	if s == nil {
		s = &Step{Technique: technique.Search, Evidence: Search{}, Place: engine.Candidate{Cell: open[0], Digit: g.solution[open[0]]}}
		s.restOn(b, engine.CellsOf(open[0]), g.Digits) // so that logic takes the cell as far as it can
	}
	s.Level, s.Cost = engine.Diabolical, len(ladder)
	return s
}

// trial tries the false candidates of the cells in turn, and takes a short trial in a cell with few.
func (g *Grader) trial(b *board, cells []engine.Cell) *Step {
	var best Trial
	score := func(t Trial) int { return len(t.Steps) + 3*b.marks[t.Start.Cell].Count() }
	effort := trialEffort
	for _, c := range cells {
		for d := range (b.marks[c] &^ g.solution[c].Set()).All() {
			if effort <= 0 || pace.Yield(g.ctx) != nil {
				break
			}
			t := Trial{Start: engine.Candidate{Cell: c, Digit: d}}
			start := t.begin(b)
			steps := g.pursue(start)
			if effort -= len(steps) + 1; len(steps) == 0 || !steps[len(steps)-1].fails() {
				continue
			}
			t.Steps = prune(start, steps, false)
			if effort -= len(steps); len(t.Steps) <= longestTrial && (best.Steps == nil || score(t) < score(best)) {
				best, effort = t, min(effort, betterEffort)
			}
		}
	}
	if best.Steps == nil {
		return nil
	}
	s := &Step{Technique: technique.Trial, Evidence: best}
	for _, inner := range best.Steps {
		s.premises.Merge(&inner.premises)
	}
	subtract(&s.premises, &b.live)
	s.targets.Add(best.Start)
	s.Remove = s.targets
	return s
}

func (t *Trial) begin(b *board) board {
	start := *b
	start.place(t.Start)
	return start
}

// pursue takes routine steps until one is a dead end.
func (g *Grader) pursue(b board) (steps []*Step) {
	for len(steps) < furthestTrial {
		s := g.next(&b, engine.Medium)
		if s == nil {
			break
		}
		if steps = append(steps, s); s.fails() {
			break
		}
		b.apply(s)
	}
	return steps
}
