package bot

import (
	"cmp"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/engine/game"
)

// connect runs the gateway and the scheduler until ctx ends, when it finishes the
// posts in flight and returns nil, or until one of them fails for good.
func (p *parts) connect(ctx context.Context, s Settings) error {
	group, running := errgroup.WithContext(ctx)
	ready := make(chan discord.Identity, 1)
	roster := p.scheduler.Roster()
	p.poster.Roster = roster
	group.Go(func() error {
		return p.client.Listen(running, discord.Listener{
			Interaction: func(i *discord.Interaction) {
				if i.Guild != 0 {
					roster.Speaks(i.Guild, i.GuildLocale)
					roster.Present(i.Guild, time.Time{})
				}
				go p.router.Serve(i)
			},
			Ready: func(identity discord.Identity, shard discord.Shard, guilds []game.GuildID) {
				p.log.Info("connected to Discord", "shard", shard.Index, "shards", shard.Count, "servers", len(guilds))
				roster.Listed(shard, guilds)
				select {
				case ready <- identity:
				default:
				}
			},
			Speaks:  roster.Speaks,
			Present: roster.Present,
			Removed: roster.Removed,
		}, p.log)
	})
	group.Go(func() (err error) {
		if p.poster.Identity, err = p.awaitIdentity(running, ready); err != nil {
			return err
		}
		p.begin()
		if p.activity != nil {
			p.activity.SetIdentity(p.poster.Identity)
		}
		group.Go(func() error {
			p.client.Register(running, p.poster.Identity, p.router.Definitions(), p.log, sync.OnceFunc(func() {
				p.log.Info("the bot is running; add it to a server with this link", "invite", p.poster.Identity.InviteLink())
				if !s.unchecked {
					group.Go(func() error {
						p.logCheckup(running, s)
						return nil
					})
				}
			}))
			return nil
		})
		group.Go(func() error {
			p.scheduler.RunEdits(running, p.router)
			return nil
		})
		group.Go(func() error {
			p.play.Duels.Run(running, p.router.Herald(p.poster.Identity))
			return nil
		})
		group.Go(func() error {
			p.scheduler.RunReminders(running, p.poster)
			return nil
		})
		return p.scheduler.Run(running, cmp.Or(s.cronEntry, daily.EveryMinute))
	})
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

// awaitIdentity asks the API if the gateway is slow to say who the bot is, since posts need no gateway.
func (p *parts) awaitIdentity(ctx context.Context, ready <-chan discord.Identity) (discord.Identity, error) {
	const patience = 15 * time.Second
	for {
		select {
		case identity := <-ready:
			return identity, nil
		case <-ctx.Done():
			return discord.Identity{}, ctx.Err()
		case <-time.After(patience):
			if identity, err := p.client.Identity(ctx); err == nil {
				return identity, nil
			}
		}
	}
}
