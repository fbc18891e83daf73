package game

import "time"

// Occasion is what a player wants a direct message for. The names are stored.
type Occasion string

// The occasions.
const (
	Never Occasion = "off"
	// OnPost is when the daily is posted, and OnLapse StreakWarning before one that their streak needs is over.
	OnPost  Occasion = "posted"
	OnLapse Occasion = "streak"
)

// StreakWarning is long enough for a hard daily.
const StreakWarning = 3 * time.Hour

// Reminder is a player's wish for direct messages. They have one at most, for one track.
type Reminder struct {
	User     UserID
	Guild    GuildID
	Track    TrackID
	Occasion Occasion
	// AskedAt is when they last chose, and SentAt when they were last sent one.
	AskedAt, SentAt time.Time
	// Refused says that it was switched off because Discord would not deliver one.
	Refused bool
	// Locale is theirs in Discord.
	Locale string
}

// Prospect is where a player stands with a track's latest daily.
type Prospect struct {
	Track Track
	Post  Post
	// Begun says that they have met it, and Done that they can no longer earn anything on it.
	Begun, Done bool
	// AtStake is the length of the streak that it would carry on, or 0.
	AtStake int
}

// Closes returns when the daily stops counting, as things stand.
func (p Prospect) Closes() time.Time {
	if p.Track.Paused != "" {
		return p.Post.Day.OverEverywhere()
	}
	return earlier(p.Track.PostTime(p.Post.Day+1), p.Post.Day.OverEverywhere())
}

// Due reports whether to send a message now, or else gives a time to ask again. With the zero time, the next post is soon enough.
func (r Reminder) Due(p Prospect, now time.Time) (send bool, again time.Time) {
	closes := p.Closes()
	warning := closes.Add(-StreakWarning)
	switch {
	case r.Occasion == Never || p.Track.LastDay > p.Post.Day || !now.Before(closes):
		return false, time.Time{}
	case r.Occasion == OnPost:
		return !p.Begun && p.Post.PostedAt.After(r.AskedAt) && p.Post.PostedAt.After(r.SentAt) && r.rested(p.Track, now), time.Time{}
	case !now.Before(warning):
		needed := p.AtStake > 0 && !p.Done && r.SentAt.Before(warning)
		if needed && !r.rested(p.Track, now) { // a new day may begin before it closes
			return false, now.Add(10 * time.Minute)
		}
		return needed, time.Time{}
	case p.Track.Paused != "": // its end would bring the next post forward
		return false, earlier(warning, now.Add(time.Hour))
	}
	return false, warning
}

// rested keeps to one a day. Dates alone would let two come an hour apart, and 24 hours would lose one when the clocks go forward.
func (r Reminder) rested(t Track, now time.Time) bool {
	return r.SentAt.IsZero() || now.Sub(r.SentAt) >= 12*time.Hour && DayOf(now.In(t.Schedule.Zone)) > DayOf(r.SentAt.In(t.Schedule.Zone))
}

// TrackAmong returns the reminder's track or, once that is removed, the first that its server still runs.
func (r Reminder) TrackAmong(tracks []Track) (track Track, found bool) {
	for _, t := range tracks {
		if !t.Removed() && (!found || t.ID == r.Track) {
			track, found = t, true
		}
	}
	return track, found
}
