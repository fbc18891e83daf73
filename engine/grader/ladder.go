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
	// routine says that it finds what is Ordinary.
	routine bool
	find    finder
}{
	{engine.Easy, true, (*Grader).deadEnd},
	{engine.Easy, true, (*Grader).hiddenSingle},
	{engine.Easy, true, (*Grader).nakedSingle},
	{engine.Easy, true, (*Grader).plainClue},

	{engine.Medium, true, fortyFive(fewHouses, 1, false)},
	{engine.Medium, true, (*Grader).pointing},
	{engine.Medium, true, nakedSet(technique.NakedPair, 2)},
	{engine.Medium, true, (*Grader).anyClue},
	{engine.Medium, true, requiredDigit(0)},
	{engine.Medium, true, hiddenSet(technique.HiddenPair, 2)},
	{engine.Medium, true, fortyFive(fewHouses, 2, false)},
	{engine.Medium, true, (*Grader).sharedPartner},

	{engine.Hard, true, nakedSet(technique.NakedTriplet, 3)},
	{engine.Hard, true, hiddenSet(technique.HiddenTriplet, 3)},
	{engine.Hard, false, (*Grader).leftover},
	{engine.Hard, true, fortyFive(fewHouses, 4, false)},
	{engine.Hard, false, fortyFive(fewHouses, 3, true)},
	{engine.Hard, false, combinationClash(0, 4)},
	{engine.Hard, true, nakedSet(technique.NakedQuad, 4)},
	{engine.Hard, false, fish(technique.XWing, 2)},
	{engine.Hard, false, cases(byClues, 3, 0)},
	{engine.Hard, false, chain(oneDigit, 2)},
	{engine.Hard, false, chain(pairsOnly, 3)},

	{engine.Expert, true, hiddenSet(technique.HiddenQuad, 4)},
	{engine.Expert, false, fish(technique.Swordfish, 3)},
	{engine.Expert, false, fortyFive(engine.ClassicSize, 5, true)},
	{engine.Expert, false, requiredDigit(5)},
	{engine.Expert, false, combinationClash(5, 10)},
	{engine.Expert, false, fish(technique.Jellyfish, 4)},
	{engine.Expert, false, cases(everyLink, 6, 0)},
	{engine.Expert, false, chain(everyLink, 3)},

	{engine.Master, false, fortyFive(engine.ClassicSize, longestSum, true)},
	{engine.Master, false, chain(everyLink, 8)},
	{engine.Master, false, cases(everyLink, 5, 4)},
	{engine.Master, false, cases(everyLink, engine.ClassicSize, 3)},
}

// next returns the easiest step up to a level, or nil.
func (g *Grader) next(b *board, ceiling engine.Level) *Step {
	for i := range ladder {
		rung := &ladder[i]
		if rung.level > ceiling || rung.level > engine.Medium && pace.Yield(g.ctx) != nil {
			break
		}
		if g.routine && !rung.routine {
			continue
		}
		if s := g.climb(b, i); s != nil {
			return s
		}
	}
	return nil
}

func (g *Grader) climb(b *board, rung int) *Step {
	s := ladder[rung].find(g, b)
	if s != nil {
		s.Level, s.Cost = ladder[rung].level, rung
	}
	return s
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
