package play

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
)

func TestAReviewIsNoLookAtAnOpenGameOrAtAnothersAndNoWayToShareALiveDaily(t *testing.T) {
	c := newClub(t)
	m, other := c.member(t), c.member(t)
	id := m.openDaily().ID
	refused := func(who *member, review, share error) {
		t.Helper()
		_, of := who.Reviews.Of(who.ctx, who.act(), id)
		_, on := who.Reviews.PlayOn(who.ctx, who.act(), id, 0)
		_, shared := who.Reviews.Share(who.ctx, who.act(), id, 0)
		if !errors.Is(of, review) || !errors.Is(on, review) || !errors.Is(shared, share) {
			t.Errorf("got %v, %v and %v, want %v and %v", of, on, shared, review, share)
		}
	}
	refused(m, ErrNotReviewable, ErrNotReviewable)
	must(m.Games.GiveUp(m.ctx, m.act(), id))(t)
	refused(other, ErrNotYours, ErrNotYours)
	refused(m, nil, ErrReviewPrivate)
}

func TestPlayingOnStartsFromAnyEventAndCountsForNothing(t *testing.T) {
	m := newClub(t).member(t)
	table := m.openDaily()
	id, solution := table.ID, table.Board.Solution
	cells, boards := slices.Collect(table.Board.Empty().All()), []board.Work{{}}
	for i, kind := range []board.MoveKind{board.MarkCorner, board.Colour, board.Place, board.Mark} {
		boards = append(boards, must(m.Games.Move(m.ctx, m.act(), id, board.Move{Kind: kind, Cell: cells[i], Digit: 1}))(t).Board.Work)
	}
	must(m.Games.GiveUp(m.ctx, m.act(), id))(t)
	for events, want := range boards {
		if table = must(m.Reviews.PlayOn(m.ctx, m.act(), id, events))(t); table.Board.Work != want || table.ID == id || table.PenaltyUnit() != 0 {
			t.Errorf("after %d events, the board is another or pays for help", events)
		}
	}
	for _, events := range []int{-1, len(boards)} {
		if _, err := m.Reviews.PlayOn(m.ctx, m.act(), id, events); !errors.Is(err, ErrStale) {
			t.Errorf("after %d events: %v", events, err)
		}
	}
	if solved := must(m.Games.Type(m.ctx, m.act(), table.ID, solution.String()))(t); !solved.Solved() || solved.Counted() || solved.Outcome.Post.ID != 0 {
		t.Errorf("it ends as %+v", solved.Outcome)
	}
	if must(m.Games.Get(m.ctx, m.act(), id))(t).Solved() {
		t.Error("the daily is solved after all")
	}
}

func TestAReviewKnowsTheHintsOfItsGame(t *testing.T) {
	m := newClub(t).member(t)
	id := m.openDaily().ID
	taught := must(m.Lessons.OnBoard(m.ctx, m.act(), id))(t).Lesson.Technique
	must(m.Games.GiveUp(m.ctx, m.act(), id))(t)
	r := must(m.Reviews.Of(m.ctx, m.act(), id))(t)
	if !slices.Equal(r.Uses, []coach.Use{{Technique: taught, Hinted: 1}}) || !r.Moments[0].Hinted {
		t.Errorf("a hint of %v gives %+v", taught, r.Uses)
	}
}
