package pad

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
)

// The colours of the clues that f-puzzles draws itself.
const (
	paleGrey guest.Colour = 0xcfcfcfff
	midGrey  guest.Colour = 0xa1a1a1ff
	skyBlue  guest.Colour = 0x34bbe6ff
)

// clueDrawings say how each key's clues look, in the order in which they are painted.
var clueDrawings = []struct {
	key  string
	draw func(s *Sheet, clue Object)
}{
	{"clone", func(s *Sheet, clue Object) {
		s.shade(veil, slices.Concat(s.placesOf(clue["cells"]), s.placesOf(clue["cloneCells"]))...)
	}},
	{"minimum", func(s *Sheet, clue Object) { s.shade(veil, s.placeOf(clue)) }},
	{"maximum", func(s *Sheet, clue Object) { s.shade(veil, s.placeOf(clue)) }},
	{"extraregion", caged("extraregion")},
	{"odd", func(s *Sheet, clue Object) { s.add(disc(s.placeOf(clue), 0.7, paleGrey, 0), drawn) }},
	{"even", func(s *Sheet, clue Object) { s.add(square(s.placeOf(clue), 0.7, paleGrey), drawn) }},
	{"thermometer", (*Sheet).thermometer},
	{"palindrome", lined(paleGrey, 16)},
	{"whispers", lined(0x67f067ff, 10)},
	{"renban", lined(0xf067f0ff, 12)},
	{"regionsumline", lined(0x2ecbffff, 10)},
	{"entropicline", lined(0xffccaaff, 10)},
	{"modularline", lined(0x33bbaaff, 10)},
	{"line", func(s *Sheet, clue Object) {
		lined(colourOf(clue.text("outlineC")), 32*clue.number("width", 0.5))(s, clue)
	}},
	{"betweenline", linedBetween(paleGrey, false)},
	{"lockout", linedBetween(0x4e7bd0ff, true)},
	{"arrow", (*Sheet).sumArrow},
	{"killercage", caged("killer")},
	{"cage", caged("killer")},
	{"littlekillersum", (*Sheet).littleKiller},
	{"sandwichsum", written(0.56)},
	{"xsum", written(0.56)},
	{"skyscraper", written(0.56)},
	{"difference", dotted(guest.White, guest.Black)},
	{"ratio", dotted(guest.Black, guest.White)},
	{"xv", written(0.39)},
	{"quadruple", (*Sheet).quadruple},
	{"rectangle", cosmetic(false)},
	{"circle", cosmetic(true)},
	{"text", func(s *Sheet, clue Object) { s.caption(clue, 0.06+0.5*clue.number("size", 1)) }},
}

// ownDrawings are the keys whose clues an editor's add-on draws again as plain shapes, which then stand for them.
var ownDrawings = []string{"whispers", "renban", "regionsumline", "entropicline", "modularline", "lockout", "xsum", "skyscraper"}

// palette has the colours that a cell may name by number.
var palette = []string{"", "#000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0", "#61d060", "#d0d0ff", "#8180f0", "#ff08ff", "#ffd0d0"}

// ReadFPuzzles returns the sheet of an object in f-puzzles' form. Its errors are those of Read.
func ReadFPuzzles(o Object) (*Sheet, error) {
	s, err := Read(bareSheet(o))
	if err != nil {
		return nil, err
	}
	for y, row := range listOf(o["grid"]) {
		for x, cell := range listOf(row) {
			colour, _, _ := strings.Cut(objectOf(cell).text("c", "cArray"), "\n")
			if i, err := strconv.Atoi(colour); err == nil && i >= 0 && i < len(palette) {
				colour = palette[i]
			}
			s.shade(translucent(colourOf(colour)), middleOf(minus(point{X: float64(x), Y: float64(y)}, s.origin)))
		}
	}
	redrawn := map[string]bool{}
	for _, shape := range slices.Concat(o.objects("line"), o.objects("text"), o.objects("rectangle")) {
		redrawn[placeKey(shape)] = true
	}
	for _, kind := range clueDrawings {
		for _, clue := range o.objects(kind.key) {
			if s.fault == nil && (!slices.Contains(ownDrawings, kind.key) || !redrawn[placeKey(clue)]) {
				kind.draw(s, clue)
			}
		}
	}
	s.chevrons(o.objects("minimum"), -1)
	s.chevrons(o.objects("maximum"), 1)
	for i, key := range []string{"diagonal-", "diagonal+"} {
		if size, left := float64(s.Size), float64(i*s.Size); o.isSet(key) {
			s.add(guest.Figure{Form: guest.Line, Stroke: skyBlue, Width: 2 * pixel, Lines: [][]point{{{Y: left}, {X: size, Y: size - left}}}}, drawn)
		}
	}
	s.checkDrawn(o)
	return s, s.fault
}

func placeKey(clue Object) string { return clue.text("lines", "cell", "cells") }

// checkDrawn refuses clues of an unknown key that lie somewhere in the grid, if nothing shows them.
func (s *Sheet) checkDrawn(o Object) {
	if slices.ContainsFunc([]string{"line", "text", "rectangle", "circle", "cage"}, o.isSet) {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		known := false
		for _, kind := range clueDrawings {
			known = known || kind.key == key
		}
		for _, clue := range o.objects(key) {
			if !known {
				// The rules' text says what they mean, so a plain look will do.
				lined(midGrey, 10)(s, clue)
				s.plainClue(clue)
			}
		}
	}
}

func (s *Sheet) plainClue(clue Object) {
	switch _, inside := s.cellAt(s.placeOf(clue)); {
	case clue.isSet("lines") || placeKey(clue) == "":
	case inside:
		caged("killer")(s, Object{"cells": append(slices.Clone(listOf(clue["cells"])), clue["cell"]), "value": clue["value"]})
	default:
		written(0.56)(s, clue)
	}
}

// bareSheet puts the cells, the regions and the words in SudokuPad's form.
func bareSheet(o Object) Object {
	notes := Object{"title": o["title"], "author": o["author"], "rules": o["ruleset"]}
	if solution := listOf(o["solution"]); solution != nil {
		notes["solution"] = strings.ReplaceAll(textOf(solution), "\n", ",")
	}
	maps.Copy(notes, objectOf(o["metadata"]))
	maps.DeleteFunc(notes, func(_ string, value any) bool { return textOf(value) == "" && value != true })
	sheet, global := maps.Clone(o), []any{}
	for _, key := range strings.Fields(o.text("negative")) {
		if global = append(global, "anti"+key); key == "foglight" {
			sheet["fogofwar"] = true
		}
	}
	if !o.isSet("foglight") {
		delete(sheet, "foglight")
	}
	var cages []any
	for _, cage := range o.objects("cage") {
		cages = append(cages, Object{"value": cage["value"], "hidden": true, "cells": cage["cells"]})
	}
	rows, regions := bareCells(listOf(o["grid"]))
	maps.Copy(sheet, Object{"cells": rows, "regions": regions, "metadata": notes, "cages": cages, "global": global, "lines": nil, "arrows": nil})
	return sheet
}

func bareCells(grid []any) (rows, regions []any) {
	numbered, height := map[string][]any{}, int(math.Sqrt(float64(len(grid))))
	for height > 1 && len(grid)%height != 0 {
		height--
	}
	for y, row := range grid {
		cells := []any{}
		for x, item := range listOf(row) {
			cell, bare := objectOf(item), Object{}
			if bare["centremarks"] = cell["givenPencilMarks"]; cell.isSet("given") && cell.isSet("value") {
				bare["value"] = cell["value"]
			}
			region := cell.text("region")
			if _, has := cell["region"]; !has && height > 1 {
				region = strconv.Itoa(y/height*height + x/(len(grid)/height))
			}
			numbered[region] = append(numbered[region], []any{json.Number(strconv.Itoa(y)), json.Number(strconv.Itoa(x))})
			cells = append(cells, bare)
		}
		rows = append(rows, cells)
	}
	delete(numbered, "")
	for _, name := range slices.Sorted(maps.Keys(numbered)) {
		regions = append(regions, numbered[name])
	}
	return rows, regions
}

var cellName = pattern(`[Rr](-?\d+(?:\.\d*)?)[Cc](-?\d+(?:\.\d*)?)`)

// placesOf returns the middles of the cells that a value names.
func (s *Sheet) placesOf(value any) (places []point) {
	for _, match := range cellName().FindAllStringSubmatch(textOf(value), guest.MostPoints+1) {
		p, _ := pointOf([]any{match[1], match[2]})
		places = append(places, minus(p, plus(s.origin, point{X: 0.5, Y: 0.5})))
	}
	return places
}

// placeOf returns the middle of a clue's cell, or else of its cells.
func (s *Sheet) placeOf(clue Object) (middle point) {
	places := s.placesOf(clue.text("cell", "cells"))
	for _, p := range places {
		middle = plus(middle, scaled(p, 1/float64(len(places))))
	}
	return middle
}

func (s *Sheet) linesOf(clue Object) (lines [][]point) {
	for _, line := range listOf(clue["lines"]) {
		if way := slices.Compact(s.placesOf(line)); len(way) > 1 {
			lines = append(lines, way)
		}
	}
	return lines
}

func translucent(c guest.Colour) guest.Colour {
	if slices.Contains(solid, c) || c&0xff != 0xff {
		return c
	}
	return faded(c, 0.5)
}

func square(at point, side float64, fill guest.Colour) guest.Figure {
	return guest.Figure{Form: guest.Tile, At: at, Span: point{X: side, Y: side}, Fill: fill}
}

// disc lies over the grid's lines if it has an edge.
func disc(at point, diameter float64, fill, edge guest.Colour) guest.Figure {
	f := square(at, diameter, fill)
	f.Radius, f.Stroke, f.Width, f.Over = diameter/2, edge, 2*pixel, edge != 0
	return f
}

// veil is a grey that a cell's own colour shows through, since the rules may speak of that.
const veil guest.Colour = 0x88888833

func (s *Sheet) shade(colour guest.Colour, places ...point) {
	for _, p := range places {
		s.add(square(p, 1, colour), drawn)
	}
}

func (s *Sheet) write(at point, text string, size float64, ink, halo guest.Colour) {
	s.add(guest.Figure{Form: guest.Label, Over: true, At: at, Text: text, Size: size, Fill: ink, Stroke: halo}, drawn)
}

func lined(colour guest.Colour, pixels float64) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		s.add(guest.Figure{Form: guest.Line, Stroke: colour, Width: pixels * pixel, Lines: s.linesOf(clue)}, drawn)
	}
}

func linedBetween(colour guest.Colour, diamonds bool) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		lined(colour, 4)(s, clue)
		for _, line := range s.linesOf(clue) {
			for _, end := range []point{line[0], line[len(line)-1]} {
				f := disc(end, 0.77, guest.White, colour)
				if diamonds {
					f.Span, f.Radius, f.Angle = point{X: 0.6, Y: 0.6}, 0, 45
				}
				s.add(f, drawn)
			}
		}
	}
}

func caged(style string) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		cage := maps.Clone(clue)
		var cells []any
		for _, p := range s.placesOf(clue["cells"]) {
			p = plus(p, s.origin)
			cells = append(cells, []any{strconv.FormatFloat(p.Y, 'f', 2, 64), strconv.FormatFloat(p.X, 'f', 2, 64)})
		}
		cage["cells"], cage["style"] = cells, style
		if indexer := "fp" + strings.ReplaceAll(clue.text("fromConstraint"), " ", ""); cageStyles[indexer].Fill != 0 {
			cage["style"] = indexer
		}
		s.cage(cage)
	}
}

func written(size float64) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		if clue.text("value") != "" {
			backing := square(s.placeOf(clue), 0.25, guest.White)
			backing.Over = true
			s.add(backing, drawn)
			s.write(backing.At, clue.text("value"), size, guest.Black, guest.White)
		}
	}
}

func dotted(fill, ink guest.Colour) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		s.add(disc(s.placeOf(clue), 0.27, fill, guest.Black), drawn)
		s.write(s.placeOf(clue), clue.text("value"), 0.22, ink, 0)
	}
}

func cosmetic(round bool) func(*Sheet, Object) {
	return func(s *Sheet, clue Object) {
		f := guest.Figure{
			Form: guest.Tile, Over: true, At: s.placeOf(clue), Span: point{X: math.Abs(clue.number("width", 0.5)), Y: math.Abs(clue.number("height", 0.5))},
			Fill: translucent(colourOf(clue.text("baseC"))), Stroke: colourOf(clue.text("outlineC")), Width: pixel, Angle: clue.number("angle", 0),
		}
		if round {
			f.Radius = min(f.Span.X, f.Span.Y) / 2
		}
		s.add(f, drawn)
		s.caption(clue, 24*pixel)
	}
}

func (s *Sheet) caption(clue Object, size float64) {
	f := guest.Figure{Form: guest.Label, Over: true, At: s.placeOf(clue), Text: clue.text("value"), Size: size, Angle: clue.number("angle", 0)}
	if f.Fill = colourOf(cmp.Or(clue.text("fontC"), "black")); !clue.isSet("baseC") {
		if f.Stroke = guest.White; f.Fill == guest.White {
			f.Stroke = guest.Black
		}
	}
	s.add(f, drawn)
}

func (s *Sheet) thermometer(clue Object) {
	lined(paleGrey, 21)(s, clue)
	for _, line := range s.linesOf(clue) {
		s.add(disc(line[0], 0.85, paleGrey, 0), drawn)
	}
}

func (s *Sheet) sumArrow(clue Object) {
	pen := guest.Figure{Form: guest.Line, Stroke: midGrey, Width: 4 * pixel}
	for _, line := range s.linesOf(clue) {
		s.add(withHead(pen, line, 0.3, 45), anArrow)
	}
	if bulb := s.placesOf(clue["cells"]); bulb != nil {
		pen.Lines, pen.Width = [][]point{append(bulb, bulb[len(bulb)-1])}, 0.83
		s.add(pen, drawn)
		pen.Stroke, pen.Width = guest.White, 0.83-8*pixel
		s.add(pen, drawn)
	}
}

func (s *Sheet) littleKiller(clue Object) {
	at, step := s.placeOf(clue), map[string]point{"UR": {X: 1, Y: -1}, "UL": {X: -1, Y: -1}, "DR": {X: 1, Y: 1}, "DL": {X: -1, Y: 1}}[clue.text("direction")]
	pen := guest.Figure{Form: guest.Line, Stroke: guest.Black, Width: 2 * pixel}
	s.add(withHead(pen, []point{plus(at, scaled(step, 0.28)), plus(at, scaled(step, 0.46))}, 0.15, 45), anArrow)
	s.write(at, clue.text("value"), 0.5, guest.Black, 0)
}

func (s *Sheet) quadruple(clue Object) {
	var rows []string
	for pair := range slices.Chunk(strings.Fields(clue.text("values")), 2) {
		rows = append(rows, strings.Join(pair, " "))
	}
	s.add(disc(s.placeOf(clue), 0.67, guest.White, guest.Black), drawn)
	s.write(s.placeOf(clue), strings.Join(rows, "\n"), 18*pixel, guest.Black, 0)
}

// chevrons point out of each cell, or into it, at the edges that it shares with no cell of its kind.
func (s *Sheet) chevrons(clues []Object, outwards float64) {
	var marked engine.Cells
	for _, clue := range clues {
		if c, inside := s.cellAt(s.placeOf(clue)); inside {
			marked = marked.With(c)
		}
	}
	for c := range marked.All() {
		for _, side := range sides {
			if next, inside := s.cellAt(plus(centreOf(c), side)); inside && !marked.Has(next) {
				base, across := plus(centreOf(c), scaled(side, 0.41-0.03*outwards)), scaled(turned(side, 90), 0.1)
				tip := plus(base, scaled(side, 0.06*outwards))
				s.add(guest.Figure{Form: guest.Line, Stroke: guest.Black, Width: 2 * pixel, Lines: [][]point{{plus(base, across), tip, minus(base, across)}}}, drawn)
			}
		}
	}
}
