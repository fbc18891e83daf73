package engine

import (
	"bytes"
	"encoding/json"
	"slices"
)

// writtenRules is the stored form, from which a puzzle's ID is made, so it never changes. Cell 12 is r1c2.
type writtenRules struct {
	Size        int               `json:"size"`
	Regions     [][]int           `json:"regions,omitempty"`
	Constraints []json.RawMessage `json:"constraints,omitempty"`
	Guest       json.RawMessage   `json:"guest,omitempty"`
}

type writtenConstraint struct {
	Kind   string  `json:"kind"`
	Cells  []int   `json:"cells,omitempty"`
	Lines  [][]int `json:"lines,omitempty"`
	Values []int   `json:"values,omitempty"`
}

func (d *definition) write(constraints []Constraint) string {
	w := writtenRules{Size: d.size, Guest: json.RawMessage(d.guest)}
	if d.regions != boxes(d.size) {
		w.Regions = each(listed(d.regions), writeSet)
	}
	for _, c := range constraints {
		text, _ := json.Marshal(writtenConstraint{c.Kind, writeSet(c.Cells), each(c.Lines, writeLine), c.Values}) // numbers and strings cannot fail
		w.Constraints = append(w.Constraints, text)
	}
	slices.SortFunc(w.Constraints, func(a, b json.RawMessage) int { return bytes.Compare(a, b) })
	w.Constraints = slices.CompactFunc(w.Constraints, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
	text, _ := json.Marshal(w)
	return string(text)
}

// String writes the rules as JSON, or as nothing if they are classic.
func (r Rules) String() string {
	if r.Classic() {
		return ""
	}
	return r.handle.Value().text
}

// ParseRules reads what Rules.String writes.
func ParseRules(text string) (Rules, error) {
	if text == "" {
		return Rules{}, nil
	}
	w, constraints, err := readRules(text)
	if err != nil {
		return Rules{}, err
	}
	rules, err := NewRules(w.Size, each(w.Regions, readSet), constraints...)
	if err == nil && w.Guest != nil {
		rules = rules.WithGuest(string(w.Guest))
	}
	return rules, err
}

// Constraints returns the rules beyond the regions. It decodes them, so it is not for an inner loop.
func (r Rules) Constraints() []Constraint {
	if r.Classic() || r.IsGuest() {
		return nil
	}
	_, constraints, _ := readRules(r.String()) // NewRules wrote it
	return constraints
}

func readRules(text string) (writtenRules, []Constraint, error) {
	var w struct {
		writtenRules
		Constraints []writtenConstraint `json:"constraints"`
	}
	err := json.Unmarshal([]byte(text), &w)
	return w.writtenRules, each(w.Constraints, func(c writtenConstraint) Constraint {
		return Constraint{c.Kind, readSet(c.Cells), each(c.Lines, readLine), c.Values}
	}), err
}

func writeLine(line []Cell) []int {
	return each(line, func(c Cell) int { return (c.Row()+1)*10 + c.Column() + 1 })
}

// readLine makes a number that is no cell's into one off the grid, which NewRules refuses.
func readLine(numbers []int) []Cell {
	return each(numbers, func(n int) Cell {
		if n < 11 || n > 99 || n%10 == 0 {
			return CellCount
		}
		return CellAt(n/10-1, n%10-1)
	})
}

func writeSet(cells Cells) []int { return writeLine(slices.Collect(cells.All())) }

func readSet(numbers []int) Cells { return CellsOf(readLine(numbers)...) }

func each[From, To any](all []From, convert func(From) To) (converted []To) {
	for _, item := range all {
		converted = append(converted, convert(item))
	}
	return converted
}
