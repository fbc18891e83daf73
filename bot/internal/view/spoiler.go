package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// ConfirmHint asks a helper before their own attempt pays for a hint on someone else's grid.
func (w Writer) ConfirmHint(c Correction) Message {
	m := w.card(phrase.Of("chat.hint.contested-title"), neutralColour, phrase.Of("chat.hint.contested"))
	m.Rows = [][]discordgo.Button{{c.button(w.Say("chat.hint.anyway"), red, ActionHintRead)}}
	return m
}

// Spoiler is a page of a hint for the whole channel, hidden until it is tapped.
// It has no embed, as Discord does not blur an embed's picture.
func (w Writer) Spoiler(h play.Hint, number int) Message {
	page := w.pageAsAsked(h.Lesson, number)
	return Message{
		w:       w,
		Content: w.lines(phrase.Of("chat.hint.spoiler"), "||"+w.lines(strong(w.escaped(page.title)), w.escaped(page.text))+"||"),
		// Discord blurs a file by its name.
		Pictures: []Picture{{Name: "SPOILER_hint.png", Alt: w.Say("chat.hint.spoiler-alt"), PNG: render.PNG(page.board())}},
	}
}

// pageAsAsked finds the page that has a number in the asker's language, whose longer or shorter text breaks elsewhere.
func (w Writer) pageAsAsked(l hint.Lesson, number int) (page HintPage) {
	number = max(0, number)
	for _, whole := range l.Pages {
		l.Pages = []hint.Page{whole}
		asked, parts := len(w.Own().LessonPages(l)), w.LessonPages(l)
		if page = parts[min(number, asked-1)*len(parts)/asked]; number < asked {
			break
		}
		number -= asked
	}
	return page
}
