package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func appendFramedGrid(text []byte, rules engine.Rules, grid engine.Grid) []byte {
	return appendFramed(text, rules, strings.Split(rules.Line(grid), ""))
}

// appendFramed makes every cell as wide as the widest, and ends with an empty line. Irregular regions get one frame around all.
func appendFramed(text []byte, rules engine.Rules, cells []string) []byte {
	width, size := 0, rules.Size()
	for _, cell := range cells {
		width = max(width, len(cell))
	}
	down, across := size, size
	if boxes := variant.Boxes(size); slices.Equal(rules.Regions(), boxes) {
		across = boxes[1].First().Column()
		down = size / across
	}
	rule := strings.Repeat("+"+strings.Repeat("-", across*(width+1)+1), size/across) + "+\n"
	for row := range size {
		if row%down == 0 {
			text = append(text, rule...)
		}
		for column, cell := range cells[row*size:][:size] {
			if column%across == 0 {
				text = append(text, "| "...)
			}
			text = fmt.Appendf(text, "%-*s ", width, cell)
		}
		text = append(text, "|\n"...)
	}
	return append(text, rule+"\n"...)
}
