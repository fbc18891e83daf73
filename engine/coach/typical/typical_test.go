package typical

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/reference"
	"github.com/sudokubot/sudokubot/engine/logic"
)

type sample struct {
	features
	logSeconds float64
	rating     engine.Rating
}

func samples(t *testing.T) (all []sample) {
	for _, line := range reference.Lines(t, "testdata/solve-times.tsv")[1:] {
		fields := strings.Split(line, "\t")
		seconds, err := strconv.ParseFloat(fields[2], 64)
		if err != nil {
			t.Fatal(err)
		}
		p := reference.Puzzle(t, fields[0])
		rating := logic.Rate(t.Context(), p, logic.Options{}).ER
		all = append(all, sample{newScanner(&p.Givens).features(rating), math.Log(seconds), rating})
	}
	return all
}

// fit solves the normal equations of least squares.
func fit(samples []sample) (solution features) {
	var matrix [len(solution)]features
	for _, s := range samples {
		for i, x := range s.features {
			solution[i] += x * s.logSeconds
			for j, y := range s.features {
				matrix[i][j] += x * y
			}
		}
	}
	for pivot := range matrix {
		for i := range matrix {
			if factor := matrix[i][pivot] / matrix[pivot][pivot]; i != pivot {
				solution[i] -= factor * solution[pivot]
				for j := range matrix {
					matrix[i][j] -= factor * matrix[pivot][j]
				}
			}
		}
	}
	for i := range solution {
		solution[i] /= matrix[i][i]
	}
	return solution
}

// ranks are centred on 0, and equal values share theirs.
func ranks(values []float64) (centred []float64) {
	for _, v := range values {
		rank := 0
		for _, other := range values {
			rank += cmp.Compare(v, other)
		}
		centred = append(centred, float64(rank))
	}
	return centred
}

func spearman(a, b []float64) float64 {
	a, b = ranks(a), ranks(b)
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / math.Sqrt(aa*bb)
}

func TestItPredictsPuzzlesThatItWasNotFittedTo(t *testing.T) {
	const folds = 10
	all := samples(t)
	var predicted, rated, measured, misses []float64
	for fold := range folds {
		from, to := fold*len(all)/folds, (fold+1)*len(all)/folds
		fitted := fit(slices.Concat(all[:from], all[to:]))
		for _, s := range all[from:to] {
			predicted, rated, measured = append(predicted, s.dot(fitted)), append(rated, float64(s.rating)), append(measured, s.logSeconds)
			misses = append(misses, math.Abs(s.dot(fitted)-s.logSeconds))
		}
	}
	slices.Sort(misses)
	got := spearman(predicted, measured)
	t.Logf("Spearman %.3f, and %.3f for the rating alone; the median miss is %.0f%%", got, spearman(rated, measured), 100*math.Expm1(misses[len(misses)/2]))
	if got < 0.70 {
		t.Errorf("Spearman is %.3f, want 0.70", got)
	}
	for i, weight := range fit(all) {
		if math.Abs(weight-weights[i]) > 0.001 {
			t.Errorf("weight %d is %.3f, but fits as %.3f", i, weights[i], weight)
		}
	}
	if low, high := slices.Min(rated), slices.Max(rated); low != float64(lowestFitted) || high != float64(highestFitted) {
		t.Errorf("the data rate from %v to %v", low, high)
	}
}

func bandsOf(cells engine.Cells) bands {
	var words [3]uint64
	for c := range cells.All() {
		words[c/27] |= 1 << (c % 27)
	}
	return bands{words[0] | words[1]<<32, words[2]}
}

func TestBandsAgreeWithHouses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var cells, inBoxes, inLines, seen engine.Cells
		for range random.IntN(40) {
			cells = cells.With(engine.Cell(random.IntN(engine.CellCount)))
		}
		pointed := cells
		for h := range engine.House(engine.HouseCount) {
			here := cells.And(h.Cells())
			if !here.Empty() {
				seen = seen.Or(h.Cells())
			}
			if here.Count() == 1 && h.IsBox() {
				inBoxes = inBoxes.Or(here)
			} else if here.Count() == 1 {
				inLines = inLines.Or(here)
			}
			for line := engine.FirstRow; line < engine.HouseCount && h.IsBox() && !here.Empty(); line++ {
				if here.AndNot(line.Cells()).Empty() {
					pointed = pointed.AndNot(line.Cells().AndNot(here))
				}
			}
		}
		// Where two boxes point along one line, the digit has no place.
		s := bandsOf(cells)
		if s.seen().and(bandsOf(engine.AllCells())) != bandsOf(seen) || s.aloneInBoxes() != bandsOf(inBoxes) || s.aloneInLines() != bandsOf(inLines) || !bandsOf(pointed).andNot(s.pointed()).empty() ||
			!s.pointed().andNot(bandsOf(pointed)).andNot(bands{confinedToRow(s.upper), confinedToRow(s.lower)}).empty() {
			t.Fatalf("they differ on %v", slices.Collect(cells.All()))
		}
	}
}

func TestItClaimsNoMoreThanItWasFittedTo(t *testing.T) {
	p := reference.Puzzle(t, ".7...6..5.2..71.9.1...2..3...2..9.6.4.......8.8.2..1...6..3...2.5.94..7.7..6...4.")
	if top, beyond := Of(p, 72), Of(p, 110); top.AtLeast || beyond != (Time{top.Duration, true}) {
		t.Errorf("SE 7.2 takes %+v, and SE 11.0 %+v", top, beyond)
	}
	p.Givens = p.Solution
	p.Givens[0] = engine.Blank
	if last := Of(p, 10); last.Duration < time.Second || last.Duration > 10*time.Second {
		t.Errorf("one cell takes %v", last)
	}
}

func TestAPlayersOwnTimeGoesByTheirMedianPace(t *testing.T) {
	ten := Time{Duration: 10 * time.Minute}
	solves := []Solve{{5 * time.Minute, ten}, {9 * time.Hour, ten}, {time.Hour, Time{time.Minute, true}}, {time.Hour, Time{}}}
	if got := ten.For(solves); got != (Time{}) {
		t.Errorf("two solves give %v", got)
	}
	if got := ten.For(append(solves, Solve{3 * time.Minute, Time{Duration: 5 * time.Minute}})); got.Duration != 6*time.Minute {
		t.Errorf("got %v, want 6m", got)
	}
}

func BenchmarkBesideRating(b *testing.B) {
	var puzzles []engine.Puzzle
	for _, line := range reference.Lines(b, reference.Shared(b, "bench/basic.txt")) {
		puzzles = append(puzzles, reference.Puzzle(b, line))
	}
	for name, run := range map[string]func(engine.Puzzle){
		"typical": func(p engine.Puzzle) { Of(p, 15) },
		"rate":    func(p engine.Puzzle) { logic.Rate(b.Context(), p, logic.Options{}) },
	} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				run(puzzles[i%len(puzzles)])
			}
		})
	}
}
