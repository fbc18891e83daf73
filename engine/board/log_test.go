package board_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

var (
	puzzle = &engine.Puzzle{Givens: engine.Grid{4: 2, 30: 7}}
	givens = &puzzle.Givens
)

func second(n int) time.Time { return time.Date(2027, time.January, 4, 8, 0, n, 0, time.UTC) }

func move(kind board.MoveKind, c engine.Cell, d engine.Digit) board.Move {
	return board.Move{Kind: kind, Cell: c, Digit: d}
}

// stroke is named after the second in which it is made.
func stroke(source uint64, made int, moves ...board.Move) board.Stroke {
	return board.Stroke{ID: board.ID{Source: source, Number: int64(made)}, Made: second(made), Moves: moves}
}

func naming(kind board.Kind, target, s board.Stroke) board.Stroke {
	s.Kind, s.Target = kind, target.ID
	return s
}

func filling(s board.Stroke) board.Stroke {
	s.Kind = board.FillMarks
	return s
}

func logOf(strokes ...board.Stroke) (l board.Log) {
	for _, s := range strokes {
		l, _ = l.Take(s)
	}
	return l
}

func TestUndoTakesBackWhatItNamesForEveryPairOfMoves(t *testing.T) {
	for _, before := range [][]board.Stroke{nil, {filling(stroke(1, 1))}} {
		for a := range engine.AllCells().All() {
			for b := range engine.AllCells().All() {
				page, chat := stroke(1, 2, move(board.Place, a, 5)), stroke(0, 4, move(board.Place, b, 6))
				got := logOf(append(before, page, chat, naming(board.Undo, page, stroke(1, 3)))...)
				if got.Fold(puzzle) != logOf(append(before, chat)...).Fold(puzzle) {
					t.Fatalf("undoing %v after a move in %v left %v", a, b, got.Grid(givens))
				}
			}
		}
	}
}

func TestAPlayerUndoesOnlyTheirOwn(t *testing.T) {
	anns, bobs := stroke(1, 1, move(board.Place, 0, 1)), stroke(2, 2, move(board.Place, 1, 3))
	bobs.By = 2
	l := logOf(anns, bobs)
	if id, _ := l.Undoable(anns.By); id != anns.ID || l.CanUndo(anns.By, bobs.ID) {
		t.Errorf("Ann would undo %v", id)
	}
	if after, understood := l.Take(naming(board.Undo, bobs, stroke(1, 3))); understood || after.Grid(givens)[1] != 3 {
		t.Error("Ann undid Bob's move")
	}
}

func TestAMoveYieldsOnlyToALaterOneThatItWouldSpoil(t *testing.T) {
	five, seven := move(board.Place, 0, 5), move(board.Place, 0, 7)
	later := stroke(2, 20, seven)
	for name, row := range map[string]struct {
		first  []board.Stroke
		move   board.Move
		seen   int
		yields bool
	}{
		"a later digit":            {[]board.Stroke{later}, five, 0, true},
		"a later erasure":          {[]board.Stroke{stroke(2, 20, move(board.Place, 0, 0))}, five, 0, true},
		"a later mark":             {[]board.Stroke{stroke(2, 20, move(board.MarkCorner, 0, 1))}, five, 0, true},
		"a mark under a digit":     {[]board.Stroke{later}, move(board.Mark, 0, 1), 0, true},
		"a mark removed since":     {[]board.Stroke{stroke(2, 20, move(board.Unmark, 0, 1))}, move(board.Mark, 0, 1), 0, true},
		"another mark":             {[]board.Stroke{stroke(2, 20, move(board.Mark, 0, 2))}, move(board.Mark, 0, 1), 0, false},
		"a colour":                 {[]board.Stroke{later}, move(board.Colour, 0, 1), 0, false},
		"the same digit":           {[]board.Stroke{later}, seven, 0, false},
		"another cell":             {[]board.Stroke{later}, move(board.Place, 1, 5), 0, false},
		"an earlier digit":         {[]board.Stroke{stroke(2, 5, seven)}, five, 0, false},
		"one that it had seen":     {[]board.Stroke{later}, five, 1, false},
		"one that was undone":      {[]board.Stroke{later, naming(board.Undo, later, stroke(2, 21))}, five, 0, false},
		"one that only came later": {[]board.Stroke{stroke(3, 20, move(board.Place, 80, 1)), stroke(2, 5, seven)}, five, 0, false},
	} {
		offline := stroke(1, 10, row.move, move(board.Place, 40, 9))
		offline.Seen = row.seen
		l := logOf(append(row.first, offline)...)
		if last := l[len(l)-1]; last.Yielded().Has(0) != row.yields || slices.Contains(last.Moves, row.move) == row.yields || l.Grid(givens)[40] != 9 {
			t.Errorf("%s: the event has %v", name, last.Moves)
		}
	}
}

func TestFillMarksSparesMarksThatWereMadeSince(t *testing.T) {
	l := logOf(stroke(2, 20, move(board.Mark, 0, 1)), filling(stroke(1, 10)))
	if w := l.Fold(puzzle); w.Marks[0] != engine.Digit(1).Set() || w.HasCandidates(0) || w.Marks[80] != engine.AllDigits || !w.HasCandidates(80) {
		t.Errorf("the marks are %v", w.Marks)
	}
}

func TestAnEventsTimeIsHeldBetweenItsNeighbours(t *testing.T) {
	l := logOf(stroke(1, 20), stroke(2, 10), stroke(2, 25))
	for i, want := range [][2]int{{20, 20}, {20, 10}, {25, 25}} {
		if e := l[i]; !e.At.Equal(second(want[0])) || !e.Made().Equal(second(want[1])) {
			t.Errorf("event %d is at %v, and was made at %v", i, e.At, e.Made())
		}
	}
}

func randomLog(random *rand.Rand, length int) (l board.Log) {
	for n := range length {
		s := stroke(random.Uint64N(3)<<62, n+random.IntN(30))
		s.By, s.Kind = board.Player(random.Int64N(2)<<60), []board.Kind{board.FillMarks, board.Undo, board.Redo, 19: board.Play}[random.IntN(20)]
		for range random.IntN(3) {
			s.Moves = append(s.Moves, move(board.MoveKind(random.IntN(8)), engine.Cell(random.IntN(engine.CellCount)), engine.Digit(1+random.IntN(9))))
		}
		if n > 0 {
			s.Target = l[random.IntN(n)].ID
		}
		l, _ = l.Take(s)
	}
	return l
}

func TestALogComesBackWholeAndItsWorkCanBeReachedByMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var work board.Work
	for length := range 150 {
		l := randomLog(random, length)
		got, err := board.Unpack(l.Pack())
		if diff := cmp.Diff(l, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
		want := l.Fold(puzzle)
		if work.Apply(puzzle, &board.Event{Moves: work.MovesTo(puzzle, &want)}); work != want || l.Grid(givens) != want.Over(givens) {
			t.Fatalf("got %+v, want %+v", work, want)
		}
	}
}

func FuzzAnyLogThatUnpacksCanBeFolded(f *testing.F) {
	packed := randomLog(rand.New(rand.NewPCG(3, 4)), 20).Pack()
	for i := range packed {
		f.Add(packed[:i])
		f.Add(packed[i:])
	}
	f.Fuzz(func(t *testing.T, packed []byte) {
		l, err := board.Unpack(packed)
		if w := l.Fold(puzzle); err == nil && w.Over(givens) != l.Grid(givens) {
			t.Errorf("%x folds to another grid than it has", packed)
		}
	})
}

func TestAnOlderStrokeYieldsToAnEchoWhichIsItselfNoChange(t *testing.T) {
	five, six := stroke(1, 1, move(board.Place, 0, 5)), stroke(1, 2, move(board.Place, 1, 6))
	echo := board.Event{ID: board.ID{Number: 9}, At: second(9), Kind: board.Echo, Moves: slices.Concat(five.Moves, six.Moves)}
	l := logOf(five, six).Append(echo)
	if latest, _ := l.Undoable(0); latest != six.ID {
		t.Errorf("Undo would take back %v", latest)
	}
	if undone, _ := l.Take(naming(board.Undo, six, stroke(1, 10))); undone.Grid(givens)[1] != engine.Blank || undone.Fold(puzzle).Entries[1] != engine.Blank {
		t.Error("after two taps, a later undo left the digit")
	}
	for cell, offline := range []board.Stroke{stroke(1, 3, move(board.Place, 0, 3)), naming(board.Undo, six, stroke(1, 4))} {
		after, _ := l.Take(offline)
		if after.Fold(puzzle) != l.Fold(puzzle) || !after[len(after)-1].Yielded().Has(engine.Cell(cell)) {
			t.Errorf("%+v left %v", offline, after.Grid(givens))
		}
	}
}

func TestRedoPutsAnEventBackWhereItWas(t *testing.T) {
	first, later := stroke(1, 1, move(board.Place, 0, 5), move(board.Place, 1, 6)), stroke(1, 3, move(board.Place, 0, 7))
	l := logOf(first, naming(board.Undo, first, stroke(1, 2)), later, naming(board.Redo, first, stroke(1, 4)))
	if grid := l.Grid(givens); grid[0] != 7 || grid[1] != 6 {
		t.Errorf("got %v", grid)
	}
}
