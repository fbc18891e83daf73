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

	s := botSettings(settings)
	if s.Backups.Folder != "" {
		if err := os.MkdirAll(s.Backups.Folder, 0o700); err != nil {
			return failure("cli.serve.backup-folder", "Why", err)
		}
	}
	if settings.MonitorAddress != "" {
		if s.Monitor, err = net.Listen("tcp", settings.MonitorAddress); err != nil {
			return failure("cli.serve.monitor-address", "Why", err)
		}
	}
	if settings.WebAddress != "" {
		if s.Web.Listener, err = net.Listen("tcp", settings.WebAddress); err != nil {
			return failure("cli.serve.web-address", "Why", err)
		}
	}
	// As the default, it also takes what libraries write to the standard log.
	slog.SetDefault(newLogger(settings))
	s.Begun = func() { announce(db.Origin(), s.Backups.Folder) }
	return bot.Serve(ctx, db, s)
}

// botSettings has all but the listeners.
func botSettings(settings config.Config) bot.Settings {
	return bot.Settings{
		Token:        settings.Token,
		APIURL:       settings.APIURL,
		SudokuPadURL: sudokuPadHost(settings),
		RateTimeout:  settings.RateTimeout,
		Words:        speaker,
		Web:          bot.Web{PublicURL: settings.PublicURL, ClientSecret: settings.ClientSecret},
		Backups:      bot.Backups{Folder: backupFolder(settings), Every: settings.BackupEvery, Keep: settings.BackupKeep},
		PrivacyURL:   settings.PrivacyURL,
		ReportURL:    settings.ReportURL,
	}
}

// backupFolder is by default beside the database's own file, wherever a link to it lies.
func backupFolder(settings config.Config) string {
	if settings.NoBackups {
		return ""
	}
	linked, _ := filepath.EvalSymlinks(settings.Database) // empty until it exists
	folder := cmp.Or(settings.BackupFolder, filepath.Join(filepath.Dir(cmp.Or(linked, settings.Database)), "backups"))
	absolute, _ := filepath.Abs(folder)
	return cmp.Or(absolute, folder)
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
