package play

import (
	"bufio"
	"context"
	"errors"
	"io"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/picture"
)

// Files reads pictures and saved games. It stores neither.
type Files struct {
	queue *work.Queue
	// recent holds readings while they are corrected, with nothing of who sent them.
	recent *lru.Cache[ReadingID, Reading]
}

// ReadingID names a reading by the request that showed it.
type ReadingID game.ActID

const (
	mostReadings = 4096
	// signatureBytes is enough to tell a picture from text.
	signatureBytes = 64
)

// File is one that has yet to be fetched.
type File struct {
	Size int64
	Open func(context.Context) (io.ReadCloser, error)
}

// Read fetches a file and finds its position. Both wait for their turn, so that one picture is in memory at a time.
func (s *Files) Read(ctx context.Context, c Caller, file File) (read Reading, err error) {
	if file.Size > picture.MaxBytes {
		return read, ErrFileTooLarge
	}
	if err := s.queue.RunInTurn(ctx, work.Job{User: c.User, Try: func(limited context.Context) bool {
		read, err = readFile(limited, file)
		return true
	}}); err != nil {
		return read, err
	}
	if _, refused := errors.AsType[*engine.Refusal](err); err != nil && !refused && !errors.Is(err, ErrFileTooLarge) {
		err = &Unfetched{err}
	}
	return read, err
}

func readFile(ctx context.Context, file File) (Reading, error) {
	body, err := file.Open(ctx)
	if err != nil {
		return Reading{}, err
	}
	defer body.Close()
	content := bufio.NewReader(body)
	if head, _ := content.Peek(signatureBytes); !picture.Is(head) && file.Size > notation.MaxBytes {
		return Reading{}, ErrFileTooLarge
	} else if !picture.Is(head) {
		paste, err := notation.ReadFrom(ctx, content)
		return Pasted(paste), err
	}
	// One byte more than the limit lets the reader refuse a file whose size was misreported.
	data, err := io.ReadAll(io.LimitReader(content, picture.MaxBytes+1))
	if err != nil {
		return Reading{}, err
	}
	seen, err := picture.Read(ctx, data)
	return Reading{
		Position: game.Position{Grid: seen.Position, Marks: seen.Marks},
		Entries:  seen.Position.Filled().AndNot(seen.Givens.Filled()),
		Pictured: true, Unsure: seen.Unsure,
	}, err
}

// Keep remembers a reading for a while, so that it can be corrected.
func (s *Files) Keep(c Caller, r Reading) ReadingID {
	s.recent.Add(ReadingID(c.Act), r)
	return ReadingID(c.Act)
}

// Recall returns a reading that was kept.
func (s *Files) Recall(id ReadingID) (Reading, error) {
	if r, ok := s.recent.Get(id); ok {
		return r, nil
	}
	return Reading{}, ErrReadingGone
}
