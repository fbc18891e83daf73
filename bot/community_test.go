package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
)

// heat is a day on one track: the minutes that Bob and Cy take, or 0, and the leaderboard that follows.
type heat struct {
	bob, cy time.Duration
	board   string
}

// The fortnight runs from Monday 4 January 2027, which is #369. Its figures were worked out from the rules alone.
//
//	Daily    09:00  easy    10 points, and 50 ÷ minutes more, up to 10
//	Sprint   12:00  easy    the same. Bob set day 3's puzzle and the manager day 4's. It is removed on day 10
//	Evening  18:00  medium  20 points, and 200 ÷ minutes more, up to 20. It moves to New York after day 8
var communityFortnight = []struct {
	heats [3]heat
	// streaks are Bob's and Cy's at the end of the day, when one that is unsolved is not yet missed.
	streaks [2]int
}{
	{[3]heat{{5, 10, "🥇 Bob · 5m · 20 points|🥈 Cy · 10m · 15 points"}, {10, 0, "🥇 Bob · 10m · 15 points"}, {0, 10, "🥇 Cy · 10m · 40 points"}}, [2]int{1, 1}},
	{[3]heat{{6, 0, "🥇 Bob · 6m · 18 points"}, {}, {0, 20, "🥇 Cy · 20m · 30 points"}}, [2]int{2, 2}},
	{[3]heat{{}, {2, 5, "🥇 Cy · 5m · 20 points|✓ Bob · solved"}, {}}, [2]int{3, 3}},
	{[3]heat{{}, {25, 0, "🥇 Bob · 25m · 12 points"}, {}}, [2]int{4, 3}},
	{[3]heat{{0, 4, "🥇 Cy · 4m · 20 points"}, {}, {40, 0, "🥇 Bob · 40m · 25 points"}}, [2]int{5, 1}},
	{[3]heat{{}, {}, {10, 10, "🥇 Bob · 10m · 40 points|🥇 Cy · 10m · 40 points"}}, [2]int{6, 2}},
	{[3]heat{{50, 0, "🥇 Bob · 50m · 11 points"}, {0, 7, "🥇 Cy · 7m · 17 points"}, {}}, [2]int{7, 3}},

	{[3]heat{{}, {}, {0, 25, "🥇 Cy · 25m · 28 points"}}, [2]int{7, 4}},
	{[3]heat{{5, 0, "🥇 Bob · 5m · 20 points"}, {}, {0, 50, "🥇 Cy · 50m · 24 points"}}, [2]int{1, 5}},
	{[3]heat{{}, {5, 6, "🥇 Bob · 5m · 20 points|🥈 Cy · 6m · 18 points"}, {}}, [2]int{2, 6}},
	{[3]heat{{0, 8, "🥇 Cy · 8m · 16 points"}, {}, {}}, [2]int{2, 7}},
	{[3]heat{{}, {}, {15, 12, "🥇 Cy · 12m · 36 points|🥈 Bob · 15m · 33 points"}}, [2]int{1, 8}},
	{[3]heat{{7, 3, "🥇 Cy · 3m · 20 points|🥈 Bob · 7m · 17 points"}, {}, {}}, [2]int{2, 9}},
	{[3]heat{{}, {}, {10, 0, "🥇 Bob · 10m · 40 points"}}, [2]int{3, 9}},
}

var communityTotals = []struct {
	day     int
	options args
	board   string
}{
	{7, args{"period": "week"}, "🥇 Cy · 182 points · 7 solved|🥈 Bob · 141 points · 7 solved"},
	{14, args{"period": "week"}, "🥇 Cy · 142 points · 6 solved|🥈 Bob · 130 points · 5 solved"},
	{14, args{"period": "month"}, "🥇 Cy · 324 points · 13 solved|🥈 Bob · 271 points · 12 solved"},
	{14, args{"period": "all", "track": "daily"}, "🥇 Bob · 86 points · 5 solved|🥈 Cy · 71 points · 4 solved"},
	{14, args{"period": "all", "track": "Sprint"}, "🥇 Cy · 55 points · 3 solved|🥈 Bob · 47 points · 3 solved"},
	{14, args{"period": "all", "track": "Evening"}, "🥇 Cy · 198 points · 6 solved|🥈 Bob · 138 points · 4 solved"},
	{14, args{"period": "week", "track": "Evening"}, "🥇 Cy · 88 points · 3 solved|🥈 Bob · 73 points · 2 solved"},
}

var totalTime = regexp.MustCompile(`(?m)(\d solved) · .*$`)

// rankedLines leaves out the total times, which the tests of seasons check.
func rankedLines(leaderboard discordtest.Message) string {
	lines, _, _ := strings.Cut(leaderboard.Embeds[0].Description, "\n\n")
	return totalTime.ReplaceAllString(lines, "$1")
}

func (w *world) wantBoard(asker discordtest.Player, when string, options args, want string) {
	w.t.Helper()
	reply := w.run(asker, "leaderboard", options)
	if got := rankedLines(reply.Message); want == "" {
		wantText(w.t, reply.Message, "Nobody")
	} else if got != strings.ReplaceAll(want, "|", "\n") {
		w.t.Errorf("%s, %v: got\n%s\nwant\n%s", when, options, got, want)
	}
}

func TestAFortnightOnThreeTracks(t *testing.T) {
	w := newWorld(t)
	w.settings.cronEntry = "@yearly"
	w.start()
	lounge, role := w.guild.AddChannel("evening"), w.guild.AddRole("Owls", true)
	lounge.SetBotPermissions(discordtest.Everyday | discordtest.UseThreads)
	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.UseThreads)
	offTrack := w.admin.User.In(w.guild.AddChannel("general"))
	cy := w.guild.Join(w.discord.AddUser("Cy"), 0).In(w.channel)
	w.run(w.admin, "setup", args{"channel": w.channel, "level": "easy", "thread": true})
	w.run(w.admin, "setup", args{"channel": w.channel, "track": "Sprint", "time": "noon", "level": "easy", "shuffle": false})
	w.run(w.admin, "setup", args{"channel": lounge, "track": "Evening", "time": "6pm", "level": "medium", "role": role, "thread": true})
	tracks := []struct {
		name, level string
		channel     *discordtest.Channel
		hour        int
	}{{"Daily", "Easy", w.channel, 9}, {"Sprint", "Easy", w.channel, 12}, {"Evening", "Medium", lounge, 18}}
	queued := map[int]engine.Puzzle{3: memberPuzzle(t, 1), 4: memberPuzzle(t, 2)}

	var latest discordtest.ID
	seen, wantThreads := map[engine.Grid]bool{}, map[*discordtest.Channel][]string{}
	for i, d := range communityFortnight {
		day, date := i+1, monday.Truncate(24*time.Hour).AddDate(0, 0, i)
		for n, track := range tracks {
			if track.name == "Sprint" && day > 10 {
				continue
			}
			when, due := fmt.Sprint("day ", day, " on ", track.name), date.Add(time.Duration(track.hour)*time.Hour)
			// /setup wakes the scheduler. A minute early, it must find nothing to post.
			for _, moment := range []time.Time{due.Add(-time.Minute), due} {
				w.advance(moment.Sub(w.now()))
				w.run(w.admin, "setup", args{"channel": track.channel, "track": track.name})
			}
			post := must(w.admin.User.In(track.channel).Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil && m.ID > latest }))(t)
			latest = post.ID
			wantText(t, post, fmt.Sprintf("#%d · %s", 368+day, date.Format("Mon 2 Jan")), track.level)
			puzzle := puzzleIn(t, post)
			if !post.Posted.Equal(due) || seen[puzzle.Givens] || (len(post.Pings.Roles) == 1) != (track.name == "Evening") {
				t.Errorf("%s: it is a repeat, or came at %v and pinged %+v", when, post.Posted, post.Pings)
			}
			seen[puzzle.Givens] = true
			if isQueued := track.name == "Sprint" && puzzle == queued[day]; isQueued != strings.Contains(post.Text(), "Set by") || isQueued != (n == 1 && (day == 3 || day == 4)) {
				t.Errorf("%s: the wrong puzzle or credit in\n%s", when, post.Text())
			}
			if track.name != "Sprint" {
				name := strings.TrimSuffix(fmt.Sprintf("Daily Sudoku #%d · %s", 368+day, track.name), " · Daily")
				wantThreads[track.channel] = append(wantThreads[track.channel], post.ID.String()+name)
				w.awaitLog("opened a daily's thread", len(wantThreads[w.channel])+len(wantThreads[lounge]))
			}

			solves := []solve{{d.heats[n].bob, byCopy}, {d.heats[n].cy, byCopy}}
			for i := range solves {
				if solves[i].minutes == 0 {
					solves[i].way = nil
				}
			}
			w.race(post, []discordtest.Player{w.bob.User.In(track.channel), cy.User.In(track.channel)}, solves...)
			w.wantBoard(w.admin, when, args{"track": track.name}, d.heats[n].board)
		}

		switch day {
		case 2:
			w.run(w.admin, "manage queue", args{"track": "sprint", "puzzle": queued[3].Givens.String(), "title": "Søndag", "setter": w.bob.User}, "next daily")
			w.run(w.admin, "manage queue", args{"track": "sprint", "puzzle": queued[4].Givens.String()}, "2nd in the queue")
		case 3, 9, 12:
			w.start()
		case 8:
			w.run(w.admin, "setup", args{"channel": lounge, "track": "Evening", "timezone": "New York"})
			tracks[2].hour += 5
		case 10:
			w.press(w.admin, w.run(w.admin, "manage remove", args{"track": "Sprint"}).Message, "Remove it", "is removed")
		case 13:
			missed := w.press(w.bob, w.run(w.bob, "daily", args{"number": 379}, "Its day is over").Message, "Missed", "8 to play")
			late := w.seat(w.bob, w.press(w.bob, missed.Message, "#379"))
			late.typeIn(late.empty(), "Solved!", "after its day")
		}
		for i, p := range []discordtest.Player{w.bob, cy} {
			w.run(p, "stats", nil, fmt.Sprintf("Streak: **%d day", d.streaks[i]))
		}
		for _, total := range communityTotals {
			if total.day == day {
				w.wantBoard(offTrack, fmt.Sprint("day ", day), total.options, total.board)
			}
		}
	}

	// Twelve with points and the late one. The puzzle that Bob set is no solve of his.
	w.run(w.bob, "stats", nil, "13 puzzles", "best 7")
	w.wantDailies(14 + 10)
	for channel, want := range wantThreads {
		var got []string
		for _, thread := range channel.Threads() {
			got = append(got, thread.ID.String()+thread.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("#%s has the threads %q, want %q", channel.Name, got, want)
		}
	}
}
