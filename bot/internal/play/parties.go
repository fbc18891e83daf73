package play

import (
	"context"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
)

const (
	// ErrLiveTogether refuses to share a puzzle that is being competed on.
	ErrLiveTogether Refusal = "live-together"
	// ErrNoParty is for a shared board that has been deleted, or is another channel's.
	ErrNoParty Refusal = "no-party"
)

// HintFollowed is for a friend's hint that no longer stands.
const HintFollowed Remark = "hint-followed"

// These refusals of a shared board come from further down.
var (
	ErrPartyFull      = game.ErrPartyFull
	ErrPartyOver      = game.ErrPartyOver
	ErrRemoved        = game.ErrRemoved
	ErrLeft           = game.ErrLeft
	ErrNotHost        = game.ErrNotHost
	ErrNotRemovable   = game.ErrNotRemovable
	ErrTooManyParties = game.ErrTooManyParties
)

// Parties starts shared boards, and says who plays them. Games and Lessons then serve each player as they do anyone.
type Parties struct {
	games *Games
	// gathering is held from finding that a channel has no board until it has one.
	gathering sync.Mutex
}

// Wish is the puzzle for a shared board: a paste if there is one, or else a fresh one of a level and a kind.
type Wish struct {
	Level engine.Level
	Kind  generator.Kind
	Paste *Reading
}

// Start opens a shared board in the caller's channel, with them as its host.
func (s *Parties) Start(ctx context.Context, c Caller, name string, wish Wish) (Table, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (Table, error) {
		p, work, err := s.puzzleFor(ctx, c, wish)
		if err != nil {
			return Table{}, err
		}
		return s.add(ctx, c, name, p, work)
	})
}

func (s *Parties) add(ctx context.Context, c Caller, name string, p game.Puzzle, work game.Position) (Table, error) {
	g, err := s.games.db.AddParty(ctx, c.act(), game.NewTogether(c.User, name, c.Guild, c.Channel, p, work, s.games.now()))
	return Table{Game: g}, err
}

// Gather joins the board that the caller is offered, or else starts one of a level. Two who ask at once get the same one.
func (s *Parties) Gather(ctx context.Context, c Caller, name string, level engine.Level) (Table, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (t Table, err error) {
		offer, found, err := s.Offered(ctx, c)
		if err == nil && !found {
			var p game.Puzzle
			if p, _, err = s.puzzleFor(ctx, c, Wish{Level: level}); err != nil {
				return t, err
			}
			s.gathering.Lock()
			defer s.gathering.Unlock()
			if offer, found, err = s.Offered(ctx, c); err == nil && !found {
				return s.add(ctx, c, name, p, game.Position{})
			}
		}
		if err != nil {
			return t, err
		}
		return s.Join(ctx, c, name, offer.ID)
	})
}

// Posted returns a shared board as its post shows it to everyone.
func (s *Parties) Posted(ctx context.Context, id game.ID) (game.Game, error) {
	g, err := s.games.db.Party(ctx, 0, id)
	return g, ifAbsent(err, ErrNoParty)
}

func (s *Parties) puzzleFor(ctx context.Context, c Caller, wish Wish) (game.Puzzle, game.Position, error) {
	if wish.Paste == nil {
		p, err := s.games.posts.fresh(ctx, c, generator.Request{Level: wish.Level, Kind: wish.Kind})
		return p, game.Position{}, err
	}
	read := *wish.Paste
	p, err := s.admit(ctx, c, read)
	if err == nil && !read.Unsure.Empty() {
		err = ErrUnsure
	}
	if err != nil {
		return game.Puzzle{}, game.Position{}, err
	}
	p = workOn(p.puzzle, read.Grid)
	p.about = read.About
	if p.sift(read); game.Finishes(p.puzzle, p.grid()) {
		return game.Puzzle{}, game.Position{}, &BadGrid{Flaw: AlreadySolved, Rules: read.Rules, Grid: p.grid()}
	}
	own, err := s.games.newOwn(ctx, c, p)
	return own.Original, p.forOwnBoard(), err
}

// admit refuses a contest, decided or not.
func (s *Parties) admit(ctx context.Context, c Caller, read Reading) (paste, error) {
	p, err := s.games.door.admit(ctx, c, read, toSet)
	if err == nil && p.nature == contest {
		err = ErrLiveTogether
	}
	return p, err
}

// Invitation is a shared board as someone in its channel sees it.
type Invitation struct {
	game.Game
	Joined bool
}

// Offered returns the open board of the caller's channel that was played last, unless they have been removed from it.
func (s *Parties) Offered(ctx context.Context, c Caller) (inv Invitation, found bool, err error) {
	open, err := s.games.db.OpenParties(ctx, c.User, c.Channel)
	for _, g := range open {
		if !g.Party.Bars(c.User) {
			return Invitation{g, g.Party.Has(c.User)}, true, err
		}
	}
	return inv, false, err
}

// Join seats the caller at a shared board of their channel, or returns them to it.
func (s *Parties) Join(ctx context.Context, c Caller, name string, id game.ID) (Table, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (Table, error) {
		g, err := s.games.db.Party(ctx, c.User, id)
		switch {
		case err != nil || g.Party.Has(c.User):
		case g.Party.Channel != c.Channel:
			err = ErrNoParty
		case !g.Ended():
			// It may have become a contest since, or be one that the caller is in the middle of.
			_, err = s.admit(ctx, c, Whole(g.Original))
		}
		if err == nil {
			g, err = s.games.db.Join(ctx, c.act(), id, name)
		}
		if err != nil {
			return Table{}, ifAbsent(err, ErrNoParty)
		}
		return s.games.table(ctx, c, g)
	})
}

// Leave takes the caller off a shared board that goes on.
func (s *Parties) Leave(ctx context.Context, c Caller, id game.ID) error {
	t, err := s.change(ctx, c, id, (*game.Game).Leave)
	if err == nil && t.Ended() {
		err = ErrPartyOver
	}
	return err
}

// Remove is for the host to bar a player, and perhaps take back all their moves.
func (s *Parties) Remove(ctx context.Context, c Caller, id game.ID, who board.Player, takeBack bool) (Table, error) {
	return s.change(ctx, c, id, func(g *game.Game) error { return g.Remove(who, takeBack, c.At) })
}

func (s *Parties) change(ctx context.Context, c Caller, id game.ID, change func(*game.Game) error) (Table, error) {
	return s.games.change(ctx, c, id, func(g *game.Game) error {
		if g.Party == nil {
			return ErrNoParty
		}
		return change(g)
	})
}

// Shared returns the hint that stands on a shared board, as far as it has been shown, or ErrStale. It stores nothing.
func (s *Lessons) Shared(ctx context.Context, c Caller, id game.ID) (Hint, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (Hint, error) {
		t, err := s.games.Get(ctx, c, id)
		if err != nil {
			return Hint{}, err
		}
		shared, stands := t.SharedHint()
		if !stands {
			return Hint{}, ErrStale
		}
		h, err := s.db.Hint(ctx, c.User, shared.ID)
		if err != nil {
			return Hint{}, ifAbsent(err, ErrStale)
		}
		h.Way = shared.Way
		_, found, err := s.find(ctx, c, h)
		return Hint{ID: h.ID, Lesson: found.lesson, Way: h.Way, Game: t.Game, Paid: hint.Grade(shared.Grade)}, err
	})
}
