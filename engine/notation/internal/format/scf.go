package format

import (
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// scf is SudokuPad's short form: a packed grid, and then perhaps a star and a letter for each extra rule.
// Among those, "a" and "t" begin an author and a title, which a star ends. The first star may be left out.
var scf = format{
	clue:      containing("scf"),
	signature: Pattern(`\bscf([0-9A-Za-z]{14,})(?:\*((?:` + scfCredit + `|[b-su-zA-Z])*)(?:[at][\w%.'-]*)?)?`),
	read:      readSCF,
}

const scfCredit = `[at](?:\*\*|[^*"/\n])*\*`

var (
	scfRules = map[rune][]engine.Constraint{
		'x': {variant.RisingDiagonal(side), variant.FallingDiagonal(side)},
		'w': {window(1, 1), window(1, 5), window(5, 1), window(5, 5)},
	}
	scfCredits = Pattern(scfCredit)
	// starlessRules tells rules from a word that a lost line break joined to the link.
	starlessRules = Pattern(`^([xw]+)(?:$|[at][A-Z])`)
)

func readSCF(match []string) (Item, bool) {
	cells, rest := unpack(match[1])
	letters := scfCredits().ReplaceAllString(match[2], "")
	if starless := starlessRules().FindStringSubmatch(rest); starless != nil {
		letters += starless[1]
	}
	givens, whole := parseCells(cells)
	if letters == "" || !whole && !strings.ContainsAny(letters, "xw") {
		return Item{Game: &Game{Givens: givens}}, whole
	}
	var constraints []engine.Constraint
	for _, letter := range letters {
		if scfRules[letter] == nil {
			return refused(CauseVariant, "paste.unknown-rule", "Rules", variantPhrase(unknownVariant))
		}
		constraints = append(constraints, scfRules[letter]...)
	}
	if !whole {
		return damaged("SudokuPad", aLink)
	}
	return withRules(&Game{Givens: givens}, side, nil, constraints), true
}

// window is one of a Windoku's extra boxes, by its first cell.
func window(top, left int) engine.Constraint {
	c := engine.Constraint{Kind: variant.ExtraRegion}
	for row := range 3 {
		c.Cells = c.Cells.WithRow(top+row, 0b111<<left)
	}
	return c
}
