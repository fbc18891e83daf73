package lanes

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/plain"
)

// randomGrids returns parts of solved grids, some with a wrong digit, with no, one or many solutions.
func randomGrids(count int) []engine.Grid {
	random, s := rand.New(rand.NewPCG(1, 2)), NewSolver(7)
	empty := NodeOf(&engine.Grid{})
	grids := make([]engine.Grid, count)
	for i := range grids {
		solution := s.Solve(&empty, 1).Solutions[0].Grid()
		for _, c := range random.Perm(engine.CellCount)[:8+random.IntN(40)] {
			grids[i][c] = solution[c]
		}
		for range random.IntN(3) {
			c := random.IntN(engine.CellCount)
			if digits := grids[i].Candidates()[c]; digits != 0 && i%8 != 0 {
				grids[i][c] = digits.First()
			} else {
				grids[i][c] = engine.Digit(1 + random.IntN(9))
			}
		}
	}
	return grids
}

func TestBothPathsAgreeWithEachOtherAndThePlainSolver(t *testing.T) {
	const limit = 12
	fast, portable := NewSolver(3), NewSolver(3)
	portable.portably = true
	counts := map[int]int{}
	for _, g := range randomGrids(1500) {
		start := NodeOf(&g)
		got, want := *fast.Solve(&start, limit), plain.Solve(&g, limit)
		if got != *portable.Solve(&start, limit) {
			t.Fatalf("%v: the portable path differs", g)
		}
		if got.Count != want.Count || got.Count == 1 && got.Solutions[0].Grid() != want.Solutions[0] {
			t.Fatalf("%v: %d solutions, but the plain solver finds %d", g, got.Count, want.Count)
		}
		counts[got.Count]++
	}
	if counts[0] < 50 || counts[1] < 50 || counts[2] < 10 || counts[limit] < 50 {
		t.Errorf("the grids are too alike: %v", counts)
	}
}

func TestJobsSideBySideGetTheirOwnAnswers(t *testing.T) {
	grids := randomGrids(200)
	started, finished := 0, 0
	NewSolver(5).Run(func(job *Job) bool {
		if started == len(grids) {
			return false
		}
		job.Start, job.Limit, job.Tag = NodeOf(&grids[started]), 3, started
		started++
		return true
	}, func(job *Job) {
		finished++
		if want := plain.Solve(&grids[job.Tag], 3).Count; job.Count != want {
			t.Errorf("%v: %d solutions, want %d", grids[job.Tag], job.Count, want)
		}
	})
	if finished != len(grids) {
		t.Errorf("%d of %d jobs finished", finished, len(grids))
	}
}

func TestAHopelessSparseGridGoesToThePlainSolver(t *testing.T) {
	g, err := engine.ParseGrid(".....3.......6......2...17.......4..............2........1.8..6...7..5..........7")
	if err != nil {
		t.Fatal(err)
	}
	s, start := NewSolver(0), NodeOf(&g)
	if got := s.Solve(&start, 2).Count; got != 0 || s.jobs[0].deadEnds != s.patience+1 {
		t.Errorf("%d solutions after %d dead ends", got, s.jobs[0].deadEnds)
	}
}

func TestHandingOverChangesNoAnswer(t *testing.T) {
	patient, hasty := NewSolver(0), NewSolver(0)
	hasty.patience = 0
	for _, g := range randomGrids(300) {
		start := NodeOf(&g)
		got, want := hasty.Solve(&start, 3), patient.Solve(&start, 3)
		if got.Count != want.Count || got.Count == 1 && got.Solutions[0] != want.Solutions[0] {
			t.Errorf("%v: %d solutions, want %d", g, got.Count, want.Count)
		}
	}
}

func TestSolvingAllocatesNothing(t *testing.T) {
	s, grids := NewSolver(0), randomGrids(50)
	if allocations := testing.AllocsPerRun(2, func() {
		for i := range grids {
			start := NodeOf(&grids[i])
			s.Solve(&start, 2)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
