package checkup

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/store"
)

var trackFaults = []struct {
	caution view.Cautions
	code    phrase.Code
}{
	{view.NoChannel, "check.track.no-channel"},
	{view.CannotPostThere, "check.track.cannot-post"},
	{view.CannotReadHistory, "check.track.no-history"},
	{view.CannotThread, "check.track.no-threads"},
	{view.NoPingRole, "check.track.no-role"},
	{view.SilentPing, "check.track.silent"},
	{view.NoChampionRole, "check.track.no-champion-role"},
	{view.CannotGiveRoles, "check.track.cannot-crown"},
}

// quoted keeps a name on its line, and out of the terminal's control.
func quoted(name string) string { return strconv.Quote(name) }

func (c *Checkup) tracks(ctx context.Context, app discord.Application, contents store.Contents) {
	if len(contents.Tracks) == 0 {
		c.say(Caution, "check.track.none", "Link", app.Identity().InviteLink())
	}
	var survey *discord.Survey
	var err error
	for i, servers := 0, 0; i < len(contents.Tracks) && ctx.Err() == nil; i++ {
		track := contents.Tracks[i]
		if i == 0 || track.Guild != contents.Tracks[i-1].Guild {
			if servers++; servers > c.MostServers && c.MostServers > 0 {
				c.say(Caution, "check.track.more", "Count", len(contents.Tracks)-i)
				return
			}
			for err = discord.ErrNoSpareTurn; errors.Is(err, discord.ErrNoSpareTurn) && ctx.Err() == nil; {
				survey, err = c.Client.Survey(ctx, track.Guild, app.User, discord.Try{Spare: true})
			}
		}
		which := phrase.Of("check.track.which", "Track", quoted(track.TrackName()), "Server", int64(track.Guild))
		switch {
		case errors.Is(err, discord.ErrNotAMember):
			c.say(Failed, "check.track.no-bot", "Track", which, "Link", app.Identity().InviteLink())
		case err != nil:
			c.say(Caution, "check.track.unanswered", "Track", which, "Why", err)
		default:
			c.track(track, which, survey.Site(track, contents.Champions[track.Guild], c.Now()))
		}
	}
}

func (c *Checkup) track(track game.Track, which phrase.Phrase, site discord.Site) {
	args := []any{"Track", which, "Channel", quoted("#" + site.Channel), "Permissions", view.Lacking(int64(discord.PostPuzzles), int64(site.Allowed))}
	for _, fault := range trackFaults {
		if site.Cautions&fault.caution != 0 {
			c.say(Failed, fault.code, args...)
		}
	}
	if site.Cautions == 0 {
		c.either(track.Paused == "", "check.track.fine", Caution, "check.track.paused", args...)
	}
}
