package web_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// labelled reads a grid off the labels of its cells, as a screen reader gives them.
func (p *tab) labelled(selector string) engine.Grid {
	p.Helper()
	return must(engine.ParseGrid(evaluate[string](p, `return all(%q).map((cell) => cell.ariaLabel.match(/[: ] ?(\d)$/)?.[1] ?? ".").join("")`, selector)))
}

func (p *tab) tapInDiagram(c engine.Cell) {
	p.Helper()
	p.tap(`.diagram [aria-label^="`+c.String()+`"]`, "")
}

// asked returns the solution of a drill's position, the empty cells of the house that its question names, and the digit if it names one.
func (p *tab) asked(number int) (solution engine.Grid, empty engine.Cells, digit engine.Digit) {
	p.Helper()
	p.see("#sheet-title", strconv.Itoa(number+1)+" of 10")
	grid, question := p.labelled(".diagram [aria-label]"), evaluate[string](p, `return $("#said b").textContent`)
	for h := range engine.House(engine.HouseCount) {
		if strings.Contains(question, h.String()) {
			empty = h.Cells().AndNot(grid.Filled())
		}
	}
	if _, rest, named := strings.Cut(question, "place for "); named {
		digit = engine.Digit(rest[0] - '0')
	}
	return must(solver.Solve(grid)).Solution, empty, digit
}

// drillThrough answers all ten positions, the second of them wrongly at first.
func (p *tab) drillThrough(answer func(number int, rightly bool)) {
	p.Helper()
	p.tap(".screen button", "Drill")
	for number := range drill.Length {
		if number == 1 {
			answer(number, false)
			p.see("#said", "has one already")
		}
		answer(number, true)
		if p.see(".screen .primary", ""); number < drill.Length-1 {
			p.tap(".screen .primary", "Next")
		}
	}
	p.see("#said", "9 of 10 at the first try")
}

func TestANewcomerGoesFromTheFirstLessonToAReviewedSolve(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	run(p, chromedp.Navigate(c.run(c.ann, "learn", nil).Control("Open in the browser").URL))
	p.see(".screen", "one rule")
	p.tap(".screen .primary", "Full House")
	p.see(".screen", "count from 1 to 9")
	p.tap(".screen .primary", "Next")
	p.see("#said", "So r8c4 is 4")
	p.drillThrough(func(number int, rightly bool) {
		solution, empty, _ := p.asked(number)
		digit := solution[empty.First()]
		if !rightly {
			digit = digit%9 + 1
		}
		p.tap(".keys .key", digit.String())
	})

	p.tap(".screen .primary", "Scanning")
	p.see(".screen", "Pick the digit")
	p.drillThrough(func(number int, rightly bool) {
		solution, empty, digit := p.asked(number)
		for cell := range empty.All() {
			if (solution[cell] == digit) == rightly {
				p.tapInDiagram(cell)
				return
			}
		}
	})
	p.tap(".screen button", "My course")
	p.see(".screen", "2 of 66")

	p.tap(".entry", "A puzzle for me")
	p.see("#facts", "Easy")
	puzzle := must(solver.Solve(p.labelled("[role=gridcell]")))
	for cell := range engine.AllCells().AndNot(puzzle.Givens.Filled()).All() {
		p.enter(cell, puzzle.Solution[cell])
		c.advance(10 * time.Second)
	}
	p.see("#finish", "Solved!")

	p.tap("#review", "")
	p.see(".summary", "You solved it in")
	p.see(".summary section", "To practise")
	p.until(`$(".summary img").naturalWidth`)
	p.tap(".summary button", "Replay")
	if got := p.replayed(); got != puzzle.Givens {
		t.Errorf("the replay begins with %v, want %v", got, puzzle.Givens)
	}
}

func TestTheCourseFitsPassesAxeAndHasNoWordsButTheCatalogues(t *testing.T) {
	t.Parallel()
	axe := string(must(os.ReadFile(filepath.Join(npmPackage(t, "axe-core"), "axe.min.js"))))
	p, s := sitDown(t)
	report := s.inPseudo(p)
	run(p, chromedp.Evaluate[bool](axe+";true"))
	p.choose("Learn", "All lessons", "Skyscraper")
	p.tap(".screen button", wordstest.Garble("Drill"))
	p.see(".diagram button", "")
	for scheme, size := range map[string][2]int64{"light": {320, 568}, "dark": {360, 740}} {
		p.prefer(scheme)
		p.resize(size[0], size[1])
		p.until(`innerWidth == %d && $("#sheet").scrollWidth <= innerWidth && $(".diagram button").offsetWidth >= 24`, size[0])
		if found := evaluate[string](p, `return (await axe.run({ preload: false })).violations.map((v) => v.id + ": " + v.nodes[0].html).join("\n")`); found != "" {
			t.Errorf("%s: %s", scheme, found)
		}
	}
	p.tap(".screen button", wordstest.Garble("Show me"))
	p.seeGarbled("#said", "Here it is.")
	p.tap("#sheet-close", "")
	p.choose("Games", "A new puzzle", "Medium")
	p.seeGarbled("#facts", "Medium")
	report()
}
