package coach_test

import (
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func ofKind(t testing.TB, kind generator.Kind, level engine.Level, seed int) engine.Puzzle {
	t.Helper()
	made, err := generator.Generate(t.Context(), uint64(seed), generator.Request{Kind: kind, Level: level})
	if err != nil {
		t.Fatal(err)
	}
	return made.Puzzle
}

func TestAFlawlessPlayerOfVariantsIsNotToldOfStallsOrOrdinaryLeaps(t *testing.T) {
	for i, kind := range slices.Concat(generator.Kinds()[2:], slices.Repeat([]generator.Kind{generator.Killer}, 2)) {
		p := ofKind(t, kind, engine.Medium, i)
		for _, marks := range []coachtest.Marks{everyMark[i%2], everyMark[2+i/2%2]} {
			r := studied(t, played(t, coachtest.Player{Marks: marks}, p, i).Solve)
			for _, m := range r.Moments {
				if m.Kind != coach.Find || marks < coachtest.Filled {
					t.Errorf("%v %d, marks %d: a moment of kind %d, about %v", kind, i, marks, m.Kind, m.Technique())
				}
			}
			if r.Record != coach.MoveByMove || r.Advice.Why != coach.Next || r.Kind != coach.LessonOnKind(kind) {
				t.Errorf("%v %d, marks %d: record %d, %+v", kind, i, marks, r.Record, r.Advice)
			}
		}
	}
}

func TestReadingAKillersCagesIsNoStall(t *testing.T) {
	g := played(t, coachtest.Player{}, ofKind(t, generator.Killer, engine.Medium, 1), 1)
	for look, stalls := range map[time.Duration]int{3 * time.Minute: 0, 12 * time.Minute: 1} {
		solve := g.Solve
		solve.Began = g.Log[0].At.Add(-look)
		if got := len(momentsOf(studied(t, solve), coach.Stall)); got != stalls {
			t.Errorf("%v before the first digit gives %d stalls", look, got)
		}
	}
}

func TestASlipNamesTheRuleThatRuledItOut(t *testing.T) {
	for kind, want := range map[generator.Kind]coach.Lesson{
		generator.Killer: "cage-combination", generator.Thermo: "thermometer-bounds", generator.Arrow: "arrow-bounds", generator.Kropki: "dot-pair",
		generator.Whispers: "highs-and-lows", generator.Renban: "renban-run", generator.Diagonals: "diagonal", generator.Knight: "knight",
	} {
		p := ofKind(t, kind, engine.Easy, 1)
		for c := range p.Rules.Cells().All() {
			if c%3 == 0 {
				p.Givens[c] = p.Solution[c]
			}
		}
		model, _ := variant.Compile(p.Rules)
		allowed, checked := model.Candidates(p.Givens), 0
		for c, classic := range p.Givens.Candidates() {
			if classic &^= allowed[c]; classic == 0 {
				continue
			}
			checked++
			wrong := board.Event{At: noon.Add(time.Second), Moves: []board.Move{{Kind: board.Place, Cell: engine.Cell(c), Digit: classic.First()}}}
			r := studied(t, coach.Solve{Puzzle: p, Log: board.Log{}.Append(wrong), Began: noon, Ended: noon.Add(time.Minute)})
			if m := r.Moments[0]; m.Kind != coach.Slip || m.Clue == nil || m.Clue.Kind != kind.String() || m.Guess || r.Lesson() != want {
				t.Errorf("%v: %v is said to break %v, and leads to %s", kind, wrong.Moves, m.Clue, r.Lesson())
			}
		}
		if checked == 0 {
			t.Errorf("%v rules nothing out", kind)
		}
	}
}

func TestAPlayerWhoNeverSeesAVariantsTechniqueIsToldSoAndKeepsTheirClassicSkills(t *testing.T) {
	for blind, kind := range map[technique.ID]generator.Kind{technique.RuleOf45: generator.Killer, technique.SharedPartner: generator.Mini | generator.Kropki} {
		skills, games, named := coach.Skills{}, 0, 0
		for seed := 0; games < 6; seed++ {
			g := played(t, coachtest.Player{Marks: coachtest.Filled, BlindTo: blind}, ofKind(t, kind, engine.Medium, seed), seed)
			if g.Stalls == 0 {
				continue
			}
			r := studied(t, g.Solve)
			if games++; r.Advice == (coach.Advice{Technique: blind, Why: coach.Stalled}) {
				named++
			}
			maps.Copy(skills, skills.Played(&r, noon))
		}
		counsel, _ := skills.Counsel()
		course := skills.Course(noon)
		if named < games-1 || counsel.Lesson != coach.LessonOn(blind) || !course.NextVariant.Variant() || course.Next != coach.FullHouse {
			t.Errorf("%v is named in %d of %d games, with %+v and %q next", blind, named, games, counsel, course.NextVariant)
		}
		for l := range skills {
			if !l.Variant() {
				t.Errorf("games of %v changed %s", kind, l)
			}
		}
	}
}

func TestTheCourseDoesNotPushVariantsOnAClassicPlayer(t *testing.T) {
	skills := coach.Skills{}
	drilled(skills, coach.PassMark(10), coach.Lessons()...)
	if c := skills.Course(noon.AddDate(1, 0, 0)); c.Next != "" || c.NextVariant != "" || slices.ContainsFunc(c.Due, coach.Lesson.Variant) {
		t.Errorf("%q, %q and %v are offered", c.Next, c.NextVariant, c.Due)
	}
	drilled(skills, coach.PassMark(10), "killer")
	if c := skills.Course(noon.AddDate(9, 0, 0)); c.After("killer") != "cage-combination" || !slices.Contains(c.Due, "killer") || c.Learning().Variant() {
		t.Errorf("after the killer's drill come %q, %q and %v", c.NextVariant, c.Learning(), c.Due)
	}
}

func TestEveryMoveThatAVariantsReviewShowsHoldsOnThePlayersBoard(t *testing.T) {
	kinds, games := generator.Kinds()[2:], 36
	if os.Getenv("SUDOKUBOT_LONG") != "" {
		games = 540
	}
	var counts [coach.Find + 1]int
	shown := map[technique.ID]int{}
	for seed := range games {
		kind, level := kinds[seed%len(kinds)], engine.Hard-engine.Level(seed/len(kinds)%3)
		player := coachtest.Player{
			Marks: everyMark[seed/3%4], SlipOn: seed % 23, GivesUpAfter: seed % 7 / 6 * (seed % 20),
			BlindTo: []technique.ID{0, technique.CommonEffect, technique.RuleOf45, technique.Pointing, technique.NakedSingle}[seed%5],
		}
		g := played(t, player, ofKind(t, kind, level, seed), seed)
		for _, m := range studied(t, g.Solve).Moments {
			if err := checkVariantMoment(&g.Solve, &m); err != nil {
				t.Errorf("seed %d, %v, a moment of kind %d: %v", seed, kind, m.Kind, err)
			}
			counts[m.Kind]++
			shown[m.Technique()]++
		}
	}
	if t.Logf("%d games; stalls, slips, leaps and finds: %v; techniques: %v", games, counts, shown); slices.Min(counts[:]) < games/8 {
		t.Error("too few moments of some kind were checked")
	}
}

func TestTheVariantCheckerRefusesAMoveThatDoesNotFollow(t *testing.T) {
	g := played(t, coachtest.Player{Marks: coachtest.Filled}, ofKind(t, generator.Killer, engine.Medium, 1), 1)
	for _, m := range momentsOf(studied(t, g.Solve), coach.Find) {
		step, refused, tried := *m.Move.Steps[0], 0, 0
		for c, digits := range step.Before.Marks {
			for d := range (digits &^ g.Puzzle.Solution[c].Set()).All() { // false, but not for this reason
				spoilt := step
				spoilt.Remove.Add(engine.Candidate{Cell: engine.Cell(c), Digit: d})
				m.Move = &coach.Move{Steps: []*hint.Step{&spoilt}, Partial: true}
				if tried++; checkVariantMoment(&g.Solve, &m) != nil {
					refused++
				}
			}
		}
		if refused*2 > tried {
			return
		}
	}
	t.Error("most spoilt steps were let pass")
}
