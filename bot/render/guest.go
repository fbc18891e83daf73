package render

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/runenames"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/guest"
)

// longestPrintedLink is the most that anyone would type.
const longestPrintedLink = 100

// guestStatement has a guest's title, its setter and the whole of its rules, a paragraph a line.
func (p *Printed) guestStatement(s *words.Speaker, g *guest.Guest) string {
	lines := []string{g.Title}
	if g.Author != "" && g.Title != "" {
		lines[0] = s.Say("sheet.by", "Title", g.Title, "Setter", g.Author)
	} else if g.Author != "" {
		lines[0] = s.Say("variant.author", "Author", g.Author)
	}
	for _, line := range shape.GuestStatement(g) {
		lines = append(lines, s.Tell(line))
	}
	used := standIns(StandIns(p.Rules))
	for _, in := range used {
		name := cmp.Or(strings.ToLower(runenames.Name(in.Symbol)), fmt.Sprintf("%U", in.Symbol))
		lines = append(lines, s.Say("guest.stands-for", "Shown", in.Shown, "Symbol", name))
	}
	if p.Link != "" && len(p.Link) <= longestPrintedLink {
		lines = append(lines, s.Say("guest.printed-link", "Link", p.Link))
	}
	apology := ""
	text := inFont(strings.Join(lines, "\n"), func(symbol rune) string {
		if used.of(symbol) == "" {
			apology = s.Say("guest.unprintable")
		}
		return cmp.Or(used.of(symbol), "□")
	})
	return strings.TrimSpace(text + "\n" + apology)
}

// mostBeneath is how many lines of rules stay legible beneath a grid, by the number of grids on a page.
var mostBeneath = map[int]int{1: 18, 4: 8, 6: 5}

// fitsBeneath goes by a rough count of the characters in a line.
func fitsBeneath(statement string, perPage int) bool {
	const lineLength = 75
	lines := 0
	for paragraph := range strings.Lines(statement) {
		lines += len([]rune(paragraph))/lineLength + 1
	}
	return lines <= mostBeneath[perPage]
}

// rulesPages sets the rules that were too long to go beneath their grids.
func (d *document) rulesPages(heading string, figures []figure) {
	const size, leading = 3.7, 5.0
	pageWidth, pageHeight := d.pdf.GetPageSize()
	width, y := pageWidth-2*pageMargin, pageHeight
	for _, f := range figures {
		d.use(plainPen, size, f.statement)
		for _, line := range d.wrapped(f.number+"\n"+f.statement, width) {
			if y += leading; y > pageHeight-pageMargin-2*pageFooter {
				d.startPage(heading, pageMargin, width)
				y = pageMargin + pageHeader + leading
			}
			d.write(line, plainPen, size, pageMargin, y, width)
		}
		y += leading
	}
}

// wrapped breaks paragraphs into lines, in the font that is in use.
func (d *document) wrapped(text string, width float64) (lines []string) {
	for paragraph := range strings.Lines(text) {
		lines = append(lines, wrap(printable(paragraph), width, d.pdf.GetStringWidth)...)
	}
	return lines
}
