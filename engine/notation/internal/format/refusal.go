package format

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// CauseVariant is the cause of refusing a puzzle that has other rules or another size.
const CauseVariant = variant.CauseVariant

// mostExpanded is what a compressed string may grow to. A game with every cell marked needs under a tenth of it.
const mostExpanded = 256 << 10

// A shape is what a program's output is called. With one of these and a name, a new format needs no words of its own.
type shape phrase.Code

const (
	aBackup shape = "backup"
	aFile   shape = "file"
	aGame   shape = "game"
	aGameID shape = "game-id"
	aGrid   shape = "grid"
	aLine   shape = "line"
	aLink   shape = "link"
	aPuzzle shape = "puzzle"
	aString shape = "string"
)

func refused(cause engine.Cause, code phrase.Code, args ...any) (Item, bool) {
	return Item{Refusal: engine.Refuse(cause, code, args...)}, true
}

func damaged(program string, what shape) (Item, bool) {
	return refused(engine.CauseCellCount, "paste.damaged."+phrase.Code(what), "Program", program)
}

// unread names a form that is not read, and what to send in its place.
func unread(code phrase.Code, args ...any) (Item, bool) {
	return Item{Refusal: engine.Refuse(engine.CauseCellCount, code, args...), Unread: true}, true
}
