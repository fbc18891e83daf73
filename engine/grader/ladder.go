package grader

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A finder returns a step that the grader allows, or nil.
type finder func(*Grader, *board) *Step

// The links of the chains, from the easiest to follow to all.
var (
	oneDigit  = scope{places: true, oneDigit: true}
	pairsOnly = scope{pairs: true}
	byClues   = scope{clues: true}
	everyLink = scope{pairs: true, places: true, largestSet: 4, clues: true, sumCells: 4}
)

// ladder has every way to find a step but a trial, in the order in which they are tried.
var ladder = [...]struct {
	level engine.Level
	find  finder
}{
	{engine.Easy, (*Grader).deadEnd},
	{engine.Easy, (*Grader).hiddenSingle},
	{engine.Easy, (*Grader).nakedSingle},
	{engine.Easy, (*Grader).plainClue},

	{engine.Medium, fortyFive(fewHouses, 1, false)},
	{engine.Medium, (*Grader).pointing},
	{engine.Medium, nakedSet(technique.NakedPair, 2)},
	{engine.Medium, (*Grader).anyClue},
	{engine.Medium, requiredDigit(0)},
	{engine.Medium, hiddenSet(technique.HiddenPair, 2)},
	{engine.Medium, fortyFive(fewHouses, 2, false)},
	{engine.Medium, (*Grader).sharedPartner},

	{engine.Hard, nakedSet(technique.NakedTriplet, 3)},
	{engine.Hard, hiddenSet(technique.HiddenTriplet, 3)},
	{engine.Hard, fortyFive(fewHouses, 4, false)},
	{engine.Hard, fortyFive(fewHouses, 3, true)},
	{engine.Hard, combinationClash(0, 4)},
	{engine.Hard, nakedSet(technique.NakedQuad, 4)},
	{engine.Hard, fish(technique.XWing, 2)},
	{engine.Hard, cases(byClues, 3, 0)},
	{engine.Hard, chain(oneDigit, 2)},
	{engine.Hard, chain(pairsOnly, 3)},

	{engine.Expert, hiddenSet(technique.HiddenQuad, 4)},
	{engine.Expert, fish(technique.Swordfish, 3)},
	{engine.Expert, fortyFive(engine.ClassicSize, 5, true)},
	{engine.Expert, requiredDigit(5)},
	{engine.Expert, combinationClash(5, 10)},
	{engine.Expert, fish(technique.Jellyfish, 4)},
	{engine.Expert, cases(everyLink, 6, 0)},
	{engine.Expert, chain(everyLink, 3)},

	{engine.Master, fortyFive(engine.ClassicSize, mostLeftOver, true)},
	{engine.Master, chain(everyLink, 8)},
	{engine.Master, cases(everyLink, 5, 4)},
}

// next returns the easiest step up to a level, or nil.
func (g *Grader) next(b *board, ceiling engine.Level) *Step {
	for i := range ladder {
		rung := &ladder[i]
		if rung.level > ceiling || rung.level > engine.Medium && pace.Yield(g.ctx) != nil {
			break
		}
		if s := rung.find(g, b); s != nil && (!g.routine || s.Technique.Basic()) {
			s.Level, s.Cost = rung.level, i
			return s
		}
	}
	return nil
}

// The most open cells, and the most combinations, of a clue that is read at a glance.
const (
	plainCells        = 4
	plainCombinations = 2
)

func (g *Grader) plainClue(b *board) *Step {
	return g.firstOf(b, g.facts, func(f *Fact, open int) bool {
		if f.Form != AsSet || open < plainCells {
			return open <= plainCells || f.Clue.Kind == variant.Between
		}
		if v := f.look(b); v.holds && v.lost.Empty() {
			return false
		}
		_, sets := f.Combinations(&b.marks)
		return len(sets) <= plainCombinations
	})
}

func (g *Grader) anyClue(b *board) *Step {
	return g.firstOf(b, g.facts, func(*Fact, int) bool { return true })
}
