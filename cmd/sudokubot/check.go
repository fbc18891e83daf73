package main

import (
	"context"
	"fmt"
	"os"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

type checkCommand struct {
	Config string `help:"usage.serve.config" placeholder:"FILE"`
}

func (c *checkCommand) Run(ctx context.Context) error {
	failed := false
	report := func(f bot.Finding) {
		failed = failed || f.Verdict == bot.Failed
		fmt.Println(speaker.Say("check.verdict."+phrase.Code(f.Verdict), "Finding", f.Says))
	}
	unusable := func(why error) {
		report(bot.Finding{Verdict: bot.Failed, Says: phrase.Of("check.settings", "Why", worded(why))})
	}
	settings, err := config.Load(c.Config, os.Getenv)
	if err != nil {
		unusable(err)
		if settings, err = config.LoadWithoutToken(c.Config, os.Getenv); err != nil {
			return errReported
		}
		settings.Token = ""
	}
	if err := bot.Check(ctx, settings.Database, settings.WebAddress, botSettings(settings), report); err != nil {
		unusable(err)
	}
	if failed {
		return errReported
	}
	return nil
}
