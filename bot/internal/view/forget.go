package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Forgotten confirms /forget.
func (w Writer) Forgotten() Message {
	return w.announcement("chat.forget.done")
}

// NotForgotten confirms a change of mind.
func (w Writer) NotForgotten() Message { return w.announcement("chat.forget.kept") }

// ConfirmForget asks before a person's data is deleted.
func (w Writer) ConfirmForget() Message {
	m := w.card(phrase.Of("chat.forget.title"), wrongColour,
		phrase.Of("chat.forget.effect", "Points", strong(phrase.Of("chat.forget.points-too"))),
		phrase.Of("together.forget"),
		phrase.Of("duel.forget"),
		phrase.Of("chat.forget.no-second-go"))
	m.Rows = [][]discordgo.Button{{w.button("chat.forget.no", blue, ActionForget, 0), w.button("chat.forget.yes", red, ActionForget, 1)}}
	return m
}
