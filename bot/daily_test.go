package bot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
)

func TestADayFromSetUpToRestart(t *testing.T) {
	w := startWorld(t)
	role := w.guild.AddRole("Solvers", true)
	w.run(w.ann, "daily", nil, "/setup")
	nine := fmt.Sprintf("<t:%d:f>", monday.Add(time.Hour).Unix())
	w.run(w.admin, "setup", args{"channel": w.channel, "role": role, "shuffle": false}, "09:00, UTC", nine)
	w.run(w.ann, "daily", nil, nine)
	w.wantDailies(0)

	w.advance(time.Hour)
	post := w.awaitDaily("Mon 4 Jan")
	wantText(t, post, "#369", "Easy")
	if pings := post.Pings; pings.Everyone || len(pings.Users) > 0 || !slices.Equal(pings.Roles, []discordtest.ID{role.ID}) {
		t.Errorf("the daily pinged %+v", pings)
	}
	puzzle := puzzleIn(t, post)
	if again := puzzleIn(t, w.run(w.bob, "daily", nil).Message); again != puzzle {
		t.Error("/daily shows another puzzle")
	}
	if hint := w.run(w.admin, "hint", nil, puzzle.Givens.String()); !hint.Private() {
		t.Error("the hint is public")
	}

	w.advance(4 * time.Minute)
	wrong, blank := puzzle.Solution, engine.AllCells().AndNot(puzzle.Givens.Filled()).First()
	wrong[blank] = wrong[blank]%9 + 1
	w.run(w.ann, "submit", args{"solution": wrong.String()}, "Not quite right", blank.String(), wrong.String())
	w.run(w.ann, "leaderboard", nil, "Nobody")
	right := args{"solution": puzzle.Solution.String()}
	if reply := w.run(w.ann, "submit", right, "Solved!", "**5m**, with +1m for 1 wrong", "1st", "20 points"); !reply.Private() {
		t.Error("the solution is public")
	}
	w.advance(6 * time.Minute)
	w.run(w.bob, "submit", right, "**10m**", "2nd", "15 points")
	w.run(w.ann, "submit", right, "already counted", "**5m**")

	w.start()
	w.run(w.bob, "leaderboard", args{"period": "today"},
		fmt.Sprintf("🥇 <@%v> · 5m · 1 wrong", w.ann.User.ID), fmt.Sprintf("🥈 <@%v> · 10m", w.bob.User.ID), "**2nd** of 2")
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "9:05"}, "09:05")

	w.advance(24 * time.Hour)
	tuesday := puzzleIn(t, w.awaitDaily("Tue 5 Jan"))
	w.wantDailies(2)
	w.run(w.admin, "submit", right, "Solved!", "/stats only")
	w.advance(time.Minute)
	w.run(w.bob, "submit", args{"solution": tuesday.Solution.String()}, "40 points")
	for _, period := range []string{"week", "month", "all"} {
		w.run(w.admin, "leaderboard", args{"period": period},
			fmt.Sprintf("🥇 <@%v> · 55 points · 2 solved", w.bob.User.ID), "20 points", "You are not on it")
	}
	wantText(t, discordtest.Message{Content: w.log.String()}, "permissions=117760", "client_id="+w.discord.Bot().ID.String())
}

func TestSetUpPostsAtOnceAndServersShareThePuzzle(t *testing.T) {
	w := newWorld(t)
	w.settings.cronEntry = "@yearly"
	w.start()
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "7:30 AM", "timezone": "europe/london", "level": "hard"},
		"07:30, Europe/London", "on its way now", fmt.Sprintf("<t:%d:f>", monday.Add(23*time.Hour+30*time.Minute).Unix()))
	first := w.awaitDaily("Mon 4 Jan")
	if !first.Pings.Nobody() {
		t.Errorf("the daily pinged %+v", first.Pings)
	}

	other := w.discord.AddGuild("Others")
	channel := other.AddChannel("daily")
	manager := other.Join(w.bob.User, discordtest.Administrator).In(channel)
	w.run(manager, "setup", args{"channel": channel, "timezone": "Tokyo", "level": "hard"}, "Asia/Tokyo")
	second := must(manager.Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil }))(t)
	if first.Text() != second.Text() {
		t.Errorf("the servers got\n%s\nand\n%s", first.Text(), second.Text())
	}
	w.run(w.ann, "submit", args{"solution": puzzleIn(t, first).Solution.String()}, "Solved!", "without a place")
	w.run(manager, "leaderboard", nil, "Nobody")
}

func TestSetUpChecksAndKeepsItsOptions(t *testing.T) {
	w := startWorld(t)
	locked := w.guild.AddChannel("locked")
	locked.SetBotPermissions(discordtest.ViewChannel | discordtest.SendMessages)
	w.run(w.admin, "setup", args{"channel": locked}, "Embed Links and Attach Files")
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "25:00"}, "not a time")
	w.run(w.admin, "setup", args{"channel": w.channel, "timezone": "EST"}, `America/New\_York`)
	w.run(w.admin, "setup", args{"channel": w.channel, "role": w.guild.Everyone()}, "whole server")
	w.run(w.admin, "daily", nil, "no daily puzzle yet")

	role := w.guild.AddRole("Quiet", false)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "noon", "timezone": "new york", "level": "expert", "role": role}, "silent")
	kept := w.run(w.admin, "setup", args{"channel": w.channel}, `12:00, America/New\_York`, "expert", role.ID.String())
	w.run(w.admin, "setup", args{"channel": w.channel, "level": "rising"}, "rising", "12:00")

	w.guild.Join(w.admin.User, 0)
	w.press(w.admin, kept.Message, "Stop pinging the role", "Manage Server")
	w.guild.Join(w.admin.User, discordtest.ManageServer)
	w.press(w.admin, kept.Message, "Stop pinging the role", "**Ping:** nobody")

	for typed, want := range map[string]string{"": "UTC", "NEW y": "America/New_York", "são": "America/Sao_Paulo", "a": "Africa/Abidjan"} {
		choices := must(w.admin.Autocomplete(t.Context(), "setup", "timezone", typed))(t)
		if !slices.ContainsFunc(choices, func(c discordtest.Choice) bool { return c.Value == want }) {
			t.Errorf("%q suggests %v, want %s", typed, choices, want)
		}
	}
	if choices := must(w.admin.Autocomplete(t.Context(), "setup", "timezone", "qqq"))(t); len(choices) > 0 {
		t.Errorf("qqq suggests %v", choices)
	}
}

func TestALostPermissionPausesUntilSetUp(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel})
	w.channel.SetBotPermissions(discordtest.ViewChannel)
	w.provoked = 1
	w.advance(time.Hour)
	w.awaitLog("paused", 1)
	w.start()
	w.channel.SetBotPermissions(discordtest.Everyday)
	w.run(w.ann, "daily", nil, "paused", "not allowed to post")

	w.advance(time.Hour)
	w.run(w.admin, "setup", args{"channel": w.channel, "shuffle": false}, "on its way now")
	puzzle := puzzleIn(t, w.awaitDaily("Mon 4 Jan"))
	w.advance(time.Minute)
	w.run(w.ann, "submit", args{"solution": puzzle.Solution.String()}, "**1m**")
	w.wantDailies(1)
}

func TestAFailedPostIsRetriedWithoutDoubling(t *testing.T) {
	for name, arrives := range map[string]bool{"lost on the way there": false, "lost on the way back": true} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			api := must(url.Parse(w.discord.APIURL()))(t)
			forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: api.Scheme, Host: api.Host})
			var failed atomic.Bool
			proxy := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
				if r.Method != http.MethodPost || !strings.Contains(r.URL.Path, "/channels/") || failed.Swap(true) {
					forward.ServeHTTP(out, r)
					return
				}
				if arrives {
					forward.ServeHTTP(httptest.NewRecorder(), r)
				}
				out.WriteHeader(http.StatusBadGateway)
			}))
			t.Cleanup(proxy.Close)
			w.settings.APIURL = proxy.URL + api.Path + "/"
			w.start()

			w.run(w.admin, "setup", args{"channel": w.channel, "time": "7"})
			w.awaitLog("could not post a daily", 1)
			w.run(w.ann, "daily", nil, "Mon 4 Jan") // the same title, and not to be taken for the post
			w.stop()
			w.advance(time.Hour) // the nonce is forgotten
			w.start()
			w.awaitLog("posted the daily", 1)
			w.wantDailies(1)
		})
	}
}
