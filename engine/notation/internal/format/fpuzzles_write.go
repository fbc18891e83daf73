package format

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// PackFPuzzles writes a puzzle as the data of an f-puzzles link. It never holds the solution.
func PackFPuzzles(rules engine.Rules, givens engine.Grid, about About) string {
	size, constraints := rules.Size(), rules.Constraints()
	keys := map[string]any{"grid": writeCells(rules, givens, constraints)}
	for key, text := range map[string]string{"title": about.Title, "author": about.Author, "ruleset": about.Ruleset} {
		if text != "" {
			keys[key] = text
		}
	}
	lists, negative := map[string][]fPuzzlesClue{}, []string{}
	for _, c := range constraints {
		for key, constraint := range fPuzzlesSwitches {
			if reflect.DeepEqual(constraint(size), c) {
				keys[key] = true
			}
		}
		for key, list := range fPuzzlesLists {
			switch {
			case !list.holds(c):
			case c.Cells.Empty() && c.Lines == nil:
				negative = append(negative, key)
			default:
				clue := list.write(size, c)
				lists[key] = append(lists[key], clue)
				if list.drawn != "" {
					lists["line"] = append(lists["line"], fPuzzlesClue{Lines: clue.Lines, Colour: list.drawn, Width: 0.3, IsNew: true, FromConstraint: key})
				}
			}
		}
	}
	for key, clues := range lists {
		keys[key] = clues
	}
	if slices.Sort(negative); len(negative) > 0 {
		keys["negative"] = slices.Compact(negative)
	}
	text, _ := json.Marshal(keys) // numbers and strings cannot fail
	// The size comes first, as in the editor's own links.
	return packLZString(fmt.Sprintf(`{"size":%d,%s`, size, text[1:]))
}

func writeCells(rules engine.Rules, givens engine.Grid, constraints []engine.Constraint) [][]map[string]any {
	size, regions := rules.Size(), rules.Regions()
	irregular := !slices.Equal(regions, variant.Boxes(size)) || slices.Equal(regions, variant.Rows(size))
	if slices.Equal(regions, variant.Rows(size)) {
		regions = nil
	}
	var cells [engine.CellCount]map[string]any
	for c := range rules.Cells().All() {
		cells[c] = map[string]any{}
		if givens[c] != engine.Blank {
			cells[c]["value"], cells[c]["given"] = givens[c], true
		}
		if region := slices.IndexFunc(regions, func(r engine.Cells) bool { return r.Has(c) }); region < 0 {
			cells[c]["region"] = nil
		} else if irregular {
			cells[c]["region"] = region
		}
	}
	for _, c := range constraints {
		if c.Kind == variant.PencilMarks {
			cells[c.Cells.First()]["givenPencilMarks"] = c.Values
		}
	}
	return slices.Collect(slices.Chunk(engine.InLine(rules, cells), size))
}

func (l fPuzzlesList) write(size int, c engine.Constraint) (clue fPuzzlesClue) {
	clue.Cells = names(slices.Collect(c.Cells.All()))
	for _, line := range c.Lines {
		clue.Lines = append(clue.Lines, names(line))
	}
	switch l.place {
	case inCell:
		clue = fPuzzlesClue{Cell: clue.Cells[0]}
	case inClones:
		clue = fPuzzlesClue{Cells: clue.Lines[0], CloneCells: clue.Lines[1]}
	case outside:
		row, column, down, right := variant.Outside(size, c)
		cells := clue.Lines[0]
		clue = fPuzzlesClue{Cell: fmt.Sprintf("R%dC%d", row+1, column+1)}
		for name, step := range directions {
			if step == [2]int{down, right} {
				clue.Direction, clue.Cells = name, cells
			}
		}
	}
	switch {
	case l.value == noValue || len(c.Values) == 0 || l.value == dotValue && c.Values[0] == variant.UsualDot(l.mark[0]):
	case l.value == listedValues:
		for _, value := range c.Values {
			clue.Values = append(clue.Values, value)
		}
	case l.value == romanValue:
		clue.Value = map[int]scalar{variant.X: "X", variant.V: "V"}[c.Values[0]]
	default:
		clue.Value = scalar(strconv.Itoa(c.Values[0]))
	}
	return clue
}

func names(cells []engine.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, strings.ToUpper(c.String()))
	}
	return names
}
