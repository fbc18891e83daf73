package chat

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Announce implements daily.Herald.
func (p *Poster) Announce(ctx context.Context, a daily.Announcement, result game.SeasonResult, crown game.Crown) error {
	w, err := p.writerIn(ctx, a.Guild)
	if err != nil {
		return &daily.Failure{Err: err, Unsent: true}
	}
	m := w.SeasonOver(result, crown)
	if a.DoubtIn != 0 {
		versions := append(p.inAnyLanguage(func(w view.Writer) view.Message { return w.SeasonOver(result, crown) }),
			p.inAnyLanguage(func(w view.Writer) view.Message { return w.SeasonOverNameless(result) })...)
		found, err := p.client.FindPost(ctx, a.DoubtIn, p.Identity, versions, a.DoubtSince.Add(-clockSlack), discord.Try{})
		if found != 0 {
			return nil
		} else if failure := p.afterLook(daily.Delivery{Channel: a.Channel, DoubtSince: a.DoubtSince}, a.DoubtIn, err); failure != nil {
			return failure
		}
	}
	nonce := strconv.FormatInt(int64(a.Guild), 36) + "-s" + strconv.Itoa(int(a.Season))
	post := func(try discord.Try) (game.MessageID, error) { return p.client.Post(ctx, a.Channel, m, nonce, try) }
	_, err = inSpareTurn(ctx, post)
	if blocked(err) {
		m = w.SeasonOverNameless(result)
		_, err = inSpareTurn(ctx, post)
	}
	if err != nil {
		return classify(err)
	}
	return nil
}

// SetRole implements daily.Herald.
func (p *Poster) SetRole(ctx context.Context, w game.Wearer, worn bool) (game.CrownRefusal, error) {
	return inSpareTurn(ctx, func(try discord.Try) (game.CrownRefusal, error) { return p.client.SetRole(ctx, w, worn, try) })
}

// inSpareTurn waits for as long as dailies take every turn.
func inSpareTurn[T any](ctx context.Context, request func(discord.Try) (T, error)) (T, error) {
	for {
		if answer, err := request(discord.Try{Spare: true}); !errors.Is(err, discord.ErrNoSpareTurn) || ctx.Err() != nil {
			return answer, err
		}
	}
}
