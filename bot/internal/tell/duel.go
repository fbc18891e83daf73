package tell

import (
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Duellist names one side of a duel.
func Duellist(s *game.Duellist) any {
	if s.User == 0 {
		return strong(phrase.Of("duel.former-player"))
	}
	return strong(Player(s.User, s.Name))
}

// DuelProgress is what anyone may know of one side: its time once it has solved, and until then only a count of cells.
func DuelProgress(d *game.Duel, s *game.Duellist) phrase.Phrase {
	switch {
	case s.Solved && s.Help.Penalty > 0:
		return phrase.Of("duel.progress.solved-with-penalty", "Player", Duellist(s), "Time", strong(s.Time), "Paid", PenaltyPaid(s.Help))
	case s.Solved:
		return phrase.Of("duel.progress.solved", "Player", Duellist(s), "Time", strong(s.Time))
	case d.Ending == game.DuelResigned && !s.Won:
		return phrase.Of("duel.progress.gave-up", "Player", Duellist(s))
	case d.Over():
		return phrase.Of("duel.progress.had-filled", "Player", Duellist(s), "Filled", s.Filled, "Count", d.Cells)
	}
	return phrase.Of("duel.progress.filled", "Player", Duellist(s), "Filled", s.Filled, "Count", d.Cells)
}

// DuelResult says how a duel ended.
func DuelResult(d *game.Duel) phrase.Phrase {
	switch d.Ending {
	case game.DuelDeclined:
		return phrase.Of("duel.result.declined", "Player", Duellist(&d.Sides[1]))
	case game.DuelWithdrawn:
		return phrase.Of("duel.result.withdrawn")
	case game.DuelLapsed:
		return phrase.Of("duel.result.lapsed")
	case game.DuelAbandoned:
		return phrase.Of("duel.result.abandoned", "Time", d.Patience())
	}
	return phrase.Of("duel.result.won", "Player", Duellist(d.Winner()))
}

// Rivalry tells a duellist how their duel stands, beside their board or its finish.
func Rivalry(d *game.Duel, user game.UserID) phrase.Text {
	own, rival := d.Own(user), d.Rival(user)
	said := phrase.Text{DuelProgress(d, rival)}
	switch {
	case own.Won:
		return append(said, phrase.Of("duel.result.you-won"))
	case d.Over():
		return append(said, DuelResult(d))
	case own.Solved:
		return append(said, phrase.Of("duel.rival-may-win", "Time", own.Time))
	case rival.Solved:
		return append(said, phrase.Of("duel.you-may-win"))
	}
	return said
}
