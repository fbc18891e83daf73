package chat

import (
	"context"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Request is an interaction on its way through a handler.
type Request struct {
	*discord.Interaction
	*play.Services
	caller play.Caller
	router *Router
	// view writes in the language of those who will see the answer.
	view view.Writer
	// args are those in the custom ID of a button or form.
	args     []int64
	progress *progress
	// live is set by keepLive.
	live game.Live
	// ifLost, if set, is called when the reply is given up.
	ifLost func(context.Context) error
}

// text returns an option's or a form field's value, which is empty if it was left out.
func (r *Request) text(name string) string {
	value, _ := r.Text(name)
	return value
}

// day returns the day of the daily that an option numbers, or 0 if it was left out.
func (r *Request) day(name string) game.Day {
	text, given := r.Text(name)
	if !given {
		return 0
	}
	number, _ := strconv.Atoi(text) // Discord sends only integers, and 0 names no daily
	return game.DayNumbered(number)
}
