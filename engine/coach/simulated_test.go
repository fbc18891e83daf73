package coach_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/internal/reference"
	"github.com/sudokubot/sudokubot/engine/technique"
)

var (
	noon      = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	everyMark = []coachtest.Marks{coachtest.NoMarks, coachtest.Snyder, coachtest.Filled, coachtest.ByHand}
)

func ratedBetween(t testing.TB, lowest, highest engine.Rating) []reference.Row {
	return slices.DeleteFunc(reference.Sample(t), func(r reference.Row) bool { return r.ER < lowest || r.ER > highest })
}

func played(t testing.TB, player coachtest.Player, p engine.Puzzle, seed int) coachtest.Game {
	t.Helper()
	g, err := player.Play(t.Context(), p, uint64(seed), noon)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func studied(t testing.TB, solve coach.Solve) coach.Review {
	t.Helper()
	r, err := coach.Study(t.Context(), solve)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func momentsOf(r coach.Review, kind coach.Kind) []coach.Moment {
	return slices.DeleteFunc(slices.Clone(r.Moments), func(m coach.Moment) bool { return m.Kind != kind })
}

func useOf(r coach.Review, id technique.ID) coach.Use {
	if i := slices.IndexFunc(r.Uses, func(u coach.Use) bool { return u.Technique == id }); i >= 0 {
		return r.Uses[i]
	}
	return coach.Use{}
}

func TestAFlawlessPlayerIsBlamedForNothing(t *testing.T) {
	for i, row := range ratedBetween(t, 10, 89) {
		marks := everyMark[i%len(everyMark)]
		r := studied(t, played(t, coachtest.Player{Marks: marks}, row.Puzzle, i).Solve)
		for _, m := range r.Moments {
			if m.Kind == coach.Stall || m.Kind == coach.Slip || m.Kind == coach.Leap && marks >= coachtest.Filled || m.Kind == coach.Find && marks < coachtest.Filled {
				t.Errorf("%v, marks %d: a moment of kind %d, about %v", row.Givens, marks, m.Kind, m.Technique())
			}
		}
		if slices.ContainsFunc(r.Uses, func(u coach.Use) bool { return u.Missed+u.Hinted > 0 }) || r.Record != coach.MoveByMove ||
			r.Advice.Why != coach.Next && (r.Advice.Why != coach.Leapt || marks >= coachtest.Filled) {
			t.Errorf("%v, marks %d: record %d, %+v, %+v", row.Givens, marks, r.Record, r.Uses, r.Advice)
		}
	}
}

func TestAPlayerWhoNeverSeesATechniqueIsToldSo(t *testing.T) {
	for _, blind := range []technique.ID{technique.HiddenPair, technique.Claiming, technique.XWing} {
		games, named := 0, 0
		for i, row := range ratedBetween(t, 20, 42) {
			for _, marks := range everyMark {
				g := played(t, coachtest.Player{Marks: marks, BlindTo: blind}, row.Puzzle, i)
				if g.Stalls == 0 {
					continue
				}
				games++
				r := studied(t, g.Solve)
				isNamed := r.Advice.Technique == blind && useOf(r, blind).Missed > 0
				if isNamed {
					named++
				}
				// With no marks, nothing shows which step of several to a digit was the one that they did not see.
				isShown := slices.ContainsFunc(momentsOf(r, coach.Stall), func(m coach.Moment) bool {
					return m.Spent >= coachtest.Stare && slices.ContainsFunc(m.Move.Steps, func(s *hint.Step) bool { return s.Technique == blind })
				})
				if !isShown || !isNamed && marks >= coachtest.Filled || r.Advice.Why != coach.Stalled || useOf(r, blind).Found > 0 {
					t.Errorf("%v, marks %d, blind to %v: %+v, %+v", row.Givens, marks, blind, r.Advice, r.Uses)
				}
			}
		}
		if t.Logf("%v is named in %d of %d games", blind, named, games); games < 2*len(everyMark) || named*4 < games*3 {
			t.Error("that is too few")
		}
	}
}

func TestAPlayerWhoGuessesAtChainsIsToldToPractiseThem(t *testing.T) {
	games, named := 0, 0
	for i, row := range ratedBetween(t, 66, 85) {
		g := played(t, coachtest.Player{Marks: everyMark[i%len(everyMark)], Guesses: true}, row.Puzzle, i)
		if g.Guesses == 0 {
			continue
		}
		r := studied(t, g.Solve)
		if games++; r.Advice.Technique >= technique.XChain {
			named++
		}
		if r.Advice.Why != coach.Guessed && r.Advice.Why != coach.Leapt || len(momentsOf(r, coach.Leap)) == 0 || len(momentsOf(r, coach.Stall)) > 0 ||
			slices.ContainsFunc(momentsOf(r, coach.Slip), func(m coach.Moment) bool { return !m.Guess }) {
			t.Errorf("%v: %+v, %+v", row.Givens, r.Advice, r.Uses)
		}
	}
	// A guess may happen to have an easier justification than the chain that was shirked.
	if t.Logf("chains are named in %d of %d games", named, games); games < 20 || named*10 < games*8 {
		t.Error("that is too few")
	}
}

func TestAPlayerWhoSlipsOnAMoveIsShownThatMove(t *testing.T) {
	for i, row := range ratedBetween(t, 12, 42) {
		g := played(t, coachtest.Player{Marks: everyMark[i%len(everyMark)], SlipOn: 1 + i%20}, row.Puzzle, i)
		r := studied(t, g.Solve)
		slips := momentsOf(r, coach.Slip)
		if len(slips) != 1 || r.Moments[0].Kind != coach.Slip || slips[0].Subject != g.Slip || slips[0].Spent != coachtest.Stare ||
			slips[0].Clash.Empty() && slips[0].Move == nil || len(momentsOf(r, coach.Stall)) > 0 || r.Advice.Why != coach.Slipped && r.Advice.Why != coach.Guessed {
			t.Errorf("%v: the slip on %v gives %d slips and %+v", row.Givens, g.Slip, len(slips), r.Advice)
		}
	}
}

func TestEveryMoveThatAReviewShowsHoldsOnThePlayersBoard(t *testing.T) {
	games := 100
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		games = 1000
	}
	var kinds [coach.Find + 1]int
	shown := map[technique.ID]int{}
	for seed := range games {
		band := [][2]engine.Rating{{12, 25}, {26, 41}, {42, 69}, {70, 79}, {66, 89}}[seed%5]
		made, err := generator.Generate(t.Context(), uint64(seed), generator.Request{Lowest: band[0], Highest: band[1]})
		if err != nil {
			t.Fatal(err)
		}
		player := coachtest.Player{
			Marks: everyMark[seed%4], Guesses: seed%3 == 0, SlipOn: seed % 61, GivesUpAfter: seed % 7 / 6 * (seed % 40),
			BlindTo: []technique.ID{0, technique.NakedSingle, technique.Pointing, technique.HiddenPair, technique.XYWing, technique.AIC}[seed/5%6],
		}
		g := played(t, player, made.Puzzle, seed)
		for _, m := range studied(t, g.Solve).Moments {
			if err := checkMoment(&g.Solve, &m); err != nil {
				t.Errorf("seed %d, a moment of kind %d: %v", seed, m.Kind, err)
			}
			kinds[m.Kind]++
			shown[m.Technique()]++
		}
	}
	if t.Logf("%d games; stalls, slips, leaps and finds: %v; techniques: %v", games, kinds, shown); slices.Min(kinds[:]) < games/5 {
		t.Error("too few moments of some kind were checked")
	}
}

func TestTheCheckerRefusesAMoveThatDoesNotFollow(t *testing.T) {
	g := played(t, coachtest.Player{Marks: coachtest.Filled}, ratedBetween(t, 42, 42)[0].Puzzle, 1)
	m := momentsOf(studied(t, g.Solve), coach.Find)[0]
	step, refused := *m.Move.Steps[m.Move.Key], 0
	for c, digits := range step.Before.Marks {
		for d := range (digits &^ g.Puzzle.Solution[c].Set()).All() { // false, but not for this reason
			spoilt := step
			spoilt.Remove.Add(engine.Candidate{Cell: engine.Cell(c), Digit: d})
			m.Move = &coach.Move{Steps: []*hint.Step{&spoilt}}
			if checkMoment(&g.Solve, &m) != nil {
				refused++
			}
		}
	}
	if m.Move.Steps[0] = &step; refused < 20 || checkMoment(&g.Solve, &m) != nil {
		t.Errorf("%d spoilt steps were refused, and the true one gave %v", refused, checkMoment(&g.Solve, &m))
	}
}

// BenchmarkReview reviews games of every sample puzzle up to SE 8.9, and reports the slowest as well as the mean.
func BenchmarkReview(b *testing.B) {
	var solves []coach.Solve
	for i, row := range ratedBetween(b, 10, 89) {
		for _, player := range []coachtest.Player{
			{}, {Marks: coachtest.Filled}, {Marks: coachtest.Snyder, Guesses: true, SlipOn: 9}, {Marks: coachtest.ByHand, BlindTo: technique.AIC},
		} {
			solves = append(solves, played(b, player, row.Puzzle, i).Solve)
		}
		solves = append(solves, newScript(row.Puzzle).inReadingOrder(5*time.Minute).Solve) // every digit is a stall, or a leap, or both
	}
	quickest := slices.Repeat([]time.Duration{time.Hour}, len(solves))
	for b.Loop() {
		for i := range solves {
			start := time.Now()
			studied(b, solves[i])
			quickest[i] = min(quickest[i], time.Since(start))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(solves)), "ms/review")
	b.ReportMetric(slices.Max(quickest).Seconds()*1000, "ms/slowest")
}
