package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/store"
)

type serveCommand struct {
	Config string `help:"usage.serve.config" placeholder:"FILE"`
}

func (c *serveCommand) Run(ctx context.Context) (err error) {
	settings, err := config.Load(c.Config, os.Getenv)
	if err != nil {
		return err
	}
	unlock, err := store.Lock(settings.Database)
	if err != nil {
		return withPathAdvice(err)
	}
	defer func() { err = errors.Join(err, unlock()) }()
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		if ctx.Err() != nil {
			return nil // told to stop while starting
		}
		return withPathAdvice(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	backups := bot.Backups{Every: settings.BackupEvery, Keep: settings.BackupKeep}
	if !settings.NoBackups {
		if backups.Folder, err = makeBackupFolder(settings.BackupFolder, db.Origin().Path); err != nil {
			return failure("cli.serve.backup-folder", "Why", err)
		}
	}
	var monitor net.Listener
	if settings.MonitorAddress != "" {
		if monitor, err = net.Listen("tcp", settings.MonitorAddress); err != nil {
			return failure("cli.serve.monitor-address", "Why", err)
		}
	}
	web := bot.Web{PublicURL: settings.PublicURL, ClientSecret: settings.ClientSecret}
	if settings.WebAddress != "" {
		if web.Listener, err = net.Listen("tcp", settings.WebAddress); err != nil {
			return failure("cli.serve.web-address", "Why", err)
		}
	}
	// As the default, it also takes what libraries write to the standard log.
	slog.SetDefault(newLogger(settings))
	return bot.Serve(ctx, db, bot.Settings{
		Token:        settings.Token,
		APIURL:       settings.APIURL,
		SudokuPadURL: sudokuPadHost(settings),
		RateTimeout:  settings.RateTimeout,
		Monitor:      monitor,
		Web:          web,
		Backups:      backups,
		Words:        speaker,
		Begun:        func() { announce(db.Origin(), backups.Folder) },
	})
}

func makeBackupFolder(chosen, database string) (string, error) {
	folder, err := filepath.Abs(cmp.Or(chosen, filepath.Join(filepath.Dir(database), "backups")))
	if err != nil {
		return "", err
	}
	return folder, os.MkdirAll(folder, 0o700)
}

func announce(database store.Origin, backupFolder string) {
	log := slog.With("database", database.Path, "backups", cmp.Or(backupFolder, "off"))
	switch {
	case database.New:
		log.Warn("created a new, empty database; if you expected one with data, stop and set SUDOKUBOT_DB (or database) to its full path")
	case database.Restored:
		log.Info("opened a restored backup, and ended its board links")
	default:
		log.Info("opened the database")
	}
}

func withPathAdvice(err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return failure("cli.serve.database-path", "Why", err)
	}
	return failure("cli.serve.database", "Why", err)
}

func newLogger(settings config.Config) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.LogLevel}
	if settings.JSONLogs {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}
