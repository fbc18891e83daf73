// Sudokubot runs the Discord bot, and generates, rates, explains and solves
// puzzles on the command line.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// A command's summary is in the catalogue under its name, and the help tags of its flags are codes.
type command struct {
	name  string
	flags any
}

var commands = []command{
	{"serve", new(serveCommand)},
	{"check", new(checkCommand)},
	{"forget", new(forgetCommand)},
	{"backup", new(backupCommand)},
	{"preview", new(previewCommand)},
	{"generate", new(generateCommand)},
	{"rate", new(rateCommand)},
	{"hint", new(hintCommand)},
	{"explain", new(explainCommand)},
	{"solve", new(solveCommand)},
	{"read", new(readCommand)},
	{"print", new(printCommand)},
	{"hunt", new(huntCommand)},
}

// newParser knows only the named command, if there is one: learning them all takes as long as rating 50 puzzles.
func newParser(name string) *kong.Kong {
	options := []kong.Option{
		kong.Name("sudokubot"),
		kong.Help(printHelp),
		kong.BindToProvider(untilSignal),
	}
	known := slices.ContainsFunc(commands, func(c command) bool { return c.name == name })
	for _, c := range commands {
		if !known || c.name == name {
			options = append(options, kong.DynamicCommand(c.name, "", "", c.flags))
		}
	}
	return kong.Must(&struct{}{}, options...)
}

const (
	exitFailure = 1
	exitUsage   = 2
)

// errReported ends the program without a message, when the output already says why.
var errReported = errors.New("already reported")

func main() {
	arguments := os.Args[1:]
	if len(arguments) == 0 {
		arguments = []string{"--help"}
	}
	parser := newParser(arguments[0])
	chosen, err := parser.Parse(flagsFirst(parser.Model, arguments))
	if err == nil {
		err = checkRepeats(chosen)
	}
	if err != nil {
		complain(phrase.Of("cli.see-help", "Why", err))
		os.Exit(exitUsage)
	}
	if err := chosen.Run(); err != nil {
		if !errors.Is(err, errReported) {
			complain(err)
		}
		if unmet, ok := errors.AsType[*generator.Error](err); ok && unmet.Err == nil {
			os.Exit(exitUsage)
		}
		os.Exit(exitFailure)
	}
}

// untilSignal makes the context for a command whose Run takes one, so that it
// can shut down in good order; a second signal ends it at once. The other
// commands have nothing to save, and Ctrl-C simply kills them.
func untilSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}
