package format

import (
	"errors"
	"net/url"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/pad"
)

// MostUnpacked is what the JSON in a link of SudokuPad's own form may grow to. A richly drawn puzzle needs under a fifth of it.
const MostUnpacked = 1 << 20

// readPacked reads JSON under LZString, in which a plus may have become a space.
func readPacked(program, data string, most int, read func(text string) (Item, bool)) (Item, bool) {
	m := mender{most: most, effort: 4 * most}
	text, used, err := m.expand(strings.NewReplacer(" ", "+", "-", "/").Replace(data), 0)
	switch {
	case errors.Is(err, errOvergrown):
		return refused(engine.CauseTooLarge, "paste.overgrown-link", "Program", program, "Limit", most>>10)
	case err != nil:
		return damaged(program, aLink)
	}
	item, ok := read(text)
	if !ok {
		item, ok = damaged(program, aLink)
	}
	// What follows the data and its padding is someone's words.
	if _, words, spaced := strings.Cut(data[used:], " "); spaced {
		item.text = words
	}
	return item, ok
}

// A mender puts back the slashes that a chat program or a server made one of. Its effort is how much more it may expand.
type mender struct{ most, effort int }

// expand also returns how much of the data it read. The slashes before sound are taken to be right.
func (m *mender) expand(data string, sound int) (text string, used int, err error) {
	// Data with a slash missing soon names a phrase that it has not got, so the fault is at one of the last few.
	const mostSuspects = 6
	text, used, err = expandLZString(data, m.most)
	if err == nil {
		if _, fault := pad.Parse(text); !errors.Is(fault, pad.ErrDamaged) {
			return text, used, nil
		}
	}
	if m.effort -= len(text) + len(data); errors.Is(err, errOvergrown) {
		return "", 0, err
	}
	end := min(used, len(data))
	for range mostSuspects {
		if end = strings.LastIndexByte(data[:end], '/'); end < sound || m.effort < 0 {
			break
		}
		if text, length, err := m.expand(data[:end]+"/"+data[end:], end+1); err == nil {
			return text, length - 1, nil
		}
	}
	return "", 0, errDamaged
}

// unescaped undoes percent-encoding, if that is sound.
func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
