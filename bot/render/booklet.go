package render

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Paper is a size of page.
type Paper uint8

// The sizes of page.
const (
	A4 Paper = iota
	Letter
)

// Printed is one puzzle of a Booklet.
type Printed struct {
	// Title stands above the grid and Caption below it, each shrunk to fit one line.
	Title, Caption string
	Rules          engine.Rules
	// Remark is what the setter wrote. It follows the statement of a variant's rules, cut short if it is very long.
	Remark string
	// Link opens a guest's original.
	Link string
	// Entries are the player's digits. Solution is needed only if the booklet has Solutions.
	Givens, Entries, Solution engine.Grid
	// Pencil holds the player's marks. A filled cell shows none.
	Pencil engine.PencilMarks
}

// Booklet is puzzles for printing. They are numbered if there are several.
type Booklet struct {
	Puzzles []Printed
	// PerPage is 1, 4 or 6. Zero means 1.
	PerPage int
	Paper   Paper
	// Solutions adds pages at the back, where each solution has its puzzle's number.
	Solutions bool
	// Title heads the pages of puzzles, and names the file in a viewer. It must pass CheckTitle. Empty means "Sudoku".
	Title string
}

// layout divides a page into equal slots.
type layout struct{ columns, rows int }

var (
	puzzleLayouts  = map[int]layout{1: {1, 1}, 4: {2, 2}, 6: {2, 3}}
	solutionLayout = layout{3, 4}
)

// PDF lays the booklet out. The same booklet gives the same bytes. It is safe for concurrent use.
func PDF(s *words.Speaker, b Booklet) ([]byte, error) {
	puzzleLayout, known := puzzleLayouts[cmp.Or(b.PerPage, 1)]
	switch {
	case !known:
		return nil, fmt.Errorf("a page holds 1, 4 or 6 puzzles, not %d", b.PerPage)
	case b.Paper > Letter:
		return nil, errors.New("the paper is A4 or Letter")
	case len(b.Puzzles) == 0:
		return nil, errors.New("a booklet needs a puzzle")
	}
	if err := CheckTitle(b.Title); err != nil {
		return nil, err
	}
	var puzzles, longRules, solutions []figure
	for i, p := range b.Puzzles {
		f := figure{title: p.Title, caption: p.Caption, link: p.Link, board: Board{Rules: p.Rules, Givens: p.Givens, Entries: p.Entries, Pencil: &p.Pencil}}
		var err error
		if f.statement, err = p.statement(s); err != nil {
			return nil, err
		}
		if len(b.Puzzles) > 1 {
			f.number = strconv.Itoa(i + 1)
		}
		if p.Rules.IsGuest() && !fitsBeneath(f.statement, cmp.Or(b.PerPage, 1)) {
			longRules = append(longRules, f)
			f.statement = s.Say("guest.rules-further-on")
		}
		puzzles = append(puzzles, f)
		if !b.Solutions {
			continue
		}
		f.caption, f.statement, f.board.Entries = "", "", p.Solution
		if p.Rules.IsGuest() && p.Solution == (engine.Grid{}) {
			f.caption = s.Say("guest.none-stored")
		} else if p.Solution.Filled() != p.Rules.Cells() {
			return nil, fmt.Errorf("puzzle %d has no solution to print", i+1)
		}
		solutions = append(solutions, f)
	}
	title := cmp.Or(tidyTitle(b.Title), s.Say("booklet.untitled"))
	d := newDocument(b.Paper, title)
	d.section(title, puzzleLayout, puzzles)
	d.rulesPages(s.Say("guest.rules-pages"), longRules)
	d.section(s.Say("booklet.solutions"), solutionLayout, solutions)
	return d.bytes()
}

const longestRemark = 1500

// statement is empty for classic Sudoku.
func (p *Printed) statement(s *words.Speaker) (string, error) {
	if p.Rules.Classic() {
		return "", nil
	} else if g := guest.Of(p.Rules); g != nil {
		return p.guestStatement(s, g), nil
	}
	model, err := variant.Compile(p.Rules)
	if err != nil {
		return "", err
	}
	rules, remark := s.Tell(shape.Statement(model)), []rune(tidyTitle(p.Remark))
	if len(remark) == 0 {
		return rules, nil
	} else if len(remark) > longestRemark {
		remark = append(remark[:longestRemark], '…')
	}
	return s.Say("sheet.remark", "Rules", rules, "Remark", string(remark)), nil
}

// PNG draws the puzzle to stand alone, so a variant has its title and its rules beneath it.
func (p *Printed) PNG(s *words.Speaker) ([]byte, error) {
	board := Board{Rules: p.Rules, Givens: p.Givens, Entries: p.Entries, Pencil: &p.Pencil}
	rules, err := p.statement(s)
	if rules == "" {
		return PNG(board), err
	}
	return paintGrid(p.Rules.Size(), board.Shapes(), append([]string{p.Title}, strings.Split(rules, "\n")...)...), nil
}

// The page's measures, in millimetres. The margins clear what home printers cannot reach.
const (
	pageMargin  = 14.0
	pageHeader  = 13.0
	pageFooter  = 4.0
	slotGap     = 10.0
	largestGrid = 171.0
)

func (d *document) section(heading string, l layout, figures []figure) {
	pageWidth, pageHeight := d.pdf.GetPageSize()
	width, height := pageWidth-2*pageMargin, pageHeight-2*pageMargin-pageHeader-pageFooter
	slotHeight := height / float64(l.rows)
	largest := min((width+slotGap)/float64(l.columns)-slotGap, slotHeight/(1+2*lineShare)-2, largestGrid)
	for page := range slices.Chunk(figures, l.columns*l.rows) {
		side, notes := d.makeRoom(page, largest, slotHeight-2)
		gap := min((width-side*float64(l.columns))/float64(max(l.columns-1, 1)), 2*slotGap)
		block := float64(l.columns)*(side+gap) - gap
		left := (pageWidth - block) / 2
		// What a slot has to spare goes mostly below its grid, where there is room for notes.
		top := pageMargin + pageHeader + side*lineShare + (slotHeight-notes-side*(1+2*lineShare))/4
		d.startPage(heading, left, block)
		for i, f := range page {
			d.figure(f, left+float64(i%l.columns)*(side+gap), top+float64(i/l.columns)*slotHeight, side, notes)
		}
	}
}

// makeRoom shrinks the grids, by a quarter at most, until the longest rules fit beneath. It returns the height that those may take.
func (d *document) makeRoom(figures []figure, largest, height float64) (side, notes float64) {
	longest := ""
	for _, f := range figures {
		if len(f.statement) > len(longest) {
			longest = f.statement
		}
	}
	if longest == "" {
		return largest, 0
	}
	for side = largest; ; side-- {
		lines, size := d.note(longest, side, math.Inf(1))
		needed, spare := float64(len(lines))*size*noteLeading, height-side*(1+2*lineShare)
		if needed <= spare || side < largest*3/4 {
			return side, min(needed, spare)
		}
	}
}
