// Command load measures the bot against a loopback stand-in for Discord, prints
// each figure beside its target, and exits with 1 if one is missed.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Binary string        `help:"The sudokubot to run (default: build this checkout's)." type:"existingfile" placeholder:"FILE"`
	Seed   uint64        `help:"Seeds every choice that this program makes." default:"1"`
	Limit  time.Duration `help:"When to give up on the scenario." default:"10m"`

	Kills    kills    `cmd:"" help:"Kill the bot during posting and play."`
	Year     year     `cmd:"" help:"Post through a simulated year in seven zones, with faults."`
	Burst    burst    `cmd:"" help:"Post to many servers that are due in the same minute."`
	Moves    moves    `cmd:"" help:"Time moves while hard puzzles are being rated."`
	Hints    hints    `cmd:"" help:"Have a crowd ask at once for hints on the hardest puzzle."`
	Boards   boards   `cmd:"" help:"Time leaderboards and statistics over a short history and a long one."`
	Memory   memory   `cmd:"" help:"Watch resident memory at rest and over many interactions."`
	Stalls   stalls   `cmd:"" help:"Time bystanders' moves during the longest jobs, and one player's floods."`
	Web      web      `cmd:"" help:"Time moves on many open boards in the browser, and then kill the bot under them."`
	Together together `cmd:"" help:"Time moves on shared boards until they reach the other players."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, arguments []string, out io.Writer) (err error) {
	var line commandLine
	parsed, err := kong.Must(&line, kong.Name("load")).Parse(arguments)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, line.Limit)
	defer cancel()
	folder, err := os.MkdirTemp("", "sudokubot-load-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	l := &lab{report: report{out: out}, folder: folder, binary: line.Binary, seed: line.Seed, patience: line.Limit}
	defer l.close()
	parsed.BindTo(ctx, (*context.Context)(nil))
	if err := parsed.Run(l); err != nil {
		return errors.Join(err, l.log.complaints())
	}
	if missed := l.verdict(); missed != nil {
		return errors.Join(missed, l.log.complaints())
	}
	return nil
}

// lab is what every scenario is given.
type lab struct {
	report
	folder, binary string
	seed           uint64
	patience       time.Duration
	log            botLog
	cleanups       []func()
}

// random returns one of the seed's streams. Each goroutine needs its own.
func (l *lab) random(stream int) *rand.Rand { return rand.New(rand.NewPCG(l.seed, uint64(stream))) }

func (l *lab) atEnd(cleanup func()) { l.cleanups = append(l.cleanups, cleanup) }

func (l *lab) close() {
	for i := range l.cleanups {
		l.cleanups[len(l.cleanups)-1-i]()
	}
}

// sleep returns early, with an error, if ctx ends.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}

// poll reports whether done came to hold within the limit.
func poll(ctx context.Context, every, limit time.Duration, done func() (bool, error)) (bool, error) {
	for deadline := time.Now().Add(limit); ; {
		if ok, err := done(); ok || err != nil || time.Now().After(deadline) {
			return ok, err
		}
		if err := sleep(ctx, every); err != nil {
			return false, err
		}
	}
}

// within refuses a size that is out of bounds.
func within(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("--%s must be from %d to %d", flag, least, most)
	}
	return nil
}
