package game

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

func TestWhoWinsADuel(t *testing.T) {
	const challenger, opponent, second = 1, 2, time.Second
	type event struct {
		who            UserID
		after, penalty time.Duration
		ending         Ending
	}
	posted := time.Date(2027, time.January, 4, 8, 0, 0, 0, time.UTC)
	start := posted.Add(Countdown)
	for name, c := range map[string]struct {
		events []event
		// at is when it ends.
		at     time.Duration
		ending DuelEnding
		winner UserID
	}{
		"a clean solve wins at once": {[]event{{opponent, 100500 * time.Millisecond, 0, SolvedOriginal}}, 100500 * time.Millisecond, DuelWonOnTime, opponent},
		"penalties leave a chance":   {[]event{{challenger, 100 * second, 60 * second, SolvedOriginal}}, 160 * second, DuelWonOnTime, challenger},
		"the chance is taken": {
			[]event{{challenger, 100 * second, 60 * second, SolvedOriginal}, {opponent, 159 * second, 0, SolvedOriginal}}, 159 * second, DuelWonOnTime, opponent,
		},
		"an equal time is too late": {
			[]event{{challenger, 100 * second, 60 * second, SolvedOriginal}, {opponent, 130 * second, 30 * second, SolvedOriginal}}, 130 * second, DuelWonOnTime, challenger,
		},
		"the chaser's penalties shorten the chance": {
			[]event{{opponent, 5 * second, 30 * second, Unfinished}, {challenger, 100 * second, 60 * second, SolvedOriginal}}, 130 * second, DuelWonOnTime, challenger,
		},
		"a penalty ends the chance": {
			[]event{{challenger, 100 * second, 60 * second, SolvedOriginal}, {opponent, 140 * second, 30 * second, Unfinished}}, 140 * second, DuelWonOnTime, challenger,
		},
		"giving up loses":          {[]event{{challenger, second, 0, GaveUp}}, second, DuelResigned, opponent},
		"nobody plays":             {nil, 30 * time.Minute, DuelAbandoned, 0},
		"a move keeps it going":    {[]event{{opponent, 20 * time.Minute, 0, Unfinished}}, 50 * time.Minute, DuelAbandoned, 0},
		"a solve after it was due": {[]event{{opponent, time.Hour, 0, SolvedOriginal}}, time.Hour, DuelAbandoned, 0},
	} {
		d, _ := NewDuel(1, 1, engine.Easy, Duellist{User: challenger}, Duellist{}, posted)
		games, err := d.Accept(opponent, "", [2]Puzzle{}, posted)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range c.events {
			g := &games[e.who-1]
			g.Penalty, g.Ending, g.EndedAt = e.penalty, e.ending, start.Add(e.after)
			d.Follow(g, g.EndedAt)
		}
		for now := start; !d.Over(); now = now.Add(second) {
			d.Judge(now)
		}
		var winner UserID
		if side := d.Winner(); side != nil {
			winner = side.User
		}
		if at := d.EndedAt.Sub(start); at != c.at || d.Ending != c.ending || winner != c.winner {
			t.Errorf("%s: ending %d after %v, won by %d", name, d.Ending, at, winner)
		}
	}
}
