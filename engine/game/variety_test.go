package game_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestNoVarietyIsTheCheapWayToTheTop(t *testing.T) {
	for _, kind := range generator.Kinds() {
		for _, level := range kind.Levels() {
			own, classic := game.VarietyOf(kind).RulesAt(level), game.RulesFor(level)
			if time.Duration(own.Points)*classic.Par > time.Duration(classic.Points)*own.Par || kind.IsMini() && own.Points >= classic.Points {
				t.Errorf("a %v %v has %+v, and a classic one %+v", level, kind, own, classic)
			}
			if kind == generator.Classic && own != classic {
				t.Errorf("classic %v has %+v", level, own)
			}
		}
	}
}

// A daily is filed under its puzzle's variety and level, so a track would wait for ever if those were not what it asked for.
func TestEachKindIsMadeAsItsVariety(t *testing.T) {
	for _, kind := range generator.Kinds() {
		made, err := generator.Generate(t.Context(), 1, generator.Request{Kind: kind, Level: engine.Easy})
		if err != nil {
			t.Fatal(err)
		}
		if v := (game.Puzzle{Puzzle: made.Puzzle}).Variety(); v != game.VarietyOf(kind) || v.Kind() != kind || made.Level() != engine.Easy || game.TooFull(made.Puzzle) {
			t.Errorf("a %v is a %v %q", kind, made.Level(), v)
		}
	}
}

func TestAVariantIsKnownInEveryTurnAndWithAClueLeftOut(t *testing.T) {
	var killers [2]engine.Puzzle
	for i := range killers {
		made, err := generator.Generate(t.Context(), uint64(i), generator.Request{Kind: generator.Killer, Level: engine.Easy})
		if err != nil {
			t.Fatal(err)
		}
		killers[i] = made.Puzzle
	}
	for _, turn := range variant.Of(killers[0].Rules).Turns() {
		turned := turn.Apply(killers[0])
		fewer, _ := engine.NewRules(engine.ClassicSize, nil, turned.Rules.Constraints()[1:]...)
		sample := game.NewSample(fewer, turned.Givens, engine.Puzzle{})
		if form, changed := sample.Match(killers[0]); form != turned || changed != 1 {
			t.Errorf("turn %d has %d changes", turn, changed)
		}
		if _, changed := sample.Match(killers[1]); changed != game.Unlike {
			t.Errorf("turn %d is taken for another killer", turn)
		}
	}
}

func TestMarksFollowAVariantsRules(t *testing.T) {
	rules, _ := engine.NewRules(4, nil, engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(0, 1), Values: []int{5}})
	b := game.Board{Puzzle: engine.Puzzle{Rules: rules}}
	play := func(d engine.Digit) {
		if err := b.Play(board.Move{Cell: 0, Digit: d}); err != nil {
			t.Fatal(err)
		}
	}
	play(1)
	if b.FillMarks(); b.Marks[1] != engine.Digit(4).Set() || b.Marks[4] != 0 {
		t.Errorf("the cage's other cell has %b, and one off the grid %b", b.Marks[1], b.Marks[4])
	}
	if play(2); !b.Marks[1].Has(3) {
		t.Errorf("what the 1 had ruled out stays out: %b", b.Marks[1])
	}
}
