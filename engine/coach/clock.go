package coach

import (
	"time"

	"github.com/sudokubot/sudokubot/engine/board"
)

const (
	// Nobody looks at a board for longer than this without touching it, if the basics give a digit. They are away.
	longestLook = 15 * time.Minute
	// longestThought is the same for a harder position.
	longestThought = 30 * time.Minute
	// noteTime is what it takes to write or erase a note, which is no part of a stall.
	noteTime = 6 * time.Second
	// burst is how many digits with one time show that they were sent together.
	burst = 3
)

// spell is the time since the last progress.
type spell struct {
	// spent is all of it, and thought the part that did not go on notes.
	spent, thought time.Duration
	// untimed says that it holds a break, or ends in a batch.
	untimed bool
}

// clock runs while the player is at the board.
type clock struct {
	last time.Time
	now  time.Duration
	away time.Duration
	spell
}

// advance moves on to a time. isEasy is asked only after a long wait.
func (c *clock) advance(to time.Time, notes int, isEasy func() bool) {
	gap := max(0, to.Sub(c.last))
	c.last = c.last.Add(gap)
	if gap > longestThought || gap > longestLook && isEasy() {
		c.away, c.untimed = c.away+gap, true
		return
	}
	c.now += gap
	c.spent += gap
	c.thought += max(0, gap-time.Duration(notes)*noteTime)
}

// lap ends a spell.
func (c *clock) lap() { c.spell = spell{} }

// tally counts the digits and the notes of an event.
func tally(e *board.Event) (digits, notes int) {
	for _, m := range e.Moves {
		if isDigit(m) && e.Kind != board.Echo {
			digits++
		} else {
			notes++
		}
	}
	if e.Kind == board.FillMarks {
		notes++
	}
	return digits, notes
}

func isDigit(m board.Move) bool { return m.Kind == board.Place && m.Digit != 0 }

// batches says of each event whether its time tells nothing: it has several digits, came with others, or was held up on the way.
func batches(log board.Log) []bool {
	batched := make([]bool, len(log))
	for first, end := 0, 0; first < len(log); first = end {
		together := 0
		for ; end < len(log) && log[end].At.Equal(log[first].At); end++ {
			digits, _ := tally(&log[end])
			together, batched[end] = together+digits, digits > 1 || log[end].Late > 0
		}
		for i := first; i < end && together >= burst; i++ {
			batched[i] = true
		}
	}
	return batched
}
