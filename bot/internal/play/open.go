package play

import (
	"context"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// OpenPost opens or resumes the caller's one attempt at a post's puzzle.
func (s *Games) OpenPost(ctx context.Context, c Caller, ref Ref) (Table, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (Table, error) {
		post, err := s.posts.find(ctx, c, ref)
		if err != nil {
			return Table{}, err
		}
		return s.openAttempt(ctx, c, post)
	})
}

func (s *Games) openAttempt(ctx context.Context, c Caller, post game.Post) (Table, error) {
	g, err := s.db.Attempt(ctx, c.User, post)
	dealt, fresh := post.Puzzle.Puzzle, !g.Opened() || g.Unseen
	if err == nil && !g.Opened() && !g.Ended() && post.Shuffled {
		dealt, err = s.deal(ctx, c, post)
	}
	if err != nil {
		return Table{}, err
	}
	if post.ID != 0 && post.IsDaily() && !g.Opened() {
		if over, err := s.posts.isOver(ctx, c, post); err != nil {
			return Table{}, err
		} else if over {
			post.PostedAt = s.now() // a game from the archive is timed from now
		}
	}
	// The clock is read now, so the time that dealing took is not the player's.
	if g, err = s.db.Enter(ctx, c.act(), post, func(g *game.Game) { g.Open(dealt, s.now()) }); err != nil {
		return Table{}, err
	}
	t, err := s.table(ctx, c, g)
	if err != nil || g.Ended() {
		return t, err
	}
	err = s.remarkOnDay(ctx, c, &t)
	t.remarkIf(post.TimedFromPlay() && !g.HasCopy(), BegunUnshuffled)
	t.remarkIf(post.Shuffled && !post.Hidden() && g.HasCopy() && fresh && !g.Barred, FreshCopy)
	t.remarkIf(post.Hidden() && g.HasCopy() && fresh && !g.Barred, FreshVariant)
	t.remarkIf(g.Barred, SecondGo)
	t.remarkIf(post.Credit.Member && (g.Spoilt || post.Credit.Names(c.User)), HadBeforehand)
	return t, err
}

// hardestRechecked is the highest rating of a member's puzzle whose copies are rated again. Past it, a crowd would wait too long.
const hardestRechecked engine.Rating = 90

func (s *Games) deal(ctx context.Context, c Caller, post game.Post) (dealt engine.Puzzle, err error) {
	p := post.Puzzle
	random, found := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), false
	if !p.Rules.Classic() {
		return game.Turn(p.Puzzle, random), nil
	}
	err = s.deals.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		dealt, found = game.Deal(limited, p, random, func(disguised engine.Puzzle) engine.Rating {
			if post.Credit.Member && p.Rating > hardestRechecked {
				return p.Rating
			}
			if result := logic.Rate(limited, disguised, logic.Options{Ceiling: p.Rating}); result.Exact {
				return result.ER
			}
			return 0
		})
		return found
	}})
	if err == nil && !found {
		err = ErrNoCopy
	}
	return dealt, err
}

// OpenPaste starts a game of a pasted puzzle, or returns to the one that it is work on.
func (s *Games) OpenPaste(ctx context.Context, c Caller, position Reading) (Table, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (t Table, err error) {
		p, err := s.door.admit(ctx, c, position, toPlay)
		switch {
		case err != nil:
		case p.nature == contest && p.post.ID == 0 && !p.game.Opened():
			err = ErrContested
		case p.nature == contest:
			t, err = s.openAttempt(ctx, c, p.post)
			t.remarkIf(true, OneTry)
		case p.nature == duelCopy:
			t, err = s.Resume(ctx, c, p.game.ID)
			t.remarkIf(true, OneTry)
		case !position.Unsure.Empty():
			err = ErrUnsure
		case p.nature == ownGame && p.game.Kind != game.Draft:
			t, err = s.resumeWith(ctx, c, p, position)
		default:
			t, err = s.startOwn(ctx, c, p)
		}
		t.remarkIf(p.marks != nil && !p.nature.paysForHelp() && !t.Ended() && !t.Board.MarksFilled, MarksAreNotes)
		return t, err
	})
}

// OpenRated is OpenPaste for a puzzle that has been rated. One that is no longer kept gives ErrStale.
func (s *Games) OpenRated(ctx context.Context, c Caller, id engine.PuzzleID) (Table, error) {
	p, err := s.db.RatedPuzzle(ctx, id)
	if err != nil {
		return Table{}, ifAbsent(err, ErrStale)
	}
	return s.OpenPaste(ctx, c, Whole(p))
}

// OpenDraft is OpenPaste for the givens that have been entered in a draft.
func (s *Games) OpenDraft(ctx context.Context, c Caller, id game.ID) (Table, error) {
	draft, err := s.Get(ctx, c, id)
	if err != nil {
		return draft, err
	}
	t, err := s.OpenPaste(ctx, c, Plain(draft.Board.Grid()))
	if err != nil {
		return t, err
	}
	return t, s.shelve(ctx, c, &draft.Game)
}

// shelve takes a draft that has become a game off the list.
func (s *Games) shelve(ctx context.Context, c Caller, draft *game.Game) error {
	act := c.act()
	act.ID = -act.ID        // the act itself belongs to the new game
	act.At = draft.OpenedAt // so that the new game stays the one that was used last
	_, err := s.db.Change(ctx, act, draft.ID, func(g *game.Game) error {
		g.Played = draft.Board.Entries
		return nil
	})
	return err
}

// resumeWith adds a paste's digits and marks to those on the board, as one change that can be undone.
// A corrected picture takes their place instead.
func (s *Games) resumeWith(ctx context.Context, c Caller, p paste, read Reading) (Table, error) {
	t, err := s.Edit(ctx, c, p.game.ID, func(b *game.Board) error {
		merged, work := b.Grid(), p.forOwnBoard()
		if read.Mended {
			merged = b.Givens
		}
		for cell := range work.Grid.Filled().All() {
			merged[cell] = work.Grid[cell]
		}
		return b.Import(game.Position{Grid: merged, Marks: work.Marks})
	})
	t.remarkIf(true, Resumed)
	t.remarkIf(t.Board.Work != p.game.Board.Work && !t.Ended(), TookEntries)
	return t, err
}

func (s *Games) startOwn(ctx context.Context, c Caller, p paste) (Table, error) {
	g, err := s.newOwn(ctx, c, p)
	if err == nil && p.nature == ownGame {
		err = s.shelve(ctx, c, &p.game)
	}
	if err != nil {
		return Table{}, err
	}
	return s.add(ctx, c, g)
}

func (s *Games) newOwn(ctx context.Context, c Caller, p paste) (game.Game, error) {
	if p.puzzle.Rules.IsGuest() {
		return game.NewOwn(c.User, game.Pasted, game.Puzzle{Puzzle: p.puzzle, About: p.about}, p.forOwnBoard(), s.now()), nil
	} else if !p.puzzle.Rules.Classic() {
		level, _, err := levelOf(ctx, c, s.deals, p.puzzle)
		return game.NewOwn(c.User, game.Pasted, game.Puzzle{Puzzle: p.puzzle, Graded: level, About: p.about}, p.forOwnBoard(), s.now()), err
	}
	// Only the level is needed, so the rating can stop as soon as it is past master.
	_, ceiling := engine.Master.Band()
	rated := game.Puzzle{Puzzle: p.puzzle}
	err := s.deals.Run(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		rated.Rating = max(rated.Rating, logic.Rate(limited, rated.Puzzle, logic.Options{Ceiling: ceiling}).ER)
		return limited.Err() == nil
	}})
	return game.NewOwn(c.User, game.Pasted, rated, p.forOwnBoard(), s.now()), err
}

// NewDraft opens an empty grid, for copying in a puzzle's givens.
func (s *Games) NewDraft(ctx context.Context, c Caller) (Table, error) {
	return s.add(ctx, c, game.NewOwn(c.User, game.Draft, game.Puzzle{}, game.Position{}, c.At))
}

func (s *Games) add(ctx context.Context, c Caller, g game.Game) (Table, error) {
	g, err := s.db.AddGame(ctx, c.act(), g)
	return Table{Game: g}, err
}
