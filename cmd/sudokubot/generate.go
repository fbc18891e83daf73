package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

type generateCommand struct {
	Level levelFlag `help:"One of ${levels}." default:"medium"`
	Count int       `help:"How many puzzles to make." default:"1"`
	Seed  *uint64   `help:"The same seed and options give the same puzzles (default: random)." placeholder:"N"`
	batchFlags
}

type levelFlag engine.Level

func (l *levelFlag) UnmarshalText(name []byte) error {
	level, err := engine.ParseLevel(string(name))
	if err != nil || !slices.Contains(generator.Levels(), level) {
		return fmt.Errorf("%q is not on offer: choose from %s", name, levelNames())
	}
	*l = levelFlag(level)
	return nil
}

func levelNames() string {
	var names []string
	for _, level := range generator.Levels() {
		names = append(names, level.String())
	}
	return strings.Join(names, ", ")
}

func (c *generateCommand) Validate() error {
	if c.Count < 1 {
		return errors.New("--count must be 1 or more")
	}
	return nil
}

func (c *generateCommand) Run() error {
	request := generator.Request{Level: engine.Level(c.Level)}
	batchSeed := rand.Uint64()
	if c.Seed != nil {
		batchSeed = *c.Seed
	}
	seeds := func(func()) iter.Seq[uint64] {
		return func(yield func(uint64) bool) {
			for index := range c.Count {
				if !yield(puzzleSeed(batchSeed, request.Level, index)) {
					return
				}
			}
		}
	}
	_, err := printAnswers(c.Jobs, seeds, func() int { return c.Count }, func(ctx context.Context, text []byte, seed uint64) ([]byte, error) {
		rated, err := generator.Generate(ctx, seed, request)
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

// puzzleSeed hashes, so that neither neighbouring seeds nor the levels of one seed share a grid.
func puzzleSeed(batchSeed uint64, level engine.Level, index int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d/%v/%d", batchSeed, level, index))
	return binary.BigEndian.Uint64(sum[:])
}
