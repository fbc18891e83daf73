package shape

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// looks draws all the clues of each kind that has a look. Later ones lie over earlier ones, so lines go from wide to narrow.
var looks = []struct {
	kind string
	draw func(*sketch, []engine.Constraint)
}{
	{variant.ExtraRegion, (*sketch).extraRegions},
	{variant.Clone, (*sketch).clones},
	{variant.MinMax, (*sketch).extremes},
	{variant.OddEven, (*sketch).parities},
	{variant.Thermo, (*sketch).thermometers},
	{variant.Renban, strands(renbanEdge, renbanCore)},
	{variant.RegionSum, strands(regionSumLine, regionSumDots)},
	{variant.Whispers, (*sketch).whispers},
	{variant.Palindrome, strands(palindromeLine)},
	{variant.Between, (*sketch).betweenLines},
	{variant.Diagonal, (*sketch).diagonals},
	{variant.Arrow, (*sketch).arrows},
	{variant.Quadruple, (*sketch).quadruples},
	{variant.Killer, (*sketch).cages},
	{variant.PencilMarks, (*sketch).givenMarks},
	{variant.Kropki, (*sketch).dots},
	{variant.XV, (*sketch).letters},
	{variant.LittleKiller, (*sketch).littleKillers},
	{variant.Sandwich, (*sketch).sandwiches},
}

// A Drawing is the empty grid that some rules make.
type Drawing struct {
	Shapes []Shape `json:"shapes"`
	Keypad Keypad  `json:"keypad"`
	// Key says what the rules' sentences do not: how to tell clues apart without colour, and what their letters mean.
	Key phrase.Text `json:"-"`
}

// sketch is a Drawing being made.
type sketch struct {
	Drawing
	size  int
	clues []engine.Constraint
	// written is how much of the top of each cell is taken, from the left.
	written [engine.CellCount]int
	// named counts the areas that have been given a letter.
	named int
	// placed counts the marks drawn on each edge.
	placed map[engine.Cells]int
}

// Draw draws rules that compile.
func Draw(rules engine.Rules) Drawing {
	if g := guest.Of(rules); g != nil {
		return drawGuest(rules, g)
	}
	s := sketch{size: rules.Size(), clues: rules.Constraints(), placed: map[engine.Cells]int{}}
	for _, look := range looks {
		if clues := s.ofKind(look.kind); len(clues) > 0 {
			look.draw(&s, clues)
		}
	}
	s.keyLines()
	s.Keypad.layOut(s.size, len(s.Shapes) > 0)
	var under, over []Shape
	for _, clue := range s.Shapes {
		if clue.Under {
			under = append(under, clue)
		} else {
			over = append(over, clue)
		}
	}
	s.Shapes = slices.Concat(under, gridLines(rules), over)
	return s.Drawing
}

// Statement is the rules in sentences, with the key to their drawing.
func Statement(m *variant.Model) phrase.Text {
	if g := guest.Of(m.Rules); g != nil {
		return GuestStatement(g)
	}
	return slices.Concat(m.Sentences(), Draw(m.Rules).Key)
}

func (s *sketch) ofKind(kind string) (clues []engine.Constraint) {
	for _, c := range s.clues {
		if c.Kind == kind {
			clues = append(clues, c)
		}
	}
	return clues
}

func (s *sketch) add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

func (s *sketch) explain(p phrase.Phrase) {
	if !slices.ContainsFunc(s.Key, func(said phrase.Phrase) bool { return said.Code == p.Code }) {
		s.Key = append(s.Key, p)
	}
}
