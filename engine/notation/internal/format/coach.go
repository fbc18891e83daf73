package format

import (
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// coach is a state of sudoku.coach: "SCv7_32_", and JSON under zlib and base32hex.
var coach = format{
	clue:      containing("SCv"),
	signature: Pattern(`SCv(\d+)_(?:32_)?(\w+)`),
	read:      readCoach,
}

type coachState struct {
	GridSize                int
	GivenDigits, UserDigits string
	// UserCellCandidates is a decimal mask for each cell, joined by hyphens. Bit d is digit d.
	UserCellCandidates string
	GivenConstraints   []struct{ Type string }
	// Regions is missing for the usual boxes, and empty for none.
	Regions json.RawMessage
}

func readCoach(match []string) (Item, bool) {
	const program = "sudoku.coach"
	if match[1] != "7" {
		return refused(engine.CauseCellCount, "paste.coach-version")
	}
	// Zeros fill the last group of eight. zlib stops before them.
	encoded := strings.ToUpper(match[2]) + "0000000"
	inflated, err := zlib.NewReader(base32.NewDecoder(base32.HexEncoding, strings.NewReader(encoded[:len(encoded)/8*8])))
	if err != nil {
		return damaged(program, aString)
	}
	data, err := io.ReadAll(io.LimitReader(inflated, mostExpanded+1))
	if len(data) > mostExpanded {
		return refused(engine.CauseTooLarge, "paste.overgrown-string", "Program", program, "Limit", mostExpanded>>10)
	}
	state := coachState{GridSize: side}
	if err != nil || json.Unmarshal(data, &state) != nil {
		return damaged(program, aString)
	}
	if state.GridSize != side {
		return otherSize(state.GridSize)
	}
	if rules := state.rules(); rules != nil {
		return unreadVariant(rules...)
	}
	g, ok := state.game()
	if !ok {
		return damaged(program, aString)
	}
	return Item{Game: &g}, true
}

func (s coachState) rules() (rules []string) {
	for _, constraint := range s.GivenConstraints {
		rules = append(rules, constraint.Type)
	}
	var regions []int
	if s.Regions != nil && (json.Unmarshal(s.Regions, &regions) != nil || regions != nil && !areBoxes(regions)) {
		rules = append(rules, "jigsaw")
	}
	return rules
}

func (s coachState) game() (g Game, ok bool) {
	if g.Givens, ok = parseCells(s.GivenDigits); ok && s.UserDigits != "" {
		g.Entries, ok = parseCells(s.UserDigits)
	}
	if s.UserCellCandidates == "" {
		return g, ok
	}
	for c, word := range strings.Split(s.UserCellCandidates, "-") {
		mask, err := strconv.ParseUint(word, 10, side+1)
		if err != nil && word != "" || c >= engine.CellCount {
			return g, false
		}
		g.Marks[c] = engine.Digits(mask >> 1)
	}
	return g, ok
}
