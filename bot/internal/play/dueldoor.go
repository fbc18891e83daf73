package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// errInDuel is for any use of a running duel's puzzle but on one's own copy, at its price.
const errInDuel = game.DuelRefusal("duel.refusal.in-play")

// duelOf knows the puzzle of a duel that runs. A duellist may bring their own copy to be played, answered or hinted at its price.
// All else is refused, and alike whether the grid's entries are right or wrong: the rival's copy, a friend's help, or a disguise.
func (d *door) duelOf(ctx context.Context, c Caller, sample *game.Sample, grid engine.Grid, alone engine.Puzzle, to purpose) (p paste, found bool, err error) {
	copies, err := d.db.DuelCopies(ctx, c.User, c.Guild)
	if err != nil || len(copies) == 0 {
		return p, false, err
	}
	match, found := game.RecogniseCopy(copies, sample, c.User)
	switch {
	case found && match.User == c.User && (to == toHint || to == toPlay || to == toSubmit):
		p = workOn(match.Puzzle, grid)
		p.nature = duelCopy
		p.game, err = d.db.Game(ctx, c.User, match.Game)
		return p, true, err
	case !found && to != toSubmit && alone != engine.Puzzle{}:
		found, err = d.db.IsDuelled(ctx, game.Fingerprint(alone))
	}
	if found {
		err = errInDuel
	}
	return p, false, err
}
