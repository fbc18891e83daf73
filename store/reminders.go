package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Nudge is a reminder on its way to a player.
type Nudge struct {
	// Reminder is as it was before this message.
	game.Reminder
	Prospect game.Prospect
	// Channel is that of their direct messages, or 0 until it is known.
	Channel game.ChannelID
}

// NudgeOutcome is how the sending of a reminder went.
type NudgeOutcome struct {
	Nudge
	// RetryAt is set if it certainly did not arrive, and may yet.
	RetryAt time.Time
	// Closed says that the player takes no direct messages.
	Closed bool
}

const selectNudges = `SELECT user_id, guild_id, track, occasion, asked_at, sent_at, refused, channel_id, locale FROM reminders `

func scanNudge(row scanner) (n Nudge, err error) {
	err = row.Scan(&n.User, &n.Guild, &n.Track, &n.Occasion, timeColumn{&n.AskedAt}, timeColumn{&n.SentAt}, &n.Refused, &n.Channel, &n.Locale)
	return n, err
}

// Reminder returns what a player has asked for, which may be game.Never.
func (s *Store) Reminder(ctx context.Context, user game.UserID) (game.Reminder, error) {
	n, err := fetch(ctx, s, func(t tx) (Nudge, error) { return scanNudge(t.row(selectNudges+`WHERE user_id = ?`, user)) })
	if err != nil {
		return game.Reminder{User: user, Occasion: game.Never}, unlessNotFound(err)
	}
	return n.Reminder, nil
}

// SetReminder replaces a player's reminder. When they were last sent one is kept, so that no change earns a second in a day.
func (s *Store) SetReminder(ctx context.Context, r game.Reminder) error {
	return s.write(ctx, func(t tx) error {
		if r.Occasion == game.Never {
			return t.exec(`UPDATE reminders SET occasion = ?, asked_at = ?, refused = 0, due_at = NULL WHERE user_id = ?`, r.Occasion, r.AskedAt.UnixMilli(), r.User)
		}
		return t.exec(`INSERT INTO reminders (user_id, guild_id, track, occasion, asked_at, due_at, locale) VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6)
			ON CONFLICT DO UPDATE SET guild_id = ?2, track = ?3, occasion = ?4, asked_at = ?5, due_at = ?5, refused = 0, locale = ?6`,
			r.User, r.Guild, r.Track, r.Occasion, r.AskedAt.UnixMilli(), r.Locale)
	})
}

// recheckReminders follows a server's post.
func recheckReminders(t tx, guild game.GuildID, now time.Time) error {
	return t.exec(`UPDATE reminders SET due_at = ? WHERE guild_id = ? AND occasion != ?`, now.UnixMilli(), guild, game.Never)
}

// BeginNudges looks at up to limit reminders whose time has come, and returns the messages to send, or ErrNotFound if there were none
// to look at. Each is on record as sent before it is, so that a crash can lose one but never repeat it.
func (s *Store) BeginNudges(ctx context.Context, now time.Time, limit int) (begun []Nudge, err error) {
	err = stepOnce(ctx, s, func(t tx) ([]Nudge, error) {
		due, err := collect(t, scanNudge, selectNudges+`WHERE due_at <= ? ORDER BY due_at LIMIT ?`, now.UnixMilli(), limit)
		if err == nil && len(due) == 0 {
			err = ErrNotFound
		}
		return due, err
	}, func(t tx, due []Nudge) (err error) {
		for _, n := range due {
			send, again, sentAt := false, time.Time{}, n.SentAt
			if n.Prospect, err = s.prospectOf(t, n.Reminder); err == nil {
				send, again = n.Due(n.Prospect, now)
			} else if unlessNotFound(err) != nil {
				return err
			}
			if send {
				begun, sentAt = append(begun, n), now
			}
			if err := t.exec(`UPDATE reminders SET due_at = ?, sent_at = ? WHERE user_id = ?`, timeValue(again), timeValue(sentAt), n.User); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return begun, nil
}

// prospectOf gives ErrNotFound if the server has no daily to be reminded of.
func (s *Store) prospectOf(t tx, r game.Reminder) (p game.Prospect, err error) {
	tracks, err := collect(t, s.scanTrack, selectTracks+`WHERE guild_id = ? AND `+withBot+firstToLast, r.Guild)
	var found bool
	if p.Track, found = r.TrackAmong(tracks); err != nil {
		return p, err
	} else if !found {
		return p, ErrNotFound
	}
	day, err := latestDay(t, r.Guild, p.Track.ID)
	if err != nil {
		return p, err
	}
	if p.Post, err = dailyOn(t, r.Guild, p.Track.ID, day); err != nil {
		return p, err
	}
	err = t.row(`SELECT 1, ending != 0 FROM results CROSS JOIN games ON games.id = game_id WHERE post_id = ? AND results.user_id = ?`,
		p.Post.ID, r.User).Scan(&p.Begun, &p.Done)
	if unlessNotFound(err) != nil {
		return p, err
	}
	streak, err := loadStreak(t, r.Guild, r.User)
	if err != nil || streak.Last >= day {
		return p, err
	}
	streak, err = withDay(t, r.Guild, r.User, streak, day)
	p.AtStake = streak.Length - 1
	return p, err
}

// EndNudges records how the sending of reminders went.
func (s *Store) EndNudges(ctx context.Context, outcomes []NudgeOutcome) error {
	return s.write(ctx, func(t tx) error {
		for _, o := range outcomes {
			err := t.exec(`UPDATE reminders SET channel_id = ? WHERE user_id = ?`, o.Channel, o.User)
			switch {
			case err != nil:
			case o.Closed:
				err = t.exec(`UPDATE reminders SET occasion = ?, refused = 1, due_at = NULL, asked_at = sent_at, sent_at = ? WHERE user_id = ? AND sent_at IS NOT NULL`,
					game.Never, timeValue(o.SentAt), o.User)
			case !o.RetryAt.IsZero():
				err = t.exec(`UPDATE reminders SET due_at = ?, sent_at = ? WHERE user_id = ?`, o.RetryAt.UnixMilli(), timeValue(o.SentAt), o.User)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
