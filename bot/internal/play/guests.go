package play

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// What a guest is refused. Its rules are not all known, and its solution is only its setter's word.
const (
	ErrGuestUnrated  Refusal = "guest-unrated"
	ErrGuestUnhinted Refusal = "guest-unhinted"
	// ErrUnchecked is for Check, and ErrUnranked for a contest, where no solution is stored.
	ErrUnchecked Refusal = "unchecked"
	ErrUnranked  Refusal = "unranked"
	// ErrNeedsLevel is for a daily, and ErrOwnLevel for a level that is given to any puzzle but a guest.
	ErrNeedsLevel Refusal = "needs-level"
	ErrOwnLevel   Refusal = "own-level"
)

// guestOf takes a reading's solution on trust.
func guestOf(read Reading) (engine.Puzzle, error) {
	p := engine.Puzzle{Rules: read.Rules, Givens: read.Givens(), Solution: read.Solution}
	if p.Givens.Filled() == p.Rules.Cells() {
		return p, &BadGrid{Flaw: AlreadySolved, Rules: p.Rules, Grid: p.Givens}
	}
	return p, nil
}

// refuseGuest comes before the door looks at any contest, so that nothing is charged or told.
func refuseGuest(rules engine.Rules, to purpose) error {
	switch {
	case rules.IsGuest() && to == toRate:
		return ErrGuestUnrated
	case rules.IsGuest() && to == toHint:
		return ErrGuestUnhinted
	}
	return nil
}

func vetGuest(p engine.Puzzle, e Entry) (game.Puzzle, error) {
	if game.Unchecked(p) {
		return game.Puzzle{}, ErrUnranked
	}
	e.About.Level = e.Level
	return game.Puzzle{Puzzle: p, About: e.About}, nil
}
