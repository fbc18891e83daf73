package bot

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) hintCommand() command {
	return command{
		Command: discord.Command{
			Name:        "hint",
			Description: "Get the next logical step and its reason, in private",
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: "Your grid so far. Leave it out for your open board, or else today's daily"},
			},
		},
		audience: discord.Private,
		run:      b.hint,
	}
}

func (b *bot) hint(ctx context.Context, req *request) (view.Reply, error) {
	if text, given := req.Text("puzzle"); given {
		position, err := readText(text)
		if err != nil {
			return nil, err
		}
		return b.hintOnPaste(ctx, req, position)
	}
	last, used, err := b.db.LastGame(ctx, req.User)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	playing := err == nil && last.Board.Grid() != engine.Grid{}
	if req.Guild == 0 && !playing {
		return nil, refuse("You have no game open. Start one with /play, or paste your grid into the puzzle option of /hint.")
	}
	post, err := b.currentDaily(ctx, req)
	if playing && (err != nil || !used.Before(post.PostedAt)) {
		if last.Kind == game.Draft {
			return b.hintOnPaste(ctx, req, game.Position{Grid: last.Board.Grid()})
		}
		return b.hintOnGame(ctx, req, &last)
	} else if err != nil {
		return nil, err
	}
	g, err := b.db.Enter(ctx, req.act(), post, func(*game.Game) {})
	if err != nil {
		return nil, err
	}
	if g.Ended() {
		return b.showHint(ctx, req, game.Hint{Givens: post.Puzzle.Givens}, 0)
	}
	return b.hintOnGame(ctx, req, &g)
}

func (b *bot) hintOnPaste(ctx context.Context, req *request, position game.Position) (view.Reply, error) {
	seen, err := b.recognise(ctx, req, position.Grid)
	if err != nil {
		return nil, err
	}
	h := game.Hint{Givens: seen.puzzle.Givens, Position: game.Position{Grid: seen.entries, Marks: position.Marks}}
	if seen.contested {
		g, err := b.db.Enter(ctx, req.act(), seen.post, func(*game.Game) {})
		if err != nil {
			return nil, err
		}
		h.Game = g.ID
	}
	return b.showHint(ctx, req, h, 0)
}

func (b *bot) hintOnBoard(ctx context.Context, t tap) (view.Reply, error) {
	if t.current.Ended() || t.current.Kind == game.Draft {
		return b.redraw(ctx, t)
	}
	return b.hintOnGame(ctx, t.request, t.current)
}

func (b *bot) hintOnGame(ctx context.Context, req *request, g *game.Game) (view.Reply, error) {
	return b.showHint(ctx, req, game.Hint{Game: g.ID, Givens: g.Board.Givens, Position: g.Board.Position()}, 0)
}

func (b *bot) turnHintPage(ctx context.Context, req *request) (view.Reply, error) {
	h, err := b.db.Hint(ctx, req.User, game.HintID(req.args[0]))
	if err != nil {
		return nil, orStale(err)
	}
	return b.showHint(ctx, req, h, int(req.args[1]))
}

// showHint charges for a page's grade before it shows the page.
func (b *bot) showHint(ctx context.Context, req *request, h game.Hint, page int) (view.Reply, error) {
	puzzle, err := solver.Solve(h.Givens)
	if err != nil {
		return nil, err
	}
	q := question{puzzle: puzzle, entries: h.Grid}
	if h.Marks != nil {
		q.marks = *h.Marks
	}
	l, err := b.teach(ctx, req, q)
	if err != nil {
		return nil, err
	}
	page = max(0, min(page, len(l.pages)-1))
	grade := int(l.pages[page].Grade())
	h.Grade, h.Technique, h.Mistakes = grade, l.technique, l.mistakes
	h, g, err := b.db.TakeHint(ctx, req.act(), h)
	if err != nil {
		return nil, orNotYours(err)
	}
	m := view.LessonPage(l.pages, page, func(page int) view.CustomID {
		return view.CustomID{Action: view.ActionHintPage, Args: []int64{int64(h.ID), int64(page)}}
	})
	if h.Game != 0 {
		m = m.ForGame(&g, grade == h.Grade && grade < int(l.pages[len(l.pages)-1].Grade()))
	}
	return m, nil
}

// question is a position to be taught from, or a whole puzzle to be shown the key steps of.
type question struct {
	puzzle   engine.Puzzle
	entries  engine.Grid
	marks    engine.PencilMarks
	keySteps bool
}

// lesson is the answer to a question. technique is a slug, or empty for a mistake.
type lesson struct {
	pages     []view.HintPage
	technique string
	mistakes  int
}

func (q *question) answer(ctx context.Context) (hint.Lesson, error) {
	switch {
	case q.keySteps:
		return hint.KeySteps(ctx, q.puzzle)
	case q.marks == engine.PencilMarks{}:
		return hint.Teach(ctx, q.puzzle, q.entries, nil)
	default:
		return hint.Teach(ctx, q.puzzle, q.entries, &q.marks)
	}
}

func (b *bot) teach(ctx context.Context, req *request, q question) (l lesson, err error) {
	if l, ok := b.recentLessons.get(q); ok {
		return l, nil
	}
	var taught hint.Lesson
	if err := b.hints.Run(ctx, work.Job{User: req.User, Try: func(limited context.Context) bool {
		taught, err = q.answer(limited)
		return err == nil || limited.Err() == nil
	}}); err != nil {
		return l, err
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return l, refuse("This one is too hard for me just now: I ran out of time. That cost you nothing.")
	case errors.Is(err, hint.ErrSolved):
		return l, refuse("That grid is already solved. Send it with /submit.")
	case err != nil:
		return l, err
	}
	if l.pages = view.LessonPages(taught); taught.Technique != 0 {
		l.technique = taught.Technique.Slug()
	} else {
		l.mistakes = taught.Pages[len(taught.Pages)-1].Marks.Faults.Count()
	}
	b.recentLessons.put(q, l)
	return l, nil
}
