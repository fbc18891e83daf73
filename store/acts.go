package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Act is one thing that a player did. Each is stored whole or not at all, and changes a game once however often it comes.
type Act struct {
	ID   game.ActID
	User game.UserID
	// Name is what they are called in the server, or empty.
	Name string
	// Guild is 0 in a direct message.
	Guild game.GuildID
	At    time.Time
	// Page is the board in a browser that it came from, or empty.
	Page string
	// Others tells the watcher who else's games it changed.
	Others []game.UserID
}

// Watch has a function hear of each act once it is stored. It must not block.
func (s *Store) Watch(stored func(Act)) { s.watcher.Store(&stored) }

// act is write for a change to a player's games.
func (s *Store) act(ctx context.Context, act Act, change func(tx) error) error {
	err := s.writeInBatch(ctx, func(t tx) error {
		t.act = &act
		return change(t)
	})
	if stored := s.watcher.Load(); stored != nil && err == nil {
		(*stored)(act)
	}
	return err
}

// AddGame stores a game that is the player's own affair, and returns it with its ID.
func (s *Store) AddGame(ctx context.Context, act Act, g game.Game) (game.Game, error) {
	err := s.act(ctx, act, func(t tx) error {
		last, err := scanGame(t.row(selectGames+`WHERE user_id = ? ORDER BY used_at DESC, games.id DESC LIMIT 1`, act.User))
		if err == nil && !last.Admit(act.ID) {
			g = last
			return nil
		}
		g.Admit(act.ID)
		return errors.Join(unlessNotFound(err), saveGame(t, &g, act.At))
	})
	return g, err
}

// Change applies change to a player's game, and returns the game as it then is.
// Anyone else's is ErrNotFound. If change fails, nothing is stored.
func (s *Store) Change(ctx context.Context, act Act, id game.ID, change func(*game.Game) error) (g game.Game, err error) {
	err = s.act(ctx, act, func(t tx) error {
		if g, err = ownGame(t, act.User, id); err != nil {
			return err
		}
		return apply(t, act, &g, game.Post{}, change)
	})
	return g, err
}

// Enter applies change to a player's one attempt at a post's puzzle, and enters it on that post.
// A post with no ID stands for the puzzle alone.
func (s *Store) Enter(ctx context.Context, act Act, post game.Post, change func(*game.Game)) (game.Game, error) {
	return s.enter(ctx, act, post, func(_ tx, g *game.Game) error {
		change(g)
		return nil
	})
}

// Submit records an answer to a post or to the player's copy of it, right or wrong. repeat says that the game had ended before.
func (s *Store) Submit(ctx context.Context, act Act, post game.Post, answer engine.Grid) (g game.Game, repeat bool, err error) {
	g, err = s.enter(ctx, act, post, func(t tx, g *game.Game) error {
		repeat = g.Ended()
		g.Answer(answer, act.At)
		return t.exec(`INSERT INTO submissions (game_id, act, grid, correct, submitted_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			g.ID, act.ID, g.Board.Rules.Line(answer), game.Finishes(g.Target(answer), answer), act.At.UnixMilli())
	})
	return g, repeat, err
}

func (s *Store) enter(ctx context.Context, act Act, post game.Post, change func(tx, *game.Game) error) (g game.Game, err error) {
	err = s.act(ctx, act, func(t tx) error {
		if g, err = attemptOrNew(t, act.User, post); err == nil && g.ID == 0 {
			err = saveGame(t, &g, act.At)
		}
		if err != nil {
			return err
		}
		return apply(t, act, &g, post, func(g *game.Game) error { return change(t, g) })
	})
	return g, err
}

// Settle tells the game that an act changed, if there is one, whether the act's answer arrived.
func (s *Store) Settle(ctx context.Context, act Act, arrived bool) error {
	// The search decodes many games, so it is left to a reader.
	games, err := fetch(ctx, s, func(t tx) ([]game.Game, error) {
		return collect(t, scanGame, selectGames+`WHERE user_id = ? AND ending = 0 ORDER BY used_at DESC LIMIT ?`, act.User, nearMissWindow)
	})
	i := slices.IndexFunc(games, func(g game.Game) bool { return g.Settle(act.ID, arrived, act.At) })
	if err != nil || i < 0 {
		return err
	}
	return s.act(ctx, act, func(t tx) error {
		g, err := ownGame(t, act.User, games[i].ID)
		if err != nil || !g.Settle(act.ID, arrived, act.At) {
			return unlessNotFound(err)
		}
		return saveGame(t, &g, act.At)
	})
}
