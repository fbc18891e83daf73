package store

import (
	"context"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Skills returns a player's skills.
func (s *Store) Skills(ctx context.Context, user game.UserID) (coach.Skills, error) {
	return fetch(ctx, s, func(t tx) (coach.Skills, error) { return skillsOf(t, user) })
}

func skillsOf(t tx, user game.UserID) (coach.Skills, error) {
	skills := coach.Skills{}
	_, err := collect(t, func(row scanner) (lesson coach.Lesson, err error) {
		var s coach.Skill
		err = row.Scan(&lesson, &s.Boards, &s.Stage, timeColumn{&s.Due}, &s.Shaky, jsonColumn{&s.Games})
		skills[lesson] = s
		return lesson, err
	}, `SELECT lesson, boards, stage, due_at, shaky, games FROM skills WHERE user_id = ?`, user)
	return skills, err
}

// changeSkills stores the skills that change returns.
func changeSkills(t tx, user game.UserID, change func(coach.Skills) coach.Skills) error {
	skills, err := skillsOf(t, user)
	if err != nil {
		return err
	}
	for lesson, s := range change(skills) {
		if err := t.exec(`REPLACE INTO skills (user_id, lesson, boards, stage, due_at, shaky, games) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			user, lesson, s.Boards, s.Stage, timeValue(s.Due), s.Shaky, jsonColumn{s.Games}); err != nil {
			return err
		}
	}
	return nil
}

// oweStudy lists a game that has just ended, to be counted towards its player's skills.
func oweStudy(t tx, g *game.Game) error {
	return t.exec(`INSERT INTO unstudied (game_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING`, g.ID, g.User)
}

// Unstudied returns the oldest of a player's ended games that has not been counted, or with 0 of anyone's. If there is none, it is ErrNotFound.
func (s *Store) Unstudied(ctx context.Context, user game.UserID) (game.Game, error) {
	oldest, args := `SELECT min(game_id) FROM unstudied`, []any{}
	if user != 0 {
		oldest, args = oldest+` WHERE user_id = ?`, append(args, user)
	}
	return fetch(ctx, s, func(t tx) (game.Game, error) {
		return scanGame(t.row(selectGames+`WHERE games.id = (`+oldest+`)`, args...))
	})
}

// CountStudy stores the skills that a game changes, unless it has been counted or deleted meanwhile.
func (s *Store) CountStudy(ctx context.Context, id game.ID, change func(coach.Skills) coach.Skills) error {
	return s.step(ctx, func(t tx) error {
		user, err := scanOne[game.UserID](t.row(`DELETE FROM unstudied WHERE game_id = ? RETURNING user_id`, id))
		if err != nil {
			return unlessNotFound(err)
		}
		return changeSkills(t, user, change)
	})
}
