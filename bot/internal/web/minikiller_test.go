package web_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// solveCages solves a 6×6 killer from what the page is told of it.
func (s *seat) solveCages() {
	told := decode[struct {
		Givens string
		Layout struct {
			Rules struct {
				Clues []struct {
					Kind          string
					Cells, Values []int
				}
			}
		}
	}](s.ask("GET", "", ""))
	var cages []engine.Constraint
	for _, clue := range told.Layout.Rules.Clues {
		cage := engine.Constraint{Kind: clue.Kind, Values: clue.Values}
		for _, n := range clue.Cells {
			cage.Cells = cage.Cells.With(engine.CellAt(n/6, n%6))
		}
		if cage.Kind == variant.Killer {
			cages = append(cages, cage)
		}
	}
	s.Puzzle = must(search.Solve(s.Context(), must(engine.NewRules(6, nil, cages...)), must(engine.ParseLine(told.Givens))))
}

func TestAMiniKillerDailyGoesFromItsPostToTheLeaderboard(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	c.run(c.ann, "setup", discordtest.Args{"channel": c.ann.Channel, "time": "00:00", "level": "medium", "kind": "mini killer", "track": "coffee"})
	post := must(c.ann.Await(t.Context(), func(m discordtest.Message) bool {
		return m.Asker == nil && strings.Contains(strings.ToLower(m.Text()), "mini killer")
	}))
	opened := c.press(c.ann, post, "Play")
	s := &seat{club: c, player: c.ann, link: opened.Control("Open board").URL}
	secret := must(url.ParseQuery(must(url.Parse(s.link)).Fragment))
	s.key, s.game = secret.Get("key"), secret.Get("game")
	run(p, chromedp.Navigate(s.link))
	p.see("#clues", "Digits in a cage do not repeat")
	s.browser = evaluate[string](p, `return JSON.parse(localStorage["sudoku:browser"])`)
	s.solveCages()
	p.until(`all("[role=gridcell]").length == 36 && all("#lines .sum").length == %d && !$(".key.d7")`, len(s.Rules.Constraints()))

	t.Log("a hint costs time, and what it draws is true")
	p.tap("#hint", "")
	p.tap("#sheet .primary", "")
	p.readToTheMove()
	type mark struct {
		Row, Column int
		Digit       engine.Digit
		Placed      bool
	}
	for _, m := range *awaitValue[[]mark](p, `const grid = $("#grid").getBoundingClientRect(), marks = all("#overlay :is(.placed, .removed)").map((mark) => {
			const box = mark.getBoundingClientRect(), line = (from) => Math.floor((6 * (from + box.width / 2)) / grid.width);
			return { Row: line(box.y - grid.y), Column: line(box.x - grid.x), Digit: Number(mark.textContent), Placed: mark.matches(".placed") };
		});
		return marks.length > 0 ? marks : null`) {
		if want := s.Solution[engine.CellAt(m.Row, m.Column)]; m.Placed != (m.Digit == want) {
			t.Errorf("the hint draws %+v, where the solution has %v", m, want)
		}
	}
	p.see("#penalty", "+")
	p.tap("#lesson-close", "")

	p.tap("#first", "")
	for d := range variant.Of(s.Rules).Digits.All() {
		s.advance(30 * time.Second)
		p.tapDigit(d)
		for cell := range s.Rules.Cells().AndNot(s.Givens.Filled()).All() {
			if s.Solution[cell] == d {
				p.tapCell(engine.Cell(s.Rules.Index(cell)))
			}
		}
	}
	p.see("#finish", "1st")
	wantText(t, s.run(s.ann, "leaderboard", discordtest.Args{"track": "coffee"}).Text(), "Player 1", "hint")
	p.tap("#ranking", "")
	p.see(".ranking .own", "Player 1")
	p.tap("#sheet-close", "")

	p.tap("#review", "")
	p.tap(".summary button", "Replay")
	p.until(`all(".diagram [role=img]").length == 36 && all(".diagram .sum").length == %d`, len(s.Rules.Constraints()))
	p.slide()
	p.until(`all(".diagram .entry-digit").length == %d`, 36-s.Givens.Filled().Count())
}
