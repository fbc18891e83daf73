package coach

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// mostFrames is far above real play. A longer log is shown several events at a time.
const mostFrames = 1500

// Frame is the board after some of a log's events.
type Frame struct {
	// Events is how many, and At the time of the last on the clock of Progress.
	Events int
	At     time.Duration
	Work   board.Work
}

// Frames returns a board as it was opened, and then each time that it looked different. The error is that of ctx.
func Frames(ctx context.Context, s Solve) ([]Frame, error) {
	w := &walk{logic: newLogic(ctx, &s), solve: &s, clock: clock{last: s.Began}}
	r, frames, stride := replay{puzzle: &s.Puzzle}, []Frame{{}}, len(s.Log)/mostFrames+1
	for i := 0; i < len(s.Log) && ctx.Err() == nil; i++ {
		w.advance(s.Log[i].At, 0, w.isEasy)
		r.take(s.Log[:i+1])
		w.work = r.work
		switch frame, due := (Frame{i + 1, w.now, w.work}), (len(s.Log)-1-i)%stride == 0; {
		case i == 0 && s.Log[i].Kind == board.Start:
			frames[0] = frame
		case due && !frame.Changed(&frames[len(frames)-1]).Empty():
			frames = append(frames, frame)
		}
	}
	return frames, ctx.Err()
}

// Changed returns the cells that look different in another frame.
func (f *Frame) Changed(since *Frame) (cells engine.Cells) {
	a, b := &f.Work, &since.Work
	for c := range engine.AllCells().All() {
		if a.Entries[c] != b.Entries[c] || a.Marks[c] != b.Marks[c] || a.Corners[c] != b.Corners[c] || a.Colours[c] != b.Colours[c] {
			cells = cells.With(c)
		}
	}
	return cells
}
