package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// readSoloVariant reads the parts of a game ID: the givens, then a jigsaw's regions, then a killer's cages and their sums.
// A box is height rows high.
func readSoloVariant(size, height int, letters string, parts []string) (Item, bool) {
	whole := true
	next := func() (part string) {
		if whole = whole && len(parts) > 0; whole {
			part, parts = parts[0], parts[1:]
		}
		return part
	}
	var g Game
	givens := soloNumbers(size, next(), true)
	whole = whole && givens != nil
	for i, d := range givens {
		g.Givens[engine.CellAt(i/size, i%size)] = engine.Digit(d)
	}
	regions := make([]engine.Cells, size)
	if strings.Contains(letters, "j") {
		regions = soloBlocks(size, next())
	} else {
		for i := range size * size {
			box := i/size/height*height + i%size/(size/height)
			regions[box] = regions[box].With(engine.CellAt(i/size, i%size))
		}
	}
	var constraints []engine.Constraint
	if strings.Contains(letters, "x") {
		constraints = append(constraints, variant.RisingDiagonal(size), variant.FallingDiagonal(size))
	}
	if strings.Contains(letters, "k") {
		cages, sums := soloBlocks(size, next()), soloNumbers(size, next(), false)
		whole = whole && cages != nil && sums != nil
		for _, cells := range cages {
			cage := engine.Constraint{Kind: variant.Killer, Cells: cells}
			for i, sum := range sums {
				if sum > 0 && cells.Has(engine.CellAt(i/size, i%size)) {
					cage.Values = append(cage.Values, sum)
				}
			}
			constraints = append(constraints, cage)
		}
	}
	if !whole || regions == nil {
		return damaged("Solo", aGameID)
	}
	return withRules(&g, size, regions, constraints), true
}

var soloToken = Pattern(`[a-z]|\d{1,2}|[^_]`)

// soloNumbers returns a number for each cell, or nil. A letter is a run of cells without one.
// Digits need nothing between them, since chat programs take underscores for markup.
func soloNumbers(size int, text string, areDigits bool) (numbers []int) {
	if areDigits {
		text = strings.Join(strings.Split(text, ""), "_")
	}
	for _, token := range soloToken().FindAllString(text, -1) {
		if n, err := strconv.Atoi(token); err == nil {
			numbers = append(numbers, n)
		} else if token[0] >= 'a' && token[0] <= 'z' {
			numbers = append(numbers, make([]int, token[0]-'a'+1)...)
		} else {
			return nil
		}
	}
	if len(numbers) != size*size {
		return nil
	}
	return numbers
}

// soloBlocks returns the areas that some walls make, or nil. The edges are listed along each row and then down each column,
// and a letter counts those before the next wall. One more wall ends the list.
func soloBlocks(size int, text string) (blocks []engine.Cells) {
	const longestRun = 25
	var open []bool
	for _, symbol := range []byte(text) {
		switch {
		case symbol == 'z':
			open = append(open, slices.Repeat([]bool{true}, longestRun)...)
			continue
		case symbol >= 'a' && symbol < 'z':
			open = append(open, slices.Repeat([]bool{true}, int(symbol-'a')+1)...)
		case symbol != '_':
			return nil
		}
		open = append(open, false)
	}
	edges := size * (size - 1)
	if len(open) != 2*edges+1 {
		return nil
	}
	for i := range size * size {
		blocks = append(blocks, engine.CellsOf(engine.CellAt(i/size, i%size)))
	}
	for i, isOpen := range open[:2*edges] {
		line, at := i%edges/(size-1), i%(size-1)
		joined := engine.CellsOf(engine.CellAt(line, at), engine.CellAt(line, at+1))
		if i >= edges {
			joined = engine.CellsOf(engine.CellAt(at, line), engine.CellAt(at+1, line))
		}
		if isOpen {
			blocks = slices.DeleteFunc(blocks, func(block engine.Cells) bool {
				meets := !block.And(joined).Empty()
				if meets {
					joined = joined.Or(block)
				}
				return meets
			})
			blocks = append(blocks, joined)
		}
	}
	return blocks
}
