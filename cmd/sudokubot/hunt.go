package main

import (
	"context"
	"fmt"
	"os"

	"github.com/sudokubot/sudokubot/engine/generator"
)

type huntCommand struct {
	orderFlags
	Time  timeLimit `help:"usage.hunt.time" default:"10m" placeholder:"TIME"`
	Count int       `help:"usage.hunt.count" placeholder:"N"`
}

func (c *huntCommand) Validate() error {
	if c.Count < 0 {
		return failure("cli.bad-hunt-count")
	}
	return nil
}

// Run prints each find in the format of the embedded stock. It uses one core.
func (c *huntCommand) Run(ctx context.Context) error {
	request, err := c.request("")
	if err != nil {
		return err
	}
	ctx, cancel := within(ctx, c.Time)
	defer cancel()
	found := 0
	for find := range generator.Hunt(ctx, c.seed(), request) {
		fields := []any{find.Givens, find.Rating.ER, find.Rating.Technique.Slug()}
		if request.Pattern != 0 && request.Technique == 0 {
			fields = append(fields, request.Pattern.Slug())
		}
		if _, err := fmt.Println(fields...); err != nil {
			return err
		}
		if found++; found == c.Count {
			break
		}
	}
	_, err = fmt.Fprintln(os.Stderr, speaker.Say("cli.found", "Count", found))
	return err
}
