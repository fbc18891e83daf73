package engine_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
)

const line = "8.54..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"

func TestEveryCellHasTwentyPeersInItsThreeHouses(t *testing.T) {
	for c := range engine.AllCells().All() {
		var houses engine.Houses
		for _, h := range c.Houses() {
			houses |= h.Set()
		}
		if peers := c.Peers(); peers.Count() != 20 || peers.With(c) != houses.Cells() {
			t.Errorf("%v has peers %v", c, slices.Collect(peers.All()))
		}
	}
}

func TestCellSetsKeepReadingOrderAcrossWords(t *testing.T) {
	want := []engine.Cell{0, 63, 64, 80}
	if got := slices.Collect(engine.CellsOf(80, 64, 0, 63).All()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGridRoundTripsAndFindsClashes(t *testing.T) {
	g, err := engine.ParseGrid(line)
	if err != nil || g.String() != line || !g.Clashes().Empty() {
		t.Fatalf("got %v, %v", g, err)
	}
	if got := slices.Collect(g.Candidates()[1].All()); !slices.Equal(got, []engine.Digit{3, 6, 9}) {
		t.Errorf("r1c2 has candidates %v", got)
	}
	g[1] = 2
	if want := engine.CellsOf(1, 7); g.Clashes() != want {
		t.Errorf("clashes are %v", slices.Collect(g.Clashes().All()))
	}
	for _, bad := range []string{line[1:], "x" + line[1:]} {
		if _, err := engine.ParseGrid(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestRatingsFallInTheirLevels(t *testing.T) {
	for text, want := range map[string]string{
		"1": "easy", "1.5": "easy", "1.7": "medium", "2.5": "medium", "2.6": "hard", "4.4": "hard",
		"4.5": "expert", "6.2": "expert", "6.5": "master", "8.9": "master", "9.0": "diabolical", "11.9": "diabolical",
	} {
		var rating engine.Rating
		if err := json.Unmarshal([]byte(text), &rating); err != nil || rating.Level().String() != want {
			t.Errorf("%s is %v (%v), want %s", text, rating.Level(), err, want)
		}
	}
	for _, bad := range []string{"", ".5", "4.", "4.25", "-1", "25.5", "hard"} {
		if rating, err := engine.ParseRating(bad); err == nil {
			t.Errorf("%q was read as %v", bad, rating)
		}
	}
}
