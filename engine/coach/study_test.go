package coach_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

const beat = 8 * time.Second

// script is a game that a test writes out.
type script struct {
	coach.Solve
	by board.Player
}

func newScript(p engine.Puzzle) *script {
	return &script{Solve: coach.Solve{Puzzle: p, Player: 1, Began: noon, Ended: noon}, by: 1}
}

func easyScript(t *testing.T) *script { return newScript(ratedBetween(t, 12, 12)[0].Puzzle) }

func (s *script) grid() engine.Grid { return s.Log.Grid(&s.Puzzle.Givens) }

func (s *script) event(after time.Duration, e board.Event) *script {
	s.Ended = s.Ended.Add(after)
	e.By, e.At = s.by, s.Ended
	s.Log = s.Log.Append(e)
	s.Solved = s.grid() == s.Puzzle.Solution
	return s
}

func (s *script) do(after time.Duration, kind board.MoveKind, xs ...engine.Candidate) *script {
	var moves []board.Move
	for _, x := range xs {
		moves = append(moves, board.Move{Kind: kind, Cell: x.Cell, Digit: x.Digit})
	}
	return s.event(after, board.Event{Moves: moves})
}

// ahead returns the steps from the board as it stands.
func (s *script) ahead(t *testing.T) []*hint.Step {
	t.Helper()
	steps, err := hint.Route(t.Context(), engine.Puzzle{Givens: s.grid(), Solution: s.Puzzle.Solution}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func (s *script) nextDigits(t *testing.T, n int) (digits []engine.Candidate) {
	for _, step := range s.ahead(t) {
		if step.Places() && len(digits) < n {
			digits = append(digits, step.Place)
		}
	}
	return digits
}

// reason places up to n digits in the order of logic.
func (s *script) reason(t *testing.T, n int, each time.Duration) *script {
	for _, x := range s.nextDigits(t, n) {
		s.do(each, board.Place, x)
	}
	return s
}

// upToAPattern places the digits that come before the first pattern, and returns that.
func (s *script) upToAPattern(t *testing.T) *hint.Step {
	for _, next := range s.ahead(t) {
		if !next.Technique.Basic() {
			return next
		} else if next.Places() {
			s.do(beat, board.Place, next.Place)
		}
	}
	t.Fatal("the basics finish it")
	return nil
}

func (s *script) missing() (digits []engine.Candidate) {
	for c := range engine.AllCells().AndNot(s.grid().Filled()).All() {
		digits = append(digits, engine.Candidate{Cell: c, Digit: s.Puzzle.Solution[c]})
	}
	return digits
}

// inReadingOrder fills the grid in with no regard to logic, waiting long before every fourth digit.
func (s *script) inReadingOrder(long time.Duration) *script {
	for i, x := range s.missing() {
		s.do([]time.Duration{beat, long, beat, beat}[i%4], board.Place, x)
	}
	return s
}

func wrong(x engine.Candidate) engine.Candidate {
	return engine.Candidate{Cell: x.Cell, Digit: x.Digit%9 + 1}
}

func kindsOf(r coach.Review) (kinds []coach.Kind) {
	for _, m := range r.Moments {
		kinds = append(kinds, m.Kind)
	}
	return kinds
}

func TestNoStallIsInventedWhereTimesSayNothing(t *testing.T) {
	const long = 5 * time.Minute
	for name, c := range map[string]struct {
		play   func(*script)
		record coach.Record
	}{
		"a typed batch":   {func(s *script) { s.reason(t, 9, beat).do(long, board.Place, s.nextDigits(t, 3)...).reason(t, 81, beat) }, coach.MoveByMove},
		"a pasted grid":   {func(s *script) { s.do(long, board.Place, s.missing()...) }, coach.InBatches},
		"sent together":   {func(s *script) { s.reason(t, 1, long).reason(t, 81, 0) }, coach.InBatches},
		"a break":         {func(s *script) { s.reason(t, 9, beat).reason(t, 1, 20*time.Minute).reason(t, 81, beat) }, coach.MoveByMove},
		"an even crawl":   {func(s *script) { s.reason(t, 81, 2*time.Minute) }, coach.MoveByMove},
		"an answer":       {func(s *script) { s.Ended, s.Solved = noon.Add(long), true }, coach.NoMoves},
		"ended by answer": {func(s *script) { s.reason(t, 9, beat).Ended, s.Solved = noon.Add(2*long), true }, coach.MoveByMove},
		"a final position": {func(s *script) {
			s.do(0, board.Place, s.missing()...).Log[0].Kind, s.Ended = board.Start, noon.Add(long)
		}, coach.NoMoves},
		"copied from paper": {func(s *script) {
			for i, x := range s.missing() {
				s.do([]time.Duration{long, 2 * time.Second}[min(i, 1)], board.Place, x)
			}
		}, coach.CopiedIn},
		"writing marks": {func(s *script) {
			for _, x := range s.reason(t, 9, beat).missing() {
				s.do(5*time.Second, board.MarkCorner, x)
			}
			s.reason(t, 81, beat)
		}, coach.MoveByMove},
		"joining friends late": {func(s *script) { s.reason(t, 1, long).reason(t, 81, beat).Shared = true }, coach.MoveByMove},
	} {
		s := easyScript(t)
		c.play(s)
		if r := studied(t, s.Solve); len(r.Moments) > 0 || r.Record != c.record || r.Advice.Technique == 0 {
			t.Errorf("%s: moments %v, record %d, %+v", name, kindsOf(r), r.Record, r.Advice)
		}
	}
}

func TestABreakIsLeftOffTheClockButALongThoughtIsNot(t *testing.T) {
	s := newScript(ratedBetween(t, 42, 42)[0].Puzzle).reason(t, 1, 20*time.Minute)
	pattern := s.upToAPattern(t)
	r := studied(t, s.reason(t, 1, 20*time.Minute).reason(t, 81, beat).Solve)
	if m := r.Moments[0]; r.Progress.Away != 20*time.Minute || r.Progress.End != s.Ended.Sub(noon)-20*time.Minute ||
		m.Kind != coach.Stall || m.Spent != 20*time.Minute || m.Technique() != pattern.Technique || m.Then != coach.Leap {
		t.Errorf("%+v, and a stall of %v on %v", r.Progress, m.Spent, m.Technique())
	}
}

func TestMomentsComeMostCostlyFirst(t *testing.T) {
	s := easyScript(t).reason(t, 6, beat).reason(t, 1, 2*time.Minute)
	for _, stands := range []time.Duration{time.Second, 3 * time.Minute, 2 * time.Second} {
		x := s.nextDigits(t, 1)[0]
		s.do(beat, board.Place, wrong(x)).do(stands, board.Place, x)
	}
	r := studied(t, s.reason(t, 1, 6*time.Minute).reason(t, 81, beat).Solve)
	var spent []time.Duration
	for _, m := range r.Moments {
		spent = append(spent, m.Spent)
	}
	if !slices.Equal(spent, []time.Duration{6 * time.Minute, 3 * time.Minute, 2 * time.Minute, time.Second}) || !r.Moments[3].Brief {
		t.Errorf("moments %v of %v", kindsOf(r), spent)
	}
}

func TestASlipThatHeldNobodyUpCostsLittleAndOneThatEndedTheGameMost(t *testing.T) {
	s := easyScript(t).reason(t, 6, beat).reason(t, 1, 2*time.Minute)
	digits := s.nextDigits(t, 81)
	last := digits[len(digits)-1]
	s.do(beat, board.Place, wrong(last))
	for _, x := range digits[:len(digits)-1] {
		s.do(beat, board.Place, x)
	}
	if r := studied(t, s.Solve); !slices.Equal(kindsOf(r), []coach.Kind{coach.Slip, coach.Stall}) || !r.Moments[0].Last {
		t.Errorf("given up: %v", kindsOf(r))
	}
	r := studied(t, s.do(beat, board.Place, last).Solve)
	if !slices.Equal(kindsOf(r), []coach.Kind{coach.Stall, coach.Slip}) || r.Moments[1].Spent != time.Duration(len(digits))*beat {
		t.Errorf("solved: %v", kindsOf(r))
	}
}

func TestAFinalPositionShowsItsMistakeOrTheWayOn(t *testing.T) {
	for _, kind := range []coach.Kind{coach.Stall, coach.Slip} {
		s := easyScript(t)
		digits := s.nextDigits(t, 20)
		if kind == coach.Slip {
			digits[19] = wrong(digits[19])
		}
		s.do(0, board.Place, digits...).Log[0].Kind, s.Ended = board.Start, noon.Add(10*time.Minute)
		r := studied(t, s.Solve)
		if len(r.Moments) != 1 || r.Moments[0].Kind != kind || !r.Moments[0].Last || r.Moments[0].Spent != 0 || r.Record != coach.NoMoves ||
			slices.ContainsFunc(r.Uses, func(u coach.Use) bool { return u.Missed > 0 }) {
			t.Errorf("want kind %d alone and untimed, got %v and %+v", kind, kindsOf(r), r.Uses)
		}
	}
}

func TestWhatAHintShowedIsNeitherALeapNorAFind(t *testing.T) {
	for _, marks := range []coachtest.Marks{coachtest.NoMarks, coachtest.Filled} {
		g := played(t, coachtest.Player{Marks: marks}, ratedBetween(t, 42, 42)[0].Puzzle, 1)
		m := studied(t, g.Solve).Moments[0]
		g.Hints = []coach.Hint{{Entries: m.Work.Entries, At: g.Log[m.Events].At, Technique: m.Technique()}}
		r := studied(t, g.Solve)
		if slices.ContainsFunc(r.Moments, func(other coach.Moment) bool { return other.Events == m.Events }) ||
			useOf(r, m.Technique()) != (coach.Use{Technique: m.Technique(), Hinted: 1}) || r.Advice != (coach.Advice{Technique: m.Technique(), Why: coach.Hinted}) {
			t.Errorf("marks %d: %v, %+v, %+v", marks, kindsOf(r), r.Uses, r.Advice)
		}
	}
}

func TestRemovingARightMarkIsASlipOnlyWhereMarksAreCandidates(t *testing.T) {
	for _, filled := range []bool{true, false} {
		s := newScript(ratedBetween(t, 42, 42)[0].Puzzle)
		s.upToAPattern(t)
		x := s.missing()[0]
		if filled {
			s.event(beat, board.Event{Kind: board.FillMarks})
		} else {
			s.do(beat, board.Mark, x, wrong(x))
		}
		slips := momentsOf(studied(t, s.do(beat, board.Unmark, x).do(time.Minute, board.Mark, x).reason(t, 81, beat).Solve), coach.Slip)
		if filled != (len(slips) == 1) || filled && (!slips[0].Unmarked || slips[0].Subject != x || slips[0].Spent != time.Minute) {
			t.Errorf("filled %v: %d slips", filled, len(slips))
		}
	}
}

func TestAFriendsMovesAreNotThePlayers(t *testing.T) {
	s := easyScript(t).reason(t, 7, beat)
	s.by, s.Shared = 2, true
	x := s.nextDigits(t, 1)[0]
	s.do(beat, board.Place, wrong(x)).do(time.Minute, board.Place, x).reason(t, 1, 5*time.Minute).reason(t, 81, beat)
	if r := studied(t, s.Solve); len(r.Moments) > 0 || useOf(r, technique.HiddenSingle).Found != 7 {
		t.Errorf("%v, %+v", kindsOf(r), r.Uses)
	}
	if s.Player = 2; !slices.Equal(kindsOf(studied(t, s.Solve)), []coach.Kind{coach.Stall, coach.Slip}) {
		t.Errorf("the friend has %v", kindsOf(studied(t, s.Solve)))
	}
}

func TestDigitsInAnyOrderGetMovesThatHold(t *testing.T) {
	for i, row := range ratedBetween(t, 10, 89) {
		if i%8 != 0 {
			continue
		}
		pasted := newScript(row.Puzzle)
		for _, s := range []*script{newScript(row.Puzzle).inReadingOrder(5 * time.Minute), pasted.do(beat, board.Place, pasted.missing()...)} {
			for _, m := range studied(t, s.Solve).Moments {
				if err := checkMoment(&s.Solve, &m); err != nil {
					t.Errorf("%v: %v", row.Givens, err)
				}
			}
		}
	}
}

func TestTheMedianIsTakenDigitByDigitOverTheSolvesThatHaveTimes(t *testing.T) {
	pasted := easyScript(t)
	solves := []coach.Solve{pasted.do(time.Second, board.Place, pasted.missing()...).Solve}
	for _, each := range []time.Duration{4 * time.Second, time.Minute, beat} {
		solves = append(solves, easyScript(t).reason(t, 81, each).Solve)
	}
	if got, err := coach.Median(t.Context(), solves); err != nil || !slices.Equal(got.Reached, studied(t, solves[3]).Progress.Reached) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAReviewStopsWhenAskedTo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := coach.Study(ctx, easyScript(t).reason(t, 81, beat).Solve); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
