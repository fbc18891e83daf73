package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// Puzzle is rules and givens, with their only solution. The solver package makes a classic one from a Grid.
// A guest's solution is the one that its setter stored, and is all blanks if there is none.
type Puzzle struct {
	Rules    Rules
	Givens   Grid
	Solution Grid
}

// PuzzleID names a puzzle everywhere and for ever. It is never negative.
type PuzzleID int64

// ID is the first 63 bits of the SHA-256 of the puzzle's Statement. A guest's solution follows that, since nothing else tells it.
func (p Puzzle) ID() PuzzleID {
	text := p.Statement()
	if p.Rules.IsGuest() {
		text += p.Rules.Line(p.Solution)
	}
	hash := sha256.Sum256([]byte(text))
	return PuzzleID(binary.BigEndian.Uint64(hash[:]) >> 1)
}

// Statement writes the rules and then the givens, which is all that tells one puzzle from another.
func (p Puzzle) Statement() string { return p.Rules.String() + p.Rules.Line(p.Givens) }

// Line writes as many cells of a grid as these rules have, in reading order, with dots for blanks.
func (r Rules) Line(g Grid) string {
	whole, size := g.String(), r.Size()
	if size == ClassicSize {
		return whole
	}
	var line strings.Builder
	for row := range size {
		line.WriteString(whole[CellAt(row, 0):][:size])
	}
	return line.String()
}

// Index returns where a cell comes in a Line.
func (r Rules) Index(c Cell) int { return c.Row()*r.Size() + c.Column() }

// Cell is the inverse of Index.
func (r Rules) Cell(index int) Cell { return CellAt(index/r.Size(), index%r.Size()) }

// InLine lists what each cell of a grid with these rules has, in the order of a Line.
func InLine[T any](r Rules, all [CellCount]T) []T {
	line := make([]T, 0, CellCount)
	for row := range r.Size() {
		line = append(line, all[CellAt(row, 0):][:r.Size()]...)
	}
	return line
}

// ParseLine reads what Rules.Line writes, at any size.
func ParseLine(line string) (Grid, error) {
	size := int(math.Sqrt(float64(len(line))))
	switch {
	case size == ClassicSize:
		return ParseGrid(line)
	case size*size != len(line) || size < SmallestSize || size > ClassicSize:
		return Grid{}, fmt.Errorf("no grid has %d cells", len(line))
	}
	whole := []byte(Grid{}.String())
	for row := range size {
		copy(whole[CellAt(row, 0):], line[row*size:][:size])
	}
	return ParseGrid(string(whole))
}
