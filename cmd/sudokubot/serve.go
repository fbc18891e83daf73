package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/store"
)

type serveCommand struct {
	Config string `help:"The settings file (default: config.toml, if it is there)." placeholder:"FILE"`
}

func (c *serveCommand) Run(ctx context.Context) error {
	settings, err := config.Load(c.Config, os.Getenv)
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		return fmt.Errorf("%w; SUDOKUBOT_DB (or database in the settings) must name a writable file in a folder that exists", err)
	}
	err = bot.Serve(ctx, db, bot.Settings{
		Token:       settings.Token,
		APIURL:      settings.APIURL,
		RateTimeout: settings.RateTimeout,
		Logger:      slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: settings.LogLevel})),
	})
	return errors.Join(err, db.Close())
}
