package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// GradeOfPage picks from a lesson the grade of one of its pages, as Hint numbers them.
func (w Writer) GradeOfPage(number int) func(hint.Lesson) hint.Grade {
	return func(l hint.Lesson) hint.Grade {
		pages := w.LessonPages(l)
		return pages[max(0, min(number, len(pages)-1))].Grade()
	}
}

// Hint shows a page of a hint, what it costs, and the way back to the keypad as the player left it.
func (w Writer) Hint(h play.Hint, number int, left game.Keypad) Message {
	pages := w.LessonPages(h.Lesson)
	pageOfWay := func(way, page int) CustomID {
		return CustomID{ActionHintPage, []int64{int64(h.ID), int64(page), int64(left.Focus), flag(left.Pencil), int64(way)}}
	}
	m := w.LessonPage(pages, number, func(page int) CustomID { return pageOfWay(h.Way, page) })
	if h.Way > 0 {
		m.lastEmbed().Title = w.facts(phrase.Of("chat.hint.way", "Number", h.Way+1), m.lastEmbed().Title)
	}
	if !h.Clashes.Empty() {
		m = m.Noting(tell.Clashes(h.Lesson.Rules, h.Pasted))
	}
	m = m.Noting(tell.HintRemark(h))
	switch {
	case h.Price == 0:
	case h.BeforeCopy:
		m = m.Noting(small(w.Tell(copyStartsClean)))
	case w.GradeOfPage(number)(h.Lesson) == h.Paid && h.Paid < pages[len(pages)-1].Grade():
		m = m.Noting(small(w.sentences(paidSoFar(h.Game.Help), phrase.Of("chat.hint.price-of-more", "Price", h.Price))))
	case h.Game.Penalty > 0:
		m = m.Noting(small(w.Tell(paidSoFar(h.Game.Help))))
	}
	if h.Game.Opened() || h.Game.Ended() {
		m = m.withWayBack(Seat{h.Game.ID, left})
	}
	if h.Lesson.Technique != 0 {
		m.Rows = append(m.Rows, w.otherWays(h, pageOfWay))
	}
	if h.Postable {
		m.Rows = append(m.Rows, []discordgo.Button{w.button("chat.hint.post", grey, ActionSpoiler, int64(h.ID), int64(number))})
	}
	return m
}

// FirstPaidPage returns where a hint opens: at the highest grade that has been paid for.
func (w Writer) FirstPaidPage(h play.Hint) int {
	if h.Price == 0 {
		return 0
	}
	pages := w.LessonPages(h.Lesson)
	grade := play.UpTo(h.Paid)(h.Lesson)
	return slices.IndexFunc(pages, func(p HintPage) bool { return p.Grade() == grade })
}

func (w Writer) otherWays(h play.Hint, pageOfWay func(way, page int) CustomID) []discordgo.Button {
	label := w.Say("chat.hint.another-way")
	if h.WayPrice > 0 {
		label = w.Say("chat.hint.another-way-priced", "Price", h.WayPrice)
	}
	another := disabledIf(!h.HasAnotherWay(), pageOfWay(h.Way+1, 0).button(label, grey))
	if h.Way == 0 {
		return []discordgo.Button{another}
	}
	return []discordgo.Button{another, pageOfWay(0, 0).button(w.Say("chat.hint.first-way"), grey)}
}

// KeySteps shows a page of a finished game's turning points.
func (w Writer) KeySteps(h play.Hint, number int) Message {
	seat := Seat{Game: h.Game.ID}
	m := w.LessonPage(w.LessonPages(h.Lesson), number, func(page int) CustomID { return seat.CustomID(ActionKeySteps, int64(page)) })
	return m.Noting(phrase.Of("chat.hint.route", "Techniques", h.Lesson.Summary)).withWayBack(seat)
}

// HintUnderWay stands in for a slow hint. If it takes a board's place, from is that board.
func (w Writer) HintUnderWay(wait play.Wait, from Seat) Message {
	m := w.underWay(phrase.Of("chat.hint.looking"), wait)
	m.setFooter(phrase.Of("chat.hint.free-until-shown"))
	if from.Game != 0 {
		m = m.withWayBack(from)
	}
	return m
}

func (m Message) withWayBack(to Seat) Message {
	if len(m.Rows) == 0 {
		m.Rows = [][]discordgo.Button{nil}
	}
	m.Rows[0] = append(m.Rows[0], to.button(m.w.Say("chat.button.board"), grey, ActionBoard))
	return m
}
