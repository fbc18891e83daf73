// Package checkup looks over an installation, changing nothing, and says what to mend.
package checkup

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/backups"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/web"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/store"
)

// Verdict is how a check came out.
type Verdict string

// A Caution is a choice that may be meant, or something that could not be checked.
const (
	Passed  Verdict = "passed"
	Caution Verdict = "caution"
	Failed  Verdict = "failed"
)

// Finding is the outcome of one check. It holds no secret.
type Finding struct {
	Verdict Verdict
	Says    phrase.Phrase
}

// Checkup is an installation, and who is to hear of it.
type Checkup struct {
	// Client is nil if there is no token to try.
	Client   *discord.Client
	Commands []discord.Command
	Database string
	Backups  backups.Plan
	// WebAddress is empty if the board is off. Probe is set if this process serves it.
	WebAddress, PublicURL, ClientSecret string
	Probe                               web.Probe
	// ActivityURL gives the address at which Discord serves an application's Activity. It is nil if that is not known.
	ActivityURL           func(application string) string
	PrivacyURL, ReportURL string
	// MostServers limits how many have their tracks checked, if it is not 0.
	MostServers int
	Now         func() time.Time
	Report      func(Finding)
}

func (c *Checkup) say(verdict Verdict, code phrase.Code, args ...any) {
	c.Report(Finding{verdict, phrase.Of(code, args...)})
}

// either reports one sentence or the other, with the same arguments, and returns holds.
func (c *Checkup) either(holds bool, passed phrase.Code, otherwise Verdict, amiss phrase.Code, args ...any) bool {
	if holds {
		c.say(Passed, passed, args...)
	} else {
		c.say(otherwise, amiss, args...)
	}
	return holds
}

// Run makes every check that the earlier ones allow.
func (c *Checkup) Run(ctx context.Context) {
	app, known := c.application(ctx)
	c.links()
	probe, stop := c.board(ctx)
	defer stop()
	if known {
		c.activity(ctx, app, probe, c.commands(ctx, app))
	}
	if contents, ok := c.database(ctx); ok && known {
		c.tracks(ctx, app, contents)
	}
}

func (c *Checkup) links() {
	c.either(c.PrivacyURL != "", "check.links.privacy", Caution, "check.links.no-privacy", "Address", c.PrivacyURL)
	c.either(c.ReportURL != "", "check.links.report", Caution, "check.links.no-report", "Address", c.ReportURL)
}

func (c *Checkup) database(ctx context.Context) (store.Contents, bool) {
	contents, err := store.Inspect(ctx, c.Database)
	switch {
	case err != nil:
		c.say(Failed, "check.database.unusable", "Path", contents.Path, "Why", err)
		return contents, false
	case contents.Format == 0:
		c.say(Caution, "check.database.new", "Path", contents.Path)
	case !contents.Current:
		c.say(Caution, "check.database.older", "Path", contents.Path)
	default:
		c.say(Passed, "check.database.found", "Path", contents.Path)
	}
	c.room(contents.Path, contents.Bytes)
	c.backups(contents)
	return contents, true
}
