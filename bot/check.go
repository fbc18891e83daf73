package bot

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/chat"
	"github.com/sudokubot/sudokubot/bot/internal/checkup"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/web"
	"github.com/sudokubot/sudokubot/bot/words"
)

// Finding is the outcome of one check.
type Finding = checkup.Finding

// Failed is the verdict on what must be mended.
const Failed = checkup.Failed

// Check looks over the installation that Serve would run with these settings, this database and a
// listener at webAddress, whether or not it is running. With no token it checks what needs none.
func Check(ctx context.Context, database, webAddress string, s Settings, report func(Finding)) error {
	c := s.checkup(database, report)
	if c.WebAddress = webAddress; s.Token != "" {
		client, err := discord.NewClient(s.Token, s.APIURL)
		if err != nil {
			return err
		}
		defer client.Close()
		c.Client, c.Commands = client, chat.Definitions()
	}
	c.Run(ctx)
	return ctx.Err()
}

func (s Settings) checkup(database string, report func(Finding)) *checkup.Checkup {
	c := &checkup.Checkup{
		Database: database, Backups: s.Backups, PublicURL: strings.TrimRight(s.Web.PublicURL, "/"), ClientSecret: s.Web.ClientSecret, ActivityURL: s.activityURL,
		PrivacyURL: s.privacyURL(), ReportURL: s.ReportURL, Now: s.Now, Report: report,
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if s.APIURL == "" { // or else the application may be one that Discord has never heard of
		c.ActivityURL = func(application string) string { return "https://" + application + ".discordsays.com" }
	}
	return c
}

func (s Settings) privacyURL() string {
	if s.Web.PublicURL == "" {
		return s.PrivacyURL
	}
	return cmp.Or(s.PrivacyURL, strings.TrimRight(s.Web.PublicURL, "/")+web.NoticePath)
}

// logCheckup takes three requests for each server, so a large bot leaves most of them to Check.
func (p *parts) logCheckup(ctx context.Context, s Settings) {
	levels := map[checkup.Verdict]slog.Level{checkup.Passed: slog.LevelDebug, checkup.Caution: slog.LevelInfo, Failed: slog.LevelWarn}
	c := s.checkup(p.db.Origin().Path, func(f Finding) {
		if ctx.Err() == nil {
			p.log.Log(ctx, levels[f.Verdict], "check", "verdict", f.Verdict, "finding", words.English.Tell(f.Says))
		}
	})
	c.Client, c.Commands, c.MostServers = p.client, p.router.Definitions(), 100
	if p.web != nil {
		c.WebAddress, c.Probe = s.Web.Listener.Addr().String(), p.web.Probe
	}
	if c.Run(ctx); ctx.Err() == nil {
		p.log.Info("checked the set-up; sudokubot check lists every finding")
	}
}
