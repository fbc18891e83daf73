package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

// OwedNotice is a duel whose channel is to get a new message.
type OwedNotice struct {
	game.Duel
	// Tries counts the earlier ones.
	Tries int
}

// OwedNotices returns up to limit notices whose time has come, one for each channel.
func (s *Store) OwedNotices(ctx context.Context, now time.Time, limit int) ([]OwedNotice, error) {
	return fetch(ctx, s, func(t tx) ([]OwedNotice, error) {
		return collect(t, func(row scanner) (n OwedNotice, err error) {
			err = row.Scan(append(duelFields(&n.Duel), &n.Tries)...)
			return n, err
		}, `SELECT `+duelColumns+`, notice_tries FROM duels WHERE id IN (
			SELECT min(id) FROM duels WHERE notice IN (1, 2) AND notice_at <= ? GROUP BY channel_id) ORDER BY notice_at, id LIMIT ?`, now.UnixMilli(), limit)
	})
}

// PutOffNotice counts the try at hand, once, and sets the time of the next.
func (s *Store) PutOffNotice(ctx context.Context, n OwedNotice, until time.Time) error {
	return s.write(ctx, func(t tx) error {
		return t.exec(`UPDATE duels SET notice_tries = ?, notice_at = ? WHERE id = ? AND notice = ?`, n.Tries+1, until.UnixMilli(), n.ID, n.Notice)
	})
}

// EndNotice records the message that a notice became, or with 0 that it never will. A challenge's is the duel's post from then on.
func (s *Store) EndNotice(ctx context.Context, n OwedNotice, message game.MessageID, now time.Time) error {
	_, err := s.changeDuel(ctx, Act{At: now}, n.ID, func(t tx, d *game.Duel) error {
		switch {
		case d.Notice != n.Notice:
		case message == 0 && n.Notice == game.ResultOwed:
			d.Notice = game.ResultRefused
		default:
			d.Notice = 0
		}
		if message == 0 || n.Notice != game.ChallengeOwed {
			return nil
		}
		return addLive(t, LiveMessage{Live: game.Live{Kind: game.LiveDuel, Subject: int64(d.ID)}, Guild: d.Guild, Channel: d.Channel, Message: message}, now)
	})
	return unlessNotFound(err)
}
