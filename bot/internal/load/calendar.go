package main

import (
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// postTimes are in the hours that each zone's clocks skip and repeat.
var postTimes = []struct{ zone, at string }{
	{"Asia/Kathmandu", "09:00"},      // never changes, and is 45 minutes off the hour
	{"Australia/Lord_Howe", "02:15"}, // skipped, by a change of half an hour
	{"Australia/Lord_Howe", "01:45"}, // repeated
	{"America/Santiago", "00:30"},    // skipped
	{"America/Santiago", "23:30"},    // repeated
	{"America/Havana", "00:00"},      // both
	{"Africa/Cairo", "00:00"},        // skipped
	{"Africa/Cairo", "23:00"},        // repeated
	{"America/New_York", "02:30"},    // skipped
	{"America/New_York", "01:30"},    // repeated
	{"Europe/London", "01:30"},       // both
}

// calendar says when one server's posts are due. It reads the wall clock
// minute by minute, and so shares no arithmetic with the bot.
type calendar struct {
	server
	zone *time.Location
	at   string
	// dues holds the first minute of each date at which the clock has reached at.
	dues []time.Time
	// changes holds the minutes at which the zone's offset changes.
	changes []time.Time
}

func (c *calendar) fill(from, to time.Time) error {
	at, err := time.Parse("15:04", c.at)
	if err != nil {
		return err
	}
	latest := 0
	_, offset := from.In(c.zone).Zone()
	for now := from.In(c.zone); now.Before(to); now = now.Add(time.Minute) {
		if date := 1000*now.Year() + now.YearDay(); date > latest && 60*now.Hour()+now.Minute() >= 60*at.Hour()+at.Minute() {
			latest, c.dues = date, append(c.dues, now)
		}
		if _, present := now.Zone(); present != offset {
			offset, c.changes = present, append(c.changes, now)
		}
	}
	return nil
}

func (c *calendar) dueBy(now time.Time) (count int) {
	for count < len(c.dues) && !c.dues[count].After(now) {
		count++
	}
	return count
}

// audit is how the posts compare with the calendars.
type audit struct {
	postCount
	// untimely counts posts that came early, on another local day, or for a day that was not due.
	untimely int
	latest   time.Duration
}

func (a *audit) add(c *calendar, posts []discordtest.Message, end time.Time) {
	byDate := map[string][]time.Time{}
	for _, post := range posts {
		_, date, _ := strings.Cut(post.Embeds[0].Title, " · ")
		byDate[date] = append(byDate[date], post.Posted.In(c.zone))
	}
	for _, due := range c.dues[:c.dueBy(end)] {
		date := due.Format("Mon 2 Jan")
		a.postCount.add(len(byDate[date]))
		for _, posted := range byDate[date] {
			if posted.Before(due) || posted.YearDay() != due.YearDay() {
				a.untimely++
			}
			a.latest = max(a.latest, posted.Sub(due))
		}
		delete(byDate, date)
	}
	a.untimely += len(byDate)
}
