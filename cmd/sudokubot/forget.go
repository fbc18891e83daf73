package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

type forgetCommand struct {
	User   string `arg:"" name:"user-id" help:"usage.forget.user"`
	Config string `help:"usage.backup.config" placeholder:"FILE"`
}

// user takes a mention too, as an export has it.
func (c *forgetCommand) user() game.UserID {
	id, err := strconv.ParseInt(strings.Trim(c.User, "<@!> \t\r\n"), 10, 64)
	if err != nil {
		return 0
	}
	return game.UserID(id)
}

func (c *forgetCommand) Validate() error {
	if c.user() <= 0 {
		return failure("cli.forget.not-an-id")
	}
	return nil
}

func (c *forgetCommand) Run(ctx context.Context) (err error) {
	settings, err := config.LoadWithoutToken(c.Config, os.Getenv)
	if err != nil {
		return err
	}
	switch contents, err := store.Inspect(ctx, settings.Database); {
	case err != nil:
		return withPathAdvice(err)
	case contents.Format == 0:
		return failure("cli.forget.no-database", "Path", contents.Path)
	case !contents.Current: // it must not be migrated under an older bot
		unlock, err := store.Lock(settings.Database)
		if err != nil {
			return err
		}
		defer func() { _ = unlock() }()
	}
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		return withPathAdvice(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	known, err := db.Knows(ctx, c.user())
	if err = errors.Join(err, db.Forget(ctx, c.user(), time.Now())); err != nil {
		return err
	}
	said := speaker.Say("cli.forget.done", "User", int64(c.user()))
	if !known {
		said = speaker.Say("cli.forget.unknown", "User", int64(c.user()))
	}
	_, err = fmt.Println(said)
	return err
}
