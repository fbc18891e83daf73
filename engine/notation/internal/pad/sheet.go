package pad

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A Sheet is a puzzle as it is drawn and described, without any ring of cells around its grid.
type Sheet struct {
	Size int
	// Regions have Size cells each, and do not overlap. They need not cover the grid.
	Regions []engine.Cells
	// Solution is all blanks unless a whole one is stored.
	Givens, Solution engine.Grid
	// Marks are those in the middle of cells, which may be a player's.
	Marks                  engine.PencilMarks
	Title, Author, Ruleset string

	parts []part
	// switches are rules that are set and not drawn.
	switches []engine.Constraint
	// foreign says that the puzzle sets something else that is not drawn.
	foreign, repeats bool
	// origin is where the grid starts among the cells.
	origin point
	points int
	fault  error
}

// A part is a figure, and what its looks do not say.
type part struct {
	guest.Figure
	role role
}

type role int

const (
	drawn role = iota
	anArrow
	aMark
	// aCage has no repeats, unless the text says so. Neither has a window, which is shaded.
	aCage
	aWindow
)

// Read returns the sheet of an object in SudokuPad's form. The error is ErrDamaged or an *engine.Refusal.
func Read(o Object) (*Sheet, error) {
	rows := listOf(o["cells"])
	if len(rows) == 0 || listOf(rows[0]) == nil {
		return nil, ErrDamaged
	}
	notes := notesOf(o)
	if err := undrawable(o, notes); err != nil {
		return nil, err
	}
	s := &Sheet{Title: stated(notes, "title"), Author: stated(notes, "author"), Ruleset: stated(notes, "rules"), repeats: notes.isSet("norowcol")}
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(listOf(row)))
	}
	if err := s.findGrid(o, len(rows), columns); err != nil {
		return nil, err
	}
	s.readSolution(notes.text("solution"), len(rows), columns)
	s.readSwitches(o, notes)
	s.draw(o)
	s.readRegions(o)
	s.readCells(rows)
	return s, s.fault
}

var note = pattern(`^\s*([A-Za-z]\w*):\s*((?s).*)`)

// noteIn returns the name and the text of a cage that holds a note, such as the title.
func noteIn(cage Object) (name, text string) {
	match := note().FindStringSubmatch(cage.text("value"))
	if match == nil || len(listOf(cage["cells"])) > 0 && !slices.Contains(noteNames, match[1]) {
		return "", ""
	}
	return match[1], match[2]
}

// noteNames are those that are notes even in a cage with cells, as f-puzzles needs them to be.
var noteNames = []string{"title", "author", "rules", "solution", "msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown", "bgimage", "customstyle"}

func notesOf(o Object) Object {
	notes, rules := Object{"title": o["title"], "author": o["author"], "rules": o["rules"], "solution": o["solution"]}, []any{}
	for _, cage := range o.objects("cages") {
		if name, text := noteIn(cage); name == "rules" {
			rules = append(rules, text)
			notes[name] = rules
		} else if name != "" {
			notes[name] = text
		}
	}
	maps.Copy(notes, objectOf(o["metaData"]))
	maps.Copy(notes, objectOf(o["metadata"]))
	return notes
}

// stated leaves out what SudokuPad's converter writes where the setter wrote nothing.
func stated(notes Object, key string) string {
	text := strings.TrimSpace(guest.Plain(notes.text(key)))
	if key == "title" && text == "Untitled" || key == "author" && text == "Unknown" || strings.HasPrefix(text, "No rules provided") {
		return ""
	}
	return text
}

func undrawable(o, notes Object) error {
	isLamp := func(cage Object) bool {
		return slices.Contains([]string{"FOW", "FOGLIGHT"}, strings.ToUpper(cage.text("value", "text")))
	}
	switch {
	case o["foglight"] != nil && o["foglight"] != false || o.isSet("fogofwar") || o.isSet("triggereffect") || notes.isSet("foglight") ||
		slices.ContainsFunc(append(o.objects("cages"), o.objects("overlays")...), isLamp):
		return engine.Refuse(variant.CauseVariant, "guest.fog")
	case notes.isSet("bgimage") || o.isSet("bgimage"):
		return engine.Refuse(variant.CauseVariant, "guest.background-image")
	case len(listOf(notes["grids"])) > 1:
		return engine.Refuse(variant.CauseVariant, "guest.several-grids")
	}
	return nil
}

// findGrid leaves out the cells around the regions, if those fill a square whose side is their size.
func (s *Sheet) findGrid(o Object, rows, columns int) error {
	for size := engine.ClassicSize; size >= engine.SmallestSize; size-- {
		least, most, count := point{X: math.Inf(1), Y: math.Inf(1)}, point{}, 0
		for _, region := range listOf(o["regions"]) {
			if cells := pointsOf(region); len(cells) == size {
				for _, p := range cells {
					least, most = point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
				}
				count++
			}
		}
		span := float64(size - 1)
		if count == size && minus(most, least) == (point{X: span, Y: span}) && min(least.X, least.Y) >= 0 && most.X < float64(columns) && most.Y < float64(rows) {
			s.Size, s.origin = size, point{X: math.Floor(least.X), Y: math.Floor(least.Y)}
			return nil
		}
	}
	if s.Size = rows; rows != columns || rows < engine.SmallestSize || rows > engine.ClassicSize {
		return engine.Refuse(variant.CauseVariant, "guest.other-grid", "Columns", columns, "Rows", rows, "Least", engine.SmallestSize, "Most", engine.ClassicSize)
	}
	return nil
}

func (s *Sheet) refuse(err error) { s.fault = cmp.Or(s.fault, err) }

func (s *Sheet) digitOf(text string) engine.Digit {
	if len(text) != 1 || text[0] < '1' || int(text[0]-'0') > s.Size {
		s.refuse(engine.Refuse(variant.CauseVariant, "guest.other-digits", "Size", s.Size))
		return engine.Blank
	}
	return engine.Digit(text[0] - '0')
}

// readSolution keeps none that has the wrong length or leaves a cell open. A 0 in each row is a digit, though.
func (s *Sheet) readSolution(text string, rows, columns int) {
	symbols := strings.Split(strings.Join(strings.Fields(text), ""), "")
	if strings.Contains(text, ",") {
		symbols = strings.Split(strings.Join(strings.Fields(text), ""), ",")
	}
	origin := s.origin
	if len(symbols) == s.Size*s.Size {
		origin, columns = point{}, s.Size
	} else if len(symbols) != rows*columns {
		return
	}
	var inner []string
	for row := range s.Size {
		inner = append(inner, symbols[(int(origin.Y)+row)*columns+int(origin.X):][:s.Size]...)
	}
	if whole := strings.Join(inner, ""); len(whole) < len(inner) || strings.ContainsAny(whole, "?.") || strings.Contains(whole, "0") && strings.Count(whole, "0") != s.Size {
		return
	}
	for i, symbol := range inner {
		s.Solution[engine.CellAt(i/s.Size, i%s.Size)] = s.digitOf(symbol)
	}
}

var switchNames = map[string]engine.Constraint{
	"antiknight":     {Kind: variant.Knight},
	"antiking":       {Kind: variant.King},
	"disjoint":       {Kind: variant.Disjoint},
	"disjointgroups": {Kind: variant.Disjoint},
	"nonconsecutive": {Kind: variant.Nonconsecutive},
	"antixv":         {Kind: variant.XV},
	"antiratio":      allDots(variant.Black),
	"antidifference": allDots(variant.White),
}

func allDots(colour int) engine.Constraint {
	return engine.Constraint{Kind: variant.Kropki, Values: []int{variant.UsualDot(colour), colour}}
}

func (s *Sheet) readSwitches(o, notes Object) {
	global := strings.Fields(o.text("global"))
	for _, name := range slices.Sorted(maps.Keys(switchNames)) {
		if notes.isSet(name) || o.isSet(name) || slices.Contains(global, name) {
			s.switches = append(s.switches, switchNames[name])
		}
	}
	s.foreign = slices.ContainsFunc(global, func(name string) bool { return switchNames[name].Kind == "" })
}

// squaresOf returns the middles of a list's cells, and those of them that are in the grid.
func (s *Sheet) squaresOf(list any) (squares []point, cells engine.Cells) {
	seen := map[point]bool{}
	for _, p := range pointsOf(list) {
		if p = middleOf(minus(p, s.origin)); !seen[p] {
			squares, seen[p] = append(squares, p), true
		}
		if c, inside := s.cellAt(p); inside {
			cells = cells.With(c)
		}
	}
	return squares, cells
}

// readRegions draws any that cannot be a house, such as one in which the solution repeats a digit.
func (s *Sheet) readRegions(o Object) {
	var taken engine.Cells
	for _, region := range listOf(o["regions"]) {
		switch squares, cells := s.squaresOf(region); {
		case cells.Empty() || cells.Count() == s.Size*s.Size || slices.Contains(s.Regions, cells):
		case len(squares) == s.Size && cells.Count() == s.Size && cells.And(taken).Empty() && !repeatsIn(&s.Solution, cells):
			s.Regions, taken = append(s.Regions, cells), taken.Or(cells)
		default:
			s.outline(squares, cells, cageStyles["box"], drawn)
		}
	}
	slices.SortFunc(s.Regions, func(a, b engine.Cells) int { return cmp.Compare(a.First(), b.First()) })
}

func repeatsIn(g *engine.Grid, cells engine.Cells) bool {
	var seen engine.Digits
	for c := range cells.And(g.Filled()).All() {
		if seen.Has(g[c]) {
			return true
		}
		seen |= g[c].Set()
	}
	return false
}

func (s *Sheet) readCells(rows []any) {
	for y, row := range rows {
		for x, item := range listOf(row) {
			cell, at := objectOf(item), middleOf(minus(point{X: float64(x), Y: float64(y)}, s.origin))
			c, inside := s.cellAt(at)
			switch value := strings.TrimSpace(cell.text("value")); {
			case value != "" && inside:
				if s.Givens[c] = s.digitOf(value); s.Solution[c] != engine.Blank && s.Solution[c] != s.Givens[c] {
					s.Solution, s.foreign = engine.Grid{}, true // Nobody could reach it.
				}
			case value != "":
				s.add(guest.Figure{Form: guest.Label, Over: true, At: at, Text: value, Size: 48 * pixel, Fill: guest.Black}, drawn)
			default:
				centre := strings.ReplaceAll(cell.text("centremarks"), "\n", "")
				s.mark(at, centre)
				s.mark(plus(at, point{Y: -0.3}), strings.ReplaceAll(cell.text("pencilMarks", "cornermarks"), "\n", " "))
				for _, r := range centre {
					if inside && r >= '1' && int(r-'0') <= s.Size {
						s.Marks[c] |= engine.Digit(r - '0').Set()
					}
				}
			}
		}
	}
}

func (s *Sheet) mark(at point, text string) {
	s.add(guest.Figure{Form: guest.Label, Over: true, At: at, Text: text, Size: min(0.28, 1.6/float64(1+len(text))), Fill: guest.Black}, aMark)
}

// grid returns the rules of the rows, columns and regions alone.
func (s *Sheet) grid(constraints ...engine.Constraint) (engine.Rules, error) {
	if s.Regions == nil {
		return engine.NewRules(s.Size, variant.Rows(s.Size), constraints...)
	}
	return engine.NewRules(s.Size, s.Regions, constraints...)
}

var housesWaived = pattern(`(?i)sudoku rules (?:do not|don.t) apply|(?:may|can) repeat (?:with)?in (?:\w+ )?(?:row|column|box|region)`)

// Guest completes a guest with the sheet, and returns its rules. Any error is an *engine.Refusal.
func (s *Sheet) Guest(g guest.Guest) (engine.Rules, error) {
	g.Title, g.Author, g.Ruleset = s.Title, s.Author, s.Ruleset
	g.Repeats = s.repeats || !s.hasSolution() && housesWaived().MatchString(s.Ruleset) ||
		slices.ContainsFunc(s.Regions, func(region engine.Cells) bool { return repeatsIn(&s.Givens, region) })
	for _, p := range s.parts {
		g.Figures = append(g.Figures, p.Figure)
	}
	for _, c := range s.switches {
		if !slices.Contains(g.Unseen, c.Kind) && c.Cells.Empty() {
			g.Unseen = append(g.Unseen, c.Kind)
		}
	}
	for i, row := range variant.Rows(s.Size) {
		column := engine.CellsOf(variant.Ray(s.Size, 0, i, 1, 0)...)
		for _, known := range []*engine.Grid{&s.Givens, &s.Solution} {
			g.Repeats = g.Repeats || repeatsIn(known, row) || repeatsIn(known, column)
		}
	}
	grid, err := s.grid()
	if err != nil {
		return grid, err
	}
	return g.On(grid)
}

// WithoutSolution writes an object of either form as plain JSON, with its solution left out. It changes the object.
func WithoutSolution(o Object) string {
	for _, holder := range []Object{o, objectOf(o["metadata"]), objectOf(o["metaData"])} {
		delete(holder, "solution")
	}
	for _, key := range []string{"cages", "cage"} {
		if cages := listOf(o[key]); cages != nil {
			o[key] = slices.DeleteFunc(cages, func(cage any) bool {
				name, _ := noteIn(objectOf(cage))
				return name == "solution"
			})
		}
	}
	for _, row := range listOf(o["grid"]) {
		for _, cell := range listOf(row) {
			if !objectOf(cell).isSet("given") {
				delete(objectOf(cell), "value")
			}
		}
	}
	text, _ := json.Marshal(o) // it holds only what JSON can
	return string(text)
}
