package bot

import (
	"context"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// sighting is a pasted grid, told apart from the puzzles that are being competed on.
type sighting struct {
	// puzzle is the grid itself or, for work on a contest, the form of that puzzle which the grid is in.
	puzzle engine.Puzzle
	// entries are what the grid adds to the puzzle's givens, right or wrong.
	entries engine.Grid
	// contested says that the player's attempt at post is still to be decided.
	contested bool
	post      game.Post
}

// recognise is the one door for a paste, so that no command is a way round the clock or the penalties.
func (b *bot) recognise(ctx context.Context, req *request, grid engine.Grid) (s sighting, err error) {
	contests, err := b.db.Contests(ctx, req.User, req.Guild, req.home(), req.at)
	if err != nil {
		return s, err
	}
	contest, form, found := game.Recognise(contests, grid)
	if !found {
		if form, err = openPuzzle(grid); err != nil {
			return s, err
		}
		if contest, found = game.Unmask(contests, form, b.fingerprinter(form)); !found {
			return sighting{puzzle: form}, nil
		}
	}
	attempt, err := b.db.Attempt(ctx, req.User, contest.Post)
	if err != nil {
		return s, err
	}
	if attempt.Ended() || grid == form.Solution {
		s.puzzle, err = openPuzzle(grid)
		return s, err
	}
	s = sighting{puzzle: form, contested: true, post: contest.Post}
	for c := range grid.Filled().AndNot(form.Givens.Filled()).All() {
		s.entries[c] = grid[c]
	}
	return s, nil
}

// fingerprinter remembers the fingerprints of the dailies, and keeps a paste's from crowding them out.
func (b *bot) fingerprinter(paste engine.Puzzle) func(engine.Puzzle) engine.Grid {
	own := sync.OnceValue(func() engine.Grid { return game.Fingerprint(paste) })
	return func(p engine.Puzzle) engine.Grid {
		if p == paste {
			return own()
		}
		return b.fingerprints.getOrMake(p.Solution, func() engine.Grid { return game.Fingerprint(p) })
	}
}
