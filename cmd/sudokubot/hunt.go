package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/sudokubot/sudokubot/engine/generator"
)

type huntCommand struct {
	orderFlags
	Time  time.Duration `help:"How long to search." default:"10m"`
	Count int           `help:"Stop after this many finds." placeholder:"N"`
}

// Run prints each find in the format of the embedded stock. It uses one core.
func (c *huntCommand) Run(ctx context.Context) error {
	request, err := c.request()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, c.Time)
	defer cancel()
	found := 0
	for find := range generator.Hunt(ctx, c.seed(), request) {
		if _, err := fmt.Println(find.Givens, find.Rating.ER, find.Rating.Technique.Slug()); err != nil {
			return err
		}
		if found++; found == c.Count {
			break
		}
	}
	_, err = fmt.Fprintf(os.Stderr, "found %d\n", found)
	return err
}
