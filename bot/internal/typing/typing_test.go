package typing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/typing"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534 678 912\n672 195 348\n198 342 567\n859 761 423\n426 853 791\n713 924 856\n961 537 284\n287 419 635\n345 286 179"
)

// outcome sends the texts, which are apart by " then: ", and describes the rows and marks that result, or the refusal.
func outcome(t *testing.T, b game.Board, texts string) string {
	t.Helper()
	for text := range strings.SplitSeq(texts, " then: ") {
		before := len(b.Log)
		edit, err := typing.Read(text, &b)
		if err == nil {
			err = edit(&b)
		}
		if err != nil {
			if len(b.Log) != before {
				t.Errorf("%q was refused, and changed the board", text)
			}
			return "refused: " + words.English.Tell(err)
		}
	}
	var parts []string
	for row := range 9 {
		if cells := b.Entries.String()[9*row:][:9]; cells != "........." {
			parts = append(parts, fmt.Sprintf("r%d:%s", row+1, cells))
		}
	}
	for c, marks := range b.Marks {
		if marks != 0 {
			part := engine.Cell(c).String() + "+"
			for d := range marks.All() {
				part += d.String()
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " ")
}

// check takes a want that starts with "!" as part of a refusal.
func check(t *testing.T, b game.Board, cases map[string][]string) {
	t.Helper()
	for want, texts := range cases {
		for _, text := range texts {
			got := outcome(t, b, text)
			if why, refused := strings.CutPrefix(want, "!"); got != want && (!refused || !strings.HasPrefix(got, "refused") || !strings.Contains(got, why)) {
				t.Errorf("%q gave %q, want %q", text, got, want)
			}
		}
	}
}

func ordinary(t *testing.T) (b game.Board) {
	t.Helper()
	var err error
	if b.Givens, err = engine.ParseGrid(puzzle); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestMarksAndMovesMeanTheSameOnEveryBoard(t *testing.T) {
	for _, b := range []game.Board{{}, ordinary(t)} {
		check(t, b, map[string][]string{
			"r1c3+1234": {
				"r1c3+1,2,3,4", "r1c3+1 2 3 4", "R1C3 + 1, 2, 3 and 4", "r1c3+1/2/3/4", "r1c3+1;2;3;4", "r1c3+12 34", "r1c3+123456 r1c3-5,6",
				"r1c3+123456789 then: r1c3<>5,6,7,8,9",
			},
			"r1c3+12":              {"r1c3+2,1", "r1c3+1 2"},
			"r2:.7....... r1c3+12": {"r1c3+1,2 r2c2=7", "r1c3+12 7@r2c2", "r1c3+12\n227", "r1c3+1,2\n2 2 7", "r1c3+12 (2,2)=7"},
			"r1:..4...... r2:.7.......": {
				"ｒ１ｃ３＝４　ｒ２ｃ２＝７", "１３４、２２７。", "r1c3=4 r1c4+5 ｒ１ｃ４ー５ r2c2=7",
				"134 227", "1 3 4 2 2 7", "1,3,4 2,2,7", "134\n227", "134. 227.", "- 134\n- 227", "r1c3=4 227", "r1c3=4, 2 2 7", "r1c3=4\n2 2 7", "1 3 4 r2c2=7",
			},
			"r1:..46..... r2:.7.......":    {"134 227 146", "134, 227, 146"},
			"!more marks or another move":  {"r1c3+12 227", "r1c3+1, 2 3 4", "r1c3+4 2 2 7", "r1c3+4,2,3,1", "r1c3+1,\n2,3,4"},
			"!which cell those digits are": {"r1c3=1,2,3,4", "r1c3 1 2 3 4", "(1,3)=1,2,3,4", "2,2,3,4 in r1c3", "13=1,2,3,4", "r1c3=1, 2,3,4", "r1c3=1 2,3,4"},
			"!Put = between":               {"r1c34", "r1c30", "c3r14"},
			"!two digits":                  {"r1c3=1 r1c3=2"},
			"!A row has 9 cells":           {"134....227", "...419..", "53..7...", "534 678 912 672", "r2: 6..195"},
			"!rows and moves apart":        {"r1: 53..7....\nr2c2=7"},
			"!80 cells":                    {puzzle[1:]},
			"!r2c4 is a small letter L":    {strings.Replace(puzzle, "1", "l", 1)},
			"!no move":                     {" , "},
		})
	}
}

func TestRowsOnADraft(t *testing.T) {
	whole := outcome(t, game.Board{}, strings.ReplaceAll(solution, " ", ""))
	check(t, game.Board{}, map[string][]string{
		"r1:534678912": {"534 678 912", "534678912", "5 3 4 6 7 8 9 1 2", "534|678|912", "r1: 5,3,4,6,7,8,9,1,2"},
		"r1:53..7....": {"53..7....", "530 070 000", "53. .7. ...", "53..7….", "5 3 _ | _ 7 _ | _ _ _", "53xx7xxxx", "r1: 534678912 then: r1: 53..7...."},
		"r1:...419...": {"...419...", "***419***"},
		"r1:53..7.... r2:6..195...": {
			"53..7....\r\n6..195...", "53..7.... then: 6..195...", "53..7....6..195...", "r2: 6..195...\nrow 1 53..7....", "1: 53..7....\n6..195...",
			"```\n53..7....\n---+---+---\n6..195...\n```",
		},
		"r2:6..195...":              {"r2: 6..195...", "R2=600195000", ".........\n6..195..."},
		whole:                       {solution, strings.ReplaceAll(solution, "\n", " then: "), solution[:95] + " then: " + solution[96:]},
		"r1:534678915" + whole[12:]: {"534 678 915" + solution[11:]},
		"!a row or some moves":      {"534 678 915", "534, 678, 912", "534 678 912\n672 195 343", "r1c2=5 then: 120 340 560", "534 678", "5 3 4 6 7 8", "534\n678\n912"},
		"!which row":                {"r2: 6..195... then: 53..7....", "r2: 6..195... then: r1: 53..7....\n.98....6."},
		"!much like row 1":          {"53..7.... then: 53..8...."},
		"!empty row":                {".........", "53..7....\n000000000"},
		"!no row left":              {solution + " then: 53..7...."},
		"!there twice":              {"r1: 53..7....\nr1: 6..195..."},
		"!that has 8":               {"534 678 912\n672 195 34"},
		"!Rows and columns go":      {strings.Repeat("112 ", 26) + "105"},
	})
}

func TestRowsOnAnOrdinaryBoard(t *testing.T) {
	check(t, ordinary(t), map[string][]string{
		"r1:..46.8912":         {"r1: 534 678 912", "row 1: ..46.8912"},
		"r1:..4......":         {"r1: 534678912 then: r1: 534.7...."},
		"!a row or some moves": {"534 678 912", "534 678 915", "534 678 912\n672 195 348"},
		"!looks like a row":    {"534.7....", "...419..."},
		"!r2c1 is a given":     {"r2: 534 678 912"},
	})
}

func FuzzARefusalChangesNothing(f *testing.F) {
	for _, seed := range []string{"r1c3+1,2", "r9: 53..7....6..195...", solution, "1:", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		outcome(t, game.Board{}, text)
		outcome(t, ordinary(t), text)
	})
}
