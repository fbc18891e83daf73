package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/config"
	"github.com/sudokubot/sudokubot/engine/generator"
)

type generateCommand struct {
	orderFlags
	Count   int             `help:"How many puzzles to make." default:"1"`
	Timeout config.Duration `help:"How long to look for one puzzle." default:"1m" placeholder:"TIME"`
	batchFlags
}

func (c *generateCommand) Validate() error {
	if c.Count < 1 {
		return errors.New("--count must be 1 or more")
	}
	return c.orderFlags.Validate()
}

func (c *generateCommand) Run() error {
	request, err := c.request()
	if err != nil {
		return err
	}
	batchSeed := c.seed()
	indexes := func(func()) iter.Seq[int] {
		return func(yield func(int) bool) {
			for index := 0; index < c.Count && yield(index); index++ {
			}
		}
	}
	_, err = printAnswers(c.Jobs, indexes, func() int { return c.Count }, func(ctx context.Context, text []byte, index int) ([]byte, error) {
		ctx, cancel := context.WithTimeout(ctx, time.Duration(c.Timeout))
		defer cancel()
		rated, err := generator.Generate(ctx, puzzleSeed(batchSeed, request, index), request)
		if err != nil {
			return nil, err
		}
		record := newRatingRecord(rated.Givens, &rated.Rating)
		if !c.JSON {
			return appendRating(text, &record), nil
		}
		record.Solution = rated.Solution.String()
		return appendJSON(text, record)
	})
	return err
}

// puzzleSeed hashes, so that neither neighbouring seeds nor two orders with one seed share a grid.
func puzzleSeed(batchSeed uint64, r generator.Request, index int) uint64 {
	sum := sha256.Sum256(fmt.Appendln(nil, batchSeed, index, r.Level, r.Lowest, r.Highest, r.Technique, r.Fewest, r.Most, r.Symmetry, r.Minimal))
	return binary.BigEndian.Uint64(sum[:])
}
