package play

import (
	"errors"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
)

// sitter is a member with their copy of the daily.
type sitter struct {
	*member
	table Table
	hint  Hint
}

func TestWhatHelpCosts(t *testing.T) {
	type step = func(*sitter)
	var (
		open  = func(s *sitter) { s.table = s.openDaily() }
		right = func(s *sitter) {
			c := s.table.Board.Empty().First()
			s.table = s.place(s.table, c, s.table.Board.Solution[c])
		}
		wrong = func(s *sitter) {
			c := s.table.Board.Empty().First()
			s.table = s.place(s.table, c, s.table.Board.Solution[c]%9+1)
		}
		strayMark = func(s *sitter) {
			c := s.table.Board.Empty().First()
			must(s.Games.Type(s.ctx, s.act(), s.table.ID, c.String()+"+"+(s.table.Board.Solution[c]%9+1).String()))(t)
		}
		// slip enters a digit that is wrong and was marked, and mend puts in the right one.
		slipped engine.Cell
		slip    = func(s *sitter) {
			b := s.table.Board
			for slipped = range b.Empty().All() {
				if others := b.Marks[slipped] &^ b.Solution[slipped].Set(); others != 0 {
					s.table = s.place(s.table, slipped, others.First())
					return
				}
			}
		}
		mend       = func(s *sitter) { s.table = s.place(s.table, slipped, s.table.Board.Solution[slipped]) }
		erase      = func(s *sitter) { s.table = s.place(s.table, slipped, engine.Blank) }
		clearMarks = func(s *sitter) {
			var moves []board.Move
			for c, marks := range s.table.Board.Marks {
				for d := range marks.All() {
					moves = append(moves, board.Move{Kind: board.Unmark, Cell: engine.Cell(c), Digit: d})
				}
			}
			s.table = must(s.Games.Edit(s.ctx, s.act(), s.table.ID, func(b *game.Board) error { return b.Play(moves...) }))(t)
		}
		undo = func(s *sitter) {
			latest, _ := s.table.Undoable()
			s.table = must(s.Games.Undo(s.ctx, s.act(), s.table.ID, latest))(t)
		}
		fillMarks = func(s *sitter) { s.table = must(s.Games.FillMarks(s.ctx, s.act(), s.table.ID))(t) }
		check     = func(s *sitter) { must(s.Games.Check(s.ctx, s.act(), s.table.ID))(t) }
		ask       = func(s *sitter) { s.hint = must(s.Lessons.Ask(s.ctx, s.act(), nil))(t) }
		reveal    = func(s *sitter) {
			must(s.Lessons.Reveal(s.ctx, s.act(), s.hint.ID, func(hint.Lesson) hint.Grade { return hint.Move }))(t)
		}
		submit = func(s *sitter) {
			p := s.daily.Puzzle.Puzzle
			grid := p.Givens
			if grid[firstOpen(p)] = p.Solution[firstOpen(p)]; s.table.ID != 0 {
				grid = s.table.Board.Grid()
			}
			if _, err := s.Games.Submit(s.ctx, s.act(), Plain(grid)); !errors.As(err, new(*WrongAnswer)) {
				t.Errorf("an unfinished answer gave %v", err)
			}
		}
		miscopy = func(s *sitter) {
			grid, given := s.table.Board.Solution, s.table.Board.Givens.Filled().First()
			grid[given] = grid[given]%9 + 1
			if _, err := s.Games.Submit(s.ctx, s.act(), Plain(grid)); !errors.As(err, new(*WrongAnswer)) {
				t.Errorf("a miscopied answer gave %v", err)
			}
		}
		settle = func(arrived bool) step {
			return func(s *sitter) {
				if err := s.Games.Settle(s.ctx, s.last, arrived); err != nil {
					t.Error(err)
				}
			}
		}
		lost, foundAfterAll = settle(false), settle(true)
	)
	c := newClub(t)
	for _, row := range []struct {
		name  string
		steps []step
		units int
	}{
		{"a check of nothing", []step{open, check}, 0},
		{"a check", []step{open, right, check}, 1},
		{"a check that finds two mistakes", []step{open, wrong, wrong, check}, 3},
		{"the same check", []step{open, wrong, check, check}, 2},
		{"a check after an undo", []step{open, right, check, right, check, undo, check}, 2},
		{"a hint", []step{open, ask}, 1},
		{"a whole hint", []step{open, ask, reveal}, 3},
		{"the same hint", []step{open, ask, reveal, ask, reveal}, 3},
		{"the same hint after filling marks", []step{open, ask, fillMarks, ask}, 1},
		{"a hint beside partial marks", []step{open, strayMark, ask}, 1},
		{"the same after clearing filled marks", []step{open, fillMarks, clearMarks, strayMark, ask}, 1},
		{"a hint that finds a mistake", []step{open, wrong, ask}, 2},
		{"a hint after a slip was put right", []step{open, fillMarks, slip, mend, ask}, 1},
		{"a hint after a slip was erased", []step{open, fillMarks, slip, erase, ask}, 1},
		{"a hint at the mistake that a check named", []step{open, wrong, check, ask, reveal}, 2},
		{"a hint at a known mistake, after a right entry", []step{open, wrong, ask, right, ask}, 2},
		{"a hint at the one of two mistakes that is left", []step{open, fillMarks, slip, slip, ask, erase, ask}, 3},
		{"the bare givens", []step{open, submit}, 0},
		{"an answer with a miscopied given", []step{open, miscopy}, 0},
		{"a wrong answer", []step{open, right, submit}, 2},
		{"the same wrong answer", []step{open, right, submit, submit}, 2},
		{"another wrong answer", []step{open, right, submit, right, submit}, 4},
		{"help before the copy is dealt", []step{ask, reveal, submit, open}, 0},
		{"a hint that was lost", []step{open, ask, lost}, 0},
		{"a lost hint, asked for again", []step{open, ask, lost, ask}, 1},
		{"a lost check that arrived after all", []step{open, wrong, check, lost, foundAfterAll}, 2},
	} {
		s := &sitter{member: c.member(t)}
		for _, do := range row.steps {
			do(s)
		}
		if paid := s.paid(); paid != time.Duration(row.units)*unit {
			t.Errorf("%s cost %v, want %d units", row.name, paid, row.units)
		}
	}
}

func TestTheClockOfACopyThatNeverArrivedWaits(t *testing.T) {
	c := newClub(t)
	for arrived, want := range map[bool]time.Duration{true: time.Hour + time.Minute, false: time.Minute} {
		m := c.member(t)
		m.openDaily()
		if err := c.Games.Settle(m.ctx, m.last, arrived); err != nil {
			t.Fatal(err)
		}
		c.advance(time.Hour)
		copied := m.openDaily().Board
		c.advance(time.Minute)
		if result := must(c.Games.Submit(m.ctx, m.act(), Plain(copied.Solution)))(t).Outcome.Result; result.Time != want {
			t.Errorf("arrived %v: got %+v, want %v", arrived, result, want)
		}
	}
}

func TestTheClockWaitsOnlyIfEveryPressOfPlayWasLost(t *testing.T) {
	c := newClub(t)
	for lost, want := range map[string]time.Duration{"12": time.Minute, "21": time.Minute, "1": 61 * time.Minute, "2": 61 * time.Minute} {
		m, presses := c.member(t), map[rune]Caller{}
		for _, press := range "12" {
			m.openDaily()
			presses[press] = m.last
		}
		for _, press := range lost {
			if err := c.Games.Settle(m.ctx, presses[press], false); err != nil {
				t.Fatal(err)
			}
		}
		c.advance(time.Hour)
		copied := m.openDaily().Board
		c.advance(time.Minute)
		if result := must(c.Games.Submit(m.ctx, m.act(), Plain(copied.Solution)))(t).Outcome.Result; result.Time != want {
			t.Errorf("presses %s lost: got %v, want %v", lost, result.Time, want)
		}
	}
}
