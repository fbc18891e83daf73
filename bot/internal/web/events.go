package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// event is a board.Event as a page reads it. A move is its kind, cell and digit.
type event struct {
	ID     string     `json:"id"`
	Kind   string     `json:"kind"`
	Moves  [][3]uint8 `json:"moves,omitempty"`
	Target string     `json:"target,omitempty"`
	// By is set on a shared board.
	By board.Player `json:"by,omitempty"`
}

var kindNames = []string{board.Play: "play", board.FillMarks: "fill", board.Undo: "undo", board.Redo: "redo", board.Start: "start", board.Echo: "echo"}

// logTail is the end of a log, from the first event that a page lacks.
type logTail struct {
	From   int     `json:"from,omitempty"`
	Events []event `json:"events,omitempty"`
	// Cursor is for the page to send back. Full says that no more strokes can be taken.
	Cursor string `json:"cursor,omitempty"`
	Full   bool   `json:"full,omitempty"`
}

// tailOf sends the whole log if the cursor is not of this one, as after a restore from a backup.
func tailOf(g *game.Game, cursor string) logTail {
	rules, l := g.Board.Rules, g.Board.Log
	tail := logTail{Cursor: cursorOf(l), Full: l.Full()}
	length, _, _ := strings.Cut(cursor, ":")
	if known, _ := strconv.Atoi(length); known > 0 && known <= len(l) && cursorOf(l[:known]) == cursor {
		tail.From = known
	}
	for _, e := range l[tail.From:] {
		shown := event{ID: eventName(e.ID), Kind: kindNames[e.Kind]}
		for _, m := range e.Moves {
			shown.Moves = append(shown.Moves, [3]uint8{uint8(m.Kind), uint8(rules.Index(m.Cell)), uint8(m.Digit)})
		}
		if g.Party != nil {
			shown.By = e.By
		}
		if e.Kind.HasTarget() {
			shown.Target = eventName(l[e.Target].ID)
		}
		tail.Events = append(tail.Events, shown)
	}
	return tail
}

func cursorOf(l board.Log) string {
	if len(l) == 0 {
		return ""
	}
	return fmt.Sprintf("%d:%s", len(l), eventName(l[len(l)-1].ID))
}

const nameBase = 36

func eventName(id board.ID) string {
	return strconv.FormatUint(id.Source, nameBase) + ":" + strconv.FormatInt(id.Number, 10)
}

// parseEventName reads what eventName writes, and nothing else.
func parseEventName(name string) (board.ID, bool) {
	writer, number, _ := strings.Cut(name, ":")
	source, _ := strconv.ParseUint(writer, nameBase, 64)
	id := board.ID{Source: source, Number: parseID(number)}
	return id, eventName(id) == name
}

const mostStrokes, lastStroke = 100, 1 << 30

// batch is a run of one page's strokes, which it numbers from 1 and sends until it sees them in the log.
type batch struct {
	Writer string
	First  int64
	// Cursor is nil from a page that was loaded before boards had logs.
	Cursor  *string
	Strokes []struct {
		event
		// Made is in Unix milliseconds, by the server's clock as well as the page knows it.
		Made int64
		Seen int
	}
}

func (b batch) strokes() (strokes []board.Stroke, valid bool) {
	first, valid := parseEventName(fmt.Sprintf("%s:%d", b.Writer, b.First))
	valid = valid && first.Source != 0 && b.First >= 1 && b.First <= lastStroke && len(b.Strokes) <= mostStrokes
	for n, sent := range b.Strokes {
		kind := slices.Index(kindNames[:board.Start], sent.Kind)
		target, named := parseEventName(sent.Target)
		valid = valid && kind >= 0 && (named || sent.Target == "") && sent.Seen >= 0
		s := board.Stroke{ID: board.ID{Source: first.Source, Number: b.First + int64(n)}, Seen: sent.Seen, Kind: board.Kind(kind), Target: target}
		if sent.Made > 0 {
			s.Made = time.UnixMilli(sent.Made)
		}
		for _, m := range sent.Moves {
			move := board.Move{Kind: board.MoveKind(m[0]), Cell: engine.Cell(m[1]), Digit: engine.Digit(m[2])}
			s.Moves, valid = append(s.Moves, move), valid && move.Valid()
		}
		strokes = append(strokes, s)
	}
	return strokes, valid
}
