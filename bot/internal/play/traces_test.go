package play

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
)

func (m *member) forget() {
	if err := m.People.Forget(m.ctx, m.act()); err != nil {
		m.t.Fatal(err)
	}
}

func (m *member) finish(t Table) Table {
	m.advance(5 * time.Minute)
	return must(m.Games.Submit(m.ctx, m.act(), Plain(t.Board.Solution)))(m.t)
}

func TestForgettingGivesNoSecondGo(t *testing.T) {
	c := newClub(t)
	generated := must(c.Posts.Generate(t.Context(), c.member(t).act(), generator.Request{Level: engine.Easy}))(t)
	for kind, post := range map[string]game.Post{"a daily": c.daily, "a generated race": generated, "a member's race": c.member(t).raceOn(homemade(t, 1).Givens)} {
		for name, first := range map[string]func(*member){
			"giving up": func(m *member) { must(m.Games.GiveUp(m.ctx, m.act(), m.openPost(post).ID))(t) },
			"a hint":    func(m *member) { m.hintOn(m.openPost(post)) },
			"a void": func(m *member) {
				m.finish(m.openPost(post))
				must(m.db.Void(m.ctx, post, m.user))(t)
			},
		} {
			m := c.member(t)
			first(m)
			for range 2 {
				m.forget()
				table := m.openPost(post)
				got := m.finish(table)
				if o := got.Outcome; !slices.Contains(table.Remarks, SecondGo) || o.Result.Status != game.Barred || o.Place+o.Result.Points+o.Streak != 0 || got.HasCard() {
					t.Errorf("%s, after %s: got %v, then %+v", kind, name, table.Remarks, o)
				}
			}
		}
		m := c.member(t)
		m.forget()
		if got := m.finish(m.openPost(post)).Outcome; got.Place != 1 {
			t.Errorf("%s: someone who forgot before they began got %+v", kind, got)
		}
	}
}

func TestForgettingLiftsNoBan(t *testing.T) {
	c, p := newClub(t), homemade(t, 1)
	setter, tester, asker := c.member(t), c.member(t), c.member(t)
	must(c.Games.OpenPaste(t.Context(), tester.act(), Plain(p.Givens)))(t)
	must(c.Lessons.Ask(t.Context(), asker.act(), new(Plain(p.Givens))))(t)
	race := setter.raceOn(p.Givens)
	for name, m := range map[string]*member{"its setter": setter, "who tried it out": tester, "who had a hint": asker} {
		m.forget()
		if got := m.finish(m.openPost(race)).Outcome; got.Place != 0 || got.Result.Status != game.Untimed {
			t.Errorf("%s got %+v", name, got)
		}
	}
}

func TestARaceBindsNoStrangerInPrivate(t *testing.T) {
	c, p := newClub(t), homemade(t, 1)
	race := c.member(t).raceOn(p.Givens)
	begun := p.Givens
	begun[firstOpen(p)] = p.Solution[firstOpen(p)]
	for _, to := range []purpose{toHint, toPlay} {
		m := c.member(t)
		m.guild = 0
		if got, want := purposes[to](m, begun), map[purpose]string{toHint: "0 units", toPlay: "new game"}[to]; got != want {
			t.Errorf("a stranger got %q, want %q", got, want)
		}
		m.guild = server
		table := m.openPost(race)
		if got := m.finish(table).Outcome; got.Place != 0 || !slices.Contains(table.Remarks, HadBeforehand) {
			t.Errorf("after free help they got %v, then %+v", table.Remarks, got)
		}
	}
}

func TestAHintInPrivateBindsNoLongerThanTheRaceDoes(t *testing.T) {
	c, p := newClub(t), homemade(t, 1)
	c.member(t).raceOn(p.Givens)
	m := c.member(t)
	m.openDaily()
	if err := m.People.Rename(m.ctx, m.act(), "Ann"); err != nil {
		t.Fatal(err)
	}
	m.guild = 0
	if purposes[toHint](m, p.Givens) == "0 units" {
		t.Error("a player of that server had a free hint")
	}
	c.advance(8 * wholeDay)
	if got := []string{purposes[toHint](m, p.Givens), purposes[toPlay](m, p.Givens)}; !slices.Equal(got, []string{"0 units", "new game"}) {
		t.Errorf("after eight days, got %q", got)
	}
}

func TestATraceGoesWhenItsContestEnds(t *testing.T) {
	c := newClub(t)
	m, race := c.member(t), c.member(t).raceOn(homemade(t, 1).Givens)
	m.openDaily()
	m.openPost(race)
	m.forget()
	for _, step := range []struct {
		at          time.Time
		daily, race bool
	}{
		{c.daily.Day.OverEverywhere().Add(-time.Second), true, true},
		{c.daily.Day.OverEverywhere(), false, true},
	} {
		if err := c.db.Prune(m.ctx, step.at); err != nil {
			t.Fatal(err)
		}
		daily, raced := must(c.db.Attempt(m.ctx, m.user, c.daily))(t), must(c.db.Attempt(m.ctx, m.user, race))(t)
		if daily.Barred != step.daily || raced.Barred != step.race {
			t.Errorf("at %v, barred from the daily %v, and from the race %v", step.at, daily.Barred, raced.Barred)
		}
	}
}

func TestAHintThatACopyWouldNotInheritIsNoGo(t *testing.T) {
	m := newClub(t).member(t)
	must(m.Lessons.Ask(m.ctx, m.act(), nil))(t)
	m.forget()
	if got := m.finish(m.openDaily()).Outcome; got.Place != 1 {
		t.Errorf("got %+v", got)
	}
}
