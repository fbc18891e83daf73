package play

import (
	"errors"
	"testing"
	"time"
)

func TestAPostIsFoundOnlyWhereAndAsItWasPosted(t *testing.T) {
	c := newClub(t)
	day, seal := c.daily.Day, Seal(c.daily)
	for name, row := range map[string]struct {
		ref       Ref
		elsewhere bool
		want      error
	}{
		"the current daily":         {Ref{}, false, nil},
		"by its day":                {Ref{Day: day}, false, nil},
		"by its day and seal":       {Ref{Day: day, Seal: seal}, false, nil},
		"another puzzle on its day": {Ref{Day: day, Seal: seal + 1}, false, ErrGone},
		"a day with no post":        {Ref{Day: day - 1, Seen: monday}, false, ErrGone},
		"a race that is not stored": {Ref{Race: 1}, false, ErrGone},
		"from another server":       {Ref{Race: c.daily.ID}, true, ErrGone},
		"in a server with no daily": {Ref{}, true, ErrNotSetUp},
	} {
		m := c.member(t)
		if row.elsewhere {
			m.guild++
		}
		if _, err := c.Games.OpenPost(m.ctx, m.act(), row.ref); !errors.Is(err, row.want) {
			t.Errorf("%s: got %v, want %v", name, err, row.want)
		}
	}
}

func TestASolveAfterSeeingTheSolutionCountsForNothing(t *testing.T) {
	c := newClub(t)
	m, ref := c.member(t), Ref{Day: c.daily.Day}
	if _, err := c.Posts.Solution(m.ctx, m.act(), ref); !errors.As(err, new(*Withheld)) {
		t.Errorf("a live daily's solution gave %v", err)
	}
	c.advance(72 * time.Hour)
	shown := must(c.Posts.Solution(m.ctx, m.act(), ref))(t)
	must(c.Games.Submit(m.ctx, m.act(), Plain(shown.Puzzle.Solution)))(t)
	if stats := must(c.Standings.Stats(m.ctx, m.act(), m.user))(t); len(stats.Levels) > 0 {
		t.Errorf("it counted: %+v", stats.Levels)
	}
}
