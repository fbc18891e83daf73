package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// example is rated 3.2. Its first cells are empty, and r1c5 is a given 2.
func example(t testing.TB) game.Puzzle {
	t.Helper()
	givens, err := engine.ParseGrid("....2.1...6..........76.32.2....95..347.........13....7....38.......5.61......9.4")
	if err != nil {
		t.Fatal(err)
	}
	p, err := solver.Solve(givens)
	if err != nil {
		t.Fatal(err)
	}
	return game.Puzzle{Puzzle: p, Rating: 32}
}

func TestUndoRetracesAnyPlayAndAMoveMadeTwiceIsOne(t *testing.T) {
	g, random := game.NewOwn(7, game.Pasted, example(t), game.Position{}, minute(0)), rand.New(rand.NewPCG(1, 2))
	b := &g.Board
	var earlier []game.Board
	for range 180 {
		before, move := *b, board.Move{Kind: board.MoveKind(random.IntN(3)), Cell: engine.Cell(random.IntN(27)), Digit: engine.Digit(random.IntN(10))}
		for range 2 {
			g.Admit(g.Act + 1)
			if g.Edit(minute(1), func(b *game.Board) error {
				if move.Cell == 0 {
					b.FillMarks()
					return nil
				}
				return b.Play(move)
			}) != nil && (len(b.Log) != len(before.Log) || b.Work != before.Work) {
				t.Fatalf("%+v was refused and changed the board", move)
			}
		}
		changes := len(slices.DeleteFunc(slices.Clone(b.Log[len(before.Log):]), func(e board.Event) bool { return e.Kind == board.Echo }))
		if changes > 1 || !b.Entries.Filled().And(b.Givens.Filled()).Empty() {
			t.Fatalf("%+v counted twice or changed a given", move)
		}
		if changes > 0 {
			earlier = append(earlier, before)
		}
	}
	undo := func(target board.ID) bool {
		g.Admit(g.Act + 1)
		undone, _ := g.Undo(target, minute(2))
		return undone
	}
	for i := len(earlier) - 1; i >= 0; i-- {
		if latest, _ := g.Undoable(); !undo(latest) || undo(latest) || b.Work != earlier[i].Work {
			t.Fatalf("undoing change %d went wrong", i)
		}
	}
	if _, more := g.Undoable(); len(earlier) < 40 || more {
		t.Errorf("%d changes, and more to undo", len(earlier))
	}
}

func TestADigitClearsItsPeersMarksOnly(t *testing.T) {
	var b game.Board
	b.FillMarks()
	if err := b.Play(board.Move{Cell: 40, Digit: 5}); err != nil {
		t.Fatal(err)
	}
	if want := b.Grid().Candidates(); b.Marks != want {
		t.Errorf("got %v, want %v", b.Marks, want)
	}
}

func TestAMoveTakesTwoTapsInItsBoxAndAtMostFourElsewhere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	seen := map[int]bool{}
	for range 50 {
		b, k := game.Board{Puzzle: example(t).Puzzle}, game.Keypad{}
		for _, i := range random.Perm(engine.CellCount) {
			c := engine.Cell(i)
			if b.Givens[c] != engine.Blank {
				continue
			}
			taps, limit, box := 1, 2, c.Houses()[0]
			if at, ok := k.Box(b.Rules); !ok || at != box {
				k, taps, limit = k.AtBox(box).Within(box.Cells(), &b), taps+1+int(min(k.Focus, 1)), 4
			}
			if at, ok := k.Cell(); !ok {
				taps++
			} else if at != c {
				t.Fatalf("%v is selected while %v is empty too", at, c)
			}
			move := board.Move{Cell: c, Digit: b.Solution[c]}
			if err := b.Play(move); err != nil || taps > limit {
				t.Fatalf("%v took %d taps, want at most %d: %v", c, taps, limit, err)
			}
			k, seen[taps] = k.After(move, &b), true
			if next, ok := k.Cell(); ok {
				t.Fatalf("after %v the keypad jumped to the digits of %v", c, next)
			}
		}
	}
	if !seen[2] || !seen[4] {
		t.Errorf("moves took %v taps", seen)
	}
}

func TestMovesInTheUsualSpellings(t *testing.T) {
	for _, text := range []string{
		"r1c2=5 r3c4=7", "R1C2 = 5,R3C4 = 7.", "r1c2 5\r\nr3c4 7\r\n", "r1c2:5; r3c4→7", "r1c2->5 and r3c4=>7", "r1c2=5r3c4=7",
		"125 347", "12=5, 34=7", "1 2 5\n3 4 7", "1,2,5 3,4,7", "(1,2)=5 (3, 4) = 7", "(1,2,5) (3,4,7)", "c2r1=5 c4r3=7", "5r1c2 (7)r3c4",
		"5@r1c2, 7 in r3c4", "row 1, column 2 is 5\nRow 3 col 4: 7", "ｒ１ｃ２＝５\u00a0r3c4=7\u200b", "`r1c2=5` ||r3c4=7||", "- r1c2=5\n- r3c4=7",
	} {
		if moves, err := game.ParseMoves(text); fmt.Sprint(moves, err) != "[{0 r1c2 5} {0 r3c4 7}] <nil>" {
			t.Errorf("%q reads as %v, %v", text, moves, err)
		}
	}
	moves, err := game.ParseMoves("r1c2=0 r1c2=x r1c2=. r1c2+57 r1c2-5 r1c2<>7 r1c2≠1")
	if got, want := fmt.Sprint(moves, err), "[{0 r1c2 .} {0 r1c2 .} {0 r1c2 .} {1 r1c2 5} {1 r1c2 7} {2 r1c2 5} {2 r1c2 7} {2 r1c2 1}] <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestABadMoveIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"r1c2=5 r10c2=5": "r10c2=5: Rows", "r0c1=5": "r0c1=5: Rows", "r1c2=55": "r1c2=55: A cell takes one", "r1c2+0": "r1c2+0: Marks",
		"r1c2=5 b7=3": "b7=3: A letter", "r1c2 r3c4=7": "r1c2: Write", "1234": "1234: Write", "r1c2=5 oops": "oops: Write",
	} {
		_, err := game.ParseMoves(text)
		if bad, ok := errors.AsType[*game.BadMove](err); !ok || !strings.HasPrefix(bad.Text+": "+words.English.Tell(bad), want) {
			t.Errorf("%q gave %#v, want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{"r1c1=4 r1c5=3": "r1c5 is a given", "r1c1-4": "write r1c1=4", "r1c1=4 r1c1+5": "takes no marks"} {
		b := game.Board{Puzzle: example(t).Puzzle}
		moves, _ := game.ParseMoves(text)
		if err := b.Type(moves); err == nil || !strings.Contains(words.English.Tell(err), want) || b.Entries != (engine.Grid{}) {
			t.Errorf("%q gave %v and %v", text, err, b.Entries)
		}
	}
}

func FuzzParsedMovesAreValid(f *testing.F) {
	for _, seed := range []string{"r1c2=5", "1 2 5", "r1c2+0", "\xff", "5@r9c9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := game.ParseMoves(text)
		for _, m := range moves {
			if !m.Valid() {
				t.Errorf("%q gave %+v", text, m)
			}
		}
	})
}
