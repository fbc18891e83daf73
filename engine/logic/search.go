package logic

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/lanes"
)

// search looks for steps in one position. It is reused, so that finding a step allocates nothing.
type search struct {
	position
	ctx context.Context
	// solution lets a finder skip work. It is never evidence.
	solution engine.Grid
	workers  int

	step Step
	// With keepAll, finders go on after a step and collect every one.
	keepAll bool
	all     []Step

	// searchedBy holds, for each family, the cells that have not changed since it last
	// found nothing, and searched is the entry of the family at work.
	searchedBy [familyCount]engine.Cells
	searched   engine.Cells
	// withSubsets is up to date for the houses whose cells are all in sieved.
	withSubsets engine.Houses
	sieved      engine.Cells

	subsets []subset
	fishes  []fish
	chainer *chainer
	solver  *lanes.Solver
}

// offer takes a step that a finder found, and reports whether the finder should stop.
func (s *search) offer(step *Step) bool {
	if step.Rating == 0 {
		step.Rating = step.Technique.base()
	}
	if s.keepAll {
		s.all = append(s.all, *step)
		return false
	}
	s.step = *step
	return true
}

// offerRemoval offers the step with the removal of the digits from the cells, if any is there.
func (s *search) offerRemoval(step *Step, cells engine.Cells, digits engine.Digits) bool {
	step.Remove = s.present(cells, digits)
	return !step.Remove.Cells().Empty() && s.offer(step)
}

// unchanged reports that a pattern within these cells would have been found last time.
func (s *search) unchanged(cells engine.Cells) bool { return cells.AndNot(s.searched).Empty() }

func (s *search) noteChanges() {
	if s.changed.Empty() {
		return
	}
	s.sieved = s.sieved.AndNot(s.changed)
	for i := range s.searchedBy {
		s.searchedBy[i] = s.searchedBy[i].AndNot(s.changed)
	}
	s.changed = engine.Cells{}
}

// try runs one family of the ladder.
func (s *search) try(family int) bool {
	// Most steps are singles, which have no use for the notes.
	if family > 0 {
		s.noteChanges()
	}
	if s.searched = s.searchedBy[family]; family > 0 && s.searched == engine.AllCells() {
		return false
	}
	found := ladder[family].find(s)
	if !found {
		s.searchedBy[family] = engine.AllCells()
	}
	return found
}

const familyCount = 30

// The places in the ladder of Pointing and Claiming, direct and not, and of the direct hidden sets.
var intersectionFamilies, directSetFamilies = [2]int{1, 5}, [2]int{2, 4}

// family is a rung of the ladder.
type family struct {
	// floor is the least that a step of the family, or of any later one, is worth.
	floor rating
	find  func(*search) bool
}

// ladder is Sudoku Explainer's order. The first family that has a step supplies
// it, even where a later one has a cheaper step.
var ladder = [familyCount]family{
	{10, (*search).hiddenSingle},
	{17, func(s *search) bool { return s.intersections(true) }},
	{20, func(s *search) bool { return s.directHiddenSet(DirectHiddenPair, 2) }},
	{23, (*search).nakedSingle},
	{25, func(s *search) bool { return s.directHiddenSet(DirectHiddenTriplet, 3) }},
	{26, func(s *search) bool { return s.intersections(false) }},
	{30, func(s *search) bool { return s.nakedSet(NakedPair, 2) }},
	{32, func(s *search) bool { return s.fish(XWing, 2) }},
	{34, func(s *search) bool { return s.hiddenSet(HiddenPair, 2) }},
	{36, func(s *search) bool { return s.nakedSet(NakedTriplet, 3) }},
	{38, func(s *search) bool { return s.fish(Swordfish, 3) }},
	{40, func(s *search) bool { return s.hiddenSet(HiddenTriplet, 3) }},
	{42, func(s *search) bool { return s.wing(XYWing, 2) }},
	{44, func(s *search) bool { return s.wing(XYZWing, 3) }},
	{45, (*search).uniqueLoop},
	{50, func(s *search) bool { return s.nakedSet(NakedQuad, 4) }},
	{52, func(s *search) bool { return s.fish(Jellyfish, 4) }},
	{54, func(s *search) bool { return s.hiddenSet(HiddenQuad, 4) }},
	{56, (*search).bug},
	{62, (*search).alignedPair},
	{65, func(s *search) bool { return s.chains(linearChains) }},
	{75, (*search).alignedTriplet},
	{75, func(s *search) bool { return s.chains(nishioChains) }},
	{80, func(s *search) bool { return s.chains(multipleChains) }},
	{85, func(s *search) bool { return s.chains(dynamicChains) }},
	{90, func(s *search) bool { return s.chains(dynamicChains + 1) }},
	{95, func(s *search) bool { return s.chains(dynamicChains + 2) }},
	{100, func(s *search) bool { return s.chains(dynamicChains + 3) }},
	{105, func(s *search) bool { return s.chains(dynamicChains + 4) }},
	{110, func(s *search) bool { return s.chains(dynamicChains + 5) }},
}
