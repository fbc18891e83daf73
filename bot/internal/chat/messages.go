package chat

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// mostFiles bounds the work that one press asks for.
const mostFiles = 4

// messageCommand is an entry in the Apps menu of anyone's message.
func messageCommand(name string, audience discord.Audience, run func(context.Context, *Request, play.Reading) (view.Message, error)) Command {
	return Command{
		Command:  discord.Command{Name: name, OnMessage: true},
		Audience: audience,
		cost:     work.Costly,
		Run: func(ctx context.Context, r *Request) (view.Reply, error) {
			found := r.search(ctx)
			if len(found.puzzles) == 0 {
				m, refused := r.view.Refusal(cmp.Or(found.refusal, notation.ErrNoPuzzle), r.caller.At)
				if m.Secret = true; !refused {
					return nil, found.refusal
				}
				return m, nil
			}
			read := found.puzzles[0]
			read.Borrowed = r.Target.Author != r.User
			m, err := run(ctx, r, read)
			if len(found.puzzles) > 1 || found.more {
				m = m.Noting(phrase.Of("chat.slip.several-puzzles"))
			}
			return m, err
		},
	}
}

// finds is what a message holds: its different puzzles, and why the first thing that looked like one was not read.
type finds struct {
	puzzles []play.Reading
	refusal error
	// more says that it links to others too.
	more bool
}

func (r *Request) search(ctx context.Context) (found finds) {
	linked := false
	for _, text := range r.Target.Texts {
		read, err := r.Texts.Search(ctx, r.caller, text)
		if link, isLink := errors.AsType[*notation.ShortLink](err); isLink {
			// A later one is in the preview of the first, or in a puzzle's own rules.
			if linked || found.puzzles != nil {
				continue
			}
			found.more = link.AmongOthers
		}
		linked = linked || strings.Contains(text, "sudokupad.app") && !errors.Is(err, notation.ErrNoPuzzle) || errors.As(err, new(*notation.ShortLink))
		found.add(r.Texts.Follow(ctx, r.caller, read, err))
	}
	files := r.Target.Files
	// An embed's picture mostly repeats its text, as in the bot's own posts. That of a link to SudokuPad lacks the rules.
	if len(found.puzzles) == 0 && !linked {
		files = slices.Concat(files, r.Target.Previews)
	}
	for _, upload := range files[:min(len(files), mostFiles)] {
		found.add(r.readUpload(ctx, upload))
	}
	return found
}

func (f *finds) add(read play.Reading, err error) {
	switch {
	case errors.Is(err, notation.ErrNoPuzzle):
		return
	case err != nil:
		f.refusal = cmp.Or(f.refusal, err)
		return
	}
	for i, earlier := range f.puzzles {
		if further, same := play.SamePuzzle(earlier, read); same {
			f.puzzles[i] = further
			return
		}
	}
	f.puzzles = append(f.puzzles, read)
}
