package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// spoilPosts gives every post a fault, until SetFaults is called again.
func (w *world) spoilPosts(f discordtest.Fault) {
	w.discord.SetFaults(func(a discordtest.Arrival) discordtest.Fault {
		if a.Route != discordtest.PostRoute {
			return discordtest.Fault{}
		}
		return f
	})
}

func (w *world) submitPosted(p discordtest.Player, post discordtest.Message, wanted ...string) {
	w.t.Helper()
	w.run(p, "submit", args{"solution": puzzleIn(w.t, post).Solution.String()}, wanted...)
}

func TestADailyThatNeverAppearedEndsNothing(t *testing.T) {
	for name, c := range map[string]struct {
		spoil       func(*world)
		log, reason string
		refusals    int
	}{
		"lasting 503s": {
			func(w *world) { w.spoilPosts(discordtest.Fault{Status: http.StatusServiceUnavailable}) }, "could not post a daily", "Discord kept failing", 0,
		},
		"a bad message": {func(w *world) { w.spoilPosts(discordtest.Fault{Status: http.StatusBadRequest}) }, "gave up a daily", "Discord refused", 0},
		"AutoMod":       {func(w *world) { w.guild.SetAutoMod("Tue 5 Jan") }, "gave up a daily", "AutoMod", 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := startWorld(t)
			w.provoked = c.refusals
			first := w.withDaily()
			w.submitPosted(w.ann, first, "1-day")
			c.spoil(w)
			w.advance(24 * time.Hour)
			w.awaitLog(c.log, 1)
			w.start()
			w.run(w.admin, "manage status", nil, "#370")
			w.run(w.bob, "daily", nil, "Mon 4 Jan", "#370")
			w.submitPosted(w.bob, first, "10 points", "1-day")

			w.stop()
			w.discord.SetFaults(nil)
			w.advance(24 * time.Hour)
			w.start()
			third := w.awaitDaily("Wed 6 Jan")
			w.run(w.ann, "stats", nil, "Streak: **1 day")
			w.submitPosted(w.ann, third, "2-day")
			w.run(w.admin, "manage status", nil, "#370 never appeared", c.reason)
			w.run(w.admin, "setup", args{"channel": w.channel}, "#370 never appeared", c.reason)
		})
	}
}

func TestABlockedDailyIsExplainedInTheChannelAndCanBeTriedAgain(t *testing.T) {
	w := startWorld(t)
	w.provoked = 1
	w.guild.SetAutoMod("Daily Sudoku")
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "7", "shuffle": false})
	w.awaitDaily("/manage status")
	w.run(w.ann, "daily", nil, "AutoMod")
	w.guild.SetAutoMod("")
	w.advance(time.Hour)
	w.run(w.admin, "manage resume", nil, "on its way now")
	post := w.awaitDaily("Mon 4 Jan")
	w.advance(5 * time.Minute)
	w.submitPosted(w.ann, post, "**5m**")
	if status := w.run(w.admin, "manage status", nil).Text(); strings.Contains(status, "AutoMod") {
		t.Errorf("a daily that appeared is still reported:\n%s", status)
	}
}

func TestARetriedDailyIsTimedFromWhenItAppeared(t *testing.T) {
	for want, arrives := range map[string]bool{"**5m**": false, "**1h 05m 00s**": true} {
		t.Run(want, func(t *testing.T) {
			w := startWorld(t)
			w.spoilPosts(discordtest.Fault{Status: http.StatusBadGateway, Accept: arrives})
			w.run(w.admin, "setup", args{"channel": w.channel, "time": "7", "shuffle": false})
			w.awaitLog("could not post a daily", 1)
			w.stop()
			w.discord.SetFaults(nil)
			w.advance(time.Hour)
			w.start()
			w.awaitLog("posted the daily", 1)
			w.advance(5 * time.Minute)
			w.submitPosted(w.ann, w.awaitDaily("Mon 4 Jan"), want)
		})
	}
}

func TestAPressProvesThatAnUnconfirmedDailyAppeared(t *testing.T) {
	for button, want := range map[string]string{"Play": "#369", "Ranking": "Nobody", "Solution": "No spoilers"} {
		t.Run(button, func(t *testing.T) {
			w := startWorld(t)
			w.provoked = 1 // asking for the last message
			w.channel.SetBotPermissions(discordtest.Everyday &^ discordtest.ReadMessageHistory)
			w.spoilPosts(discordtest.Fault{Status: http.StatusBadGateway, Accept: true})
			w.run(w.admin, "setup", args{"channel": w.channel, "time": "7", "shuffle": false})
			w.awaitLog("could not post a daily", 1)
			w.stop()
			w.advance(10 * time.Minute)
			w.start()
			w.awaitLog("gave up a daily", 1)
			w.run(w.admin, "setup", args{"channel": w.channel}, "never confirmed")

			post := w.awaitDaily("Mon 4 Jan")
			w.press(w.ann, post, button, want)
			w.submitPosted(w.bob, post, "**10m**", "1-day")
			w.settle()
			w.advance(time.Minute)
			wantText(t, w.awaitDaily("1 solved"), "Mon 4 Jan", "🥇 Bob · 10m")
			w.wantDailies(1)
		})
	}
}

func TestWhereUploadsAreLimitedTheDailyIsText(t *testing.T) {
	w := startWorld(t)
	w.provoked = 1
	w.guild.SetUploadsLimited(true)
	post := w.withDaily()
	if post.Picture() != nil || post.Embeds[0].Image.URL != "" {
		t.Error("the post has a picture")
	}
	line := gridLine.FindStringSubmatch(post.Text())[1]
	_, block, _ := strings.Cut(post.Text(), "```")
	if !strings.Contains(strings.NewReplacer(" ", "", "|", "").Replace(block), "r9"+line[72:]) {
		t.Errorf("the grid is not written out:\n%s", post.Text())
	}
	w.press(w.ann, post, "Solution", "No spoilers")
	w.run(w.admin, "manage status", nil, "is running", "limited this server's file uploads")

	w.guild.SetUploadsLimited(false)
	w.advance(24 * time.Hour)
	puzzleIn(t, w.awaitDaily("Tue 5 Jan"))
	if status := w.run(w.admin, "manage status", nil).Text(); strings.Contains(status, "uploads") {
		t.Errorf("a lifted limit is still reported:\n%s", status)
	}
}
