package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/grader"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// A review keeps to a few moments. Those that cost time may not crowd out all the rest.
const (
	mostMoments = 6
	mostCostly  = 4
	mostOfAKind = 2
)

// mostSearched bounds the guesses that are followed up, as each takes a search and a log may hold thousands.
const mostSearched = 6

// study judges what a walk has noted.
type study struct {
	*walk
	ledger
	// pace is the time that the player usually takes over a digit.
	pace    time.Duration
	moments []Moment
	// used holds the removals of the moves that have been counted, so that a pattern which serves twice counts once.
	used engine.Candidates
	// taught holds the techniques that a hint has shown, until the player makes use of that.
	taught map[technique.ID]bool
}

// Study reviews a game. The error is that of ctx.
func Study(ctx context.Context, solve Solve) (Review, error) {
	s := &study{walk: walkThrough(newLogic(ctx, &solve), &solve), ledger: ledger{}, taught: map[technique.ID]bool{}}
	if solve.Puzzle.Rules.IsGuest() {
		return s.guestReview(), ctx.Err()
	}
	r := Review{Progress: s.progressMade(), Record: s.record()}
	r.Variant, r.Kind = s.model != nil, lessonFor(solve.Puzzle.Rules)
	s.pace = s.usualPace()
	for _, h := range solve.Hints {
		s.hinted(h.Technique)
	}
	for i := 0; i < len(s.turns) && r.Record != CopiedIn; i++ {
		s.judge(&s.turns[i])
	}
	if !solve.Solved {
		s.judgeLastStall()
	}
	s.judgeSlips(s.ownSlips())
	r.Moments, r.Uses, r.Advice = s.chosen(), s.uses(), s.advice(r.Kind)
	if r.Advice.Technique == 0 || r.Record != MoveByMove {
		var hardest technique.ID
		r.Needs, hardest = s.needs()
		r.Advice = cmp.Or(r.Advice, Advice{hardest, Needed})
	}
	return r, cmp.Or(s.err, ctx.Err())
}

func (s *study) record() Record {
	var digits []*turn
	timed := 0
	for i := range s.turns {
		if t := &s.turns[i]; !t.removal {
			if digits = append(digits, t); !t.untimed {
				timed++
			}
		}
	}
	switch {
	case len(s.turns) == 0 && len(s.slips) == 0:
		return NoMoves
	case len(digits) > burst && timed*2 < len(digits):
		return InBatches
	case s.isCopied(digits):
		return CopiedIn
	}
	return MoveByMove
}

// isCopied reports whether a long wait at the start was followed by a rush of digits that nothing on the board gave.
func (s *study) isCopied(digits []*turn) bool {
	const rush = 8
	if len(digits) <= rush || digits[0].At < 2*time.Minute || digits[rush].At-digits[0].At > rush*noteTime {
		return false
	}
	unfounded := 0
	for _, t := range digits[:rush] {
		// In a variant it is usual for long work on the clues to give several digits at once.
		if move := s.byBasics(&t.position, t.Subject); !move.AtOnce() && (s.model == nil || move == nil || len(move.Digits()) > 1) {
			unfounded++
		}
	}
	return unfounded*2 >= rush
}

func (s *study) usualPace() time.Duration {
	const fewest = 5
	var times []time.Duration
	for i := range s.turns {
		if t := &s.turns[i]; !t.removal && !t.untimed {
			times = append(times, t.thought)
		}
	}
	if len(times) < fewest {
		return 0
	}
	return median(times)
}

// judge finds what a right digit or removal took, and whether the player had stalled before it.
func (s *study) judge(t *turn) {
	for _, id := range t.hints {
		s.taught[id] = !isSingle(id)
	}
	if t.removal && s.used.Has(t.Subject) {
		return
	}
	move, leap := s.reasonFor(t)
	stalledOn := s.judgeStall(t)
	shown := move != nil && t.removal && move.Technique() == stalledOn
	if stalledOn != 0 && !shown && !t.Hinted {
		s.missed(stalledOn)
	}
	if move == nil && !leap || move != nil && !s.isFresh(move) || t.Hinted {
		return
	}
	switch {
	case leap:
		if id := s.keep(t, Leap, move); id != stalledOn {
			s.leapt(id)
		}
	case move.Technique() == stalledOn && !shown:
	default:
		s.found(move.Technique(), t.spell)
		if t.removal {
			s.keep(t, Find, move)
		}
	}
}

// reasonFor returns the move that a turn shows the player to have made, or nil. For a leap, it is the one that they may have.
func (s *study) reasonFor(t *turn) (move *Move, leap bool) {
	if t.removal {
		if move = s.atSight(&t.position, t.Subject); move == nil || t.muddled || move.Partial || len(move.Digits()) > 0 {
			return nil, false
		}
		return move, false
	}
	if t.bulk && slices.ContainsFunc(s.moments, func(m Moment) bool { return m.Kind == Leap && m.Events == t.Events }) {
		return nil, false
	}
	switch move = s.byBasics(&t.position, t.Subject); {
	case move == nil && !t.muddled:
		return s.byAnyMeans(&t.position, t.Subject), true
	case move == nil || t.bulk || len(move.Digits()) > 1:
		return nil, false // the basics give it, but by way of other digits, so that there is no telling how it was found
	case !move.AtOnce() && (t.muddled || move.Technique().Rank() >= technique.NakedTriplet.Rank() && s.easiestBasic(&t.position).AtOnce()):
		return nil, false // looking a digit ahead is likelier than a triplet
	}
	return move, false
}

// isFresh reports whether a move is the player's own, and not one that has been counted or that a hint showed. It is then used.
func (s *study) isFresh(move *Move) bool {
	id, removes := move.Technique(), &move.Steps[move.Key].Remove
	fresh := !s.taught[id]
	for x := range removes.All() {
		if fresh = !s.taught[id] && !s.used.Has(x); fresh {
			break
		}
	}
	s.used.Merge(removes)
	s.taught[id] = false
	return fresh
}

// keep makes a moment of a turn, and returns its technique.
func (s *study) keep(t *turn, kind Kind, move *Move) technique.ID {
	m := t.Moment
	m.Kind, m.Move, m.Variant = kind, move, s.model != nil
	if last := len(s.moments) - 1; last >= 0 && s.moments[last].isEndedBy(&m) {
		stall := &s.moments[last]
		stall.Then, stall.Subject, stall.Move = kind, m.Subject, move
	} else {
		s.moments = append(s.moments, m)
	}
	return m.Technique()
}

// isEndedBy reports whether a moment is the stall just before another, and would show the same move.
func (m *Moment) isEndedBy(next *Moment) bool {
	return m.Kind == Stall && m.Events == next.Events && m.Move != nil && next.Move != nil && !next.Move.Partial && next.Move.Patterns() <= 1 &&
		m.Technique() == next.Technique() && m.Move.Steps[m.Move.Key].Remove.Meets(&next.Move.Steps[next.Move.Key].Remove)
}

// Technique is that of the moment's move. Where none could be found, it takes a forcing chain or a trial.
func (m *Moment) Technique() technique.ID {
	switch {
	case m.Move != nil:
		return m.Move.Technique()
	case m.Clue != nil && grader.TechniqueOf(m.Clue) != 0:
		return grader.TechniqueOf(m.Clue)
	case !m.Clash.Empty():
		return technique.HiddenSingle // scanning
	}
	return lastResort(m.Variant)
}

func (s *study) judgeSlips(slips []*slip) {
	for _, slip := range slips {
		slip.Cost = max(leastLoss, slip.Spent-time.Duration(slip.gained)*s.pace)
		if slip.Brief {
			slip.Cost = leastLoss / 2
		}
	}
	slices.SortStableFunc(slips, func(a, b *slip) int { return costlierFirst(a.Moment, b.Moment) })
	for _, slip := range slips[:min(len(slips), mostSearched)] {
		if slip.Clash.Empty() && !slip.Unmarked {
			if slip.Move = s.byBasics(&slip.position, slip.Subject); slip.Move == nil {
				slip.Move, slip.Guess = s.byAnyMeans(&slip.position, slip.Subject), true
			}
		}
		if !slip.Unmarked {
			if id := s.judgeStall(&slip.turn); id != 0 && !slip.Hinted && (!slip.Guess || id != slip.Technique()) {
				s.missed(id)
			}
		}
		s.slipped(&slip.Moment)
		s.moments = append(s.moments, slip.Moment)
	}
}

// costlierFirst puts what ended the game before all else, and what cost nothing in the order of its difficulty.
func costlierFirst(a, b Moment) int {
	weight := func(m *Moment) time.Duration {
		if m.Last {
			return m.Cost + 24*time.Hour
		}
		return m.Cost
	}
	return cmp.Or(cmp.Compare(weight(&b), weight(&a)), cmp.Compare(b.Technique().Rank(), a.Technique().Rank()))
}

// chosen returns the moments that mattered most. Of slips of the finger, and of leaps or finds by one technique, the first stands for all.
func (s *study) chosen() (chosen []Moment) {
	slices.SortStableFunc(s.moments, costlierFirst)
	var costly []Moment
	for _, m := range s.moments {
		ofKind, again := 0, false
		for _, other := range chosen {
			if other.Kind == m.Kind {
				ofKind, again = ofKind+1, again || other.Technique() == m.Technique()
			}
		}
		switch {
		case m.Brief && slices.ContainsFunc(costly, func(other Moment) bool { return other.Brief }):
		case m.Kind == Stall || m.Kind == Slip:
			costly = append(costly, m)
		case ofKind < mostOfAKind && !again:
			chosen = append(chosen, m)
		}
	}
	chosen = append(costly[:min(len(costly), max(mostCostly, mostMoments-len(chosen)))], chosen...)
	return chosen[:min(len(chosen), mostMoments)]
}

func median(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
