package bot

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// The ledger works out what the bot should say from the rules as the manual gives them, in whole
// minutes, and shares no code with it. Every daily is easy, and is timed from its post.
type ledger struct {
	// solves is in the order of play.
	solves []entry
}

type entry struct {
	player  string
	track   int
	day     int
	minutes int
	month   time.Month
}

func (l *ledger) where(keep func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(l.solves), func(e entry) bool { return !keep(e) })
}

// streak counts back from a day.
func (l *ledger) streak(player string, day int) (length int) {
	for slices.ContainsFunc(l.solves, func(e entry) bool { return e.player == player && e.day == day-length }) {
		length++
	}
	return length
}

var medals = []string{"🥇", "🥈", "🥉"}

func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return items[0]
}

// recap relies on players being named in the order in which they joined.
func (l *ledger) recap(track, day int) string {
	solves := l.where(func(e entry) bool { return e.track == track && e.day == day })
	if len(solves) == 0 {
		return ""
	}
	slices.SortFunc(solves, func(a, b entry) int { return cmp.Or(a.minutes-b.minutes, cmp.Compare(a.player, b.player)) })
	lines := []string{"**Yesterday's podium**"}
	var bests, streaks []string
	for _, e := range solves {
		if ahead := slices.IndexFunc(solves, func(o entry) bool { return o.minutes == e.minutes }); ahead < 3 {
			lines = append(lines, fmt.Sprintf("%s %s · %dm", medals[ahead], e.player, e.minutes))
		}
		own := l.where(func(o entry) bool { return o.player == e.player })
		if earlier := own[:slices.Index(own, e)]; len(earlier) > 0 && !slices.ContainsFunc(earlier, func(o entry) bool { return o.minutes <= e.minutes }) {
			bests = append(bests, fmt.Sprintf("%s (%dm)", e.player, e.minutes))
		}
	}
	slices.SortFunc(solves, func(a, b entry) int { return cmp.Compare(a.player, b.player) })
	for _, mark := range []int{50, 30, 14, 7, 3} {
		for _, e := range solves {
			if l.streak(e.player, day) == mark && l.where(func(o entry) bool { return o.player == e.player && o.day == day })[0] == e {
				streaks = append(streaks, fmt.Sprintf("%s (%d days)", e.player, mark))
			}
		}
	}
	lines = append(lines, fmt.Sprintf("%d solved yesterday's puzzle.", len(solves)))
	for i, feats := range [][]string{bests, streaks} {
		if len(feats) > 0 {
			lines = append(lines, []string{"🚀 Personal best", "🔥 Streak"}[i]+"s"[:min(1, len(feats)-1)]+": "+listed(feats))
		}
	}
	return strings.Join(lines, "\n")
}

// season returns the podium of the solves that are kept, and its winner.
func (l *ledger) season(keep func(entry) bool) (podium, champion string) {
	points, minutes, solves := map[string]int{}, map[string]int{}, map[string]int{}
	for _, e := range l.where(keep) {
		points[e.player] += 10 + min(10, 50/e.minutes)
		minutes[e.player] += e.minutes
		solves[e.player]++
	}
	players := slices.SortedFunc(maps.Keys(points), func(a, b string) int { return cmp.Or(points[b]-points[a], minutes[a]-minutes[b]) })
	var lines []string
	for i, p := range players[:3] {
		total := fmt.Sprintf("%dm", minutes[p])
		if minutes[p] >= 60 {
			total = fmt.Sprintf("%dh %02dm 00s", minutes[p]/60, minutes[p]%60)
		}
		lines = append(lines, fmt.Sprintf("%s %s · %d points · %d solved · %s", medals[i], p, points[p], solves[p], total))
	}
	return strings.Join(lines, "\n"), players[0]
}

// March and April 2027 in London, whose clocks go forward on 28 March, on two tracks.
func TestTwoMonthsOfRecapsRemindersAndSeasons(t *testing.T) {
	if testing.Short() {
		t.Skip("a long scenario")
	}
	const (
		days                          = 61
		deeCloses, cyStops, eveLeaves = 10, 25, 40
	)
	london := must(time.LoadLocation("Europe/London"))(t)
	at := func(day, hour int) time.Time { return time.Date(2027, time.March, day, hour, 0, 0, 0, london) }
	w := newWorld(t)
	w.settings.cronEntry = "@yearly"
	goTo := func(moment time.Time) { w.advance(moment.Sub(w.now())) }
	goTo(at(1, 8))
	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	w.start()
	role := w.guild.AddRole("Champion", false)
	tracks := []struct {
		name string
		hour int
	}{{"Morning", 9}, {"Evening", 20}}
	for _, track := range tracks {
		w.run(w.admin, "setup", args{
			"channel": w.channel, "track": track.name, "time": fmt.Sprint(track.hour, ":00"), "timezone": "London", "level": "easy", "shuffle": false, "champion": role,
		})
	}
	wake := func() { w.run(w.admin, "setup", args{"channel": w.channel, "track": "Morning"}) }

	names, players := []string{"Ada", "Ben", "Cy", "Dee", "Eve"}, map[string]discordtest.Player{}
	for i, wish := range []args{{"when": "posted"}, {"when": "streak"}, {"when": "posted", "track": "Evening"}, {"when": "posted"}, {"when": "streak"}} {
		players[names[i]] = w.newcomer(names[i])
		w.run(players[names[i]], "remind", wish, "I will message you")
	}
	// chances are in a hundred, by month, track and player. Ada never misses March, and Ben takes April.
	chances := map[time.Month][2][5]int{time.March: {{100, 65, 30, 30, 60}, {40, 15, 30, 0, 0}}, time.April: {{40, 85, 30, 30, 60}, {10, 50, 30, 0, 0}}}
	random, book, sent := rand.New(rand.NewPCG(19, 2027)), &ledger{}, map[string]int{}
	remind := func(player string, wanted ...string) {
		sent[player]++
		m := w.wantReminders(players[player], sent[player])
		if wantText(t, m, wanted...); !m.Posted.Equal(w.now()) {
			t.Errorf("%s was reminded at %v, want %v", player, m.Posted, w.now())
		}
	}
	var allRecaps strings.Builder
	var champions []string

	for day := 1; day <= days+1; day++ {
		date, number := at(day, 12), fmt.Sprint("#", 424+day)
		// struck has had their go at the morning's daily, so no reminder could help them.
		struck := ""
		for track, settings := range tracks {
			if (day+track)%9 == 0 { // it is down as the post falls due
				w.stop()
				goTo(at(day, settings.hour))
				w.start()
			} else {
				goTo(at(day, settings.hour))
				wake()
			}
			post := must(w.admin.Await(t.Context(), func(m discordtest.Message) bool {
				return m.Asker == nil && len(m.Embeds) > 0 && strings.Contains(m.Embeds[0].Title, number+" ") && strings.Contains(m.Embeds[0].Description, settings.name)
			}))(t)
			if want := book.recap(track, day-1); post.Content != want {
				t.Errorf("day %d, %s: the recap is\n%s\nwant\n%s", day, settings.name, post.Content, want)
			}
			allRecaps.WriteString(post.Content)
			switch {
			case track == 1 && day <= cyStops:
				remind("Cy", number, "Evening")
			case track == 0 && day <= deeCloses:
				remind("Dee", number, "Morning")
				fallthrough
			case track == 0:
				remind("Ada", number, "Morning")
			}
			if track == 1 && date.Day() == 1 && day > 1 {
				month := date.Month() - 1
				w.settle()
				wake()
				over := w.awaitSeason(month.String() + " 2027")
				podium, champion := book.season(func(e entry) bool { return e.month == month })
				wantText(t, over, "**"+champion+"** is the champion", "All tracks\n"+podium)
				for track, settings := range tracks {
					podium, _ := book.season(func(e entry) bool { return e.month == month && e.track == track })
					wantText(t, over, settings.name+"\n"+podium)
				}
				w.awaitWearers(role, players[champion].User.ID)
				champions = append(champions, champion)
			}
			if day%13 == 0 {
				w.start()
			}

			var solves []entry
			for i, name := range names {
				if random.IntN(100) < chances[date.Month()][track][i] && (name != "Eve" || day <= eveLeaves) {
					solves = append(solves, entry{name, track, day, 8 - day/10 + random.IntN(8), date.Month()})
				}
			}
			slices.SortStableFunc(solves, func(a, b entry) int { return a.minutes - b.minutes })
			for _, e := range solves {
				goTo(at(day, settings.hour).Add(time.Duration(e.minutes) * time.Minute))
				w.submitPosted(players[e.player], post, "Solved!")
			}
			if day%17 == 0 && len(solves) > 0 {
				w.run(w.admin, "manage void", args{"user": players[solves[0].player].User, "track": settings.name})
				if track == 0 {
					struck = solves[0].player
				}
				solves = solves[1:]
			}
			book.solves = append(book.solves, solves...)
		}

		switch day {
		case deeCloses:
			players["Dee"].User.SetDMsClosed(true)
			w.provoked++
		case cyStops:
			w.press(players["Cy"].User.InDM(), reminders(players["Cy"])[0], "Stop reminders", "are off")
		case eveLeaves:
			w.press(players["Eve"], w.run(players["Eve"], "forget", nil).Message, "Delete everything", "Done")
			book.solves = book.where(func(e entry) bool { return e.player != "Eve" })
		}
		goTo(at(day+1, 9).Add(-3 * time.Hour))
		for _, name := range []string{"Ben", "Eve"} {
			if length := book.streak(name, day-1); length > 0 && book.streak(name, day) == 0 && name != struck {
				remind(name, fmt.Sprintf("Your %d-day streak", length), number, fmt.Sprintf("<t:%d:R>", at(day+1, 9).Unix()))
			}
		}
	}

	w.settle()
	w.stop()
	for _, name := range names {
		if got := len(reminders(players[name])); got != sent[name] || got == 0 {
			t.Errorf("%s had %d reminders, want %d", name, got, sent[name])
		}
	}
	if got := w.seasonsAnnounced(); got != 2 || !slices.Equal(champions, []string{"Ada", "Ben"}) {
		t.Errorf("%d seasons were announced, and won by %v", got, champions)
	}
	for _, feat := range []string{"Personal best:", "(3 days)", "(7 days)", "(14 days)"} {
		if !strings.Contains(allRecaps.String(), feat) {
			t.Errorf("the months never came to %q", feat)
		}
	}
}
