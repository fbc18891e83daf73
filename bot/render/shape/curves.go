package shape

import (
	"math"

	"github.com/sudokubot/sudokubot/engine"
)

// An arrow is solid if it makes its end true. A link is thick and solid if it is strong.
var (
	arrows = map[bool]*Style{
		true:  {Name: "link true", Form: Curve, Radius: badgeRadius, Stroke: Green, Width: 5, Head: true},
		false: {Name: "link false", Form: Curve, Radius: badgeRadius, Stroke: Purple, Width: 5, Dash: 10, Gap: 8, Head: true},
	}
	links = map[bool]*Style{
		true:  {Name: "link strong", Form: Curve, Radius: badgeRadius, Stroke: Orange, Width: 9},
		false: {Name: "link weak", Form: Curve, Radius: badgeRadius, Stroke: Purple, Width: 5, Dash: 13, Gap: 7},
	}
)

func (k *Keypad) curves(m *engine.Marks, size int) (shapes []Shape) {
	middle := Point{size * Unit / 2, size * Unit / 2}
	for _, a := range m.Arrows {
		shapes = append(shapes, arrows[a.True].bowed(k.spot(a.From.Cell, a.From.Digit), k.spot(a.To.Cell, a.To.Digit), middle))
	}
	for _, l := range m.Links {
		from, to := k.nearestEnds(l)
		shapes = append(shapes, links[l.Strong].bowed(from, to, middle))
	}
	return shapes
}

func (k *Keypad) nearestEnds(l engine.Link) (from, to Point) {
	for a := range l.From.Cells.All() {
		for b := range l.To.Cells.All() {
			if p, q := k.spot(a, l.From.Digit), k.spot(b, l.To.Digit); from == to || distance(p, q) < distance(from, to) {
				from, to = p, q
			}
		}
	}
	return from, to
}

// bowed misses the candidates in line between two, and bows most where they are too near for a straight arrow.
// Bowing towards the middle of the grid keeps the curve on it.
func (s *Style) bowed(from, to, middle Point) Shape {
	length := max(distance(from, to), 1)
	bow := min(length/4, 57)
	if length < 78 {
		bow = 104 - length
	}
	right, down := int(math.Round(float64(from.Y-to.Y)*bow/length)), int(math.Round(float64(to.X-from.X)*bow/length))
	bend := halfway(from, to).moved(right, down)
	if other := halfway(from, to).moved(-right, -down); distance(other, middle) < distance(bend, middle) {
		bend = other
	}
	return Shape{Style: s, At: from, To: to, Bend: bend}
}

func distance(p, q Point) float64 { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) }
