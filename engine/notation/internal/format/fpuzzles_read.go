package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation/internal/pad"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// scalar is a string or a number as text. It is empty for null and false.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	var value any
	err := json.Unmarshal(data, &value)
	if value != nil && value != false {
		*s = scalar(strings.TrimSpace(fmt.Sprint(value)))
	}
	return err
}

type fPuzzlesCell struct {
	Value scalar
	Given bool
	// Region is missing for the usual box, and null for none.
	Region                              json.RawMessage
	CenterPencilMarks, GivenPencilMarks []scalar
	// Colour is the setter's, and stands for a rule. A player's has another key.
	Colour scalar `json:"c"`
}

var (
	// harmlessKeys add no rule.
	harmlessKeys = []string{
		"size", "grid", "title", "author", "ruleset", "solution", "id", "metadata", "source",
		"highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage",
	}
	drawingKeys = []string{"cage", "line", "text", "circle", "rectangle"}
)

// fPuzzlesReader gathers a puzzle's rules, and its first fault.
type fPuzzlesReader struct {
	size        int
	constraints []engine.Constraint
	// unknown names the rules that are outside the table.
	unknown []string
	// changed names those whose clues are no numbers.
	changed []guest.Rule
	fault   *engine.Refusal
}

// A keyedItem is what the keys of f-puzzles say. It is empty if there is anything beyond them.
type keyedItem struct {
	Item
	beyond []guest.Rule
}

func readFPuzzlesKeys(data []byte) (keyedItem, bool) {
	var keys map[string]json.RawMessage
	if json.Unmarshal(data, &keys) != nil {
		return keyedItem{}, false
	}
	if keys["grid"] == nil {
		item, _ := unread("paste.unread.packed")
		return keyedItem{Item: item}, true
	}
	var about struct{ Title, Author, Ruleset scalar }
	var grid [][]fPuzzlesCell
	if json.Unmarshal(keys["grid"], &grid) != nil || json.Unmarshal(data, &about) != nil || len(grid) == 0 {
		return keyedItem{}, false
	}
	r := fPuzzlesReader{size: len(grid)}
	if r.size < engine.SmallestSize || r.size > side || len(grid[0]) != r.size && len(grid[0]) == len(grid[r.size-1]) {
		return beyondKeys(drawnClues), true // It may have a ring of clues.
	}
	if slices.ContainsFunc(grid, func(row []fPuzzlesCell) bool { return len(row) != r.size }) {
		return keyedItem{}, false
	}
	g := Game{About: &About{Title: string(about.Title), Author: string(about.Author), Ruleset: string(about.Ruleset)}}
	if !r.readKeys(keys) {
		return keyedItem{}, false
	}
	regions, ok := r.readCells(grid, &g)
	if !ok {
		return keyedItem{}, false
	}
	if r.unknown != nil {
		return beyondKeys(r.unknown...), true
	}
	if r.changed != nil {
		return keyedItem{beyond: slices.Compact(r.changed)}, true
	}
	if r.fault != nil {
		return keyedItem{Item: Item{Refusal: r.fault}}, true
	}
	item := withRules(&g, r.size, regions, r.constraints)
	if unmet := rulesOnlyIn(g.About.Ruleset, g.Rules); item.Game != nil && unmet != nil {
		var beyond []guest.Rule
		for _, word := range unmet {
			beyond = append(beyond, guest.Rule{Name: strings.ToLower(variantName(word))})
		}
		return keyedItem{beyond: slices.Compact(beyond[:min(len(beyond), mostNamed)])}, true
	}
	return keyedItem{Item: item}, true
}

func isSet(value json.RawMessage) bool {
	return !slices.Contains([]string{"", "false", "null", "[]", "{}", `""`, "0"}, strings.Join(strings.Fields(string(value)), ""))
}

// readKeys returns false if one has not the form that it should.
func (r *fPuzzlesReader) readKeys(keys map[string]json.RawMessage) bool {
	repeats := false
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		var clues []fPuzzlesClue
		list, isList := fPuzzlesLists[key]
		switch value := keys[key]; {
		case !isSet(value) || slices.Contains(harmlessKeys, key) || key == "negative":
		case fPuzzlesSwitches[key] != nil:
			r.constraints = append(r.constraints, fPuzzlesSwitches[key](r.size))
		case isList:
			if json.Unmarshal(value, &clues) != nil {
				return false
			}
			for _, clue := range clues {
				r.readClue(list, clue)
			}
		case !slices.Contains(drawingKeys, key):
			r.unknown = append(r.unknown, key)
		case json.Unmarshal(value, &clues) != nil || slices.ContainsFunc(clues, fPuzzlesClue.standsAlone):
			r.unknown = append(r.unknown, drawnClues)
		default:
			repeats = repeats || slices.ContainsFunc(clues, fPuzzlesClue.repeats)
		}
	}
	if repeats && r.constraints == nil && r.unknown == nil {
		r.unknown = []string{drawnClues}
	}
	var negative []string
	if isSet(keys["negative"]) && json.Unmarshal(keys["negative"], &negative) != nil {
		return false
	}
	for _, key := range negative {
		r.readNegative(key)
	}
	return true
}

// repeats reports whether a drawing only shows what a real key says.
func (c fPuzzlesClue) repeats() bool { return c.IsNew || c.FromConstraint != "" }

// standsAlone is false too for a cage without cells, which holds a note such as the title.
func (c fPuzzlesClue) standsAlone() bool { return !c.repeats() && len(c.Cells)+len(c.Lines) > 0 }

// readNegative says that every mark of a key is given: of each value that its dots have, or else of the usual one.
func (r *fPuzzlesReader) readNegative(key string) {
	switch list := fPuzzlesLists[key]; list.kind {
	case variant.XV:
		r.constraints = append(r.constraints, engine.Constraint{Kind: variant.XV})
	case variant.Kropki:
		before := len(r.constraints)
		for _, c := range r.constraints {
			if list.holds(c) && !c.Cells.Empty() {
				r.constraints = append(r.constraints, engine.Constraint{Kind: c.Kind, Values: c.Values})
			}
		}
		if colour := list.mark[0]; len(r.constraints) == before {
			r.constraints = append(r.constraints, engine.Constraint{Kind: variant.Kropki, Values: []int{variant.UsualDot(colour), colour}})
		}
	default:
		r.unknown = append(r.unknown, key)
	}
}

func (l fPuzzlesList) holds(c engine.Constraint) bool {
	return c.Kind == l.kind && len(c.Values) >= len(l.mark) && slices.Equal(c.Values[len(c.Values)-len(l.mark):], l.mark)
}

func (r *fPuzzlesReader) readClue(list fPuzzlesList, clue fPuzzlesClue) {
	values, says := r.values(list, clue)
	c := engine.Constraint{Kind: list.kind, Values: append(values, list.mark...)}
	var lines [][]engine.Cell
	for _, line := range clue.Lines {
		lines = append(lines, r.cells(c.Kind, line...))
	}
	switch list.place {
	case inCell:
		c.Cells = engine.CellsOf(r.cells(c.Kind, clue.Cell)...)
	case inCells:
		if c.Cells = engine.CellsOf(r.cells(c.Kind, clue.Cells...)...); c.Cells.Empty() {
			return
		}
	case inCellsAndLines:
		// The editor keeps a circle with no arrow yet, and an arrow of no length.
		c.Lines = slices.DeleteFunc(lines, func(line []engine.Cell) bool { return len(line) < 2 })
		c.Cells, says = engine.CellsOf(r.cells(c.Kind, clue.Cells...)...), len(c.Lines) > 0
	case inClones:
		c.Lines = [][]engine.Cell{r.cells(c.Kind, clue.Cells...), r.cells(c.Kind, clue.CloneCells...)}
	case outside:
		c.Lines = [][]engine.Cell{r.ray(c.Kind, clue)}
	case onLines:
		for _, line := range lines {
			if c.Lines = [][]engine.Cell{line}; len(line) > 1 {
				r.constraints = append(r.constraints, c)
			}
		}
		if lines == nil && clue.Cells != nil {
			r.fault = cmp.Or(r.fault, variant.Misshapen(c.Kind))
		}
		return
	}
	if says {
		r.constraints = append(r.constraints, c)
	}
}

// values also reports whether the clue says anything.
func (r *fPuzzlesReader) values(list fPuzzlesList, clue fPuzzlesClue) (values []int, says bool) {
	written := []string{string(clue.Value)}
	switch {
	case list.value == noValue:
		return nil, true
	case list.value == listedValues:
		written = nil
		for _, value := range clue.Values {
			written = append(written, fmt.Sprint(value))
		}
		slices.Sort(written)
		says = written != nil
	case clue.Value == "" && list.value == dotValue:
		return []int{variant.UsualDot(list.mark[0])}, true
	case clue.Value == "" && list.value == gapValue:
		return []int{variant.UsualWhisper(r.size)}, true
	case clue.Value == "":
		return nil, list.value == maybeValue
	case list.value == romanValue && strings.EqualFold(written[0], "X"):
		return []int{variant.X}, true
	case list.value == romanValue && strings.EqualFold(written[0], "V"):
		return []int{variant.V}, true
	}
	for _, text := range written {
		value, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			// Such as "<10" or "?", which the rules' text explains.
			r.changed = append(r.changed, pad.Changed(list.kind))
		}
		values, says = append(values, int(value)), true
	}
	return values, says
}

var cellName = Pattern(`^\s*[Rr](-?\d{1,3})[Cc](-?\d{1,3})\s*$`)

// place counts from 0.
func (r *fPuzzlesReader) place(kind, name string) (row, column int) {
	match := cellName().FindStringSubmatch(name)
	if match == nil {
		r.fault = cmp.Or(r.fault, variant.Misshapen(kind))
		return 0, 0
	}
	row, _ = strconv.Atoi(match[1])
	column, _ = strconv.Atoi(match[2])
	return row - 1, column - 1
}

func (r *fPuzzlesReader) cells(kind string, names ...string) (cells []engine.Cell) {
	for _, name := range names {
		if row, column := r.place(kind, name); min(row, column) >= 0 && max(row, column) < r.size {
			cells = append(cells, engine.CellAt(row, column))
		} else {
			r.fault = cmp.Or(r.fault, engine.Refuse(variant.CauseBadRule, "rule.outside",
				"Rule", variant.Name(kind), "Row", row+1, "Column", column+1, "Size", r.size))
		}
	}
	return cells
}

// ray returns the cells that a clue outside the grid looks along.
func (r *fPuzzlesReader) ray(kind string, clue fPuzzlesClue) []engine.Cell {
	row, column := r.place(kind, clue.Cell)
	inwards := func(at int) int { return max(min(at, r.size-1), 0) - at }
	step := [2]int{inwards(row), inwards(column)}
	if kind == variant.LittleKiller {
		step = directions[strings.ToUpper(clue.Direction)]
	}
	if step == [2]int{} || max(inwards(row), -inwards(row), inwards(column), -inwards(column)) != 1 {
		return nil
	}
	return variant.Ray(r.size, row+step[0], column+step[1], step[0], step[1])
}

// readCells fills in the game, and returns the regions.
func (r *fPuzzlesReader) readCells(grid [][]fPuzzlesCell, g *Game) (regions []engine.Cells, ok bool) {
	numbered, boxes := map[int]engine.Cells{}, variant.Boxes(r.size)
	var shaded engine.Cells
	for i, cell := range slices.Concat(grid...) {
		c := engine.CellAt(i/r.size, i%r.size)
		if cell.Region == nil {
			box := slices.IndexFunc(boxes, func(box engine.Cells) bool { return box.Has(c) })
			numbered[box] = numbered[box].With(c)
		} else if region, err := strconv.Atoi(strings.Trim(string(cell.Region), `"`)); err == nil {
			numbered[region] = numbered[region].With(c)
		}
		all := engine.Digits(1<<r.size - 1)
		if clue := digitsAmong(cell.GivenPencilMarks); clue != 0 && clue&all != all {
			marks := engine.Constraint{Kind: variant.PencilMarks, Cells: engine.CellsOf(c)}
			for d := range (clue & all).All() {
				marks.Values = append(marks.Values, int(d))
			}
			r.constraints = append(r.constraints, marks)
		}
		if cell.Colour != "" && cell.Colour != "0" && !strings.EqualFold(string(cell.Colour), "#FFFFFF") {
			shaded = shaded.With(c)
		}
		g.Marks[c] = digitsAmong(cell.CenterPencilMarks) & all
		switch value := digitsIn(string(cell.Value)); {
		case cell.Value == "" || cell.Value == "0":
		case len(cell.Value) > 1 || value == 0:
			return nil, false
		case cell.Given:
			g.Givens[c] = value.First()
		default:
			g.Entries[c] = value.First()
		}
	}
	if !shaded.AndNot(r.shadedByRules()).Empty() {
		r.unknown = append(r.unknown, shadedCells)
	}
	if len(numbered) == 0 {
		return variant.Rows(r.size), true
	}
	return slices.Collect(maps.Values(numbered)), true
}

// shadedByRules returns the cells whose colour may only repeat a rule, as a Windoku's does.
func (r *fPuzzlesReader) shadedByRules() (cells engine.Cells) {
	for _, c := range r.constraints {
		if c.Kind == variant.ExtraRegion || c.Kind == variant.Clone || c.Kind == variant.MinMax || c.Kind == variant.Diagonal {
			cells = cells.Or(c.Cells).Or(engine.CellsOf(slices.Concat(c.Lines...)...))
		}
	}
	return cells
}

func digitsAmong(marks []scalar) (digits engine.Digits) {
	for _, mark := range marks {
		digits |= digitsIn(string(mark))
	}
	return digits
}
