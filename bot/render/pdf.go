package render

import (
	"bytes"
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"

	"github.com/sudokubot/sudokubot/bot/render/shape"
)

// document draws in millimetres, in black and greys, so that any printer does it justice. Only clues have colours, and none depends on its own.
type document struct {
	pdf *fpdf.Fpdf
	// inUse spares the file the setting of a font for every digit.
	inUse sizedPen
	// added holds the fonts in the file, by name and weight.
	added map[[2]string]bool
}

type sizedPen struct {
	pen
	size float64
	font string
}

// pen is a weight of the embedded font, in fpdf's terms, and a colour.
type pen struct {
	weight string
	ink    color.NRGBA
}

var (
	boldPen  = pen{"B", grey(0)}
	plainPen = pen{"", grey(0)}
	greyPen  = pen{"", grey(85)}
)

// grey runs from 0 for black.
func grey(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 0xff} }

func channels(c color.NRGBA) (red, green, blue int) { return int(c.R), int(c.G), int(c.B) }

const (
	pdfFont, japanesePDFFont = "go", "biz"
	// digitHeight is the height of the font's digits, as a share of its size.
	digitHeight = 0.78
	// lineShare is the room for a title or a caption, as a share of the grid's side.
	lineShare = 0.095
)

func newDocument(paper Paper, title string) *document {
	pdf := fpdf.New(fpdf.OrientationPortrait, fpdf.UnitMillimeter, [...]string{A4: fpdf.PageSizeA4, Letter: fpdf.PageSizeLetter}[paper], "")
	// A fixed date and order make the bytes reproducible.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(date)
	pdf.SetModificationDate(date)
	pdf.SetCatalogSort(true)
	pdf.SetTitle(title, true)
	pdf.SetCreator("sudokubot", false)
	return &document{pdf: pdf, added: map[[2]string]bool{}}
}

func (d *document) bytes() ([]byte, error) {
	var file bytes.Buffer
	if err := d.pdf.Output(&file); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return file.Bytes(), nil
}

// use takes up a pen, in the font that a text needs.
func (d *document) use(p pen, size float64, text string) {
	w := regularWeight
	if p.weight == boldPen.weight {
		w = boldWeight
	}
	font, file := pdfFont, w.latin
	if w.needsJapanese(text) {
		font, file = japanesePDFFont, w.japanese
	}
	if d.inUse == (sizedPen{p, size, font}) {
		return
	}
	d.inUse = sizedPen{p, size, font}
	if name := [2]string{font, p.weight}; !d.added[name] {
		d.added[name] = true
		// fpdf writes into the bytes of a font as it takes a subset.
		d.pdf.AddUTF8FontFromBytes(font, p.weight, bytes.Clone(file.ttf))
	}
	d.pdf.SetFont(font, p.weight, 0)
	d.pdf.SetFontUnitSize(size)
	// Text and fill share a colour, or fpdf would set it anew for every digit.
	d.pdf.SetTextColor(channels(p.ink))
	d.pdf.SetFillColor(channels(p.ink))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.ReplacementChar || unicode.IsControl(r) { // fpdf's tables have 16 bits.
			return ' '
		}
		return r
	}, text)
}

// write sets a line of text, smaller if need be to fit the room, and returns its width.
func (d *document) write(text string, p pen, size, x, baseline, room float64) float64 {
	text = printable(text)
	d.use(p, size, text)
	width := d.pdf.GetStringWidth(text)
	if width > room {
		d.use(p, size*room/width, text)
	}
	d.pdf.Text(x, baseline, text)
	return min(width, room)
}

func (d *document) centre(text string, x, baseline float64) {
	d.pdf.Text(x-d.pdf.GetStringWidth(text)/2, baseline, text)
}

func (d *document) stroke(width float64, ink color.NRGBA) {
	d.pdf.SetLineWidth(width)
	d.pdf.SetDrawColor(channels(ink))
}

func (d *document) fill(ink color.NRGBA) {
	d.pdf.SetFillColor(channels(ink))
	d.inUse = sizedPen{}
}

func (d *document) startPage(heading string, left, width float64) {
	d.pdf.AddPage()
	const baseline, rule = pageMargin + 5, pageMargin + 8
	d.stroke(0.25, grey(0))
	d.pdf.Line(left, rule, left+width, rule)

	const maker, makerSize, makerGap = "sudokubot", 3.2, 5
	d.use(greyPen, makerSize, maker)
	makerStart := width - d.pdf.GetStringWidth(maker)
	d.heading(heading, left, baseline, makerStart-makerGap)
	d.use(greyPen, makerSize, maker)
	d.pdf.Text(left+makerStart, baseline, maker)
	_, pageHeight := d.pdf.GetPageSize()
	d.centre(strconv.Itoa(d.pdf.PageNo()), left+width/2, pageHeight-pageMargin)
}

// heading shrinks to fit the room, and takes two lines once those are no smaller.
func (d *document) heading(text string, x, baseline, room float64) {
	const fullSize, twoLineSize, lineHeight = 6.5, 4.0, 4.8
	d.use(boldPen, twoLineSize, text)
	if d.pdf.GetStringWidth(text) <= room {
		d.write(text, boldPen, fullSize, x, baseline, room)
		return
	}
	first, second := halves(text)
	size := twoLineSize * min(1, room/d.pdf.GetStringWidth(first), room/d.pdf.GetStringWidth(second))
	d.write(first, boldPen, size, x, baseline-lineHeight, room)
	d.write(second, boldPen, size, x, baseline, room)
}

// figure is a grid with the words around it.
type figure struct {
	number, title, caption, statement, link string
	board                                   Board
}

func titleSize(side float64) float64 { return 2.3 + side/42 }

// noteLeading is the height of a line of the rules, as a share of its size.
const noteLeading = 1.25

// note breaks the rules into lines as wide as a figure, at the largest size that fits a height.
func (d *document) note(text string, width, height float64) (lines []string, size float64) {
	for size = titleSize(width) * 0.68; ; size *= 0.95 {
		d.use(plainPen, size, text)
		if lines = d.wrapped(text, width); float64(len(lines))*size*noteLeading <= height {
			return lines, size
		}
	}
}

// figure draws f in a square whose top left corner is at x, y, with some room for its rules below the caption.
func (d *document) figure(f figure, x, y, side, room float64) {
	size := titleSize(side)
	baseline, indent := y-size/2, 0.0
	if f.number != "" {
		indent = d.write(f.number, boldPen, size, x, baseline, side/2) + size*0.6
	}
	d.write(f.title, plainPen, size, x+indent, baseline, side-indent)
	d.write(f.caption, greyPen, size*0.72, x, y+side+size*1.05, side)

	if f.statement != "" {
		lines, noteSize := d.note(f.statement, side, room)
		for i, line := range lines {
			d.write(line, plainPen, noteSize, x, y+side+size*1.2+float64(i+1)*noteSize*noteLeading, side)
		}
	}

	if f.link != "" {
		d.pdf.LinkString(x, y-1.5*size, side, 1.5*size, f.link)
	}

	shapes, rows := f.board.Shapes(), f.board.Rules.Size()
	makeLegible(shapes)
	m := shape.MarginOf(rows, shapes)
	scale := side / float64(rows*shape.Unit+max(m.Left+m.Right, m.Top+m.Bottom))
	grid := printedGrid{d, complex(x+float64(m.Left)*scale, y+float64(m.Top)*scale), side, scale}
	for _, s := range shapes {
		grid.print(s)
	}
}
