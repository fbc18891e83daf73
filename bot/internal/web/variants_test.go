package web_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/web"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

// verdicts is what the rules make of each cell of a position.
type verdicts struct {
	Broken []string
	// Filled has the marks after Fill, and Moved after some more digits and erasures.
	Filled, Moved []engine.Digits
}

func TestThePageJudgesEveryRuleAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.byLink(p)
	evaluate[bool](p, `const from = (name) => import(new URL(name, all("script[src]")[0].src));
		window.modules = Object.assign({}, ...(await Promise.all(["cells.js", "board.js", "variant/checks.js"].map(from))));
		window.modules.useJudge(window.modules.broken);
		return true`)
	kinds := strings.Fields(`jigsaw diagonal knight king disjoint nonconsecutive extra-region killer little-killer sandwich arrow thermo
		kropki xv whispers renban palindrome between region-sum quadruple odd-even min-max clone pencil-marks`)
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range kinds {
		clashes := 0
		for round := 0; round < 2 || clashes == 0 && round < 30; round++ {
			size := [...]int{6, 9, 6, 8}[round%4]
			puzzle, found := varianttest.Random(random, size, kind, kinds[7+random.IntN(len(kinds)-7)])
			if !found {
				continue
			}
			rules, cells := puzzle.Rules, slices.Collect(puzzle.Rules.Cells().All())
			var moves [][3]int
			var work board.Work
			move := func() {
				cell, digit := cells[random.IntN(len(cells))], engine.Digit(max(0, random.IntN(size+3)-2))
				moves = append(moves, [3]int{0, rules.Index(cell), int(digit)})
				work.Make(&puzzle, board.Move{Cell: cell, Digit: digit})
			}
			for range len(cells) {
				move()
			}
			var broken [engine.CellCount]string
			for _, clash := range variant.Of(rules).Clashes(work.Entries) {
				for c := range clash.Cells.All() {
					if name := words.English.Tell(clash.Clue) + ";"; !strings.Contains(";"+broken[c], ";"+name) {
						broken[c] += name
					}
				}
				if clash.Clue.Kind == kind {
					clashes++
				}
			}
			work.Marks, work.MarksFilled = variant.Candidates(rules, work.Entries), true
			want := verdicts{Broken: engine.InLine(rules, broken), Filled: engine.InLine(rules, work.Marks)}
			for range 12 {
				move()
			}
			want.Moved = engine.InLine(rules, work.Marks)

			got := evaluate[verdicts](p, `const { useLayout, after, brokenBy, EMPTY_BOARD } = modules, [layout, before, later] = %s;
				useLayout(layout);
				const givens = layout.rules.spoken.map(() => 0);
				const filled = after({ ...EMPTY_BOARD, givens }, [{ kind: "play", moves: before }, { kind: "fill" }]);
				const verdicts = {
					Broken: givens.map((_, n) => brokenBy(filled.entries, n).map((name) => name + ";").join("")),
					Filled: filled.centres, Moved: after(filled, [{ kind: "play", moves: later }]).centres,
				};
				useLayout();
				return verdicts`, must(json.Marshal([]any{web.LayoutOf(rules), moves[:len(cells)], moves[len(cells):]})))
			if !reflect.DeepEqual(got, want) {
				t.Errorf("under %v\nthe page has %v\nthe engine has %v", rules, got, want)
			}
		}
		if clashes == 0 {
			t.Errorf("no position broke the %s rule", kind)
		}
	}
}

// paste opens a puzzle from the page's own menu.
func (p *tab) paste(text string) {
	p.tap("#menu", "")
	p.tap(".entry", "Games")
	p.tap(".entry", "Paste a puzzle")
	p.see("textarea", "")
	evaluate[bool](p, `$("textarea").value = %q; return true`, text)
	p.tap("#sheet .primary", "")
	p.until(`!$("#sheet")`)
}

func TestThePageStatesNamesAndAddsUpAVariantsClues(t *testing.T) {
	t.Parallel()
	at := engine.CellAt
	rules := must(engine.NewRules(6, nil,
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 0), at(0, 1)), Values: []int{3}},
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 2), at(0, 3)), Values: []int{7}},
		engine.Constraint{Kind: variant.Thermo, Lines: [][]engine.Cell{{at(1, 0), at(1, 1), at(1, 2)}}},
		engine.Constraint{Kind: variant.Sandwich, Lines: [][]engine.Cell{variant.Ray(6, 5, 0, 0, 1)}, Values: []int{12}},
	))
	p, c := openBrowser(t), newClub(t)
	link := notation.FPuzzlesLink(rules, must(engine.ParseLine("....5....123231564564231312645......")), notation.About{Title: "<i>Small</i>", Author: "Zoë"})
	c.seat(c.ann, c.run(c.ann, "play", discordtest.Args{"puzzle": "8654..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"})).byLink(p)
	p.paste(link)
	p.see("#clues", "Digits in a cage do not repeat")
	p.hear(7, "empty, cell 2 of 3 on the thermometer from r2c1")
	p.until(`$("#lines .outside", "12").getBoundingClientRect().left >= $("#board").getBoundingClientRect().left`)
	p.until(`$(".d4").offsetTop + 1.5 * $(".d4").offsetHeight > $("#digits").offsetTop + $("#digits").offsetHeight`)

	p.tapCell(2)
	p.see("#clues", "7 in 2 cells: 16 25 34")
	p.tapDigit(3)
	p.until(`$("#clues").textContent.endsWith("7 in 2 cells: 34")`)
	p.drag(0, 5)
	p.see("#clues", "Sum 15, and 1 empty cell")
	p.enter(0, 6)
	p.see("#clues", "The 6 in r1c1 breaks the 3 cage at r1c1.")
	p.hear(0, ": 6, breaks the 3 cage at r1c1, one of 2 cells in the 3 cage at r1c1")
	p.tap("#erase", "")
	p.tap("#fill", "")
	p.hear(0, "centre marks 1, one of 2 cells in the 3 cage at r1c1")
	p.tap("#undo", "")

	audit := p.auditor()
	audit("a variant")
	p.tap("#clues", "")
	p.see("#sheet", "<i>Small</i>")
	p.see("#sheet", "Digits rise along a thermometer")
	p.see("#sheet", "Cells of the 3 cage at r1c1: r1c1, r1c2")
	p.tap("#sheet-close", "")

	t.Log("a hint is drawn on the small grid's own cells")
	p.tap("#hint", "")
	p.readToTheMove()
	p.until(`$("#overlay .placed")`)
	awaitValue[bool](p, `const [, row, column] = /r(\d)c(\d)/.exec($("#lesson-gist").textContent), mark = $("#overlay .placed").getBoundingClientRect();
		return page.elementFromPoint(mark.x + mark.width / 2, mark.y + mark.height / 2).closest("[data-cell]") == cell(6 * row + +column - 7) || null`)
	audit("a variant's hint")
}
