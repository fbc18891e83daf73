package game

import (
	"testing"
	"time"
)

func TestWhenAStreaksReminderIsDue(t *testing.T) {
	london, err := time.LoadLocation("Europe/London")
	if err != nil {
		t.Fatal(err)
	}
	// The clocks go forward at 01:00 on the 28th, so a daily of 03:00 closes at 02:00 UTC.
	at := func(day, hour, minute int) time.Time {
		return time.Date(2027, time.March, day, hour, minute, 0, 0, time.UTC)
	}
	day := DayOf(at(27, 0, 0))
	for name, c := range map[string]struct {
		now, sent, again time.Time
		paused           string
		done, send       bool
	}{
		"too early":                  {now: at(27, 12, 0), again: at(27, 23, 0)},
		"three hours before":         {now: at(27, 23, 0), send: true},
		"after downtime":             {now: at(28, 1, 59), send: true},
		"closed":                     {now: at(28, 2, 0)},
		"given up":                   {now: at(27, 23, 0), done: true},
		"warned already":             {now: at(28, 1, 0), sent: at(27, 23, 0)},
		"one was sent on this date":  {now: at(27, 23, 0), sent: at(27, 0, 0), again: at(27, 23, 10)},
		"and the next date begins":   {now: at(28, 0, 0), sent: at(27, 0, 0), send: true},
		"a pause lengthens the day":  {now: at(27, 23, 0), paused: PausedByManager, again: at(28, 0, 0)},
		"until it's over everywhere": {now: at(29, 9, 0), paused: PausedByManager, send: true},
	} {
		track := Track{Schedule: Schedule{At: 3 * 60, Zone: london}, LastDay: day, Paused: c.paused}
		send, again := Reminder{Occasion: OnLapse, SentAt: c.sent}.Due(Prospect{Track: track, Post: Post{Day: day}, Done: c.done, AtStake: 4}, c.now)
		if send != c.send || !again.Equal(c.again) {
			t.Errorf("%s: send is %v, and again %v", name, send, again)
		}
	}
}
