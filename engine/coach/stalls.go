package coach

import (
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/technique"
)

const (
	// shortestStall is for a single. A harder move is given longer.
	shortestStall = 45 * time.Second
	// slowFactor is how many times the player's usual pace a stall lasts at least, so that a beginner is not stalled throughout.
	slowFactor = 3
	// stopWeight is what it adds, in the advice, to have given up there.
	stopWeight = 5 * time.Minute
	// clueTime is what it takes to see what one of a variant's clues allows, and readingTime to take in each cell that has one.
	clueTime, readingTime = 10 * time.Second, 2 * time.Second
)

// patience returns how long a move may take a player who knows it.
// One who keeps no candidates has nothing to show for a long way until its end.
func patience(m *Move, candidates bool) time.Duration {
	if m == nil || m.Partial && !candidates {
		return 8 * time.Minute
	}
	allowed, steps := shortestStall, m.Steps
	if candidates && steps[0].Variant != nil { // whose ways to a digit are long, and would show in the marks long before
		steps = steps[:m.Key+1]
	}
	for _, step := range steps {
		switch id := step.Technique; {
		case isSingle(id):
		case id.Basic() && id.Variant(): // groundwork allows for these
		case id.Ordinary():
			allowed += 30 * time.Second
		case id.Rank() < technique.XChain.Rank():
			allowed += time.Minute
		default:
			allowed += 2 * time.Minute
		}
	}
	return allowed
}

// groundwork returns the time that a variant takes besides its moves: to read every clue at the start, and to work through
// those that give nothing yet. One who keeps candidates shows most of that work as they go.
func (s *study) groundwork(t *turn) time.Duration {
	if s.model == nil {
		return 0
	}
	const mostUnshown = 4
	clues := s.legwork(&t.position)
	if t.Candidates {
		clues = min(clues, mostUnshown)
	}
	var read engine.Cells
	for _, clue := range s.model.Clues {
		if t.spent == t.At {
			read = read.Or(clue.Area())
		}
	}
	return time.Duration(clues)*clueTime + time.Duration(read.Count())*readingTime
}

// judgeStall keeps a moment if the player stalled before a turn, and returns the technique that was the way on, or else 0.
func (s *study) judgeStall(t *turn) technique.ID {
	if !s.maySayStalled(t) {
		return 0
	}
	way := s.wayOn(t)
	if t.thought < patience(way, t.Candidates)+s.groundwork(t) {
		return 0
	}
	return s.keepStall(t, way, true)
}

// wayOn returns the way to the next digit. Marks show which of its steps the player did not make: the first, unless
// they have shown that they know that one. Without marks there is no telling, and the hardest is likeliest.
func (s *study) wayOn(t *turn) *Move {
	way := s.easiest(&t.position)
	if way != nil && t.Candidates {
		for i := way.Key - 1; i >= 0; i-- {
			if s.of(way.Steps[i].Technique).Found == 0 {
				way.Key = i
			}
		}
	}
	return way
}

func (s *study) maySayStalled(t *turn) bool {
	return !t.untimed && !t.muddled && t.thought >= max(shortestStall, slowFactor*s.pace)
}

// judgeLastStall shows a player who gave up how they could have gone on, unless it was a mistake that stopped them.
func (s *study) judgeLastStall() {
	t := s.turnAt(&s.work, engine.Candidate{})
	if t.muddled || t.grid == s.puzzle.Solution {
		return
	}
	t.Last = true
	// Someone who leaves without looking has missed nothing.
	looked := s.maySayStalled(&t)
	if id := s.keepStall(&t, s.wayOn(&t), looked); !t.Hinted && (looked || !isSingle(id) && len(s.turns) > 0) {
		s.missed(id)
	}
}

func (s *study) keepStall(t *turn, way *Move, timed bool) technique.ID {
	m := Moment{Kind: Stall, Events: t.Events, At: t.At, Work: t.Work, Move: way, Candidates: t.Candidates, Last: t.Last, Hinted: t.Hinted, Variant: s.model != nil}
	if timed {
		m.At, m.Spent, m.Cost = t.At-t.spent, t.spent, t.thought-s.pace
	}
	s.moments = append(s.moments, m)
	if s.blame(m.Technique(), Stalled, m.Cost); m.Last && (timed || len(s.turns) > 0 && !isSingle(m.Technique())) {
		s.blame(m.Technique(), Stalled, stopWeight)
	}
	return m.Technique()
}
