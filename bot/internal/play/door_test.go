package play

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
)

const xWing = "....2.1...6..........76.32.2....95..347.........13....7....38.......5.61......9.4"

// verdict names what came of a request.
func verdict(err error, otherwise string) string {
	if bad, ok := errors.AsType[*BadGrid](err); ok {
		return [...]string{NoPuzzle: "no puzzle", AlreadySolved: "solved already", Miscopied: "miscopied", Unknown: "unknown"}[bad.Flaw]
	} else if err != nil {
		return err.Error()
	}
	return otherwise
}

// purposes paste a grid, and say what came of it.
var purposes = [...]func(*member, engine.Grid) string{
	toRate: func(m *member, grid engine.Grid) string {
		rated, err := m.Ratings.Paste(m.ctx, m.act(), Plain(grid))
		return verdict(err, map[bool]string{false: "as pasted", true: "givens"}[rated.Stripped])
	},
	toHint: func(m *member, grid engine.Grid) string {
		h, err := m.Lessons.Ask(m.ctx, m.act(), new(Plain(grid)))
		return verdict(err, fmt.Sprint(int(h.Game.Penalty/unit), " units"))
	},
	toPlay: func(m *member, grid engine.Grid) string {
		before := must(m.Games.List(m.ctx, m.act()))(m.t)
		t, err := m.Games.OpenPaste(m.ctx, m.act(), Plain(grid))
		if len(before) > 0 && before[0].ID == t.ID {
			return verdict(err, "resumed")
		}
		return verdict(err, map[game.Kind]string{game.Posted: "attempt", game.Pasted: "new game"}[t.Kind])
	},
	toSubmit: func(m *member, grid engine.Grid) string {
		t, err := m.Games.Submit(m.ctx, m.act(), Plain(grid))
		return verdict(err, map[bool]string{false: "not counted", true: "solved"}[t.Solved()])
	},
}

func TestWhatAPasteAllowsAndCosts(t *testing.T) {
	c := newClub(t)
	host := c.member(t)
	race := must(c.Posts.Generate(t.Context(), host.act(), generator.Request{Level: engine.Easy}))(t)
	c.advance(time.Minute)

	// Each of these sets a member up, and returns the puzzle that they have in hand.
	posted := func(*member) engine.Puzzle { return c.daily.Puzzle.Puzzle }
	dealt := func(m *member) engine.Puzzle { return m.openDaily().Board.Puzzle }
	postedBesideCopy := func(m *member) engine.Puzzle { return m.openDaily().Original.Puzzle }
	givenUp := func(m *member) engine.Puzzle {
		id := m.openDaily().ID
		return must(m.Games.GiveUp(m.ctx, m.act(), id))(m.t).Original.Puzzle
	}
	stranger := func(*member) engine.Puzzle { return xWingPuzzle(t) }
	own := func(m *member) engine.Puzzle {
		return must(m.Games.OpenPaste(m.ctx, m.act(), Plain(xWingPuzzle(t).Givens)))(m.t).Board.Puzzle
	}
	raced := func(*member) engine.Puzzle { return race.Puzzle.Puzzle }
	inPrivate := func(hand func(*member) engine.Puzzle) func(*member) engine.Puzzle {
		return func(m *member) engine.Puzzle {
			defer func() { m.guild = 0 }()
			return hand(m)
		}
	}

	// And each of these is some work on it.
	entered := func(shift engine.Digit) func(engine.Puzzle) engine.Grid {
		return func(p engine.Puzzle) engine.Grid {
			cell := firstOpen(p)
			p.Givens[cell] = (p.Solution[cell]+shift-1)%9 + 1
			return p.Givens
		}
	}
	right, wrong := entered(0), entered(1)
	solved := func(p engine.Puzzle) engine.Grid { return p.Solution }
	miscopy := func(p engine.Puzzle) engine.Grid {
		cell := p.Givens.Filled().First()
		p.Givens[cell] = p.Givens[p.Givens.Filled().And(cell.Peers()).First()]
		return p.Givens
	}

	for _, row := range []struct {
		name string
		hand func(*member) engine.Puzzle
		work func(engine.Puzzle) engine.Grid
		want [4]string // to rate, hint, play and submit
	}{
		{"the daily, begun", posted, right, [4]string{"givens", "1 units", "attempt", "wrong-answer"}},
		{"the daily, with a slip", posted, wrong, [4]string{"givens", "2 units", "attempt", "wrong-answer"}},
		{"the daily, solved", posted, solved, [4]string{"givens", "full-grid", "attempt", "solved"}},
		{"the daily, miscopied", posted, miscopy, [4]string{"miscopied", "miscopied", "miscopied", "wrong-answer"}},
		{"the daily, in private", inPrivate(posted), right, [4]string{"givens", "1 units", "contested", "unknown"}},
		{"the daily, solved beside a copy", postedBesideCopy, solved, [4]string{"givens", "full-grid", "resumed", "would-forfeit"}},
		{"the daily, given up", givenUp, right, [4]string{"givens", "0 units", "new game", "wrong-answer"}},
		{"the daily, solved after giving up", givenUp, solved, [4]string{"givens", "solved already", "solved already", "not counted"}},
		{"a copy, with a slip", dealt, wrong, [4]string{"givens", "2 units", "resumed", "wrong-answer"}},
		{"a copy, solved in private", inPrivate(dealt), solved, [4]string{"givens", "full-grid", "resumed", "solved"}},
		{"a race, begun", raced, right, [4]string{"givens", "1 units", "attempt", "wrong-answer"}},
		{"a race, solved in private", inPrivate(raced), solved, [4]string{"givens", "full-grid", "contested", "unknown"}},
		{"my game, begun", own, right, [4]string{"as pasted", "0 units", "resumed", "wrong-answer"}},
		{"my game, with a slip", own, wrong, [4]string{"givens", "0 units", "resumed", "wrong-answer"}},
		{"my game, solved", own, solved, [4]string{"solved already", "solved", "resumed", "solved"}},
		{"a new puzzle", stranger, right, [4]string{"as pasted", "0 units", "new game", "unknown"}},
		{"a new puzzle, with a slip", stranger, wrong, [4]string{"no puzzle", "no puzzle", "no puzzle", "unknown"}},
	} {
		var got [4]string
		for purpose, paste := range purposes {
			m := c.member(t)
			got[purpose] = paste(m, row.work(row.hand(m)))
		}
		if got != row.want {
			t.Errorf("%s: got %q, want %q", row.name, got, row.want)
		}
	}
}
