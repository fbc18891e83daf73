package bot

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) playCommand() command {
	return command{
		Command: discord.Command{
			Name:        "play",
			Description: "Go back to your game, or start one on a private board",
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: "81 cells, a grid or a link. Leave it out to resume, or for an empty grid"},
			},
		},
		audience: discord.Private,
		run:      b.play,
	}
}

func (b *bot) play(ctx context.Context, req *request) (view.Reply, error) {
	if text, given := req.Text("puzzle"); given {
		position, err := readText(text)
		if err != nil {
			return nil, err
		}
		return b.playPaste(ctx, req, position)
	}
	g, _, err := b.db.LastGame(ctx, req.User)
	if errors.Is(err, store.ErrNotFound) {
		return offerNewGame(ctx, req)
	} else if err != nil {
		return nil, err
	}
	// Marking it as used makes it the game that a bare /hint is about.
	if g, err = b.db.Change(ctx, req.act(), g.ID, func(*game.Game) error { return nil }); err != nil {
		return nil, orNotYours(err)
	}
	return b.showOpened(ctx, req, &g)
}

// showOpened is showWhole with a warning if the game is a daily whose day is over here.
func (b *bot) showOpened(ctx context.Context, req *request, g *game.Game) (view.Message, error) {
	m, err := b.showWhole(ctx, req, g)
	if err != nil || g.Day == 0 || g.Ended() {
		return m, err
	}
	latest, err := b.db.LatestDaily(ctx, req.Guild)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return m, err
	}
	if (game.Post{Day: g.Day}).Over(latest.Day, req.at) {
		m = m.Noting("This daily's day is over, so it earns no points here. /daily shows the latest.")
	}
	return m, nil
}

func offerNewGame(_ context.Context, req *request) (view.Reply, error) {
	return view.NewGame(req.Guild != 0), nil
}

func (b *bot) playDaily(ctx context.Context, req *request) (view.Reply, error) {
	var post game.Post
	var err error
	if day := game.Day(req.args[0]); day == 0 {
		post, err = b.currentDaily(ctx, req)
	} else {
		post, err = b.db.Daily(ctx, req.Guild, day)
	}
	if err != nil {
		return nil, orStale(err)
	}
	return b.playPost(ctx, req, post)
}

func (b *bot) playRace(ctx context.Context, req *request) (view.Reply, error) {
	post, err := b.postHere(ctx, req)
	if err != nil {
		return nil, err
	}
	return b.playPost(ctx, req, post)
}

// postHere returns the post that a button names first, if it is of this server.
func (b *bot) postHere(ctx context.Context, req *request) (game.Post, error) {
	post, err := b.db.Post(ctx, game.PostID(req.args[0]))
	if err == nil && post.Guild != req.Guild {
		err = store.ErrNotFound
	}
	return post, orStale(err)
}

// playPost opens or resumes the player's one attempt at a post's puzzle.
func (b *bot) playPost(ctx context.Context, req *request, post game.Post) (view.Message, error) {
	g, err := b.db.Attempt(ctx, req.User, post)
	dealt, fresh := post.Puzzle.Puzzle, !g.Opened() && !g.Ended()
	if err == nil && fresh && post.Shuffled {
		dealt, err = b.deal(ctx, req, post.Puzzle)
	}
	if err != nil {
		return view.Message{}, err
	}
	// The clock is read now, so the time that dealing took is not the player's.
	if g, err = b.db.Enter(ctx, req.act(), post, func(g *game.Game) { g.Open(dealt, b.now()) }); err != nil {
		return view.Message{}, err
	}
	m, err := b.showOpened(ctx, req, &g)
	switch {
	case g.Ended() || !post.Shuffled:
	case !g.HasCopy():
		m = m.Noting("You began this daily unshuffled in another server, so here it earns points but no place.")
	case fresh:
		m = m.Noting("This is your own shuffled copy, just as hard. Your clock has started!")
	}
	return m, err
}

func (b *bot) deal(ctx context.Context, req *request, p game.Puzzle) (dealt engine.Puzzle, err error) {
	random, found := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), false
	err = b.deals.Run(ctx, work.Job{User: req.User, Try: func(limited context.Context) bool {
		dealt, found = game.Deal(limited, p, random, func(disguised engine.Puzzle) engine.Rating {
			if result := logic.Rate(limited, disguised, logic.Options{Ceiling: p.Rating}); result.Exact {
				return result.ER
			}
			return 0
		})
		return found
	}})
	if err == nil && !found {
		err = refuse("I couldn't shuffle you a copy of the same rating just now. Your clock hasn't started: press Play again.")
	}
	return dealt, err
}

func (b *bot) playRated(ctx context.Context, req *request) (view.Reply, error) {
	return b.playPaste(ctx, req, game.Position{Grid: view.GridOf(req.args)})
}

func (b *bot) playPaste(ctx context.Context, req *request, position game.Position) (view.Reply, error) {
	seen, err := b.recognise(ctx, req, position.Grid)
	if err != nil {
		return nil, err
	}
	if seen.contested {
		return b.playContest(ctx, req, seen.post)
	}
	// Only the level is needed, so the rating can stop as soon as it is past master.
	_, ceiling := engine.Master.Band()
	p := game.Puzzle{Puzzle: seen.puzzle}
	if err := b.deals.Run(ctx, work.Job{User: req.User, Try: func(limited context.Context) bool {
		p.Rating = max(p.Rating, logic.Rate(limited, p.Puzzle, logic.Options{Ceiling: ceiling}).ER)
		return limited.Err() == nil
	}}); err != nil {
		return nil, err
	}
	return b.start(ctx, req, game.NewOwn(req.User, game.Pasted, p, position.Marks, b.now()))
}

// playContest answers a paste of a live puzzle with the player's real attempt at it.
func (b *bot) playContest(ctx context.Context, req *request, post game.Post) (view.Reply, error) {
	if here, err := b.db.Daily(ctx, req.Guild, post.Day); err == nil && here.Puzzle == post.Puzzle {
		post = here
	} else if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if g, err := b.db.Attempt(ctx, req.User, post); err != nil {
		return nil, err
	} else if post.ID == 0 && !g.Opened() {
		return nil, refuse("That puzzle is still being competed on. To play it, press Play on its post.")
	}
	m, err := b.playPost(ctx, req, post)
	return m.Noting("You have one try at that puzzle, so this is your board for it. Type takes a whole grid."), err
}

// practise opens a private, unranked board at a position.
func (b *bot) practise(ctx context.Context, req *request, p engine.Puzzle, marks *engine.PencilMarks, title string) (view.Reply, error) {
	g := game.NewOwn(req.User, game.Practice, game.Puzzle{Puzzle: p}, marks, req.at)
	g.Title = title
	return b.start(ctx, req, g)
}

func (b *bot) start(ctx context.Context, req *request, g game.Game) (view.Reply, error) {
	g, err := b.db.AddGame(ctx, req.act(), g)
	if err != nil {
		return nil, err
	}
	return b.showWhole(ctx, req, &g)
}

func (b *bot) newDraft(ctx context.Context, req *request) (view.Reply, error) {
	return b.start(ctx, req, game.NewOwn(req.User, game.Draft, game.Puzzle{}, nil, req.at))
}
