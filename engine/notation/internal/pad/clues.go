package pad

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A reader takes a sheet's figures for clues, one kind after another, until none is left or none fits.
type reader struct {
	*Sheet
	text *statement
	// left are the parts that nothing has accounted for yet.
	left  []*part
	found []engine.Constraint
}

// mostRead is more figures than a puzzle with known rules has.
const mostRead = 600

// clues returns what the figures usually mean, and whether that accounts for them all.
func (s *Sheet) clues(text *statement) ([]engine.Constraint, bool) {
	r := reader{Sheet: s, text: text}
	for i := range s.parts {
		if p := &s.parts[i]; !s.isOrnament(p) {
			r.left = append(r.left, p)
		}
	}
	if len(r.left) > mostRead {
		return nil, false
	}
	for _, read := range []func(*part) bool{
		r.cage, r.diagonal, r.littleKiller, r.sandwich, r.arrow, r.thermo, r.betweenLine, r.dot, r.letter, r.quadruple, r.minMax, r.parity,
	} {
		for _, p := range slices.Clone(r.left) {
			if slices.Contains(r.left, p) && read(p) {
				r.use(p)
			}
		}
	}
	r.shading()
	r.plainLines()
	return r.found, len(r.left) == 0
}

// isOrnament reports whether a part is unseen on paper, or only draws the grid again.
func (s *Sheet) isOrnament(p *part) bool {
	switch {
	case p.role == aMark:
		return true
	case p.Form == guest.Label || p.Text != "":
		return false
	case isPaper(p.Fill) && isPaper(p.Stroke):
		return true
	case p.Form != guest.Line || p.Fill != 0 || p.Dash > 0 || p.role == anArrow || hueOf(p.Stroke) != "grey":
		return false
	}
	for _, line := range p.Lines {
		for i, to := range line[1:] {
			if !s.isRuled(line[i], to, p.Width > 2.1*pixel) {
				return false
			}
		}
	}
	return true
}

// isRuled reports whether a stretch lies on the grid's lines, and a bold one on the borders of regions.
func (s *Sheet) isRuled(from, to point, bold bool) bool {
	isCorner := func(p point) bool { return distance(p, point{X: math.Round(p.X), Y: math.Round(p.Y)}) < 0.05 }
	way := minus(to, from)
	if !isCorner(from) || !isCorner(to) || min(math.Abs(way.X), math.Abs(way.Y)) > 0.1 || length(way) > float64(s.Size+2*guest.Margin) {
		return false
	}
	across := turned(towards(point{}, way, 0.5), 90)
	for gone := 0.5; bold && gone < length(way); gone++ {
		a, hasA := s.cellAt(plus(towards(from, to, gone), across))
		b, hasB := s.cellAt(minus(towards(from, to, gone), across))
		if hasA && hasB && slices.ContainsFunc(s.Regions, func(region engine.Cells) bool { return region.Has(a) && region.Has(b) }) {
			return false
		}
	}
	return true
}

func (r *reader) use(parts ...*part) {
	r.left = slices.DeleteFunc(r.left, func(p *part) bool { return slices.Contains(parts, p) })
}

// take adds a clue and uses up the other parts that drew it. It always reports true.
func (r *reader) take(c engine.Constraint, parts ...*part) bool {
	r.found = append(r.found, c)
	r.use(parts...)
	return true
}

func (r *reader) all(is func(*part) bool) (parts []*part) {
	for _, p := range r.left {
		if is(p) {
			parts = append(parts, p)
		}
	}
	return parts
}

func (r *reader) labelsNear(at point, reach float64) []*part {
	return r.all(func(p *part) bool { return p.Form == guest.Label && distance(p.At, at) < reach })
}

func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
	return int(n), err == nil
}

func isRound(p *part) bool { return p.Form == guest.Tile && p.Radius > 0.4*min(p.Span.X, p.Span.Y) }

// isDisc is for a circle with its edge between two widths.
func isDisc(p *part, least, most float64) bool {
	return isRound(p) && math.Abs(p.Span.X-p.Span.Y) < 0.05 && p.Span.X+p.Width >= least && p.Span.X+p.Width <= most
}

func isStroke(p *part) bool {
	return p.Form == guest.Line && p.role == drawn && p.Fill == 0 && len(p.Lines) == 1
}

func (r *reader) cage(p *part) bool {
	c := engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(p.Cells...)}
	if p.role == aWindow && p.Text == "" {
		return r.take(engine.Constraint{Kind: variant.ExtraRegion, Cells: c.Cells})
	} else if p.role != aCage {
		return false
	}
	// The sum may be a label of its own.
	text, labels := p.Text, r.labelsNear(plus(centreOf(p.Cells[0]), point{X: -0.3, Y: -0.3}), 0.22)
	if text != "" || len(labels) != 1 {
		labels = nil
	} else {
		text = labels[0].Text
	}
	sum, isNumber := wholeNumber(text)
	if isNumber {
		c.Values = []int{sum}
	}
	return (isNumber || text == "") && r.take(c, labels...)
}

func (r *reader) diagonal(p *part) bool {
	if !isStroke(p) {
		return false
	}
	line, size := p.Lines[0], float64(r.Size)
	cornerToCorner := func(from, to point) bool {
		first, last := line[0], line[len(line)-1]
		return min(distance(first, from)+distance(last, to), distance(first, to)+distance(last, from)) < 0.6 &&
			!slices.ContainsFunc(line, func(q point) bool { return distance(from, q)+distance(q, to) > distance(from, to)+0.01 })
	}
	return cornerToCorner(point{}, point{X: size, Y: size}) && r.take(variant.FallingDiagonal(r.Size)) ||
		cornerToCorner(point{Y: size}, point{X: size}) && r.take(variant.RisingDiagonal(r.Size))
}

// rayFrom returns the cells that are seen from a square beside the grid.
func (r *reader) rayFrom(at, step point) []engine.Cell {
	first, enters := r.cellAt(plus(middleOf(at), step))
	if _, inside := r.cellAt(at); inside || !enters {
		return nil
	}
	return variant.Ray(r.Size, first.Row(), first.Column(), int(step.Y), int(step.X))
}

func (r *reader) littleKiller(p *part) bool {
	if p.role != anArrow || len(p.Lines[0]) != 2 {
		return false
	}
	tail, way := p.Lines[0][0], minus(p.Lines[0][1], p.Lines[0][0])
	ray := r.rayFrom(tail, point{X: math.Copysign(1, way.X), Y: math.Copysign(1, way.Y)})
	if ray == nil || math.Abs(math.Abs(way.X)-math.Abs(way.Y)) > length(way)/3 {
		return false
	}
	// Two may share a square, and then each has the number that is nearer.
	behind := towards(tail, minus(tail, way), 0.3)
	labels := r.all(func(label *part) bool { return label.Form == guest.Label && middleOf(label.At) == middleOf(tail) })
	if labels == nil {
		return false
	}
	label := slices.MinFunc(labels, func(a, b *part) int { return int(1000 * (distance(a.At, behind) - distance(b.At, behind))) })
	sum, isNumber := wholeNumber(label.Text)
	return isNumber && r.take(engine.Constraint{Kind: variant.LittleKiller, Lines: [][]engine.Cell{ray}, Values: []int{sum}}, label)
}

// sandwich needs the text's word or the solution's, since many rules put a number there.
func (r *reader) sandwich(p *part) bool {
	sum, isNumber := wholeNumber(p.Text)
	if p.Form != guest.Label || !isNumber || !r.text.names(variant.Sandwich) && !r.hasSolution() {
		return false
	}
	return slices.ContainsFunc(sides, func(step point) bool {
		ray := r.rayFrom(p.At, step)
		return ray != nil && r.take(engine.Constraint{Kind: variant.Sandwich, Lines: [][]engine.Cell{ray}, Values: []int{sum}})
	})
}

// ringed returns the cells within a circle or a pill.
func (r *reader) ringed(p *part) engine.Cells {
	if !isRound(p) || isPaper(p.Stroke) && isPaper(p.Fill) || min(p.Span.X, p.Span.Y) < 0.5 || min(p.Span.X, p.Span.Y) > 1 {
		return engine.Cells{}
	}
	reach := turned(point{X: math.Ceil(p.Span.X-0.1) - 1, Y: math.Ceil(p.Span.Y-0.1) - 1}, p.Angle)
	first := minus(p.At, scaled(reach, 0.5))
	if r.cellsAround(first).Count() != 1 {
		return engine.Cells{}
	}
	return engine.CellsOf(r.cellsAlong([]point{first, plus(first, reach)})...)
}

// arrow reads a circle or a pill with all its arrows, and those that branch off them.
func (r *reader) arrow(p *part) bool {
	c := engine.Constraint{Kind: variant.Arrow, Cells: r.ringed(p)}
	if c.Cells.Empty() {
		return false
	}
	var used []*part
	for _, shaft := range r.all(func(p *part) bool { return p.role == anArrow }) {
		if line := r.cellsAlong(shaft.Lines[0]); len(line) > 1 && c.Cells.Has(line[0]) {
			c.Lines, used = append(c.Lines, line), append(used, shaft)
		}
	}
	return used != nil && r.take(c, append(used, r.copiesOf(p)...)...)
}

// copiesOf finds a shape that is drawn again for each of its lines.
func (r *reader) copiesOf(p *part) []*part {
	return r.all(func(q *part) bool {
		return q.Form == p.Form && q.At == p.At && q.Span == p.Span && q.Radius == p.Radius && q.Fill == p.Fill
	})
}

func sameHue(a, b guest.Colour) bool { return a>>8 == b>>8 || hueOf(a) == hueOf(b) }

// thermo reads a bulb with the lines that leave it, and those that branch off them.
func (r *reader) thermo(p *part) bool {
	bulb := r.cellsAround(p.At)
	if !isDisc(p, 0.4, 1) || isPaper(p.Fill) || bulb.Count() != 1 {
		return false
	}
	stems := [][]engine.Cell{{bulb.First()}}
	for i := 0; i < len(stems); i++ {
		for _, tube := range r.all(func(q *part) bool { return isStroke(q) && sameHue(q.Stroke, p.Fill) }) {
			line := r.cellsAlong(tube.Lines[0])
			if len(line) < 2 {
				continue
			}
			if line[len(line)-1] == bulb.First() && !r.hasBulb(line[0], p) {
				slices.Reverse(line)
			}
			if fork := slices.Index(stems[i], line[0]); fork == 0 || fork > 0 && !r.hasBulb(line[0], p) && !r.hasBulb(line[len(line)-1], p) && tube.Stroke>>8 == p.Fill>>8 {
				stems = append(stems, append(slices.Clone(stems[i][:fork]), line...))
				r.take(engine.Constraint{Kind: variant.Thermo, Lines: [][]engine.Cell{stems[len(stems)-1]}}, tube)
			}
		}
	}
	if len(stems) > 1 {
		r.use(r.copiesOf(p)...)
	}
	return len(stems) > 1
}

func (r *reader) hasBulb(c engine.Cell, like *part) bool {
	return slices.ContainsFunc(r.left, func(p *part) bool {
		return isDisc(p, like.Span.X-0.05, 1) && p.Fill == like.Fill && r.cellsAround(p.At) == engine.CellsOf(c)
	})
}

// betweenLine looks for its circles among all the parts, since lines may share them.
func (r *reader) betweenLine(p *part) bool {
	if !isStroke(p) || !r.text.names(variant.Between) && !r.hasSolution() {
		return false
	}
	line := r.cellsAlong(p.Lines[0])
	if len(line) < 3 {
		return false
	}
	var ends [2][]*part
	for i := range r.parts {
		for k, end := range []engine.Cell{line[0], line[len(line)-1]} {
			if q := &r.parts[i]; isDisc(q, 0.5, 1) && q.Stroke != 0 && r.cellsAround(q.At) == engine.CellsOf(end) {
				ends[k] = append(ends[k], q)
			}
		}
	}
	return ends[0] != nil && ends[1] != nil && r.take(engine.Constraint{Kind: variant.Between, Lines: [][]engine.Cell{line}}, slices.Concat(ends[:]...)...)
}

func (r *reader) dot(p *part) bool {
	cells, labels := r.cellsAround(p.At), r.labelsNear(p.At, 0.15)
	if !isDisc(p, 0.1, 0.55) || cells.Count() != 2 || len(labels) > 1 {
		return false
	}
	colour := variant.White
	switch red, green, blue := channels(p.Fill); {
	case isDark(p.Fill):
		colour = variant.Black
	case !isPaper(p.Fill) && min(red, green, blue) < 0.88:
		return false
	}
	value, isNumber := variant.UsualDot(colour), true
	if labels != nil {
		value, isNumber = wholeNumber(labels[0].Text)
	}
	return isNumber && r.take(engine.Constraint{Kind: variant.Kropki, Cells: cells, Values: []int{value, colour}}, labels...)
}

func (r *reader) letter(p *part) bool {
	sum, cells := map[string]int{"X": variant.X, "V": variant.V}[strings.ToUpper(strings.TrimSpace(p.Text))], r.cellsAround(p.At)
	backing := r.all(func(q *part) bool { return q.Form == guest.Tile && q.At == p.At && max(q.Span.X, q.Span.Y) < 0.5 })
	return p.Form == guest.Label && p.Angle == 0 && sum != 0 && cells.Count() == 2 && r.take(engine.Constraint{Kind: variant.XV, Cells: cells, Values: []int{sum}}, backing...)
}

func (r *reader) quadruple(p *part) bool {
	c, labels := engine.Constraint{Kind: variant.Quadruple, Cells: r.cellsAround(p.At)}, r.labelsNear(p.At, 0.33)
	if !isDisc(p, 0.3, 1) || c.Cells.Count() != 4 || labels == nil {
		return false
	}
	for _, label := range labels {
		for _, symbol := range label.Text {
			if symbol >= '1' && symbol <= '9' {
				c.Values = append(c.Values, int(symbol-'0'))
			} else if symbol != ',' && !unicode.IsSpace(symbol) {
				return false
			}
		}
	}
	slices.Sort(c.Values)
	return r.take(c, labels...)
}

// shadedCell returns the cell that a part fills, if it does.
func (r *reader) shadedCell(p *part) (engine.Cell, bool) {
	cells := r.cellsAround(p.At)
	return cells.First(), p.Form == guest.Tile && !isRound(p) && p.Angle == 0 && cells.Count() == 1 && distance(plus(p.Span, point{X: p.Width, Y: p.Width}), point{X: 1, Y: 1}) < 0.08
}

// minMax reads a shaded cell with small chevrons at its edges.
func (r *reader) minMax(p *part) bool {
	c, shaded := r.shadedCell(p)
	if !shaded {
		return false
	}
	chevrons := r.all(func(q *part) bool {
		return isStroke(q) && len(q.Lines[0]) == 3 && !slices.ContainsFunc(q.Lines[0], func(at point) bool { return middleOf(at) != centreOf(c) })
	})
	outwards := 0
	for _, q := range chevrons {
		if line := q.Lines[0]; distance(line[1], centreOf(c)) > distance(between(line[0], line[2], 0.5), centreOf(c)) {
			outwards++
		}
	}
	mark, agree := map[int]int{0: variant.Minimum, len(chevrons): variant.Maximum}[outwards]
	return chevrons != nil && agree && r.take(engine.Constraint{Kind: variant.MinMax, Cells: engine.CellsOf(c), Values: []int{mark}}, chevrons...)
}

func (r *reader) parity(p *part) bool {
	cells, mark := r.cellsAround(p.At), variant.Even
	if isRound(p) {
		mark = variant.Odd
	}
	return p.Form == guest.Tile && cells.Count() == 1 && !isPaper(p.Fill) && math.Mod(p.Angle, 90) == 0 && math.Abs(p.Span.X-p.Span.Y) < 0.05 &&
		p.Span.X >= 0.4 && p.Span.X < 0.95 && r.take(engine.Constraint{Kind: variant.OddEven, Cells: cells, Values: []int{mark}})
}

// shading reads the cells of each colour as extra regions, as clones, or as the regions themselves.
func (r *reader) shading() {
	areas, parts := map[guest.Colour]engine.Cells{}, map[guest.Colour][]*part{}
	for _, p := range r.left {
		if c, shaded := r.shadedCell(p); shaded {
			areas[p.Fill], parts[p.Fill] = areas[p.Fill].With(c), append(parts[p.Fill], p)
		}
	}
	for colour, area := range areas {
		patches, rest := r.patches(area), area
		if area.Count() == r.Size && !r.text.names(variant.Clone) {
			patches = []engine.Cells{area}
		}
		for _, region := range r.Regions {
			if region.AndNot(area).Empty() {
				rest = rest.AndNot(region)
			}
		}
		switch {
		case r.text.names(variant.Clone):
			if len(patches) == 2 && shapeOf(patches[0]) == shapeOf(patches[1]) {
				lines := [][]engine.Cell{slices.Collect(patches[0].All()), slices.Collect(patches[1].All())}
				r.take(engine.Constraint{Kind: variant.Clone, Lines: lines}, parts[colour]...)
			}
		case rest.Empty():
			r.use(parts[colour]...)
		case !slices.ContainsFunc(patches, func(patch engine.Cells) bool { return patch.Count() != r.Size }):
			for _, patch := range patches {
				r.take(engine.Constraint{Kind: variant.ExtraRegion, Cells: patch}, parts[colour]...)
			}
		}
	}
}

// shapeOf moves cells to the top left.
func shapeOf(cells engine.Cells) (shape engine.Cells) {
	left := engine.ClassicSize
	for c := range cells.All() {
		left = min(left, c.Column())
	}
	for c := range cells.All() {
		shape = shape.With(engine.CellAt(c.Row()-cells.First().Row(), c.Column()-left))
	}
	return shape
}
