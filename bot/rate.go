package bot

import (
	"context"
	"errors"
	"runtime"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/store"
)

func (b *bot) rateCommand() command {
	return command{
		Command: discord.Command{
			Name:        "rate",
			Description: "Find out how hard a Sudoku is, without spoiling it",
			Options: []*option{
				{Type: textOption, Name: "puzzle", Description: "81 cells, a grid or a link. Leave it out to get a form for several lines"},
				{Type: discordgo.ApplicationCommandOptionAttachment, Name: "file", Description: "A text file with one puzzle"},
			},
		},
		run: b.rate,
	}
}

func (b *bot) rate(ctx context.Context, req *request) (view.Reply, error) {
	text, hasText := req.Text("puzzle")
	upload, hasUpload := req.UploadOption("file")
	switch {
	case hasText && hasUpload:
		return nil, refuse("Give me a puzzle or a file, not both.")
	case hasText:
		return b.rateText(ctx, req, text)
	case hasUpload:
		position, err := b.readUpload(ctx, upload)
		if err != nil {
			return nil, err
		}
		return b.rateGrid(ctx, req, position.Grid)
	default:
		return view.RateForm(), nil
	}
}

func (b *bot) rateForm(ctx context.Context, req *request) (view.Reply, error) {
	text, _ := req.Text(view.RateField)
	return b.rateText(ctx, req, text)
}

func (b *bot) rateText(ctx context.Context, req *request, text string) (view.Reply, error) {
	position, err := readText(text)
	if err != nil {
		return nil, err
	}
	return b.rateGrid(ctx, req, position.Grid)
}

func (b *bot) rateGrid(ctx context.Context, req *request, givens engine.Grid) (view.Reply, error) {
	seen, err := b.recognise(ctx, req, givens)
	if err != nil {
		return nil, err
	}
	puzzle, note := seen.puzzle, ""
	if seen.contested && puzzle.Givens != givens {
		givens, note = puzzle.Givens, "That puzzle is still being played, so I rated its givens and left your digits out."
	}
	progress := b.showProgress(ctx, req)
	defer progress.stop()

	var best game.Profile
	options := logic.Options{Steps: true}
	err = b.ratings.Run(ctx, work.Job{
		User: req.User,
		Try: func(limited context.Context) bool {
			if options.Progress != nil && best.Rating > 0 {
				options.Progress(best.Rating)
			}
			if profile := b.profile(ctx, limited, puzzle, options); profile.Exact || len(profile.Path) >= len(best.Path) {
				best = profile
			}
			return best.Exact
		},
		Queued: func(ahead int) {
			progress.set(view.RatingUnderWay(givens, best.Rating, ahead))
			options.Workers = max(1, runtime.GOMAXPROCS(0)-1) // one core stays free for other commands
			options.Progress = func(atLeast engine.Rating) {
				progress.set(view.RatingUnderWay(givens, max(atLeast, best.Rating), 0))
			}
		},
	})
	// A rating that was still waiting its turn at a shutdown has the bound from its first try.
	if err != nil && !errors.Is(err, work.ErrStopped) {
		return nil, err
	}
	if best.Rating == 0 {
		return nil, refuse("I had to stop before finding a first step. Please try again.")
	}
	return view.Rating(givens, best).WithPlay(givens).Noting(note), nil
}

// profile returns a puzzle's kept rating, or else rates it until limited ends.
// Trouble with the database costs time here, but never the answer.
func (b *bot) profile(ctx, limited context.Context, puzzle engine.Puzzle, options logic.Options) game.Profile {
	kept, err := b.db.Profile(ctx, puzzle.Givens, logic.Version)
	if err == nil {
		return kept
	}
	if !errors.Is(err, store.ErrNotFound) {
		b.log.Error("could not look up a rating", "error", err)
	}
	result := logic.Rate(limited, puzzle, options)
	profile := game.Profile{Rating: result.ER, Exact: result.Exact, Hardest: result.Hardest}
	for i := range result.Steps {
		step := &result.Steps[i]
		profile.Path = append(profile.Path, game.PathStep{
			Technique: step.Technique.String(), Rating: step.Rating, Single: step.Technique.IsSingle(),
		})
	}
	if err := b.db.KeepProfile(ctx, puzzle.Givens, logic.Version, profile); err != nil {
		b.log.Error("could not keep a rating", "error", err)
	}
	return profile
}
