package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

// span is a range of runes in the plain text.
type span struct{ start, end int }

func (s span) overlaps(t span) bool { return s.start < t.end && t.start < s.end }

// find is a grid and where it stands.
type find struct {
	Paste
	span
}

// brokenGridCells is how many stray cells beside a good grid are a second, damaged one.
const brokenGridCells = 60

// readAll returns the grids in a text, at least one, or a refusal.
func readAll(ctx context.Context, raw string) ([]find, error) {
	if len(raw) > MaxBytes {
		return nil, tooLarge()
	}
	opened, items := openFormats(raw)
	text := []rune(opened)
	if len(text) > MaxBytes {
		return nil, tooLarge()
	}
	// Each may cost a search, and a puzzle comes in two forms at most.
	if count := format.Unsettled(items); count > 2 {
		return nil, severalPuzzles(count)
	}
	for i := range items {
		if items[i] = items[i].Settled(ctx); items[i].Refusal != nil && !items[i].Unread {
			return nil, items[i].Refusal
		}
	}
	finds, err := guessGrids(text)
	// Three grids side by side also read as three that have three rows to a line.
	if len(finds) == 0 || len(finds) > 1 && slices.ContainsFunc(finds, func(f find) bool { return !f.Grid.Clashes().Empty() }) {
		if apart, shared := setApart(opened); shared {
			text = []rune(apart)
			finds, err = guessGrids(text)
		}
	}
	if err != nil {
		return nil, err
	}
	if finds = withItems(finds, text, items); len(finds) > 0 {
		return finds, nil
	}
	if links := shortLinksIn(raw); len(links) == 1 {
		return nil, &links[0]
	} else if links != nil {
		return nil, severalPuzzles(len(links))
	}
	if at := slices.IndexFunc(items, func(item format.Item) bool { return item.Unread }); at >= 0 {
		return nil, items[at].Refusal
	}
	if spoilt := spoiltValue(raw); spoilt != nil {
		return nil, spoilt
	}
	if grids := stackedGrids(strings.Split(opened, "\n")); grids != nil {
		return nil, severalPuzzles(len(grids))
	}
	return nil, explain(text, format.HasLink(raw))
}

// guessGrids returns the grids that the heuristics find, if they leave no doubt.
func guessGrids(text []rune) ([]find, error) {
	finds := findGrids(text)
	if len(finds) == 0 {
		return nil, nil
	}
	for i, f := range finds[1:] {
		if f.overlaps(finds[i].span) && f.Grid != finds[i].Grid {
			return nil, unclearEdges()
		}
	}
	if rest := without(text, finds); countDigits(rest) >= side {
		if t := closestTally(rest); t.cells() >= brokenGridCells && t.digits >= side && resemblesGrid(rest) {
			return nil, damagedNeighbour(t)
		}
	}
	return slices.CompactFunc(finds, func(a, b find) bool { return a.overlaps(b.span) && a.Grid == b.Grid }), nil
}

// withItems puts the saved games in their places among the finds, and makes each list of moves in the grid before it.
func withItems(finds []find, text []rune, items []format.Item) []find {
	if len(items) == 0 {
		return finds
	}
	framed := hasSavedFrame(string(text))
	for at, r := range text {
		index, ok := format.ItemAt(r)
		if !ok {
			continue
		}
		next, _ := slices.BinarySearchFunc(finds, at, func(f find, at int) int { return f.start - at })
		if item := items[index]; item.Game != nil {
			finds = slices.Insert(finds, next, find{pasteOfGame(item.Game), span{at, at + 1}})
		} else if next > 0 && framed {
			finds[next-1].Paste = finds[next-1].played(item.Moves)
		}
	}
	return finds
}

func countDigits(text []rune) int {
	digits := 0
	for _, r := range text {
		if isDigit(r) {
			digits++
		}
	}
	return digits
}

// findGrids returns the grids in order. Each way of reading sees only what the surer ones left.
func findGrids(text []rune) []find {
	var finds []find
	readings := readingsOf(text)
	for _, r := range readings {
		finds = append(finds, r.lex(text).grids()...)
	}
	for _, r := range []reading{anyBlank, candidateWords} {
		finds = append(finds, r.lex(without(text, finds)).grids()...)
	}
	for _, t := range tablesIn(without(text, finds)) {
		finds = append(finds, t.grids()...)
	}
	if len(finds) == 0 {
		for _, r := range readings {
			finds = append(finds, r.lex(text).wrappedGrids()...)
		}
	}
	slices.SortStableFunc(finds, func(a, b find) int { return a.start - b.start })
	return finds
}

// without covers the grids with letters, so that places in the text stay the same.
func without(text []rune, finds []find) []rune {
	if len(finds) == 0 {
		return text
	}
	rest := slices.Clone(text)
	for _, f := range finds {
		for i := f.start; i < f.end; i++ {
			rest[i] = 'a'
		}
	}
	return rest
}

// pasteOf makes a Paste of what each cell holds: nothing, a given, or several candidates.
func pasteOf(contents *[engine.CellCount]engine.Digits) Paste {
	var p Paste
	for c, digits := range contents {
		switch {
		case digits.Count() == 1:
			p.Grid[c] = digits.First()
		case digits.Count() > 1:
			if p.Marks == nil {
				p.Marks = new(engine.PencilMarks)
			}
			p.Marks[c] = digits
		}
	}
	if p.Marks != nil {
		p.Lone = p.Grid.Filled()
	}
	return p
}

// believableMarks tells a pencil-mark grid from a plain one with a doubled digit or a number beside it.
// Example: "5 . . | 71 1 . | …".
func believableMarks(contents *[engine.CellCount]engine.Digits) bool {
	// Someone who has only begun to make notes has a pair of them at least.
	return markedCells(contents) >= 2
}

func markedCells(contents *[engine.CellCount]engine.Digits) int {
	marked := 0
	for _, digits := range contents {
		if digits.Count() > 1 {
			marked++
		}
	}
	return marked
}
