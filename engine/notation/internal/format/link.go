package format

import (
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// link is any address. It gives way to the cells that it carries, spelled out or packed, set apart by words.
var link = format{
	clue:      containing("/"),
	signature: Pattern(`(?:(?i:https?://)|www\.|sudokupad\.app/|sudokuexchange\.com/)[\w.~:/?#@!$&*+,;=%-]+`),
	read:      readLink,
}

var (
	packedGrid = Pattern(`(?:sudokuexchange\.com/.*?[?&]s=|(?:sudokupad|crackingthecryptic)\.[a-z.]+/.*?\bscf)([0-9A-Za-z]+)`)
	spelledOut = Pattern(`[0-9._*x-]{50,}`)
)

// HasLink reports whether a text holds an address.
func HasLink(text string) bool { return link.clue(text) && link.signature().MatchString(text) }

func readLink(match []string) (Item, bool) {
	address := unescaped(match[0])
	grids := spelledOut().FindAllString(address, -1)
	if packed := packedGrid().FindStringSubmatch(address); packed != nil {
		if cells, _ := unpack(packed[1]); grids == nil || len(cells) >= engine.CellCount {
			grids = []string{cells}
		}
	}
	if len(grids) == 1 && len(grids[0]) == engine.CellCount {
		if rule := ruleOfPage(address); rule != "" {
			return unreadVariant(rule)
		}
		// Among words, so many blanks would pass for a dotted rule.
		if digitsIn(grids[0]) == 0 {
			return Item{Game: &Game{}}, true
		}
	}
	return Item{text: " link " + strings.Join(grids, " link ") + " link "}, true
}

// ruleOfPage returns the variant that an address names after its host, since such a page's cells are only the givens.
func ruleOfPage(address string) string {
	_, page, _ := strings.Cut(strings.Replace(strings.ToLower(address), "://", "", 1), "/")
	for _, rule := range []string{"killer", "jigsaw", "diagonal", "windoku", "thermo", "knight"} {
		if strings.Contains(page, rule) {
			return rule
		}
	}
	return ""
}

// In a packed grid, the character at index n is the digit n%10 and then n/10 blanks.
const packing = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// Pack writes a grid as the short links of Sudoku Exchange and SudokuPad do.
func Pack(g engine.Grid) string {
	var packed []byte
	for c := 0; c < len(g); {
		n := int(g[c])
		for c++; c < len(g) && g[c] == engine.Blank && n+10 < len(packing); c++ {
			n += 10
		}
		packed = append(packed, packing[n])
	}
	return string(packed)
}

// unpack also returns the letters that follow a whole grid.
func unpack(packed string) (grid, rest string) {
	var cells []byte
	for i := range len(packed) {
		// A lost line break can join the next word to the link: "…/scfA57…l6MThanks".
		if len(cells) == engine.CellCount && (len(packed)-i > 1 && packed[i] > '9' || scfRules[rune(packed[i])] != nil) {
			if g, err := engine.ParseGrid(strings.ReplaceAll(string(cells), "0", ".")); err == nil && g.Clashes().Empty() {
				return string(cells), packed[i:]
			}
		}
		n := strings.IndexByte(packing, packed[i])
		if n < 0 {
			return "", ""
		}
		cells = append(cells, packing[n%10])
		cells = append(cells, "00000"[:n/10]...)
	}
	return string(cells), ""
}
