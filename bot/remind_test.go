package bot

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// reminders lists the direct messages that a player did not ask for just then.
func reminders(p discordtest.Player) []discordtest.Message {
	return slices.DeleteFunc(p.User.InDM().Messages(), func(m discordtest.Message) bool { return m.Asker != nil })
}

// wantReminders returns the latest of exactly so many.
func (w *world) wantReminders(p discordtest.Player, count int) (latest discordtest.Message) {
	w.t.Helper()
	w.settle()
	for deadline := time.Now().Add(time.Minute); len(reminders(p)) < count && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	got := reminders(p)
	if len(got) != count {
		w.t.Fatalf("%s has %d reminders at %v, want %d", p.User.Name, len(got), w.now(), count)
	} else if count > 0 {
		latest = got[count-1]
	}
	return latest
}

func TestAReminderComesOnceADayUntilItIsStopped(t *testing.T) {
	w := startWorld(t)
	w.run(w.ann, "remind", args{"when": "posted"}, "/setup")
	w.withDaily()
	w.run(w.ann, "remind", args{"when": "posted", "track": "nope"}, "Daily")
	w.run(w.ann, "remind", args{"track": "Daily"}, "Pick when")
	w.run(w.ann.User.InDM(), "remind", args{"when": "posted"}, "in the server")
	offer := w.run(w.ann, "remind", nil, "are off")
	if !w.press(w.ann, offer.Message, "When the daily is posted", "each new daily").Private() {
		t.Error("a reminder was set in public")
	}
	w.wantReminders(w.ann, 0)

	w.advance(24 * time.Hour)
	post := w.awaitDaily("Tue 5 Jan")
	first := w.wantReminders(w.ann, 1)
	wantText(t, first, "Daily Sudoku #370", fmt.Sprintf("<#%v>", w.channel.ID))
	if got, want := first.Control("Go to the puzzle").URL, fmt.Sprintf("https://discord.com/channels/%v/%v/%v", w.guild.ID, w.channel.ID, post.ID); got != want {
		t.Errorf("it leads to %s, want %s", got, want)
	}

	// Neither a restart nor another track's post, after stopping and starting again, earns a second.
	w.start()
	w.run(w.admin, "setup", args{"channel": w.channel, "track": "Evening", "time": "21:00"})
	w.run(w.ann, "remind", args{"when": "posted", "track": "evening"}, "replaces", "Evening")
	w.press(w.ann.User.InDM(), first, "Stop reminders", "are off")
	w.run(w.ann, "remind", args{"when": "posted", "track": "evening"})
	w.advance(13 * time.Hour)
	w.awaitLog("posted the daily", 3)
	w.wantReminders(w.ann, 1)

	// Discord takes the next, and its answer is lost.
	w.advance(11 * time.Hour)
	w.awaitLog("posted the daily", 4)
	channel := w.ann.User.InDM().Channel.ID
	tries := make(chan discordtest.Fault, 2)
	repeated := make(chan struct{})
	tries <- discordtest.Fault{Status: http.StatusBadGateway, Accept: true}
	tries <- discordtest.Fault{Done: func() { close(repeated) }}
	w.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Channel == channel && len(tries) > 0 {
			return <-tries
		}
		return fault
	})
	w.advance(13 * time.Hour)
	select {
	case <-repeated:
	case <-time.After(time.Minute):
		t.Fatal("a reminder in doubt was not repeated")
	}
	second := w.wantReminders(w.ann, 2)
	wantText(t, second, "#371", "Evening")

	w.press(w.ann.User.InDM(), second, "Stop reminders", "are off")
	w.advance(24 * time.Hour)
	w.awaitLog("posted the daily", 7)
	w.wantReminders(w.ann, 2)
	w.wantReminders(w.bob, 0)
}

func TestClosedDirectMessagesAndForgettingEndAReminder(t *testing.T) {
	w := startWorld(t)
	w.withDaily()
	for _, p := range []discordtest.Player{w.ann, w.bob} {
		w.run(p, "remind", args{"when": "posted"})
	}
	w.ann.User.SetDMsClosed(true)
	w.press(w.bob, w.run(w.bob, "forget", nil).Message, "Delete everything", "Done")
	w.awaitRows(1, "reminders")
	w.advance(24 * time.Hour)
	w.awaitLog("switched off a reminder", 1)
	w.start()
	w.run(w.ann, "remind", nil, "Discord would not deliver")
	w.ann.User.SetDMsClosed(false)
	w.advance(24 * time.Hour)
	w.awaitDaily("Wed 6 Jan")
	w.wantReminders(w.ann, 0)
	w.wantReminders(w.bob, 0)
	w.provoked = 1

	w.advance(31 * 24 * time.Hour)
	w.start()
	w.awaitRows(0, "reminders")
}

func TestAStreaksReminderWaitsOutAnOutage(t *testing.T) {
	w := startWorld(t)
	w.solveAfter(2*time.Minute, w.ann, w.withDaily())
	w.run(w.ann, "remind", args{"when": "streak"}, "3 hours before")
	w.run(w.bob, "remind", args{"when": "streak"})
	w.goTo(time.January, 5)
	w.awaitDaily("Tue 5 Jan")
	w.advance(21*time.Hour - time.Minute)
	w.wantReminders(w.ann, 0)
	w.failOnce(discordtest.DirectRoute, discordtest.Fault{Status: http.StatusServiceUnavailable})
	w.advance(time.Minute)
	w.awaitLog("could not send a reminder", 1)
	w.start()
	w.advance(5 * time.Minute)
	wantText(t, w.wantReminders(w.ann, 1), "1-day streak", fmt.Sprintf("<t:%d:R>", monday.Add(48*time.Hour).Unix()))
	w.wantReminders(w.bob, 0)
}
