package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// latex is a grid in LaTeX. The logicpuzzle package has "\setrow{9}{{},{},5,…}", with rows numbered from the bottom,
// and an environment for each kind of puzzle. The sudoku package has "| | |5|…|.", and a table "& & 5 & … \\".
var latex = format{
	verbatim: true,
	clue:     containing(`\setrow`, `\begin{`),
	signature: Pattern(`(?s)\\begin\{(` + latexGrid + `)\}(.*?)(?:\\end\{(?:` + latexGrid + `)\}|$)` +
		`|((?:` + latexSetRow + `[\s>]*){1,9})`),
	read:  readLaTeX,
	opens: opensLaTeX,
}

const (
	latexGrid   = `[a-z]*sudoku|sudoku-block|tabular|array|[pb]?matrix`
	latexSetRow = `\\setrow *\{\d+\} *\{(?:[^{}]|\{[^{}]*\})*\}`
)

var (
	latexBegin   = Pattern(`\\begin\{(?:` + latexGrid + `)\}`)
	latexEnd     = Pattern(`\\end\{(?:` + latexGrid + `)\}`)
	latexRow     = Pattern(latexSetRow)
	latexRowEnd  = Pattern(`^[^|]*\||\|\.[^|]*\|?`)
	latexColumns = Pattern(`^\s*(?:\[\w*\])?\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`)
	// latexMarkup is a comment, a row's spacing, a rule with its argument, or any other command.
	latexMarkup = Pattern(`%.*|\[[\d.]+[a-z]{2}\]|` +
		`\\(?:\w*line|noalign|\w*color|\w?phantom)\{[^{}]*\}|\\[a-zA-Z]+|\\[ ,;]|[{}$~>\s]`)
)

func opensLaTeX(line string) Continues {
	if !strings.Contains(line, `\`) {
		return nil
	}
	const mostLines = 200
	lines, ended := 1, latexEnd().MatchString(line)
	switch {
	case latexBegin().MatchString(line):
		return func(next string) bool {
			belongs := !ended && lines < mostLines && !latexBegin().MatchString(next)
			lines, ended = lines+1, latexEnd().MatchString(next)
			return belongs
		}
	case latexRow().MatchString(line):
		return func(next string) bool { lines++; return lines <= side && latexRow().MatchString(next) }
	}
	return nil
}

func readLaTeX(match []string) (Item, bool) {
	environment, body := match[1], match[2]+match[3]
	rows := latexRow().FindAllString(body, -1)
	switch {
	case strings.HasSuffix(environment, "sudoku") && environment != "sudoku" && environment != "lpsudoku":
		return unreadVariant(environment)
	case rows != nil:
		return readSetRows(rows)
	case strings.HasPrefix(environment, "sudoku"):
		return readLaTeXTable(latexRowEnd().ReplaceAllString(body, `\\`), "|")
	case environment == "tabular" || environment == "array":
		body = latexColumns().ReplaceAllString(body, "")
	}
	return readLaTeXTable(body, "&")
}

func readSetRows(rows []string) (Item, bool) {
	cells := make([][]string, len(rows))
	for _, row := range rows {
		number, list, _ := strings.Cut(row[strings.Index(row, "{")+1:], "}")
		fromBottom, _ := strconv.Atoi(number)
		if fromBottom < 1 || fromBottom > len(rows) {
			return damaged("LaTeX", aGrid)
		}
		cells[len(rows)-fromBottom] = strings.Split(latexMarkup().ReplaceAllString(list, ""), ",")
	}
	if len(cells) != side && len(cells[0]) == len(cells) {
		return otherSize(len(cells))
	}
	if item, ok := readLaTeXCells(cells); ok {
		return item, true
	}
	return damaged("LaTeX", aGrid)
}

// readLaTeXTable leaves a table of anything else to the heuristics, since it may list whole puzzles.
func readLaTeXTable(body, delimiter string) (Item, bool) {
	var cells [][]string
	for row := range strings.SplitSeq(strings.ReplaceAll(body, "\r", "\n"), `\\`) {
		if row = latexMarkup().ReplaceAllString(row, ""); strings.Contains(row, delimiter) {
			cells = append(cells, strings.Split(row, delimiter))
		}
	}
	return readLaTeXCells(cells)
}

func readLaTeXCells(rows [][]string) (Item, bool) {
	if len(rows) != side || slices.ContainsFunc(rows, func(row []string) bool { return len(row) != side }) {
		return Item{}, false
	}
	var cells strings.Builder
	for _, cell := range slices.Concat(rows...) {
		cells.WriteString(cmp.Or(cell, "."))
	}
	givens, ok := parseCells(cells.String())
	return Item{Game: &Game{Givens: givens}}, ok
}
