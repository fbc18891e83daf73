package hint

import (
	"fmt"

	"github.com/sudokubot/sudokubot/engine/internal/prose"
	"github.com/sudokubot/sudokubot/engine/logic"
)

func uniqueLoop(step *logic.Step) string {
	pair, roofs := prose.And(step.Digits.All()), prose.And(step.Key.All())
	text := fmt.Sprintf("If %s held only %s, the two digits could swap and the puzzle would have two solutions. ",
		prose.And(step.Cells.All()), pair)
	switch {
	case step.Type == 1:
		return text + fmt.Sprintf("Only %s has another candidate, so it must take one.", roofs)
	case step.Type == 2:
		return text + fmt.Sprintf("The only way out is %v in %s, so a cell that sees each of them cannot be %v.",
			step.Extra.First(), prose.Or(step.Key.All()), step.Extra.First())
	case step.Type == 4:
		return text + fmt.Sprintf("In %v, %v can only go in %s. One of them takes it, so the other must not be %v.",
			step.Houses.First(), step.Locked.First(), prose.Or(step.Key.All()), (step.Digits&^step.Locked).First())
	case step.Hidden:
		return text + fmt.Sprintf("So %s hold at most one of the two. In %v, the only other place for %s is %s, which must take the rest of them.",
			roofs, step.Houses.First(), prose.And(step.Locked.All()), prose.Or(step.Partners.All()))
	}
	return text + fmt.Sprintf("So one of %s is %s. ", roofs, prose.Or(step.Extra.All())) + sharedSet(step)
}

// sharedSet tells the naked set that a type 3 forms with its partner cells.
func sharedSet(step *logic.Step) string {
	return fmt.Sprintf("With %s, that cell uses up %s in %v.",
		withCandidates(step, step.Partners), prose.And(step.Locked.All()), step.Houses.First())
}

func bug(step *logic.Step) string {
	extra := prose.Or(step.Extra.All())
	text := fmt.Sprintf("Without the extra %s in %s, every open cell would have two candidates and every digit two places in a house. "+
		"Such a grid has two solutions or none, so an extra digit must be true. ", prose.And(step.Extra.All()), prose.And(step.Key.All()))
	switch step.Type {
	case 1:
		return text + fmt.Sprintf("That means %v is %s.", step.Key.First(), extra)
	case 2:
		return text + fmt.Sprintf("A cell that sees each of them cannot be %s.", extra)
	case 4:
		return text + fmt.Sprintf("They are the only places for %v in %v, so one takes it and the other takes its extra digit.",
			step.Locked.First(), step.Houses.First())
	}
	return text + sharedSet(step)
}
