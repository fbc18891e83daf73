package tell

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// MomentPage is a moment of a review, told and drawn.
type MomentPage struct {
	Title phrase.Phrase
	// Story says what the player did, and Reasoning why the move holds. Caption says how the picture differs from their board.
	Story, Reasoning phrase.Text
	Caption          phrase.Phrase
	Eureka           string
	Board            render.Board
}

// Moment tells a moment of a game of a puzzle.
func Moment(p engine.Puzzle, m *coach.Moment) MomentPage {
	if m.Guest {
		return guestMoment(p, m)
	}
	page := MomentPage{Title: MomentTitle(m), Board: playersBoard(p, m)}
	switch m.Kind {
	case coach.Stall:
		page.Story = stallStory(m)
	case coach.Slip:
		page.Story = slices.Concat(slipStory(m), slipCause(m))
	case coach.Leap:
		page.Story = leapStory(m)
	case coach.Find:
		page.Story = phrase.Text{about(m, "review.find.story"), phrase.Of("review.find.praise")}
	}
	if m.Move != nil {
		page.showMove(m)
	}
	page.pointAtSubject(p, m)
	return page
}

// about returns a sentence that may name the moment's cell, digit, time and move.
func about(m *coach.Moment, code phrase.Code) phrase.Phrase {
	args := []any{"Cell", m.Subject.Cell, "Digit", m.Subject.Digit, "Time", span(m.Spent), "Technique", m.Technique()}
	if m.Move != nil {
		args = append(args, "Move", strong(moveName(m.Move)), "Steps", m.Move.Summary())
	}
	return phrase.Of(code, args...)
}

// moveName is "a Hidden Single in box 6", or "an X-Wing".
func moveName(m *coach.Move) any {
	switch step := m.Steps[m.Key]; {
	case step.Technique.Variant():
		return phrase.Of("review.move." + phrase.Code(step.Technique.Slug()))
	case step.Technique == technique.HiddenSingle && step.Houses == 0: // a variant's house has no number
		return phrase.Of("review.move.hidden-single-cell", "Cell", step.Place.Cell)
	case step.Technique == technique.HiddenSingle:
		return phrase.Of("review.move.hidden-single", "House", step.Houses.First())
	case step.Technique == technique.NakedSingle:
		return phrase.Of("review.move.naked-single", "Cell", step.Place.Cell)
	}
	return m.Name()
}

// MomentTitle heads a moment, and stands for it in a list.
func MomentTitle(m *coach.Moment) phrase.Phrase {
	switch {
	case m.Kind == coach.Stall && m.Guest:
		return about(m, "guest.review.stall")
	case m.Kind == coach.Stall && m.Last:
		return phrase.Of("review.title.stopped")
	case m.Then == coach.Leap:
		return about(m, "review.title.stall-and-leap")
	case m.Then == coach.Find:
		return about(m, "review.title.stall-and-find")
	case m.Kind == coach.Stall:
		return about(m, "review.title.stall")
	case m.Unmarked:
		return about(m, "review.title.unmarked")
	case m.Kind == coach.Slip:
		return about(m, "review.title.slip")
	case m.Kind == coach.Leap:
		return about(m, "review.title.leap")
	}
	return about(m, "review.title.find")
}

// beyond says that no move could be found. Only classic Sudoku has forcing chains to fall back on.
func beyond(m *coach.Moment, classic, variant phrase.Code) phrase.Phrase {
	if m.Variant {
		return phrase.Of(variant)
	}
	return phrase.Of(classic)
}

func stallStory(m *coach.Moment) (story phrase.Text) {
	switch {
	case m.Last && m.Spent > 0:
		story = append(story, about(m, "review.stall.spent-last"))
	case m.Last:
		story = append(story, phrase.Of("review.stall.last"))
	case m.Hinted:
		story = append(story, about(m, "review.stall.spent-hinted"))
	default:
		story = append(story, about(m, "review.stall.spent"))
	}
	if m.Move == nil {
		return append(story, beyond(m, "review.stall.beyond", "review.variant.stall-beyond"))
	}
	switch story = append(story, about(m, "review.stall.there-was")); m.Then {
	case coach.Leap:
		story = append(story, about(m, "review.stall.then-leap"), phrase.Of("review.leap.either"))
	case coach.Find:
		story = append(story, phrase.Of("review.stall.then-find"), phrase.Of("review.find.praise"))
	}
	return story
}

func slipStory(m *coach.Moment) (story phrase.Text) {
	switch {
	case m.Unmarked:
		story = append(story, about(m, "review.slip.unmarked"))
	case m.Answered:
		story = append(story, about(m, "review.slip.answered"))
	default:
		story = append(story, about(m, "review.slip.placed"))
	}
	switch stood := m.Spent >= time.Second; {
	case m.Answered:
	case m.Unmarked && stood:
		story = append(story, about(m, "review.slip.missing"))
	case m.Unmarked:
	case m.Last && stood:
		story = append(story, about(m, "review.slip.stood-to-the-end"))
	case m.Last:
		story = append(story, phrase.Of("review.slip.to-the-end"))
	case m.Brief:
		story = append(story, phrase.Of("review.slip.brief"))
	case stood:
		story = append(story, about(m, "review.slip.stood"))
	}
	if m.Followed > 0 && m.Among {
		story = append(story, phrase.Of("review.slip.others", "Count", m.Followed))
	} else if m.Followed > 0 {
		story = append(story, phrase.Of("review.slip.followed", "Count", m.Followed))
	}
	return story
}

func slipCause(m *coach.Moment) phrase.Text {
	switch {
	case m.Unmarked:
		return nil
	case m.BreaksClue:
		return append(phrase.Text{phrase.Of("review.variant.breaks", "Clue", m.Clue)}, m.Rule...)
	case m.Clue != nil:
		return append(phrase.Text{phrase.Of("review.variant.repeats", "Digit", m.Subject.Digit, "Cells", Cells(m.Clash), "Count", m.Clash.Count(), "Clue", m.Clue)}, m.Rule...)
	case !m.Clash.Empty():
		return phrase.Text{phrase.Of("review.slip.clash", "Digit", m.Subject.Digit, "Cells", Cells(m.Clash), "Count", m.Clash.Count())}
	case m.Move == nil:
		return phrase.Text{phrase.Of("review.slip.try"), beyond(m, "review.slip.beyond", "review.variant.slip-beyond")}
	case m.Move.Partial:
		return phrase.Text{phrase.Of("review.slip.try"), about(m, "review.slip.far")}
	case m.Guess:
		return phrase.Text{phrase.Of("review.slip.try"), about(m, "review.slip.ruled-out")}
	case len(m.Move.Digits()) > 1:
		return phrase.Text{about(m, "review.slip.further-on")}
	}
	return phrase.Text{about(m, "review.slip.ruled-out")}
}

func leapStory(m *coach.Moment) phrase.Text {
	placed := about(m, "review.leap.placed")
	switch {
	case m.Move == nil:
		return phrase.Text{placed, beyond(m, "review.leap.beyond", "review.variant.leap-beyond"), phrase.Of("review.leap.far-either")}
	case m.Move.Partial:
		return phrase.Text{placed, about(m, "review.leap.far"), phrase.Of("review.leap.far-either")}
	case m.Move.Patterns() > 1:
		return phrase.Text{placed, about(m, "review.leap.several"), phrase.Of("review.leap.far-either")}
	}
	return phrase.Text{placed, about(m, "review.leap.follows"), phrase.Of("review.leap.either")}
}

func playersBoard(p engine.Puzzle, m *coach.Moment) render.Board {
	pencil := m.Work.Marks
	for c, corner := range m.Work.Corners {
		pencil[c] |= corner
	}
	return render.Board{Rules: p.Rules, Givens: p.Givens, Entries: m.Work.Entries, Pencil: &pencil}
}

// showMove draws a single among the player's own marks, and anything else among the candidates that it needs.
func (page *MomentPage) showMove(m *coach.Moment) {
	shown := m.Move.Page()
	page.Reasoning, page.Eureka, page.Board.Marks = slices.Concat(shown.Text, sequel(m)), shown.Eureka, shown.Marks
	if m.Move.Steps[m.Move.Key].Places() && m.Move.Key == 0 {
		return
	}
	page.Board.Entries, page.Board.Pencil = shown.Grid, shown.Pencil
	if ahead := len(m.Move.Ahead()); ahead > 0 {
		page.Caption = phrase.Of("review.caption.ahead", "Count", ahead)
	} else if !m.Candidates {
		page.Caption = phrase.Of("review.caption.candidates")
	}
}

// sequel says where the step that is shown leads.
func sequel(m *coach.Moment) phrase.Text {
	move := m.Move
	digits := move.Digits()[len(move.Ahead()):]
	if move.Key == len(move.Steps)-1 || move.Partial {
		return nil
	}
	if m.Kind == coach.Slip || len(digits) == 0 {
		return phrase.Text{phrase.Break, about(m, "review.sequel.rules-out")}
	}
	last := digits[len(digits)-1]
	if slices.ContainsFunc(move.Steps[move.Key+1:], func(s *coach.Step) bool { return !s.Technique.Ordinary() }) {
		return phrase.Text{phrase.Break, phrase.Of("review.sequel.long", "Steps", move.Summary(), "Digit", last.Digit, "Cell", last.Cell)}
	}
	return phrase.Text{phrase.Break, phrase.Of("review.sequel.digit", "Digit", last.Digit, "Cell", last.Cell)}
}

// pointAtSubject marks the cell that the player wrote in, and in a slip what was wrong.
func (page *MomentPage) pointAtSubject(p engine.Puzzle, m *coach.Moment) {
	b, x := &page.Board, m.Subject
	if m.Kind == coach.Leap || m.Then == coach.Leap {
		b.Selection = engine.CellsOf(x.Cell)
	}
	if m.Kind != coach.Slip {
		return
	}
	b.Marks.Faults, b.Marks.Pattern = engine.CellsOf(x.Cell), b.Marks.Pattern.Or(m.Clash)
	if m.Clue != nil {
		b.Marks.Area = m.Clue.Area()
	}
	if m.Unmarked {
		b.Marks.Removed.Add(x)
	} else if m.Move == nil || m.Move.Steps[m.Move.Key].Places() { // a digit would hide the candidates of a pattern
		b.Entries[x.Cell] = x.Digit
	}
	for c := range b.Entries.Filled().All() {
		if b.Entries[c] != p.Solution[c] {
			b.Marks.Faults = b.Marks.Faults.With(c)
		}
	}
}
