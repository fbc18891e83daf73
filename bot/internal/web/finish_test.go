package web_test

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func TestThePagesFinishSaysWhereItStands(t *testing.T) {
	c := newClub(t)
	solve := func(s *seat, minutes int) string {
		c.advance(time.Duration(minutes) * time.Minute)
		return s.solve()
	}
	solve(c.seat(c.ann, c.press(c.ann, c.run(c.ann, "generate", discordtest.Args{"level": "easy"}).Message, "Play")), 30)
	solve(c.playDaily(c.bob), 20)
	wantText(t, solve(c.playDaily(c.ann), 10), "faster than the server's median of 15m", "faster than your usual 30m")
}
