package main

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"os"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/sudokupad"
	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// usualSudokuPad is the only place where the real host is named for fetching. The tests empty it.
var usualSudokuPad = "https://sudokupad.app"

// sudokuPadHost is empty if nothing may be fetched.
func sudokuPadHost(settings config.Config) string {
	if settings.NoSudokuPad {
		return ""
	}
	return cmp.Or(settings.SudokuPadURL, usualSudokuPad)
}

// sudokuPad reads the settings only when a short link turns up.
var sudokuPad = sync.OnceValues(func() (*sudokupad.Client, error) {
	settings, err := config.LoadWithoutToken("", os.Getenv)
	return sudokupad.New(sudokuPadHost(settings), sudokupad.Timeout, time.Now), err
})

// readAll is readInputs with each short link opened.
func readAll(inputs []input, look pictureReader, pause func()) iter.Seq[reading] {
	return func(yield func(reading) bool) {
		for r := range readInputs(inputs, look, pause) {
			if link, isLink := errors.AsType[*notation.ShortLink](r.err); isLink {
				pause()
				r.paste, r.err = openShortLink(link)
			}
			if !yield(r) {
				return
			}
		}
	}
}

func openShortLink(link *notation.ShortLink) (notation.Paste, error) {
	client, err := sudokuPad()
	if err != nil {
		return notation.Paste{}, err
	}
	answer, err := client.Fetch(context.Background(), link)
	if err != nil {
		return notation.Paste{}, err
	}
	return link.Read(context.Background(), answer)
}
