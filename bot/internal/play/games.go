package play

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Games opens, plays and finishes games.
type Games struct {
	texts  *Texts
	db     *store.Store
	door   *door
	posts  *Posts
	people *People
	deals  *work.Queue
	now    func() time.Time
}

// Table is a game as its player is to see it.
type Table struct {
	game.Game
	// Outcome is set once the game is over.
	Outcome game.Outcome
	Remarks []Remark
	// Duel is set for a game of one, and Rematch while that has one which waits or runs.
	Duel, Rematch *game.Duel
}

// Remark is something to be said beside a game.
type Remark string

// The remarks.
const (
	DayOver         Remark = "day-over"
	FreshCopy       Remark = "fresh-copy"
	BegunUnshuffled Remark = "begun-unshuffled"
	OneTry          Remark = "one-try"
	Resumed         Remark = "resumed"
	TookEntries     Remark = "took-entries"
	StaleUndo       Remark = "stale-undo"
	UndidEarlier    Remark = "undid-earlier"
	BoardFull       Remark = "board-full"
	AfterGivingUp   Remark = "after-giving-up"
	AimMet          Remark = "aim-met"
	AlreadyCounted  Remark = "already-counted"
	MarksAreNotes   Remark = "marks-are-notes"
	HadBeforehand   Remark = "had-beforehand"
	SecondGo        Remark = "second-go"
)

func (t *Table) remarkIf(applies bool, remark Remark) {
	if applies {
		t.Remarks = append(t.Remarks, remark)
	}
}

// Solution returns the solution of a game that is over, and the givens that it ended on.
func (t Table) Solution() (engine.Puzzle, bool) {
	if !t.Ended() {
		return engine.Puzzle{}, false
	}
	return t.EndedOn(), true
}

// EndedOn returns the form of its puzzle that a game ended on.
func (t Table) EndedOn() engine.Puzzle {
	if t.Ending == game.SolvedOriginal && !game.Unchecked(t.Board.Puzzle) {
		return t.Original.Puzzle
	}
	return t.Board.Final()
}

// HasCard reports whether the game is a solve that may be shown off.
func (t Table) HasCard() bool { return t.Counted() && t.Outcome.Result.Status != game.Voided }

func (s *Games) table(ctx context.Context, c Caller, g game.Game) (t Table, err error) {
	if t.Game = g; g.Ended() {
		t.Outcome, err = s.db.Outcome(ctx, g, c.Guild)
	}
	if err == nil {
		err = s.addDuel(ctx, c, &t)
	}
	t.remarkIf(g.Full(), BoardFull)
	return t, err
}

// Get returns one of the caller's games as it is.
func (s *Games) Get(ctx context.Context, c Caller, id game.ID) (Table, error) {
	g, err := s.db.Game(ctx, c.User, id)
	if err != nil {
		return Table{}, ifAbsent(err, ErrNotYours)
	}
	return s.table(ctx, c, g)
}

// Look is Get for a front end that can name any game, and not only one whose board it was sent.
// Nobody sees a board before it is dealt, or while its clock waits.
func (s *Games) Look(ctx context.Context, c Caller, id game.ID) (Table, error) {
	t, err := s.Get(ctx, c, id)
	switch {
	case err != nil || t.Ended():
		return t, err
	case !t.Opened():
		return Table{}, ErrNotYours
	case t.Unseen:
		c.Act = -c.Act // the act itself is left for what the caller goes on to do
		return s.Resume(ctx, c, id)
	}
	return t, nil
}

// Listed is an open game in a player's list.
type Listed struct {
	game.Game
	Used time.Time
	// Post is the game's own in the caller's server, and has no ID if there is none.
	Post game.Post
}

// isListed leaves out a draft that is empty or has become a game.
func isListed(g *game.Game) bool {
	return g.Kind != game.Draft || g.Board.Entries != g.Played && g.Board.Entries != engine.Grid{}
}

// List returns the caller's open games, the latest used first.
func (s *Games) List(ctx context.Context, c Caller) ([]Listed, error) {
	list, err := s.open(ctx, c)
	for i := 0; i < len(list) && err == nil; i++ {
		list[i].Post, err = s.Origin(ctx, c, &list[i].Game)
	}
	return list, err
}

// open is List without the posts.
func (s *Games) open(ctx context.Context, c Caller) (list []Listed, err error) {
	games, used, err := s.db.OpenGames(ctx, c.User)
	for i := 0; i < len(games) && err == nil; i++ {
		if isListed(&games[i]) && !games[i].CountingDown(c.At) {
			list = append(list, Listed{Game: games[i], Used: used[i]})
		}
	}
	return list, err
}

// Back resumes the caller's one open game. If they have several or none, or only a practice board, it lists them instead.
func (s *Games) Back(ctx context.Context, c Caller) (*Table, []Listed, error) {
	list, err := s.List(ctx, c)
	if err != nil || len(list) != 1 || list[0].Kind == game.Practice {
		return nil, list, err
	}
	t, err := s.Resume(ctx, c, list[0].ID)
	return &t, nil, err
}

// Resume returns a game, and makes it the one that a bare request for a hint is about.
func (s *Games) Resume(ctx context.Context, c Caller, id game.ID) (Table, error) {
	t, err := s.change(ctx, c, id, func(g *game.Game) error {
		g.Show(s.now())
		return nil
	})
	if err != nil {
		return t, err
	}
	return t, s.remarkOnDay(ctx, c, &t)
}

func (s *Games) remarkOnDay(ctx context.Context, c Caller, t *Table) error {
	if t.Day == 0 || t.Ended() {
		return nil
	}
	over, err := s.posts.dayIsOver(ctx, c, &t.Game)
	t.remarkIf(over, DayOver)
	return err
}

// Settle takes the news that the answer to a request never reached the caller, or that it has after all.
// They pay nothing for help that they did not get, and no clock runs on a copy that they have not seen.
func (s *Games) Settle(ctx context.Context, c Caller, arrived bool) error {
	c.At = s.now()
	return s.db.Settle(ctx, c.act(), arrived)
}
