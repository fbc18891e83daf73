package play

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Entry is a member's puzzle as it was sent in.
type Entry struct {
	Rules engine.Rules
	About game.About
	Grid  engine.Grid
	// Solution and Level are a guest's, and may be missing.
	Solution engine.Grid
	Level    engine.Level
	// Unsure holds the givens that may have been misread from a picture.
	Unsure engine.Cells
	Title  string
	// Setter is 0 if the caller set it.
	Setter     game.UserID
	SetterName string
}

func (e Entry) reading() Reading {
	return Reading{Rules: e.Rules, Solution: e.Solution, Position: game.Position{Grid: e.Grid}}
}

// is reports whether it is the very puzzle of a post.
func (e Entry) is(post game.Post) bool {
	return post.Puzzle.Rules == e.Rules && post.Puzzle.Givens == e.Grid
}

func (e Entry) credit(c Caller) (game.Credit, error) {
	title, err := tidyUpTo(e.Title, game.LongestTitle, ErrBadTitle)
	if e.Setter == 0 && e.About.Author != "" { // the link says who set it
		return game.Credit{Member: true, Title: title, Sender: c.User}, err
	}
	return game.Credit{Member: true, Title: title, Setter: cmp.Or(e.Setter, c.User), SetterName: e.SetterName, Sender: c.User}, err
}

// Race posts a member's puzzle in the caller's server. One that is a race there already stays as it is, and is returned again.
func (s *Services) Race(ctx context.Context, c Caller, e Entry) (post game.Post, again bool, err error) {
	post, err = attend(ctx, s.People, c, func(ctx context.Context) (game.Post, error) {
		credit, err := e.credit(c)
		if err != nil {
			return game.Post{}, err
		}
		p, err := s.Ratings.door.admit(ctx, c, e.reading(), toSet)
		if again = err == nil && p.post.ID != 0 && !p.post.IsDaily() && e.is(p.post); again || err != nil {
			return p.post, err
		}
		puzzle, err := s.Ratings.vet(ctx, c, p, e)
		if err != nil {
			return game.Post{}, err
		}
		return s.Posts.db.AddRace(ctx, game.Post{Guild: c.Guild, Channel: c.home(), Puzzle: puzzle, PostedAt: s.Posts.now(), Credit: credit})
	})
	return post, again, err
}

// Enqueue makes a member's puzzle a track's daily once those before it have been. The track "" is the first.
func (s *Services) Enqueue(ctx context.Context, c Caller, track string, e Entry) (Track, error) {
	return attend(ctx, s.People, c, func(ctx context.Context) (Track, error) {
		t, err := s.Servers.Running(ctx, c, track)
		if err != nil {
			return t, err
		} else if len(t.Queue) >= game.MaxQueued {
			return t, ErrTooManyQueued // before any time goes on rating it
		}
		credit, err := e.credit(c)
		if err != nil {
			return t, err
		}
		p, err := s.Ratings.door.admit(ctx, c, e.reading(), toSet)
		if err != nil {
			return t, err
		}
		puzzle, err := s.Ratings.vet(ctx, c, p, e)
		if err != nil {
			return t, err
		} else if puzzle.Level() == 0 {
			return t, ErrNeedsLevel
		}
		t.Queue, err = s.Posts.db.Enqueue(ctx, c.Guild, t.ID, puzzle, credit)
		return t, ifAbsent(err, ErrTrackRemoved)
	})
}

// vet rates a grid that is fit to be competed on.
func (s *Ratings) vet(ctx context.Context, c Caller, p paste, e Entry) (game.Puzzle, error) {
	grid := e.Grid
	// Two servers may both post a published puzzle. With the very same givens, a player has one attempt for both.
	sharedWithOthers := p.post.Credit.Member && p.post.ID == 0 && e.is(p.post)
	switch {
	case p.nature == contest && !sharedWithOthers:
		return game.Puzzle{}, ErrInPlay
	case !e.Unsure.Empty():
		return game.Puzzle{}, ErrUnsure
	case game.TooFull(p.puzzle):
		return game.Puzzle{}, ErrTooFull
	case e.Rules.IsGuest():
		return vetGuest(p.puzzle, e)
	case e.Level != 0:
		return game.Puzzle{}, ErrOwnLevel
	case !e.Rules.Classic():
		level, exact, err := levelOf(ctx, c, s.queue, p.puzzle)
		if err == nil && !exact {
			err = ErrUnrated
		}
		return game.Puzzle{Puzzle: p.puzzle, Graded: level, About: e.About}, err
	}
	rated, err := s.Paste(ctx, c, Plain(grid))
	if err == nil && (!rated.Profile.Exact || rated.Givens != grid) {
		err = ErrUnrated
	}
	return game.Puzzle{Puzzle: p.puzzle, Rating: rated.Profile.Rating}, err
}
