package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// LiveMessage is a message that is edited as its subject changes.
type LiveMessage struct {
	game.Live
	Guild   game.GuildID
	Channel game.ChannelID
	// Message is 0 while it is on its way, when changes are noted but no edit is made.
	Message game.MessageID
	// Shown is a digest of what it says, so that an edit which would change nothing is not sent.
	Shown uint32
	// Failures counts the edits that have failed in a row.
	Failures int
	// changes tells whether the subject changed again while an edit was under way.
	changes int
}

// Edit is how a look at a live message went.
type Edit struct {
	LiveMessage
	// RestUntil is the earliest time for the next edit. Again, if set, is a time for one though nothing changes.
	RestUntil, Again time.Time
	// Gone says that the message or its subject is no more.
	Gone bool
}

// markStale has a subject's live message edited, if it has one. It belongs in the transaction
// that makes the change, so that a restart loses no edit.
func markStale(t tx, kind game.LiveKind, subject int64) error {
	return t.exec(`UPDATE live_messages SET changes = changes + 1, due_at = rest_until WHERE kind = ? AND subject = ?`, kind, subject)
}

// KeepLive starts to edit a message. It is looked at at once, as its subject may have changed while it was on its way.
func (s *Store) KeepLive(ctx context.Context, m LiveMessage, now time.Time) error {
	return s.write(ctx, func(t tx) error {
		if err := addLive(t, m, now); err != nil {
			return err
		}
		return markStale(t, m.Kind, m.Subject)
	})
}

func addLive(t tx, m LiveMessage, now time.Time) error {
	return t.exec(`REPLACE INTO live_messages (kind, subject, guild_id, channel_id, message_id, shown, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		m.Kind, m.Subject, m.Guild, m.Channel, m.Message, m.Shown, now.UnixMilli())
}

// StaleMessages returns up to limit live messages of a kind whose time has come, the longest waiting first, but for those in busy channels.
func (s *Store) StaleMessages(ctx context.Context, kind game.LiveKind, now time.Time, limit int, busy []game.ChannelID) ([]LiveMessage, error) {
	return fetch(ctx, s, func(t tx) ([]LiveMessage, error) {
		return collect(t, func(row scanner) (m LiveMessage, err error) {
			err = row.Scan(&m.Kind, &m.Subject, &m.Guild, &m.Channel, &m.Message, &m.Shown, &m.Failures, &m.changes)
			return m, err
		}, `SELECT kind, subject, guild_id, channel_id, message_id, shown, failures, changes FROM live_messages
			WHERE kind = ? AND due_at <= ? AND message_id != 0 AND channel_id NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL)
				AND NOT EXISTS (SELECT 1 FROM departures WHERE departures.guild_id = live_messages.guild_id AND certain)
			ORDER BY due_at LIMIT ?`, kind, now.UnixMilli(), jsonColumn{busy}, limit)
	})
}

// EndEdits records how edits went.
func (s *Store) EndEdits(ctx context.Context, edits []Edit) error {
	return s.write(ctx, func(t tx) (err error) {
		const same = ` WHERE kind = ?1 AND subject = ?2 AND message_id = ?3`
		for i := 0; i < len(edits) && err == nil; i++ {
			if e := edits[i]; e.Gone {
				err = t.exec(`DELETE FROM live_messages`+same, e.Kind, e.Subject, e.Message)
			} else {
				err = t.exec(`UPDATE live_messages SET shown = ?4, failures = ?5, rest_until = ?6, due_at = iif(changes = ?7, max(?6, ?8), ?6)`+same,
					e.Kind, e.Subject, e.Message, e.Shown, e.Failures, e.RestUntil.UnixMilli(), e.changes, timeValue(e.Again))
			}
		}
		return err
	})
}
