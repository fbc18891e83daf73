package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// ActionQueueAt queues a guest that was read from a message.
const ActionQueueAt Action = "queueat" // reading, level

// AskLevel asks a manager how hard a guest is.
func (w Writer) AskLevel(reading play.ReadingID) Message {
	m := w.Notice(phrase.Of("link.ask-level"))
	var buttons []discordgo.Button
	for _, level := range generator.Levels() {
		buttons = append(buttons, button(m.w.Tell(level.Heading()), grey, ActionQueueAt, int64(reading), int64(level)))
	}
	m.Rows = slices.Collect(slices.Chunk(buttons, 3))
	return m
}
