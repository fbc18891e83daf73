package shape

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
)

// covers counts the segments that pass through a point, which are all level or upright.
func covers(lines [][]Point, p Point) (count int) {
	for _, line := range lines {
		for i, to := range line[1:] {
			if from := line[i]; distance(from, p)+distance(p, to) == distance(from, to) {
				count++
			}
		}
	}
	return count
}

func TestARuleIsThickJustWhereItPartsRegions(t *testing.T) {
	at := engine.CellAt
	six, _ := engine.NewRules(6, nil)
	latin, _ := engine.NewRules(5, nil)
	jigsaw, err := engine.NewRules(4, []engine.Cells{
		engine.CellsOf(at(0, 0), at(0, 1), at(0, 2), at(1, 0)), engine.CellsOf(at(0, 3), at(1, 1), at(1, 2), at(1, 3)),
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range []engine.Rules{{}, six, latin, jigsaw} {
		shapes := Draw(rules).Shapes
		region := func(c engine.Cell) int {
			return slices.IndexFunc(rules.Regions(), func(cells engine.Cells) bool { return cells.Has(c) })
		}
		for c := range rules.Cells().All() {
			for _, step := range []Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				row, column, want := c.Row()+step.Y, c.Column()+step.X, [2]int{0, 1}
				if min(row, column) >= 0 && max(row, column) < rules.Size() && region(at(row, column)) == region(c) {
					want = [2]int{1, 0}
				}
				side := Centre(c).moved(step.X*Unit/2, step.Y*Unit/2)
				if got := [2]int{covers(shapes[0].Lines, side), covers(shapes[1].Lines, side)}; got != want {
					t.Errorf("at size %d, the side %v of %v has %v thin and thick rules, want %v", rules.Size(), step, c, got, want)
				}
			}
		}
	}
}

func TestAnOutlineHasNoLooseEnd(t *testing.T) {
	for name, cells := range map[string]engine.Cells{
		"a cell":                engine.CellsOf(0),
		"an L":                  engine.CellsOf(10, 19, 20),
		"a ring":                engine.House(4).Cells().Without(40),
		"both ends of the grid": engine.CellsOf(8, 9, 80),
	} {
		ends := map[Point]int{}
		for _, line := range outline(cells, 9) {
			ends[line[0]]++
			ends[line[1]]++
		}
		for end, count := range ends {
			if count != 2 {
				t.Errorf("round %s, %d sides end at %v", name, count, end)
			}
		}
		if len(ends) < 4 {
			t.Errorf("%s has %d corners", name, len(ends))
		}
	}
}

func TestABoardShowsOneMarkOfACandidateAndThePageGetsThemAll(t *testing.T) {
	twice, beside, under := engine.Candidate{Cell: 1, Digit: 1}, engine.Candidate{Cell: 2, Digit: 2}, engine.Candidate{Cell: 3, Digit: 3}
	b := Board{Givens: engine.Grid{3: 9}, Marks: engine.Marks{Placed: engine.Candidate{Cell: 2, Digit: 4}}}
	for _, c := range []engine.Candidate{twice, beside, under} {
		b.Marks.Proof.Add(c)
	}
	b.Marks.Removed.Add(twice)
	texts := func(shapes []Shape) (all []string) {
		for _, s := range shapes {
			if s.Text != "" {
				all = append(all, s.Name+" "+s.Text)
			}
		}
		return all
	}
	if got := texts(b.Shapes()); !slices.Equal(got, []string{"removed 1", "placed 4", "given 9"}) {
		t.Errorf("the board has %q", got)
	}
	if got := texts(b.Pointers()); !slices.Equal(got, []string{"proof 1", "proof 2", "proof 3", "removed 1", "placed 4"}) {
		t.Errorf("the page gets %q", got)
	}
}
