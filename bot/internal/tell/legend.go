package tell

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Legend says what the signs in a picture of a move mean.
func Legend(marks *engine.Marks) phrase.List {
	var signs []any
	if len(marks.Arrows) > 0 {
		signs = append(signs, phrase.Of("chat.legend.solid-arrow"), phrase.Of("chat.legend.dashed-arrow"))
	} else if !marks.Denied.Cells().Empty() {
		signs = append(signs, phrase.Of("chat.legend.is"), phrase.Of("chat.legend.is-not"))
	}
	if len(marks.Links) > 0 {
		signs = append(signs, phrase.Of("chat.legend.strong-link"))
	}
	if slices.ContainsFunc(marks.Links, func(l engine.Link) bool { return !l.Strong }) {
		signs = append(signs, phrase.Of("chat.legend.weak-link"))
	}
	if len(marks.Groups) > 0 {
		signs = append(signs, phrase.Of("chat.legend.group"))
	}
	if !marks.Fins.Cells().Empty() {
		signs = append(signs, phrase.Of("chat.legend.fin"))
	}
	if !marks.Removed.Cells().Empty() {
		signs = append(signs, phrase.Of("chat.legend.removed"))
	}
	return Facts(signs...)
}
