package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/preview"
	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
	"github.com/sudokubot/sudokubot/store"
)

type previewCommand struct {
	Port uint16 `placeholder:"PORT" help:"usage.preview.port"`
}

func (c *previewCommand) Run(ctx context.Context) error {
	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(int(c.Port)))
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return failure("cli.preview.bad-port", "Why", err)
	}
	defer listener.Close()
	if err := servePreview(ctx, listener); ctx.Err() == nil {
		return err
	}
	return nil // Ctrl-C is how a preview ends, even one that is still starting
}

// servePreview runs the real bot against the stand-in, on a database that is then thrown away.
func servePreview(ctx context.Context, listener net.Listener) error {
	folder, err := os.MkdirTemp("", "sudokubot-preview-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	db, err := store.Open(ctx, filepath.Join(folder, "preview.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	discord, err := discordtest.Start(discordtest.Options{})
	if err != nil {
		return err
	}
	defer discord.Close()
	pad := padtest.Start()
	defer pad.Close()

	board, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	page := preview.New(discord)
	web := bot.Web{Listener: board, PublicURL: "http://" + listener.Addr().String() + page.HostBoard(board.Addr()), ClientSecret: discord.ClientSecret()}
	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second}
	group, ctx := errgroup.WithContext(ctx)
	context.AfterFunc(ctx, func() { _ = server.Close() })
	group.Go(func() error {
		warnings := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
		return bot.Serve(ctx, db, bot.Settings{Token: discord.Token(), APIURL: discord.APIURL(), SudokuPadURL: pad.URL, Logger: warnings, Web: web, Words: speaker})
	})
	group.Go(func() error {
		if err := postTodaysPuzzle(ctx, page.Admin()); err != nil {
			return failure("cli.preview.no-post", "Why", err)
		}
		fmt.Println(speaker.Say("cli.preview.ready", "Address", "http://"+listener.Addr().String()+"/"))
		fmt.Println(speaker.Say("link.stand-in"))
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	return group.Wait()
}

// postTodaysPuzzle sets the daily time to midnight, which has always passed, so the bot posts at once.
func postTodaysPuzzle(ctx context.Context, admin discordtest.Player) error {
	if _, err := admin.Run(ctx, "setup", discordtest.Args{"channel": admin.Channel, "time": "00:00"}); err != nil {
		return err
	}
	_, err := admin.Await(ctx, func(m discordtest.Message) bool { return m.Asker == nil })
	return err
}
