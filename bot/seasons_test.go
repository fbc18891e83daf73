package bot

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func (w *world) goTo(month time.Month, day int) {
	w.advance(time.Date(2027, month, day, 8, 0, 0, 0, time.UTC).Sub(w.now()))
}

func (w *world) awaitSeason(name string) discordtest.Message {
	w.t.Helper()
	return w.awaitDaily("The season of " + name + " is over")
}

func (w *world) seasonsAnnounced() (count int) {
	for _, m := range w.channel.Messages() {
		count += strings.Count(m.Text(), "The season of")
	}
	return count
}

func (w *world) awaitWearers(role *discordtest.Role, want ...discordtest.ID) {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); !slices.Equal(w.guild.Wearers(role), want); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("%s is on %v, want %v", role.Name, w.guild.Wearers(role), want)
		}
	}
}

// playJanuary has Ann and Bob win 20 points each on its last day, Bob a minute sooner.
func (w *world) playJanuary(champion *discordtest.Role) {
	w.t.Helper()
	w.goTo(time.January, 31)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "level": "easy", "champion": champion}, "Champion's role:")
	post := w.awaitDaily("Sun 31 Jan")
	w.solveAfter(3*time.Minute, w.ann, post)
	w.solveAfter(2*time.Minute, w.bob, post)
}

func TestASeasonEndsOnceAndItsRoleMoves(t *testing.T) {
	w := startWorld(t)
	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	role := w.guild.AddRole("Champion", true)
	w.playJanuary(role)
	w.run(w.ann, "leaderboard", args{"period": "month"}, "🥇 Bob · 20 points · 1 solved · 2m\n🥈 "+annAsText, "is **2nd**")

	// Discord takes the announcement, and its answer is lost until after a restart that outlasts the nonce.
	var lost atomic.Bool
	w.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Route == discordtest.PostRoute && bytes.Contains(a.Body, []byte("The season of")) && !lost.Swap(true) {
			fault.Status, fault.Accept = 502, true
		}
		return fault
	})
	w.goTo(time.February, 1)
	post, over := w.awaitDaily("Mon 1 Feb"), w.awaitSeason("January 2027")
	if wantText(t, over, "**Bob** is the champion", "goes with the title", "🥈 "+annAsText, "2 players won points"); !over.Pings.Nobody() {
		t.Errorf("it pinged %+v", over.Pings)
	}
	w.awaitWearers(role, w.bob.User.ID)
	w.stop()
	w.advance(time.Hour)
	w.start()
	w.awaitLog("announced a season's end", 1)
	w.press(w.ann, over, "Ranking", "January 2027", "You are **2nd**")

	w.solveAfter(4*time.Minute, w.ann, post)
	for _, typed := range []string{"January 2027", "2027-01", "1/2027", " jan ", "２０２７－０１"} {
		w.run(w.ann, "leaderboard", args{"season": typed}, "January 2027", "🥇 Bob")
	}
	w.run(w.ann, "leaderboard", args{"season": "2026-01"}, "Nobody won points here in that month")
	w.run(w.ann, "leaderboard", args{"season": "soon"}, "cannot read that as a month")
	w.run(w.ann, "leaderboard", args{"season": "jan", "period": "week"}, "leave out")

	w.run(w.admin, "manage void", args{"user": w.bob.User, "daily": 396})
	w.awaitWearers(role, w.ann.User.ID)
	other := w.guild.AddRole("Grandmaster", false)
	settings := w.run(w.admin, "setup", args{"channel": w.channel, "champion": other})
	w.awaitWearers(role)
	w.awaitWearers(other, w.ann.User.ID)
	w.press(w.admin, settings.Message, "Stop giving the champion's role")
	w.awaitWearers(other)
	w.run(w.admin, "setup", args{"channel": w.channel, "champion": role})
	w.awaitWearers(role, w.ann.User.ID)
	w.press(w.ann, w.run(w.ann, "forget", nil).Message, "Delete everything", "Done")
	w.awaitWearers(role)
	if got := w.seasonsAnnounced(); got != 1 {
		t.Errorf("%d announcements, want 1", got)
	}
}

func TestASeasonWaitsForItsLastTrack(t *testing.T) {
	w := startWorld(t)
	role := w.guild.AddRole("Champion", true)
	w.playJanuary(role)
	evening := w.guild.AddChannel("evening")
	w.run(w.admin, "setup", args{"channel": evening, "time": "20:00", "level": "easy", "track": "*Late*"}, "To move the champion's role I need **Manage Roles**")
	w.advance(12 * time.Hour)
	ann := w.ann.User.In(evening)
	late := must(ann.Await(t.Context(), func(m discordtest.Message) bool { return strings.Contains(m.Text(), "Sun 31 Jan") }))(t)

	w.goTo(time.February, 1)
	w.awaitDaily("Mon 1 Feb")
	w.solveAfter(time.Minute, ann, late)
	w.advance(12 * time.Hour)
	w.provoked++
	wantText(t, w.awaitSeason("January 2027"), "**"+annAsText+"** is the champion", "I could not move the role", "Daily\n🥇 Bob", `\*Late\*`+"\n🥇 "+annAsText)
	w.run(w.admin, "manage status", nil, "I could not move the role")

	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	wantAbsent(t, w.run(w.admin, "setup", args{"channel": w.channel}).Message, "Manage Roles")
	w.awaitWearers(role, w.ann.User.ID)
}

func TestNoRoleOfPowerIsAPrize(t *testing.T) {
	w := startWorld(t)
	mods, boosters := w.guild.AddRole("Mods", false), w.guild.AddRole("Boosters", false)
	w.guild.ChangeRole(mods, func(r *discordtest.Role) { r.Extra = discordtest.Administrator })
	w.guild.ChangeRole(boosters, func(r *discordtest.Role) { r.Managed = true })
	w.run(w.admin, "setup", args{"channel": w.channel, "champion": mods}, "will not give it out")
	w.run(w.admin, "setup", args{"channel": w.channel, "champion": boosters}, "does not let me")
	w.run(w.admin, "setup", args{"channel": w.channel, "champion": w.guild.Everyone()}, "does not let me")
	w.run(w.admin, "manage status", nil, "/setup")
}

func TestAnExportKeepsNamesText(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "shuffle": false, "track": "=1+1"})
	answer := args{"solution": puzzleIn(t, w.awaitDaily("Mon 4 Jan")).Solution.String()}
	w.run(w.admin, "manage export", nil, "no results")

	want := [][]string{strings.Split("Date,Daily,Race,Track,Level,Place,Player,User,Result,Seconds,Penalty seconds,Hints,Checks,Wrong answers,Points", ",")}
	for i, name := range [][2]string{
		{`=HYPERLINK("x")`, `'=HYPERLINK("x")`}, {"\t@SUM(1)", "'@SUM(1)"}, {"a;=1+1", "a;'=1+1"}, {"Mar 1", "'Mar 1"}, {`Zoë, "数独"`, `Zoë, "数独"`},
	} {
		w.advance(time.Minute)
		p := w.guild.Join(w.discord.AddUser(name[0]), 0).In(w.channel)
		w.run(p, "submit", answer, "Solved!")
		row := fmt.Sprintf("2027-01-04|369||'=1+1|easy|%d|%s|<@%d>|placed|%d|0|0|0|0|20", i+1, name[1], p.User.ID, 60*(i+1))
		if i == 4 {
			w.run(w.admin, "manage void", args{"user": p.User})
			row = strings.NewReplacer("|5|", "||", "placed", "voided", "|0|20", "|0|0").Replace(row)
		}
		want = append(want, strings.Split(row, "|"))
	}
	reply := w.run(w.admin, "manage export", args{"season": "jan"}, "5 results")
	file := reply.Attachments[0]
	text, marked := bytes.CutPrefix(file.Data, []byte("\ufeff"))
	if !marked || !reply.Private() || file.Filename != "results-2027-01.csv" || bytes.Count(text, []byte("\r\n")) != len(want) {
		t.Errorf("%s is public, or lacks its mark or line ends: %q", file.Filename, file.Data)
	}
	if diff := cmp.Diff(want, must(csv.NewReader(bytes.NewReader(text)).ReadAll())(t)); diff != "" {
		t.Error(diff)
	}
}

func TestANameThatAutoModBlocksCostsNoAnnouncement(t *testing.T) {
	w := startWorld(t)
	w.playJanuary(w.guild.AddRole("Champion", true))
	w.settle()
	w.advance(time.Minute)
	w.settle()
	w.guild.SetAutoMod("is the champion")
	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	w.provoked = 1
	w.goTo(time.February, 1)
	w.press(w.ann, w.awaitSeason("January 2027"), "Ranking", "🥇 Bob")
}

func TestAnAnnouncementFollowsATrackThatHasMoved(t *testing.T) {
	w := startWorld(t)
	w.channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	w.playJanuary(w.guild.AddRole("Champion", true))
	w.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Route == discordtest.PostRoute && bytes.Contains(a.Body, []byte("The season of")) {
			fault.Status = 502
		}
		return fault
	})
	w.goTo(time.February, 1)
	w.awaitRows(1, fmt.Sprint("seasons WHERE tries = 1 AND due_at > ", w.now().UnixMilli()))
	w.discord.SetFaults(nil)
	old := w.channel
	w.channel = w.guild.AddChannel("puzzles")
	w.run(w.admin, "setup", args{"channel": w.channel})
	old.SetBotPermissions(discordtest.Everyday&^discordtest.SendMessages | discordtest.ManageRoles)
	w.provoked = 1
	w.advance(5 * time.Minute)
	w.awaitLog("could not announce a season's end", 2)
	w.awaitRows(1, "seasons WHERE doubt_in = 0 AND state = 1")
	w.advance(5 * time.Minute)
	w.awaitLog("announced a season's end", 1)
	if got := w.seasonsAnnounced(); got != 1 {
		t.Errorf("%d announcements in the new channel, want 1", got)
	}
}
