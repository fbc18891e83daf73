package store

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	drillColumns = `lesson, seed, number, found, tap, tapped, missed, shown, settled`
	selectDrills = `SELECT ` + drillColumns + ` FROM drills WHERE user_id = ? AND `
)

func scanDrill(row scanner) (r drill.Run, err error) {
	err = row.Scan(&r.Lesson, &r.Seed, &r.Number, &r.Found, &r.Tap, &r.Tapped, &r.Missed, &r.Shown, &r.Settled)
	return r, err
}

func saveDrill(t tx, user game.UserID, r drill.Run, now time.Time) error {
	return t.exec(`REPLACE INTO drills (`+drillColumns+`, user_id, used_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Lesson, r.Seed, r.Number, r.Found, r.Tap, r.Tapped, r.Missed, r.Shown, r.Settled, user, now.UnixMilli())
}

// Drill returns a player's drill. One that is anyone else's, or that a later one has replaced, is ErrNotFound.
func (s *Store) Drill(ctx context.Context, user game.UserID, seed int64) (drill.Run, error) {
	return fetch(ctx, s, func(t tx) (drill.Run, error) { return scanDrill(t.row(selectDrills+`seed = ?`, user, seed)) })
}

// BeginDrill stores a new drill, unless the player has an unfinished one of that lesson. It returns whichever they now have.
func (s *Store) BeginDrill(ctx context.Context, user game.UserID, fresh drill.Run, now time.Time) (r drill.Run, err error) {
	err = s.write(ctx, func(t tx) error {
		r, err = scanDrill(t.row(selectDrills+`lesson = ?`, user, fresh.Lesson))
		if unlessNotFound(err) != nil {
			return err
		} else if err != nil || r.Finished() {
			r = fresh
		}
		return saveDrill(t, user, r, now)
	})
	return r, err
}

// ChangeDrill applies change to a player's drill, and counts it towards their skill if that finishes it.
func (s *Store) ChangeDrill(ctx context.Context, user game.UserID, seed int64, now time.Time, change func(*drill.Run)) (r drill.Run, err error) {
	err = s.write(ctx, func(t tx) error {
		if r, err = scanDrill(t.row(selectDrills+`seed = ?`, user, seed)); err != nil || r.Finished() {
			return err
		}
		change(&r)
		if err := saveDrill(t, user, r, now); err != nil || !r.Finished() {
			return err
		}
		return changeSkills(t, user, func(skills coach.Skills) coach.Skills {
			skill := skills[r.Lesson]
			skill.Drilled(r.Found, drill.Length, now)
			return coach.Skills{r.Lesson: skill}
		})
	})
	return r, err
}
