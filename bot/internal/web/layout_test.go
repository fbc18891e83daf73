package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sudokubot/sudokubot/engine"
)

func TestThePageDrawsAndPlaysASmallKiller(t *testing.T) {
	t.Parallel()
	const solution = "123456456123231564564231312645645312"
	cage := engine.Constraint{Kind: "killer", Cells: engine.CellsOf(engine.CellAt(5, 4), engine.CellAt(5, 5)), Values: []int{3}}
	p := openBrowser(t)
	newClub(t).withGameOf(engine.Puzzle{
		Rules: must(engine.NewRules(6, nil, cage)), Givens: must(engine.ParseLine(solution[:27] + "...645...")), Solution: must(engine.ParseLine(solution)),
	}).byLink(p)
	p.until(`all("[role=row]").length == 6 && all("[role=gridcell]").length == 36 && $(".key.d6") && !$(".key.d7")`)
	p.until(`$("#lines .sum", "3") && getComputedStyle($("#board .cage")).stroke != "none"`)
	if !evaluate[bool](p, `const cage = $("#board .cage").getBoundingClientRect(), [first, last] = [34, 35].map((n) => cell(n).getBoundingClientRect());
		return cage.left > first.left && cage.left < first.left + 10 && cage.right < last.right && cage.top > first.top && cage.bottom < last.bottom`) {
		t.Error("the cage is not on its cells")
	}

	t.Log("peers, keys and drags follow the size and the boxes")
	p.tapCell(27)
	p.until(`all(".peer").length == 12 && cell(35).matches(".peer")`)
	p.press("7")
	p.press(kb.ArrowDown)
	p.press("3")
	p.hear(33, ": 3")
	p.hear(27, ": empty")
	p.drag(27, 29)
	p.until(`all("[aria-selected=true]").map((e) => e.dataset.cell).join() == "27,28,29"`)
	p.tap("#fill", "")
	p.hear(34, "centre marks 1, one of 2 cells in the 3 cage at r6c5")
	p.tap("#undo", "")
	p.hear(34, ": empty, one of 2 cells in the 3 cage at r6c5")

	t.Log("the next game is classic again")
	p.practise("Hidden Single")
	p.until(`all("[role=gridcell]").length == 81 && $(".key.d9") && !$("#board .cage")`)
}
