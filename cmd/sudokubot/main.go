// Sudokubot runs the Discord bot, and generates, rates, explains and solves
// puzzles on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/sudokubot/sudokubot/engine/generator"
)

type commands struct {
	Serve    serveCommand    `cmd:"" help:"Run the bot. It needs DISCORD_TOKEN."`
	Backup   backupCommand   `cmd:"" help:"Copy the database to a new file, even while the bot runs."`
	Preview  previewCommand  `cmd:"" help:"Try the bot in your browser, with no token."`
	Generate generateCommand `cmd:"" help:"Make new puzzles."`
	Rate     rateCommand     `cmd:"" help:"Rate puzzles on the Sudoku Explainer (SE) scale."`
	Hint     hintCommand     `cmd:"" help:"Explain the steps up to the next digit."`
	Solve    solveCommand    `cmd:"" help:"Solve puzzles, or count their solutions."`
	Hunt     huntCommand     `cmd:"" help:"Search at length for rare puzzles."`
}

const (
	exitFailure = 1
	exitUsage   = 2
)

// errReported ends the program without a message, when the output already says why.
var errReported = errors.New("already reported")

func main() {
	parser := kong.Must(&commands{},
		kong.Name("sudokubot"),
		kong.Description("A Sudoku bot for Discord, and its engine on the command line."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"levels": names(generator.Levels()), "symmetries": names(generator.Symmetries())},
		kong.BindToProvider(untilSignal))
	arguments := os.Args[1:]
	if len(arguments) == 0 {
		arguments = []string{"--help"}
	}
	command, err := parser.Parse(flagsFirst(parser.Model, arguments))
	if err != nil {
		fmt.Fprintf(os.Stderr, "sudokubot: %v (see --help)\n", err)
		os.Exit(exitUsage)
	}
	if err := command.Run(); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintf(os.Stderr, "sudokubot: %v\n", err)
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
