package play

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
)

// The refusals of a duel that its rules do not make.
const (
	errNoDuel      = game.DuelRefusal("duel.refusal.gone")
	errBotOpponent = game.DuelRefusal("duel.refusal.bot")
	errNoDeal      = game.DuelRefusal("duel.refusal.no-copies")
)

// ErrTooManyChallenges comes from further down.
var ErrTooManyChallenges = game.ErrTooManyChallenges

// NotStarted refuses a duel's board during its countdown.
type NotStarted struct{ At time.Time }

func (*NotStarted) Error() string { return "not-started" }

// Duels makes and answers challenges. Games and Lessons then serve each side's board as they do any.
type Duels struct {
	games *Games
	log   *slog.Logger
}

// Challenge is what a duel is made from.
type Challenge struct {
	// Name is the caller's.
	Name string
	// Opponent is 0 if anyone may accept.
	Opponent     game.UserID
	OpponentName string
	// Bot says that the opponent is no person.
	Bot   bool
	Level engine.Level
	Kind  generator.Kind
}

// Challenge offers a duel in the caller's channel.
func (s *Duels) Challenge(ctx context.Context, c Caller, asked Challenge) (game.Duel, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (game.Duel, error) {
		if asked.Bot {
			return game.Duel{}, errBotOpponent
		}
		d, err := game.NewDuel(c.Guild, c.Channel, asked.Level,
			game.Duellist{User: c.User, Name: asked.Name}, game.Duellist{User: asked.Opponent, Name: asked.OpponentName}, c.At)
		if err != nil {
			return d, err
		}
		d.Variety = game.VarietyOf(asked.Kind)
		return s.games.db.AddDuel(ctx, c.act(), d)
	})
}

// Get returns a duel as it stands now, or ErrGone.
func (s *Duels) Get(ctx context.Context, id game.DuelID) (d game.Duel, now time.Time, err error) {
	now = s.games.now()
	d, err = s.games.db.Duel(ctx, id, now)
	return d, now, ifAbsent(err, ErrGone)
}

// Accept deals the copies and starts the countdown. Of two who accept at once, one is refused.
func (s *Duels) Accept(ctx context.Context, c Caller, name string, id game.DuelID) (game.Duel, error) {
	return attend(ctx, s.games.people, c, func(ctx context.Context) (game.Duel, error) {
		d, err := s.games.db.Duel(ctx, id, c.At)
		if err != nil || d.AcceptedBy(c.User) {
			return d, ifAbsent(err, errNoDuel)
		}
		if err := s.games.db.MayAcceptDuel(ctx, c.act(), &d); err != nil {
			return d, err
		}
		c.Guild, c.Channel = d.Guild, d.Channel
		copies, err := s.deal(ctx, c, generator.Request{Level: d.Level, Kind: d.Variety.Kind()})
		if err != nil {
			return d, err
		}
		fingerprint := game.Fingerprint(copies[0].Puzzle)
		c.At = s.games.now() // the time that dealing took is not the players'
		d, err = s.games.db.AcceptDuel(ctx, c.act(), id, name, copies, fingerprint)
		return d, ifAbsent(err, errNoDuel)
	})
}

// deal returns a fresh puzzle, which nobody has seen, and a disguise of it.
func (s *Duels) deal(ctx context.Context, c Caller, asked generator.Request) (copies [2]game.Puzzle, err error) {
	p, err := s.games.posts.fresh(ctx, c, asked)
	if err != nil {
		return copies, err
	}
	copies = [2]game.Puzzle{p, p}
	if copies[1].Puzzle, err = s.games.deal(ctx, c, game.Post{Puzzle: p}); errors.Is(err, ErrNoCopy) {
		err = errNoDeal
	}
	return copies, err
}

// Decline refuses a challenge, or withdraws one's own.
func (s *Duels) Decline(ctx context.Context, c Caller, id game.DuelID) (game.Duel, error) {
	d, err := s.games.db.DeclineDuel(ctx, c.act(), id)
	return d, ifAbsent(err, errNoDuel)
}

// Open returns the caller's board, or *NotStarted.
func (s *Duels) Open(ctx context.Context, c Caller, id game.DuelID) (Table, error) {
	d, err := s.games.db.Duel(ctx, id, c.At)
	if err != nil {
		return Table{}, ifAbsent(err, errNoDuel)
	}
	own, err := d.GameOf(c.User)
	if err != nil {
		return Table{}, err
	}
	return s.games.Resume(ctx, c, own)
}

// Rematch challenges the caller's rival in a duel that is over, or accepts if the rival has asked first.
// It returns the next duel, which is posted in the last one's channel.
func (s *Duels) Rematch(ctx context.Context, c Caller, name string, id game.DuelID) (game.Duel, error) {
	c.Channel = 0
	next, _, err := s.RematchInReply(ctx, c, name, id)
	return next, err
}

// RematchInReply is Rematch for a caller who can post in their channel, and says whether it is left to them to post it.
func (s *Duels) RematchInReply(ctx context.Context, c Caller, name string, id game.DuelID) (next game.Duel, toPost bool, err error) {
	next, err = attend(ctx, s.games.people, c, func(ctx context.Context) (game.Duel, error) {
		next, made, err := s.games.db.OfferRematch(ctx, c.act(), id, name, c.Channel)
		if err == nil && next.MayAccept(c.User) == nil {
			return s.Accept(ctx, c, name, next.ID)
		}
		toPost = made && next.Channel == c.Channel
		return next, ifAbsent(err, errNoDuel)
	})
	return next, toPost, err
}

// Record returns how a duel's winner has done against its loser, that duel included.
func (s *Duels) Record(ctx context.Context, d *game.Duel) (game.DuelRecord, error) {
	winner := d.Winner()
	if winner == nil {
		return game.DuelRecord{}, nil
	}
	loser := d.Facing(winner).User
	records, err := s.games.db.DuelRecords(ctx, winner.User, loser, d.Guild, 1)
	if len(records) == 0 || records[0].Rival != loser {
		return game.DuelRecord{}, err
	}
	return records[0], err
}

// addDuel gives a duel's game its duel, and a rematch that stands.
func (s *Games) addDuel(ctx context.Context, c Caller, t *Table) error {
	if t.Kind != game.Duelled {
		return nil
	} else if err := started(&t.Game, c); err != nil {
		*t = Table{}
		return err
	}
	d, err := s.db.Duel(ctx, t.DuelID, c.At)
	if err != nil {
		return ifAbsent(err, nil)
	} else if t.Duel = &d; d.Rematch == 0 {
		return nil
	}
	next, err := s.db.Duel(ctx, d.Rematch, c.At)
	if err == nil && !next.Over() {
		t.Rematch = &next
	}
	return ifAbsent(err, nil)
}

func started(g *game.Game, c Caller) error {
	if g.CountingDown(c.At) {
		return &NotStarted{g.OpenedAt}
	}
	return nil
}
