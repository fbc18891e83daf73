package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// WrongAnswer refuses a submitted grid.
type WrongAnswer struct {
	Game   game.Game
	Answer engine.Grid
	// Slip says that it is the bare givens or a miscopy of them, which costs nothing.
	Slip bool
	// Repeat says that the same answer has been paid for.
	Repeat bool
	// BeforeCopy says that a copy which is yet to be dealt will not inherit the penalty.
	BeforeCopy bool
}

func (*WrongAnswer) Error() string { return "wrong-answer" }

// Submit takes a whole grid as the answer to a post, a copy of it, or any open game of the caller's.
func (s *Games) Submit(ctx context.Context, c Caller, read Reading) (Table, error) {
	answer := read.Grid
	return attend(ctx, s.people, c, func(ctx context.Context) (Table, error) {
		p, err := s.door.admit(ctx, c, Reading{Rules: read.Rules, Position: game.Position{Grid: answer}}, toSubmit)
		if err != nil {
			return Table{}, err
		}
		g, repeat := p.game, false
		switch {
		case p.nature == ownGame, p.nature == duelCopy:
			g, err = s.answerOwn(ctx, c, p, answer)
		case g.HasCopy() && g.Board.Rules.Classic() && !g.Ended() && answer == g.Original.Solution:
			err = &WouldForfeit{g.ID}
		default:
			g, repeat, err = s.answerPost(ctx, c, p, answer)
		}
		if err != nil {
			return Table{}, err
		}
		if target := g.Target(answer); !game.Finishes(target, answer) {
			return Table{}, &WrongAnswer{
				Game: g, Answer: answer, Slip: game.IsSlip(target.Givens, answer),
				Repeat: g.Wrong == p.game.Wrong, BeforeCopy: p.post.Shuffled && !g.Opened(),
			}
		}
		t, err := s.table(ctx, c, g)
		t.remarkIf(!g.Solved(), AfterGivingUp)
		t.remarkIf(g.Solved() && repeat && t.Outcome.Result.Status.Stands(), AlreadyCounted)
		return t, err
	})
}

func (s *Games) answerPost(ctx context.Context, c Caller, p paste, answer engine.Grid) (game.Game, bool, error) {
	if p.post.ID != 0 && p.post.IsDaily() && p.game.ID == 0 {
		over, err := s.posts.isOver(ctx, c, p.post)
		if err != nil {
			return p.game, false, err
		}
		// Nobody knows when they took it from the archive, so it is untimed, as the posted grid of a shuffled daily is.
		p.post.Shuffled = p.post.Shuffled || over
	}
	return s.db.Submit(ctx, c.act(), p.post, answer)
}

func (s *Games) answerOwn(ctx context.Context, c Caller, p paste, answer engine.Grid) (g game.Game, err error) {
	if g = p.game; g.Kind == game.Draft {
		if g, err = s.newOwn(ctx, c, paste{puzzle: p.puzzle}); err != nil {
			return g, err
		}
		g.SeenAt = p.game.SeenAt
		opening := c.act()
		opening.ID = -opening.ID // an act changes a game once, and the answer needs this one
		if g, err = s.db.AddGame(ctx, opening, g); err == nil {
			err = s.shelve(ctx, c, &p.game)
		}
		if err != nil {
			return g, err
		}
	}
	return s.db.Change(ctx, c.act(), g.ID, func(g *game.Game) error {
		if g.Party != nil && answer == g.Board.Solution && !g.Ended() && !g.Full() {
			return g.Edit(c.At, func(b *game.Board) error { return b.Fill(game.Position{Grid: answer}) }) // so that the digits are somebody's
		}
		g.Answer(answer, c.At)
		return nil
	})
}

// Forfeit confirms the answer that WouldForfeit held back, and so ends the attempt on the posted grid.
// A front end must offer it only after that refusal.
func (s *Games) Forfeit(ctx context.Context, c Caller, id game.ID) (Table, error) {
	t, err := s.Get(ctx, c, id)
	if err != nil || t.Ended() || !t.HasCopy() || !t.Board.Rules.Classic() {
		return t, err
	}
	g, _, err := s.db.Submit(ctx, c.act(), game.Post{Puzzle: t.Original, Day: t.Day}, t.Original.Solution)
	if err != nil {
		return t, err
	}
	return s.table(ctx, c, g)
}
