package notation_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

type object = map[string]any

func zeroed(line string) string { return strings.ReplaceAll(line, ".", "0") }

func TestLibreSudokuBackups(t *testing.T) {
	position := "89" + puzzle[2:]
	var boards, games []object
	var want []string
	// That is far more than one puzzle's text may be.
	for uid := 0; uid < 1000; uid += 5 {
		boards = append(boards,
			object{"uid": uid, "initialBoard": zeroed(puzzle), "solvedBoard": solutionOf(t, puzzle), "type": "Default9x9", "killerCages": nil},
			object{"uid": uid + 1, "initialBoard": zeroed(other), "type": "Killer9x9", "killerCages": `[{"id":0,"sum":3,"cells":[{"row":0}]},{"id":1}]`},
			object{"uid": uid + 2, "initialBoard": strings.Repeat("0", 36), "type": "Default6x6"},
			object{"uid": uid + 3, "initialBoard": zeroed(other), "type": "Default9x9"},
			object{"uid": uid + 4, "initialBoard": zeroed(other), "type": "Default9x9"})
		games = append(games,
			object{"uid": uid + 4, "currentBoard": solutionOf(t, other), "notes": ""},
			object{"uid": uid, "currentBoard": zeroed(position), "notes": "0,4,7;0,4,9;1,0,6;"})
		want = append(want, position+"/79", "killer", "6×6", other+"/", solutionOf(t, other)+"/")
	}
	describe := func(p notation.Paste, err error) string {
		if err != nil {
			return regexp.MustCompile(`killer|6×6`).FindString(words.English.Tell(err))
		}
		return p.Grid.String() + "/" + marksAt(p, 1, 5)
	}
	for _, count := range []int{1, 5, len(boards)} {
		backup := object{"appVersionName": "2.0.0", "backupSchemeVersion": 1, "boards": boards[:count], "savedGames": games}
		compact, _ := json.Marshal(backup)
		indented, _ := json.MarshalIndent(backup, "", "  ")
		for _, text := range []string{string(compact), string(indented)} {
			if got := batchOutcomes(lines(text, linked), describe); got != strings.Join(want[:count], " ")+" "+linked+"/" {
				t.Errorf("%d boards in %d bytes gave %d results: %.300s", count, len(text), len(strings.Fields(got)), got)
			}
		}
	}
	sample := report(t, "libresudoku-backup.json")
	checkRefusal(t, strings.Replace(sample, "Default9x9", "Killer9x9", 1), "variant", "(killer)")
	for _, uid := range []string{"1.0", `"1"`} {
		if got := batchOutcomes(strings.Replace(sample, `"uid": 1`, `"uid": `+uid, 1), whole); got != batchOutcomes(sample, whole) {
			t.Errorf("with the UID %s, got %s", uid, got)
		}
	}
	checkRefusal(t, sample[:len(sample)/2], "cell-count", "LibreSudoku backup is cut short")
	checkPuzzles(t, "another program's boards", lines(`{"boards": [`, `{"initialBoard": "`+puzzle+`"},`, `{"initialBoard": "`+other+`"}`, "]}"), puzzle, other)
}

func TestOpenSudokuKeepsEitherKindOfMark(t *testing.T) {
	game := func(version int, line, notes string) string {
		var cells strings.Builder
		for _, symbol := range zeroed(line) {
			if symbol == '0' {
				cells.WriteString("0|" + notes + "|1|")
			} else {
				cells.WriteString(string(symbol) + strings.Repeat("|0", version-1) + "|")
			}
		}
		return fmt.Sprintf(`<game created="1700000000000" data="version: %d&#10;%s" note="" command_stack="0|" />`, version, &cells)
	}
	for _, c := range []struct {
		version     int
		notes, want string
	}{{4, "6|0", "23"}, {4, "0|6", "23"}, {4, "2|262", "239"}, {5, "262|2|0", "239"}, {5, "0|6|-16711936", "23"}, {5, "0|0|3", ""}} {
		for _, between := range []string{"", "\n"} {
			text := strings.Join([]string{"<opensudoku>", game(c.version, puzzle, c.notes), game(c.version, linked, c.notes), "</opensudoku>"}, between)
			got := batchOutcomes(text, func(p notation.Paste, err error) string { return outcome(p, err) + marksAt(p, 2, 1) })
			if got != puzzle+c.want+" "+linked+c.want {
				t.Errorf("version %d with %s = %s", c.version, c.notes, got)
			}
		}
	}
}

func fPuzzlesLink(cell, keys object) string {
	g, _ := engine.ParseGrid(puzzle)
	var cells []object
	for _, d := range g {
		cells = append(cells, object{"value": strings.Trim(d.String(), ".0"), "given": d != engine.Blank})
	}
	cells[1], keys["size"], keys["grid"] = cell, 9, slices.Collect(slices.Chunk(cells, 9))
	return compressedLink(keys)
}

// compressedLink spells out every character, which LZString allows.
func compressedLink(keys object) string {
	data, _ := json.Marshal(keys)
	var bits []int
	put := func(n, width int) {
		for bit := range width {
			bits = append(bits, n>>bit&1)
		}
	}
	width := 2
	for i, symbol := range []rune(string(data) + " ") {
		for 3+2*i > 1<<width {
			width++
		}
		if i == len([]rune(string(data))) {
			put(2, width)
			break
		}
		wide := min(int(symbol)>>8, 1)
		put(wide, width)
		put(int(symbol), 8<<wide)
	}
	put(0, 6-len(bits)%6)
	link := "https://f-puzzles.com/?load="
	for sextet := range slices.Chunk(bits, 6) {
		n := 0
		for _, bit := range sextet {
			n = n<<1 | bit
		}
		link += string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[n])
	}
	return link
}

func TestRulesInTheCellsOfFPuzzles(t *testing.T) {
	checkRefusal(t, fPuzzlesLink(object{"region": nil}, object{}), "bad-rule", "The region at r1c1 has 8 cells, and each needs 9.")
	checkRefusal(t, fPuzzlesLink(object{"region": "4"}, object{}), "bad-rule", "has 8 cells")
	checkGuest(t, fPuzzlesLink(object{"c": "#A8A8A8"}, object{}), "(shaded cells)")
	checkGuest(t, fPuzzlesLink(object{}, object{"ruleset": "Cells a knight's move apart differ."}), "(anti-knight)")
	for _, cell := range []object{{"region": 0}, {"givenPencilMarks": nil}, {"givenPencilMarks": []int{}}, {"c": "#FFFFFF"}, {"highlight": "#FFA0A0"}} {
		checkPuzzles(t, fmt.Sprint(cell), fPuzzlesLink(cell, object{"ruleset": "Normal rules apply. Thanks for looking!"}), puzzle)
	}
}

func TestASlashLostFromFPuzzlesIsMended(t *testing.T) {
	// A character of all ones makes two slashes at one of its places in the bits.
	for title := "\uffff"; len(title) < 20; title = " " + title {
		link := compressedLink(object{"title": title, "grid": slices.Repeat([][]object{{{}, {}, {}}}, 3)})
		if _, data, _ := strings.Cut(link, "="); strings.Count(data, "//") == 1 && !strings.Contains(data, "///") {
			checkRefusal(t, strings.ReplaceAll(link, "//", "/"), "variant", "3×3")
			return
		}
	}
	t.Fatal("no title made two slashes")
}

func TestStruckCandidatesWithoutAHeader(t *testing.T) {
	for text, want := range map[string]string{
		"8+9" + puzzle[2:] + ":716":               "3",
		"8+9" + puzzle[2:] + ":716 725::":         "3",
		":8+9" + puzzle[2:] + ": 725, 716:421::":  "3",
		puzzle + ":716 725":                       "39",
		"8+9" + puzzle[2:] + ":716 725 any hint?": "3",
		puzzle + ":811":                           "",
		"8+9" + puzzle[2:] + ":4.2":               "",
	} {
		checkPuzzles(t, text, text, puzzle)
		if p, _ := notation.Read(text); marksAt(p, 1, 6) != want {
			t.Errorf("%s leaves %q in r1c6, want %q", text, marksAt(p, 1, 6), want)
		}
	}
	checkRefusal(t, "8+9"+puzzle[2:]+":715 72", "cell-count", "HoDoKu line")
}

func TestMarksInBrackets(t *testing.T) {
	g, _ := engine.ParseGrid(puzzle)
	candidates := g.Candidates()
	for _, style := range []struct{ open, between, beforeLast, close string }{
		{"(", ",", ",", ")"},
		{"[", ",", ",", "]"},
		{"{", ",", ",", "}"},
		{"<", ",", ",", ">"},
		{"(", ", ", ", ", ")"},
		{"[", " ", " ", "]"},
		{"(", "", "", ")"},
		{"{", "", "", "}"},
		{"(", "/", "/", ")"},
		{"", "", "(+", ")"},
		{"", "", "(", ")"},
		{"", "", "[-", "]"},
		{"(", "", ")", ""},
		{"*(", ",", ",", ")"},
	} {
		r := rowsOf(g)
		for c, digits := range candidates {
			var each []string
			for d := range digits.All() {
				each = append(each, d.String())
			}
			if last := len(each) - 1; last > 0 {
				r[c/9][c%9] = style.open + strings.Join(each[:last], style.between) + style.beforeLast + each[last] + style.close
			}
		}
		for _, rows := range [][]string{r.filled(".").lines("", " ", " ", ""), r.filled(".").lines("| ", "  ", " | ", " |")} {
			for _, text := range []string{lines(rows...), strings.Join(rows, " ")} {
				checkPuzzles(t, fmt.Sprint(style), text, puzzle)
				if p, err := notation.Read(text); err == nil && (p.Marks == nil || *p.Marks != candidates) {
					t.Errorf("%v gave the marks %v", style, p.Marks)
				}
			}
		}
	}
	solution := solutionOf(t, puzzle)
	checkPuzzles(t, "a solution's rows", "["+strings.Join(spell(solution, "", " ", " "), "] [")+"]", solution)
	checkPuzzles(t, "a solution's boxes", "("+strings.Join(spell(solution, "", ",", ") ("), ") (")+")", solution)
}

func TestAFileOfPuzzLinkIsOneGame(t *testing.T) {
	text := lines("pzprv3", "sudoku", "9", lines(spell(puzzle, ".", " ", " ")...), ". 9 . . .[7,9,,] . . . .", strings.Repeat(". . . . . . . . . \n", 8))
	checkPuzzles(t, "a file", text, puzzle)
	if p, err := notation.Read(text); p.Grid.String() != "89"+puzzle[2:] || marksAt(p, 1, 5) != "79" {
		t.Errorf("got %v with %q in r1c5: %v", p.Grid, marksAt(p, 1, 5), err)
	}
	checkRefusal(t, strings.Replace(text, "sudoku", "ripple", 1), "variant", "not a Sudoku")
}

func TestLaTeX(t *testing.T) {
	setRows := func(environment, line string) string {
		rows := spell(line, "{}", ",", ",")
		for i := range rows {
			rows[i] = fmt.Sprintf(`  \setrow{%d}{%s}`, 9-i, rows[i])
		}
		// The rows' numbers place them, whatever their order.
		slices.Reverse(rows)
		return lines(`\begin{`+environment+`}`, lines(rows...), `\end{`+environment+`}`)
	}
	table := lines(`\begin{tabular}{||*{3}{c|c|c||}} \hline`, strings.Join(spell(puzzle, "", " & ", " & "), ` \\ \cline{1-9}`+"\n")+` \\ \hline`, `\end{tabular}`)
	checkPuzzles(t, "a table", strings.Replace(table, "5", `\textbf{5}`, 1), puzzle)
	checkPuzzles(t, "a document", lines(`\documentclass[12pt]{article}`, `\begin{document}`, setRows("lpsudoku", puzzle), `\hspace{1.5cm}`,
		setRows("lpsudoku", solutionOf(t, puzzle)), setRows("lpsudoku", other), `\end{document}`), puzzle, other)
	checkPuzzles(t, "the sudoku package", lines(`\begin{sudoku}`, "|"+strings.Join(spell(puzzle, " ", "|", "|"), "|.\n|")+"|.", `\end{sudoku}`), puzzle)
	checkRefusal(t, setRows("chaossudoku", puzzle), "variant", "(jigsaw)")
	checkRefusal(t, strings.Replace(setRows("lpsudoku", puzzle), "{},", "", 1), "cell-count", "LaTeX grid")
}
