package web

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// duel is what a duellist's page is told. Of the rival's board that is only a count.
type duel struct {
	Rival       string `json:"rival"`
	Cells       int    `json:"cells"`
	Filled      int    `json:"filled"`
	RivalFilled int    `json:"rivalFilled"`
	// Standing is news that the game's own finish does not carry.
	Standing string       `json:"standing,omitempty"`
	Rematch  rematchStage `json:"rematch,omitempty"`
	// Next is the player's game in a rematch that is agreed, and StartsIn the seconds until it may be opened.
	Next     game.ID `json:"next,string,omitempty"`
	StartsIn float64 `json:"startsIn"`
}

type rematchStage string

const (
	rematchOpen    rematchStage = "open"
	rematchOffered rematchStage = "offered"
	rematchAsked   rematchStage = "asked"
	rematchAgreed  rematchStage = "agreed"
)

// addDuel also puts the duel's result in the game's finish, if it has one.
func (r *request) addDuel(shown *table, t *play.Table) {
	d := t.Duel
	if d == nil {
		return
	}
	own, rival := d.Own(t.User), d.Rival(t.User)
	shown.Duel = &duel{Rival: r.words.Tell(tell.Duellist(rival)), Cells: d.Cells, Filled: own.Filled, RivalFilled: rival.Filled}
	// The first sentence is the rival's progress, and the last what follows from it.
	said := tell.Rivalry(d, t.User)
	progress, upshot := said[0], said[len(said)-1]
	var standing phrase.Text
	switch {
	case t.Ended() && d.Over():
		shown.Finish.Title, shown.Finish.Lines = r.words.Tell(upshot), append(shown.Finish.Lines, r.words.Tell(progress))
	case t.Ended():
		shown.Finish.Lines = append(shown.Finish.Lines, r.words.Tell(upshot))
	case d.Over() && t.Rematch != nil:
		standing = phrase.Text{upshot}
	case d.Over():
		standing = append(said, phrase.Of("duel.play-on"))
	case rival.Solved:
		standing = said
	}
	switch next := t.Rematch; {
	case !d.Over() || rival.User == 0:
	case next == nil:
		shown.Duel.Rematch = rematchOpen
	case next.Running():
		shown.Duel.Rematch, shown.Duel.Next = rematchAgreed, next.Own(t.User).Game
		shown.Duel.StartsIn = max(0, next.StartsAt.Sub(r.server.Now()).Seconds())
	case next.MayAccept(t.User) == nil:
		shown.Duel.Rematch, standing = rematchAsked, append(standing, phrase.Of("site.rematch-asked", "Player", tell.Duellist(rival)))
	default:
		shown.Duel.Rematch, standing = rematchOffered, append(standing, phrase.Of("site.rematch-offered", "Player", tell.Duellist(rival)))
	}
	shown.Duel.Standing = r.words.Tell(standing)
}

// askRematch offers one, or accepts the rival's offer.
func askRematch(ctx context.Context, r *request, t play.Table) (any, error) {
	if t.Duel == nil {
		return nil, play.ErrStale
	}
	_, err := r.Duels.Rematch(ctx, r.Caller, r.Name, t.Duel.ID)
	return struct{}{}, err
}

// declineRematch also withdraws one's own offer.
func declineRematch(ctx context.Context, r *request, t play.Table) (_ any, err error) {
	if t.Rematch != nil {
		_, err = r.Duels.Decline(ctx, r.Caller, t.Rematch.ID)
	}
	return struct{}{}, err
}
