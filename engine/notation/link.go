package notation

import (
	"net/url"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// In a packed grid, the character at index n is the digit n%10 and then n/10 blanks.
const packing = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"

// ExchangeLink returns the address that opens g in Sudoku Exchange.
func ExchangeLink(g engine.Grid) string {
	return "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(g.String(), ".", "0")
}

// SudokuPadLink returns the address that opens g in SudokuPad.
func SudokuPadLink(g engine.Grid) string {
	link := []byte("https://sudokupad.app/scf")
	for c := 0; c < len(g); {
		n := int(g[c])
		for c++; c < len(g) && g[c] == engine.Blank && n+10 < len(packing); c++ {
			n += 10
		}
		link = append(link, packing[n])
	}
	return string(link)
}

var (
	link       = lazyPattern(`(?:(?i:https?://)|www\.|sudokupad\.app/|sudokuexchange\.com/)[\w.~:/?#@!$&*+,;=%-]+`)
	packedGrid = lazyPattern(`(?:sudokuexchange\.com/.*?[?&]s=|(?:sudokupad|crackingthecryptic)\.[a-z.]+/.*?\bscf)([0-9A-Za-z]+)`)
	spelledOut = lazyPattern(`[0-9._*x-]{50,}`)
)

func hasLink(text string) bool { return strings.Contains(text, "/") && link().MatchString(text) }

// openLinks replaces each link with the cells that it carries, between words.
func openLinks(text string) string {
	if !hasLink(text) {
		return text
	}
	return link().ReplaceAllStringFunc(text, func(address string) string {
		if unescaped, err := url.PathUnescape(address); err == nil {
			address = unescaped
		}
		grids := spelledOut().FindAllString(address, -1)
		if packed := packedGrid().FindStringSubmatch(address); packed != nil {
			if cells := unpack(packed[1]); grids == nil || len(cells) >= engine.CellCount {
				grids = []string{cells}
			}
		}
		return " link " + strings.Join(grids, " link ") + " link "
	})
}

func unpack(packed string) string {
	var cells []byte
	for i := range len(packed) {
		// A lost line break can join the next word to the link.
		if len(cells) == engine.CellCount && len(packed)-i > 1 && !isDigit(rune(packed[i])) {
			if g, err := engine.ParseGrid(strings.ReplaceAll(string(cells), "0", ".")); err == nil && g.Clashes().Empty() {
				break
			}
		}
		n := strings.IndexByte(packing, packed[i])
		if n < 0 {
			return ""
		}
		cells = append(cells, packing[n%10])
		cells = append(cells, "00000"[:n/10]...)
	}
	return string(cells)
}
