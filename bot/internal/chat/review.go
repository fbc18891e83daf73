package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

func reviewCommand(w view.Writer) Command {
	return Command{
		Command:  discord.Command{Name: "review", Description: w.Say("review.command")},
		Audience: discord.Private,
		Run: func(ctx context.Context, r *Request) (view.Reply, error) {
			reviewed, err := r.Reviews.Latest(ctx, r.caller)
			return r.review(ctx, &reviewed, 0, err)
		},
		actions: []action{
			// A review is a message of its own, so that the finish stays, and so that its button may be on a post.
			{name: view.ActionReview, audience: discord.Private, args: 2, optional: 1, run: turnReviewPage},
			{name: view.ActionReviewPage, audience: discord.InPlace, args: 2, run: turnReviewPage},
			{name: view.ActionReviewList, audience: discord.InPlace, args: 1, run: listReviews},
			{name: view.ActionPlayOn, audience: discord.Private, args: 2, cost: work.Costly, run: playOn},
			{name: view.ActionShareReview, audience: discord.Public, args: 2, run: shareReview},
		},
	}
}

func (r *Request) review(ctx context.Context, reviewed *play.Reviewed, page int, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	if page > 0 || r.router.PageURL == "" || reviewed.Record == coach.NoMoves {
		return r.view.Review(reviewed, page, ""), nil
	}
	token, err := r.Sessions.Link(ctx, r.caller, r.UserName, 0)
	return r.view.Review(reviewed, page, view.ReviewLink(r.router.PageURL, token, reviewed.Game.ID)), err
}

func turnReviewPage(ctx context.Context, r *Request) (view.Reply, error) {
	reviewed, err := r.Reviews.Of(ctx, r.caller, game.ID(r.args[0]))
	return r.review(ctx, &reviewed, int(r.args[1]), err)
}

func listReviews(ctx context.Context, r *Request) (view.Reply, error) {
	page := max(0, int(int32(r.args[0])))
	games, more, err := r.Reviews.List(ctx, r.caller, page)
	if err != nil {
		return nil, err
	} else if len(games) == 0 && page == 0 {
		return nil, play.ErrNothingToReview
	}
	return r.view.Reviewable(games, page, more), nil
}

func playOn(ctx context.Context, r *Request) (view.Reply, error) {
	return r.open(r.Reviews.PlayOn(ctx, r.caller, game.ID(r.args[0]), int(r.args[1])))
}

func shareReview(ctx context.Context, r *Request) (view.Reply, error) {
	id, page := game.ID(r.args[0]), int(r.args[1])
	reviewed, err := r.Reviews.Share(ctx, r.caller, id, page)
	if err != nil {
		return nil, err
	}
	r.ifLost = func(context.Context) error {
		r.Reviews.Unshare(r.caller, id, page)
		return nil
	}
	return r.view.SharedReview(&reviewed, page, r.UserName), nil
}
