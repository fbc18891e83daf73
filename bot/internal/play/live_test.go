package play

import "testing"

func TestOpenBoardsHearOfEachChangeButTheirOwn(t *testing.T) {
	c := newClub(t)
	m, manager := c.member(t), c.member(t)
	on := func(who *member, page string) Caller {
		caller := who.act()
		caller.page = page
		return caller
	}
	follow := func(who *member, page string) (heard func() bool) {
		news, stop, err := c.Sessions.Follow(Visitor{Caller: on(who, page)})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(stop)
		return func() bool {
			select {
			case <-news:
				return true
			default:
				return false
			}
		}
	}
	phone, laptop, others := follow(m, "phone"), follow(m, "laptop"), follow(manager, "phone")
	var g Table
	for _, row := range []struct {
		name          string
		do            func()
		phone, laptop bool
	}{
		{"Play", func() { g = m.openDaily() }, true, true},
		{"a look", func() { must(c.Games.Look(m.ctx, m.act(), g.ID))(t) }, false, false},
		{"a move in the chat", func() { m.place(g, firstOpen(g.Board.Puzzle), g.Board.Solution[firstOpen(g.Board.Puzzle)]) }, true, true},
		{"a check on the phone", func() { must(c.Games.Check(m.ctx, on(m, "phone"), g.ID))(t) }, false, true},
		{"a hint", func() { must(c.Lessons.OnBoard(m.ctx, m.act(), g.ID))(t) }, true, true},
		{"its refund", func() { must(0, c.Games.Settle(m.ctx, m.last, false))(t) }, true, true},
		{"a launch", func() { c.Sessions.Launch(m.act(), "Ann", g.ID) }, true, true},
		{"an answer", func() { must(c.Games.Submit(m.ctx, m.act(), Plain(g.Board.Solution)))(t) }, true, true},
		{"a void", func() { must(c.Servers.Void(m.ctx, manager.act(), m.user, "", 0))(t) }, true, true},
		{"being forgotten", func() { must(0, c.People.Forget(m.ctx, m.act()))(t) }, true, true},
	} {
		row.do()
		if got, want := [...]bool{phone(), laptop(), others()}, [...]bool{row.phone, row.laptop, false}; got != want {
			t.Errorf("%s: the phone, the laptop and another's board heard %v, want %v", row.name, got, want)
		}
	}
}
