package play

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
)

// A Fetcher returns what a short link stands for, or a refusal that says why it cannot.
type Fetcher interface {
	Fetch(ctx context.Context, link *notation.ShortLink) (string, error)
}

// Texts reads what people paste, and opens the short links among it.
type Texts struct {
	fetcher Fetcher
	queue   *work.Queue
}

// Read returns the one puzzle in a text, or behind its short link. It refuses as notation.Read does.
func (s *Texts) Read(ctx context.Context, c Caller, text string) (Reading, error) {
	read, err := s.parse(ctx, c, text, notation.ReadWithin)
	return s.Follow(ctx, c, read, err)
}

// Search is notation.ReadMessage. It leaves a short link as the error, so that the caller chooses which to Follow.
func (s *Texts) Search(ctx context.Context, c Caller, text string) (Reading, error) {
	return s.parse(ctx, c, text, notation.ReadMessage)
}

// Follow opens the short link that err is. It returns any other result as it is.
func (s *Texts) Follow(ctx context.Context, c Caller, read Reading, err error) (Reading, error) {
	link, isLink := errors.AsType[*notation.ShortLink](err)
	if !isLink {
		return read, err
	}
	answer, err := s.fetcher.Fetch(ctx, link)
	if err != nil {
		return Reading{}, err
	}
	return s.parse(ctx, c, answer, link.Read)
}

func isLate(err error) bool {
	refusal, is := errors.AsType[*engine.Refusal](err)
	return is && refusal.Cause == variantsearch.CauseTimeLimit
}

// parse makes JSON, packed or not, take turns: the rules of a drawing are believed only after a search.
func (s *Texts) parse(ctx context.Context, c Caller, text string, read func(context.Context, string) (notation.Paste, error)) (Reading, error) {
	var paste notation.Paste
	var err error
	try := func(limited context.Context) bool {
		paste, err = read(limited, text)
		return !isLate(err)
	}
	// Any other text gets no time to search, so a link that was mangled past knowing takes its turn too.
	ended, end := context.WithCancel(ctx)
	end()
	if !strings.Contains(text, "N4") && !strings.Contains(text, "{") && try(ended) {
		return Pasted(paste), err
	} else if err := s.queue.Run(ctx, work.Job{User: c.User, Try: try}); err != nil {
		return Reading{}, err
	}
	return Pasted(paste), err
}
