package chat

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// kindOption is typed with suggestions, so that "mini killer" and "killer mini" both do.
func kindOption(description string) *option {
	const longest = 200
	return &option{Type: textOption, Name: "kind", Description: description, Autocomplete: true, MaxLength: longest}
}

func suggestKinds(_ context.Context, r *Request) (view.Reply, error) {
	return r.view.SuggestKinds(r.text("kind")), nil
}

// wantsFresh reports whether the level or the kind option was given.
func (r *Request) wantsFresh() bool { return r.text("level")+r.text("kind") != "" }

// readFresh returns what those two ask for, which is a medium classic puzzle if they are left out. The error is a *generator.Error.
func (r *Request) readFresh() (generator.Request, error) {
	return generator.Order{Level: cmp.Or(r.text("level"), engine.Medium.String()), Kind: r.text("kind")}.Request()
}

func playFresh(ctx context.Context, r *Request) (view.Reply, error) {
	if r.text("puzzle") != "" || r.text("file") != "" {
		return r.view.Notice(phrase.Of("course.level-or-puzzle")), nil
	}
	asked, err := r.readFresh()
	if err != nil {
		return nil, err
	}
	return r.open(r.Games.OpenFresh(ctx, r.caller, asked))
}
