package play

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// Hint is a lesson that has been paid for up to a grade.
type Hint struct {
	ID     game.HintID
	Lesson hint.Lesson
	// Way is 0 for the best way on from the position, and counts the others from 1.
	Way int
	// Game is the one that pays, as it now is. Its ID is 0 if none does.
	Game game.Game
	// Paid is the highest grade that costs nothing more.
	Paid hint.Grade
	// Price is what the next grade adds, and WayPrice the most that the next way does.
	Price, WayPrice time.Duration
	// Reopened says that it was paid for from an earlier position, and has yet to be followed.
	Reopened bool
	// Unjudged says that what the player has done since was not looked at.
	Unjudged bool
	// Notes holds a paste's lone digits that were taken for notes.
	Notes engine.Cells
	// MarksAside and DigitsAside say what of a paste the hint does without: its marks, and its lone digits that may be notes.
	MarksAside, DigitsAside bool
	// BeforeCopy says that a copy which is yet to be dealt will not inherit the penalty.
	BeforeCopy bool
	// Clashes are those in the grid that was Pasted, which the player could see unaided.
	Clashes engine.Cells
	Pasted  engine.Grid
	// Postable says that it may be shown to others as a spoiler.
	Postable bool
}

// HasAnotherWay reports whether a further way on from its position may be asked for.
func (h Hint) HasAnotherWay() bool { return h.Lesson.Technique != 0 && h.Way+1 < hint.MostWays }

// Bought returns the pages that have been paid for, and whether a higher grade is to be had.
func (h Hint) Bought() (pages []hint.Page, more bool) {
	if unpaid := slices.IndexFunc(h.Lesson.Pages, func(p hint.Page) bool { return p.Grade > h.Paid }); unpaid >= 0 {
		return h.Lesson.Pages[:unpaid], true
	}
	return h.Lesson.Pages, false
}

// UpTo picks a grade for Reveal: this one, or the lesson's highest if it has no such.
func UpTo(grade hint.Grade) func(hint.Lesson) hint.Grade {
	return func(l hint.Lesson) hint.Grade { return max(hint.Where, min(grade, l.Pages[len(l.Pages)-1].Grade)) }
}

func firstGrade(hint.Lesson) hint.Grade { return hint.Where }
