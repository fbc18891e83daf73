package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Reminder is what a person has asked to be reminded of.
type Reminder struct {
	game.Reminder
	// Of is the track, or nil if its server runs none any more.
	Of *game.Track
	// Moved says that it has just taken the place of one for another track or server.
	Moved bool
}

// Reminder returns the caller's.
func (p *People) Reminder(ctx context.Context, c Caller) (r Reminder, err error) {
	if r.Reminder, err = p.db.Reminder(ctx, c.User); err != nil || r.Occasion == game.Never {
		return r, err
	}
	tracks, err := p.db.Tracks(ctx, r.Guild)
	if track, found := r.TrackAmong(tracks); found {
		r.Of = &track
	}
	return r, err
}

// Remind sets the caller's one reminder, for a track or with "" that of their place.
func (p *People) Remind(ctx context.Context, c Caller, occasion game.Occasion, track, locale string) (Reminder, error) {
	return attend(ctx, p, c, func(ctx context.Context) (Reminder, error) {
		r := Reminder{Reminder: game.Reminder{User: c.User, Guild: c.Guild, Occasion: occasion, AskedAt: c.At, Locale: locale}}
		if occasion == game.Never {
			return r, p.db.SetReminder(ctx, r.Reminder)
		}
		found, err := findTrack(ctx, p.db, c, track)
		if err != nil {
			return r, err
		} else if found.Removed() {
			return r, ErrTrackRemoved
		}
		before, err := p.db.Reminder(ctx, c.User)
		if err != nil {
			return r, err
		}
		r.Of, r.Track = &found, found.ID
		r.Moved = before.Occasion != game.Never && (before.Guild != r.Guild || before.Track != r.Track)
		return r, p.db.SetReminder(ctx, r.Reminder)
	})
}

// NoteLocale has the caller's reminder, if they have one, follow their language.
func (p *People) NoteLocale(ctx context.Context, c Caller, locale string) error {
	return p.db.RememberLocale(ctx, c.User, locale)
}
