package shape

import "github.com/sudokubot/sudokubot/engine"

// A badge is the disc behind a marked candidate.
const badgeRadius, badgeSize = 18, 33

func badge(s Style) *Style {
	s.Form, s.Radius, s.Font, s.Size = Disc, badgeRadius, Bold, badgeSize
	return &s
}

// A true candidate is on a solid disc, a denied one in a ring, a fin on a diamond, and a removed one struck.
var (
	proof   = badge(Style{Name: "proof", Fill: Green, Ink: Paper})
	denied  = badge(Style{Name: "denied", Fill: Paper, Stroke: Purple, Width: 4, Ink: Purple})
	torn    = badge(Style{Name: "denied", Fill: Green, Stroke: Purple, Width: 4, Ink: Paper})
	removed = badge(Style{Name: "removed", Fill: Paper, Ink: Red, Struck: true})
	fin     = &Style{Name: "fin", Form: Diamond, Radius: 27, Fill: Navy, Ink: Paper, Font: Bold, Size: badgeSize}
	placed  = &Style{Name: "placed", Form: Disc, Radius: 40, Fill: Green, Ink: Paper, Font: Bold, Size: given.Size}
)

func markedCandidates(m *engine.Marks) engine.Candidates {
	marked := m.Proof
	marked.Merge(&m.Denied)
	marked.Merge(&m.Removed)
	marked.Merge(&m.Fins)
	return marked
}

// candidates gives one that is marked in several ways a shape for each, the weightiest last.
func (k *Keypad) candidates(m *engine.Marks) (shapes []Shape) {
	for _, kind := range []struct {
		marked *engine.Candidates
		style  *Style
	}{{&m.Proof, proof}, {&m.Denied, denied}, {&m.Fins, fin}, {&m.Removed, removed}} {
		for c := range kind.marked.All() {
			style := kind.style
			if style == denied && m.Proof.Has(c) {
				style = torn
			}
			shapes = append(shapes, k.fitted(style, c.Cell).marking(c, k.spot(c.Cell, c.Digit)))
		}
	}
	if m.Placed.Digit != engine.Blank {
		shapes = append(shapes, k.fitted(placed, m.Placed.Cell).marking(m.Placed, Centre(m.Placed.Cell)))
	}
	return shapes
}

func (s *Style) marking(c engine.Candidate, p Point) Shape {
	mark := s.at(p, c.Digit.String())
	mark.Candidate = c
	return mark
}
