package view

import (
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Slip is a mistake in a command's options.
type Slip phrase.Code

func (s Slip) Error() string { return string(s) }

// Phrase is its sentence.
func (s Slip) Phrase() phrase.Phrase { return phrase.Of(phrase.Code(s)) }

// Refusal puts a refusal into words. It reports false for any other error, which is the bot's own fault.
func (w Writer) Refusal(err error, now time.Time) (Message, bool) {
	w = w.Own()
	switch err := err.(type) { //nolint:errorlint // play never wraps a refusal
	case Slip:
		return w.Notice(err), true
	case *play.BadGrid:
		return w.badGrid(err), true
	case *play.WrongAnswer:
		return w.wrongAnswer(err), true
	case *play.WouldForfeit:
		return w.confirmForfeit(err.Game), true
	case *play.NoDaily:
		return w.noDailyNow(err.Track, now), true
	case *play.NotBegun:
		return w.notBegun(err.Post), true
	case *play.NotInArchive:
		why, _ := tell.Refusal(err)
		return w.Notice(why).withArchive(err.Track.ID), true
	case *play.Withheld:
		return w.Notice(phrase.Of("chat.post.withheld", "When", moment(err.Day.OverEverywhere()))), true
	case *engine.Refusal, *generator.Error, game.MoveError:
		return w.Mistake(err), true
	}
	why, refused := tell.Refusal(err)
	m := w.Notice(why)
	m.Secret = errors.Is(err, play.ErrHidden) // anyone can read the options of a command whose reply they see
	return m, refused
}

// Apology answers a request that failed through no fault of the player's.
func (w Writer) Apology(err error) Message { return w.Notice(tell.Apology(err)) }

// Mistake shows an error that was written for the player, such as why a paste is not a grid.
func (w Writer) Mistake(err error) Message { return w.Notice(w.Own().escaped(err)) }

// badGrid says what is wrong with a grid, and shows it as it was read with the cells at fault marked.
func (w Writer) badGrid(bad *play.BadGrid) Message {
	title, why := tell.BadGrid(bad)
	m := w.card(title, wrongColour, w.escaped(why))
	m.showGrid(readAs, bad.Rules, bad.Grid)
	m.showBoard(render.Board{Rules: bad.Rules, Givens: bad.Grid, Marks: engine.Marks{Faults: bad.Cells}})
	m.Aside = true
	return m
}

const readAs phrase.Code = "chat.board.read-as"
