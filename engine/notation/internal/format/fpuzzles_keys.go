package format

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// fPuzzlesSwitches are the keys that are true for a rule of the whole grid.
var fPuzzlesSwitches = map[string]func(size int) engine.Constraint{
	"diagonal+":      variant.RisingDiagonal,
	"diagonal-":      variant.FallingDiagonal,
	"antiknight":     everywhere(variant.Knight),
	"antiking":       everywhere(variant.King),
	"disjointgroups": everywhere(variant.Disjoint),
	"nonconsecutive": everywhere(variant.Nonconsecutive),
}

func everywhere(kind string) func(int) engine.Constraint {
	return func(int) engine.Constraint { return engine.Constraint{Kind: kind} }
}

// fPuzzlesLists are the keys that list clues.
var fPuzzlesLists = map[string]fPuzzlesList{
	"extraregion":     {kind: variant.ExtraRegion, place: inCells},
	"killercage":      {kind: variant.Killer, place: inCells, value: maybeValue},
	"littlekillersum": {kind: variant.LittleKiller, place: outside, value: neededValue},
	"sandwichsum":     {kind: variant.Sandwich, place: outside, value: neededValue},
	"arrow":           {kind: variant.Arrow, place: inCellsAndLines},
	"thermometer":     {kind: variant.Thermo, place: onLines},
	"difference":      {kind: variant.Kropki, place: inCells, value: dotValue, mark: []int{variant.White}},
	"ratio":           {kind: variant.Kropki, place: inCells, value: dotValue, mark: []int{variant.Black}},
	"xv":              {kind: variant.XV, place: inCells, value: romanValue},
	"whispers":        {kind: variant.Whispers, place: onLines, value: gapValue, drawn: "#67F067"},
	"renban":          {kind: variant.Renban, place: onLines, drawn: "#F067F0"},
	"palindrome":      {kind: variant.Palindrome, place: onLines},
	"betweenline":     {kind: variant.Between, place: onLines},
	"regionsumline":   {kind: variant.RegionSum, place: onLines, drawn: "#2ECBFF"},
	"quadruple":       {kind: variant.Quadruple, place: inCells, value: listedValues},
	"odd":             {kind: variant.OddEven, place: inCell, mark: []int{variant.Odd}},
	"even":            {kind: variant.OddEven, place: inCell, mark: []int{variant.Even}},
	"minimum":         {kind: variant.MinMax, place: inCell, mark: []int{variant.Minimum}},
	"maximum":         {kind: variant.MinMax, place: inCell, mark: []int{variant.Maximum}},
	"clone":           {kind: variant.Clone, place: inClones},
}

type fPuzzlesList struct {
	kind  string
	place cluePlace
	value clueValue
	// mark is the last of a constraint's values, where two keys share a kind.
	mark []int
	// drawn is the colour of a line that SudokuPad shows only if it is repeated as a drawing.
	drawn string
}

type cluePlace int

const (
	inCell cluePlace = iota
	inCells
	inCellsAndLines
	inClones
	onLines
	outside
)

type clueValue int

const (
	noValue clueValue = iota
	maybeValue
	// neededValue and romanValue are those without which a clue says nothing.
	neededValue
	romanValue
	dotValue
	gapValue
	listedValues
)

// fPuzzlesClue is an item of any list.
type fPuzzlesClue struct {
	Cell       string     `json:"cell,omitempty"`
	Cells      []string   `json:"cells,omitempty"`
	CloneCells []string   `json:"cloneCells,omitempty"`
	Lines      [][]string `json:"lines,omitempty"`
	Direction  string     `json:"direction,omitempty"`
	Value      scalar     `json:"value,omitempty"`
	Values     []any      `json:"values,omitempty"`

	// These are a drawing's.
	Colour         string  `json:"outlineC,omitempty"`
	Width          float64 `json:"width,omitempty"`
	IsNew          bool    `json:"isNewConstraint,omitempty"`
	FromConstraint string  `json:"fromConstraint,omitempty"`
}

// directions are steps down and to the right.
var directions = map[string][2]int{"UR": {-1, 1}, "UL": {-1, -1}, "DR": {1, 1}, "DL": {1, -1}}
