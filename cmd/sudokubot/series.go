package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"iter"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

// series makes the puzzles that a seed and a request stand for, no two with one solution grid.
// Some kinds have only a few thousand grids, so variants need only be different puzzles.
type series struct {
	request  generator.Request
	seed     uint64
	timeout  timeLimit
	generate func(context.Context, uint64, generator.Request) (generator.Rated, error)

	// spent is set once the embedded stock has run out, so that disguises of a puzzle recur.
	spent bool
}

// made is a puzzle, or the reason why there is none.
type made struct {
	generator.Rated
	// form is the canonical form. It is left blank for a bare level, which never comes from the embedded stock.
	form engine.Grid
	err  error
}

// identity is what no two puzzles of a series share.
type identity struct {
	rules engine.Rules
	grid  engine.Grid
}

func (m *made) identity() identity {
	if m.Rules.Classic() {
		return identity{grid: m.Solution}
	}
	return identity{m.Rules, m.Givens}
}

const (
	// aheadPerJob bounds how far the work runs ahead of one slow puzzle.
	aheadPerJob = 64
	// patienceWithRepeats is how many known puzzles in a row mean that the embedded stock has run out.
	patienceWithRepeats = 24
)

// all ends after the first error. It judges repeats in the order of the seeds, so the jobs change nothing.
// It calls pause before it waits.
func (s *series) all(count, jobs int, pause func()) iter.Seq[made] {
	return func(yield func(made) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		solutions, forms := map[identity]bool{}, map[engine.Grid]bool{}
		slots := make(chan struct{}, jobs)
		var ahead []chan made
		for started, repeats := 0, 0; len(solutions) < count; {
			// Only as many are started as are sure to be needed.
			for ; len(ahead) < min(count-len(solutions), jobs*aheadPerJob) && (len(ahead) == 0 || len(ahead[0]) == 0); started++ {
				if len(slots) == jobs {
					pause()
				}
				slots <- struct{}{}
				result, index := make(chan made, 1), started
				ahead = append(ahead, result)
				go func() {
					result <- s.one(ctx, index)
					<-slots
				}()
			}
			if len(ahead[0]) == 0 {
				pause()
			}
			next := <-ahead[0]
			ahead = ahead[1:]
			switch {
			case next.err != nil:
				yield(next)
				return
			case solutions[next.identity()]:
				continue
			case forms[next.form] && !s.spent:
				repeats++
				s.spent = repeats == patienceWithRepeats
				continue
			}
			repeats, solutions[next.identity()], forms[next.form] = 0, true, next.form != engine.Grid{}
			if !yield(next) {
				return
			}
		}
	}
}

func (s *series) one(ctx context.Context, index int) (m made) {
	ctx, cancel := within(ctx, s.timeout)
	defer cancel()
	m.Rated, m.err = s.generate(ctx, puzzleSeed(s.seed, s.request, index), s.request)
	if m.err == nil && !s.request.Bare() {
		m.form = m.Canonical()
	}
	return m
}

// puzzleSeed hashes, so that neither neighbouring seeds nor two orders with one seed share a grid.
func puzzleSeed(batchSeed uint64, r generator.Request, index int) uint64 {
	order := fmt.Appendln(nil, batchSeed, index, r.Level, r.Lowest, r.Highest, r.Technique, r.Fewest, r.Most, r.Symmetry, r.Minimal)
	if r.Technique == 0 && r.Pattern != 0 {
		order = append(order, r.Pattern.Slug()...)
	}
	if r.Kind != generator.Classic {
		order = append(order, r.Kind.String()...)
	}
	sum := sha256.Sum256(order)
	return binary.BigEndian.Uint64(sum[:])
}
