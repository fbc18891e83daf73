package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// HintPage is one screen of a lesson. Its picture is drawn only when it is shown.
type HintPage struct {
	page   hint.Page
	rules  engine.Rules
	givens engine.Grid
	// title and text are the page's in plain words. The text may be only a part.
	title, text string
	// step is the title that all the pages of one step share.
	step string
	// mistake marks a page about an error of the player's.
	mistake bool
}

// Grade says how much the page gives away.
func (p HintPage) Grade() hint.Grade { return p.page.Grade }

// runsOnTo reports whether Next may lead from one page to the other.
func (p HintPage) runsOnTo(other HintPage) bool {
	return p.Grade() == other.Grade() && p.page.Routine == other.page.Routine
}

// LessonPages lays out a lesson in reading order. Text too long for a screen runs on under the same picture.
func (w Writer) LessonPages(l hint.Lesson) (pages []HintPage) {
	for _, whole := range l.Pages {
		step := w.plain.Tell(whole.Title)
		for part, text := range paginate(w.plain.Tell(whole.Text), pageBytes) {
			title := step
			if part > 0 {
				title = w.Say("chat.lesson.continued", "Title", step)
			}
			pages = append(pages, HintPage{whole, l.Rules, l.Givens, title, text, step, l.Technique == 0})
		}
	}
	return pages
}

// LessonPage shows one of the pages, counted from 0. Only its More button leads to a higher grade.
func (w Writer) LessonPage(pages []HintPage, number int, turn func(page int) CustomID) Message {
	number = max(0, min(number, len(pages)-1))
	m, page := w.lessonText(pages, number, turn), &pages[number]
	m.showBoard(page.board())
	return m
}

func (p HintPage) board() render.Board {
	return render.Board{Rules: p.rules, Givens: p.givens, Entries: p.page.Grid, Pencil: p.page.Pencil, Marks: p.page.Marks}
}

// lessonText is a page without its picture.
func (w Writer) lessonText(pages []HintPage, number int, turn func(page int) CustomID) Message {
	page, colour := &pages[number].page, neutralColour
	if pages[number].mistake {
		colour = wrongColour
	} else if page.Rating != 0 {
		colour = levelColours[page.Rating.Level()]
	}
	m := w.card(pages[number].title, colour, w.escaped(pages[number].text))
	if page.Eureka != "" {
		m.addField(w.Say("chat.lesson.eureka"), codeSpan(page.Eureka))
	}
	m.showGrid("chat.lesson.position", pages[number].rules, page.Grid)

	first := slices.IndexFunc(pages, pages[number].runsOnTo)
	end := number + 1
	for end < len(pages) && pages[number].runsOnTo(pages[end]) {
		end++
	}
	var facts []any
	if page.Rating != 0 {
		facts = append(facts, phrase.Of("chat.lesson.rating", "Rating", page.Rating))
	}
	if end-first > 1 {
		facts = append(facts, phrase.Of("chat.lesson.page", "Number", number-first+1, "Count", end-first))
	}
	var row []discordgo.Button
	offer := func(label phrase.Code, style discordgo.ButtonStyle, to int) {
		row = append(row, discordgo.Button{Label: w.Say(label), Style: style, CustomID: turn(to).String(), Disabled: to < 0 || to == number})
	}
	// Within a grade the buttons keep their places under the thumb, and one that leads nowhere is greyed out.
	if number > 0 || end-first > 1 {
		offer("chat.button.back", discordgo.SecondaryButton, number-1)
	}
	if end-first > 1 {
		offer("chat.button.next", discordgo.PrimaryButton, min(number+1, end-1))
	}
	if end < len(pages) && pages[end].Grade() == page.Grade {
		offer("chat.lesson.routine", discordgo.SecondaryButton, end)
	} else if end < len(pages) {
		offer("chat.lesson.more", discordgo.SuccessButton, end)
		facts = append(facts, pages[end].reveals())
	}
	if row != nil {
		m.Rows = [][]discordgo.Button{row}
	}
	if end-first > shortRun {
		m.Rows = append(m.Rows, w.jumps(pages[first:end], number-first, func(page int) CustomID { return turn(first + page) }))
	}
	if footer := w.lines(tell.Legend(&page.Marks), w.facts(facts...)); footer != "" {
		m.setFooter(footer)
	}
	return m
}

// reveals says what the More button that leads to the page gives away.
func (p HintPage) reveals() phrase.Phrase {
	switch {
	case p.mistake:
		return phrase.Of("chat.lesson.more-cells")
	case p.Grade() == hint.Pattern:
		return phrase.Of("chat.lesson.more-technique")
	default:
		return phrase.Of("chat.lesson.more-move")
	}
}
