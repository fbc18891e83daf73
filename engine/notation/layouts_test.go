package notation_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// rows holds the text of each cell, with "" for a blank. A row may be too short or too long.
type rows [][]string

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// randomGrid has no clashes, and a digit in each outer row and column.
func randomGrid(rng *rand.Rand, givens int) engine.Grid {
	order := func() (lines []int) {
		for _, band := range rng.Perm(3) {
			for _, line := range rng.Perm(3) {
				lines = append(lines, band*3+line)
			}
		}
		return lines
	}
	digits, across, down := rng.Perm(9), order(), order()
	var g engine.Grid
	for _, c := range append(rng.Perm(81)[:givens], rng.IntN(9), 72+rng.IntN(9), 9*rng.IntN(9), 8+9*rng.IntN(9)) {
		row, column := down[c/9], across[c%9]
		g[c] = engine.Digit(digits[(row*3+row/3+column)%9] + 1)
	}
	return g
}

func rowsOf(g engine.Grid) rows {
	var cells []string
	for _, d := range g {
		cells = append(cells, strings.Trim(d.String(), "."))
	}
	return slices.Collect(slices.Chunk(cells, 9))
}

func (r rows) filled(blank string) rows {
	var out rows
	for _, row := range r {
		row = slices.Clone(row)
		for i := range row {
			if row[i] == "" {
				row[i] = blank
			}
		}
		out = append(out, row)
	}
	return out
}

func (r rows) lines(left, betweenCells, betweenBoxes, right string) []string {
	var lines []string
	for _, row := range r {
		boxes := []string{strings.Join(row[:3], betweenCells), strings.Join(row[3:6], betweenCells), strings.Join(row[6:], betweenCells)}
		lines = append(lines, left+strings.Join(boxes, betweenBoxes)+right)
	}
	return lines
}

func ruled(lines []string, top, inner, bottom string) string {
	all := slices.Concat([]string{top}, lines[:3], []string{inner}, lines[3:6], []string{inner}, lines[6:], []string{bottom})
	return strings.Trim(strings.Join(all, "\n"), "\n")
}

func usualBlank(rng *rand.Rand) string {
	return pick(rng, ".", ".", "0", "-", "_", "*", "x", "X", "?", "·", "⬜", "⬛", "–", "—", `\*`, `\_`)
}

type layout struct {
	name  string
	write func(*rand.Rand, rows) string
	// needsBreaks says that dropping the line breaks can join two cells into one.
	needsBreaks bool
}

var layouts = []layout{
	{name: "line", write: func(rng *rand.Rand, r rows) string {
		return strings.Join(r.filled(usualBlank(rng)).lines("", "", "", ""), pick(rng, "", "", " ", "/", ","))
	}},
	{name: "autocorrected line", write: func(rng *rand.Rand, r rows) string {
		blank, from, to := ".", "...", "…"
		if rng.IntN(2) == 0 {
			blank, from, to = "-", "--", "—"
		}
		return strings.ReplaceAll(strings.Join(r.filled(blank).lines("", "", "", ""), pick(rng, "", "\n")), from, to)
	}},
	{name: "rows", write: func(rng *rand.Rand, r rows) string {
		gaps := pick(rng, [2]string{"", ""}, [2]string{"", " "}, [2]string{" ", " "}, [2]string{" ", "  "}, [2]string{"", "|"}, [2]string{" ", " | "})
		return ruled(r.filled(usualBlank(rng)).lines("", gaps[0], gaps[1], ""), "", "", "")
	}},
	{name: "framed", write: func(rng *rand.Rand, r rows) string {
		rules := pick(rng,
			[3]string{"+-------+-------+-------+", "+-------+-------+-------+", "+-------+-------+-------+"},
			[3]string{".-------.-------.-------.", ":-------+-------+-------:", "'-------'-------'-------'"},
			[3]string{"*-----------------------*", "|-------+-------+-------|", "*-----------------------*"},
			[3]string{"┌───────┬───────┬───────┐", "├───────┼───────┼───────┤", "└───────┴───────┴───────┘"},
			[3]string{"=========================", "=========================", "========================="})
		bar, space := pick(rng, "|", "│", "!"), pick(rng, " ", "", "\u00a0")
		return ruled(r.filled(usualBlank(rng)).lines(bar+space, space, space+bar+space, space+bar), rules[0], rules[1], rules[2])
	}},
	{name: "inner rules", write: func(rng *rand.Rand, r rows) string {
		rule := pick(rng, "------+-------+------", "---------------------", "- - - - - - - - - - -", "------|-------|------")
		return ruled(r.filled(pick(rng, ".", "0", "_", "x", "*")).lines("", " ", " | ", ""), "", rule, "")
	}},
	{name: "labelled", write: func(rng *rand.Rand, r rows) string {
		lines := r.filled(usualBlank(rng)).lines("| ", " ", " | ", " |")
		form := pick(rng, "%[1]c %[3]s", "%[2]d %[3]s", "r%[2]d %[3]s", "%[3]s %[1]c", "%[3]s %[2]d", "%[2]d %[3]s %[2]d", "Row %[2]d: %[3]s")
		for i := range lines {
			lines[i] = fmt.Sprintf(form, 'A'+i, i+1, lines[i])
		}
		const rule = "  +-------+-------+-------+"
		header := pick(rng, "    1 2 3   4 5 6   7 8 9\n", "    A B C   D E F   G H I\n", "  c1 c2 c3 c4 c5 c6 c7 c8 c9\n", "")
		return header + ruled(lines, rule, rule, rule)
	}},
	{name: "sheet", needsBreaks: true, write: func(rng *rand.Rand, r rows) string {
		d, cell := pick(rng, "\t", ",", ";"), pick(rng, "%s", "%s", `"%s"`, "%s.0")
		margin := pick(rng, [2]string{}, [2]string{}, [2]string{d, ""}, [2]string{"", d}, [2]string{"%d" + d, ""})
		var lines []string
		if header := pick(rng, "", "", "1 2 3 4 5 6 7 8 9", "A B C D E F G H I", "c1 c2 c3 c4 c5 c6 c7 c8 c9"); header != "" {
			lines = append(lines, strings.TrimPrefix(margin[0], "%d")+strings.ReplaceAll(header, " ", d)+margin[1])
		}
		for i, row := range r {
			var fields []string
			for _, text := range row {
				fields = append(fields, strings.TrimPrefix(fmt.Sprintf(cell, text), ".0"))
			}
			lines = append(lines, strings.Replace(margin[0], "%d", fmt.Sprint(i+1), 1)+strings.Join(fields, d)+margin[1])
		}
		return strings.Join(lines, "\n")
	}},
	{name: "markdown", write: func(rng *rand.Rand, r rows) string {
		lines := r.filled(pick(rng, " ", " ", ".", "0", "-")).lines("| ", " | ", " | ", " |")

		if header := pick(rng, "", "|   |   |   |   |   |   |   |   |   |", "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |", "| A | B | C | D | E | F | G | H | I |"); header != "" {
			lines = slices.Insert(lines, 0, header)
		}
		return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat(pick(rng, "---|", ":-:|", " --- |"), 9)), "\n")
	}},
	{name: "list", write: func(rng *rand.Rand, r rows) string {
		comma := pick(rng, ",", ", ")
		lines := r.filled(pick(rng, "0", "None", "null", `""`, "'.'")).lines("[", comma, comma, "]")
		return pick(rng, "", "grid2 = ", `"board": `) + "[" + strings.Join(lines, pick(rng, ",", ",\n  ")) + "]"
	}},
	{name: "emoji", write: func(rng *rand.Rand, r rows) string {
		var pairs []string
		style := rng.IntN(3)
		for i, name := range strings.Fields("one two three four five six seven eight nine") {
			digit := string(rune('1' + i))
			pairs = append(pairs, digit, []string{digit + "\ufe0f\u20e3", ":" + name + ":", string(rune('１' + i))}[style])
		}
		gap := pick(rng, "", " ", "\u200b")
		lines := r.filled([]string{"⬜", ":white_large_square:", "．"}[style]).lines("", gap, gap, "")
		return strings.NewReplacer(pairs...).Replace(strings.Join(lines, "\n"))
	}},
	{name: "link", write: func(rng *rand.Rand, r rows) string {
		cells := strings.Join(r.filled(pick(rng, "0", ".")).lines("", "", "", ""), "")
		address := pick(rng, "https://www.sudokuwiki.org/sudoku.htm?bd=", "https://example.org/2026/play/") + cells + pick(rng, "&d=2", "#top")
		if g, err := engine.ParseGrid(strings.ReplaceAll(cells, "0", ".")); err == nil {
			address = pick(rng, address, notation.SudokuPadLink(g), "https://example.org/out?to="+url.QueryEscape(notation.ExchangeLink(g)))
		}
		return fmt.Sprintf(pick(rng, "<%s>", "[day 12](%s)", " %s "), address)
	}},
}

// decorate puts chat and markup around a grid.
func decorate(rng *rand.Rand, grid string) string {
	switch rng.IntN(7) {
	case 0:
		grid = "```text\n" + grid + "\n```"
	case 1:
		grid = "`" + grid + "`"
	case 2:
		grid = "> " + strings.ReplaceAll(grid, "\n", "\n> ")
	case 3:
		grid = "||" + grid + "||"
	}
	before := pick(rng, "", "", "Daily #42, 2026-03-01:\n", "Stuck on this one... any ideas?!\n\n", "Hey, can you rate no. 17 (SE 4.2)? Here: ",
		"**Puzzle 12** - hard\n", "<@123456789012345678> look\n")
	after := pick(rng, "", "", "\n", "\nTook me 25 min, 3 hints.", "\n\nED=7.1/1.2/1.2", " thanks, 2 more to come!")
	return before + grid + after
}
