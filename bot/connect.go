package bot

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// connect runs the gateway and the scheduler until ctx ends, when it finishes the
// posts in flight and returns nil, or until one of them fails for good.
func (b *bot) connect(ctx context.Context, poster *poster, router *router, cronEntry string) error {
	group, running := errgroup.WithContext(ctx)
	ready := make(chan discord.Identity, 1)
	group.Go(func() error {
		return b.client.Listen(running, discord.Listener{
			Interaction: router.serve,
			Ready: func(identity discord.Identity) {
				b.log.Info("connected to Discord")
				select {
				case ready <- identity:
				default:
				}
			},
		}, b.log)
	})
	group.Go(func() error {
		select {
		case poster.identity = <-ready:
		case <-running.Done():
			return nil
		}
		if err := b.client.Register(running, poster.identity, router.definitions); err != nil {
			return err
		}
		b.log.Info("the bot is running; add it to a server with this link", "invite", poster.identity.InviteLink())
		return b.scheduler.Run(running, cmp.Or(cronEntry, daily.EveryMinute))
	})
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}
