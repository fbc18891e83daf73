package store

import (
	"context"
	"time"
)

// How long things are kept after their last use. The privacy notice states these.
const (
	draftRetention = 30 * 24 * time.Hour
	retention      = 90 * 24 * time.Hour
)

// stale selects the rows that are past their time. Finished games stay, as results and statistics rest on them.
var stale = []struct {
	table, where string
	after        time.Duration
}{
	{"games", `(ending = 0 OR kind = 2) AND used_at < ?`, retention},
	{"games", `(ending = 0 OR kind = 2) AND kind = 3 AND used_at < ?`, draftRetention},
	{"games", `user_id = 0 AND used_at < ?`, retention}, // shared boards, on which no result rests
	{"hints", `asked_at < ? AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game_id AND ending = 0)`, retention},
	{"duels", `0 IN (challenger_id, opponent_id, winner_id) AND ended_at < ?`, draftRetention}, // those that are in no record
	{"ratings", `kept_at < ?`, retention},
	{"live_messages", `made_at < ? AND NOT (kind = 'together' AND subject IN (SELECT game_id FROM parties))`, draftRetention},
	{"drills", `used_at < ?`, draftRetention},
	{"reminders", `occasion = 'off' AND asked_at < ?`, draftRetention},
	{"sessions", `expires_at < ?`, 0},
}

// Prune deletes abandoned games, practice boards, drafts, drills, hints, kept ratings and sessions
// that are past their retention, a few at a time so as to hold up no player.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	for _, kind := range stale {
		if err := s.prune(ctx, kind.table, kind.where, now.Add(-kind.after)); err != nil {
			return err
		}
	}
	return s.pruneTraces(ctx, now)
}

// prune leaves the search to a reader, as it may pass over any number of rows that are to stay.
func (s *Store) prune(ctx context.Context, table, where string, cutoff time.Time) error {
	chosen := `rowid IN (SELECT value FROM json_each(?)) AND ` + where
	for {
		found, err := fetch(ctx, s, func(t tx) ([]int64, error) {
			return collect(t, scanOne[int64], `SELECT rowid FROM `+table+` WHERE `+where+` LIMIT ?`, cutoff.UnixMilli(), rowsAtOnce)
		})
		if err != nil || len(found) == 0 {
			return err
		}
		for more := true; more; {
			if err := s.step(ctx, func(t tx) error {
				b := newBudget(t)
				if table == "games" {
					b.each(`SELECT id FROM games NOT INDEXED WHERE `+chosen, []any{jsonColumn{found}, cutoff.UnixMilli()}, b.deleteGame)
				} else {
					b.spend(1, `DELETE FROM `+table+` WHERE rowid IN (SELECT rowid FROM `+table+` NOT INDEXED WHERE `+chosen+` LIMIT ?)`, jsonColumn{found}, cutoff.UnixMilli())
				}
				more = b.spent()
				return b.err
			}); err != nil {
				return err
			}
		}
	}
}
