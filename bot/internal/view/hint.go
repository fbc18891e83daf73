package view

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// pageBytes keeps a page to about two screens of a phone, and within Discord's limit even if all of it is escaped.
const pageBytes = 1200

// HintPage is one screen of a hint: a step, or a part of a long one.
type HintPage struct {
	title, text string
	rating      engine.Rating
	board       render.Board
}

// HintPages lays out the steps that lead from a position to its next digit.
func HintPages(position game.Position, steps []logic.Step) (pages []HintPage) {
	pencil := position.Grid.Candidates()
	if position.Marks != nil {
		for c, marked := range position.Marks {
			if marked != 0 { // a cell with no marks is one that the player has not got to
				pencil[c] &= marked
			}
		}
	}
	for i := range steps {
		step := &steps[i]
		board := render.Board{Givens: position.Grid, Marks: hint.Highlight(step)}
		if position.Marks != nil || len(steps) > 1 {
			board.Pencil = new(pencil)
		}
		title := step.Name()
		if len(steps) > 1 {
			title = fmt.Sprintf("Step %d of %d: %s", i+1, len(steps), title)
		}
		for part, text := range paginate(hint.Explain(step), pageBytes) {
			page := HintPage{title: title, text: text, rating: step.Rating, board: board}
			if part > 0 {
				page.title += " (continued)"
			}
			pages = append(pages, page)
		}
		for _, removed := range step.Removals() {
			pencil[removed.Cell] &^= removed.Digit.Set()
		}
	}
	return pages
}

// Hint shows one of the pages. With several, its buttons name the stored position.
func Hint(pages []HintPage, number int, position game.PositionID) Message {
	number = max(0, min(number, len(pages)-1))
	page := pages[number]
	m := card(page.title, levels[page.rating.Level()].colour, plain(page.text))
	m.showLine(readAs, page.board.Givens)
	m.showBoard(page.board)
	footer := fmt.Sprintf("This step is SE %v", page.rating)
	if len(pages) > 1 {
		footer += fmt.Sprintf(" · page %d of %d", number+1, len(pages))
		back := button("Back", discordgo.SecondaryButton, ActionHintPage, int64(position), int64(number-1))
		next := button("Next", discordgo.PrimaryButton, ActionHintPage, int64(position), int64(number+1))
		back.Disabled, next.Disabled = number == 0, number == len(pages)-1
		m.Rows = [][]discordgo.Button{{back, next}}
	}
	m.setFooter(footer)
	return m
}

// paginate splits text into parts of at most limit bytes, at a line's or a sentence's end where it can.
func paginate(text string, limit int) (parts []string) {
	for len(text) > limit {
		cut := limit
		for !utf8.RuneStart(text[cut]) {
			cut--
		}
		for _, gap := range []string{"\n", ". ", " "} {
			if i := strings.LastIndex(text[:limit], gap); i >= limit/2 {
				cut = i + len(gap)
				break
			}
		}
		parts, text = append(parts, strings.TrimSpace(text[:cut])), strings.TrimSpace(text[cut:])
	}
	return append(parts, text)
}
