package chat

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// status asks Discord what stands in the track's way. If that takes long, it shows what the bot has seen for itself.
func status(ctx context.Context, r *Request) (view.Reply, error) {
	const patience = 3 * time.Second
	track, err := r.Servers.Status(ctx, r.caller, r.text("track"))
	if err != nil || track.Removed() || !r.Servers.HasBot(r.caller) {
		return r.showStatus(track, err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	bot, err := r.router.Client.Identity(ctx)
	if err != nil {
		return r.showStatus(track, nil)
	}
	survey, err := r.router.Client.Survey(ctx, r.Guild, bot.User, discord.Try{Patience: patience})
	if err != nil {
		return r.showStatus(track, nil)
	}
	site := survey.Site(track.Track, track.Crown.Role, r.caller.At)
	return r.view.StatusChecked(track, r.caller.At, site.Cautions, int64(site.Allowed)), nil
}
