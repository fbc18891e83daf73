package main

import (
	"math/rand/v2"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

// kindWords is the value of --kind. It gathers "--kind mini killer" without quotes.
type kindWords string

func (k *kindWords) Decode(ctx *kong.DecodeContext) error {
	var words []string
	for more := true; more; more = ctx.Scan.Peek().IsValue() {
		var word string
		if err := ctx.Scan.PopValueInto("kind", &word); err != nil {
			return err
		}
		words = append(words, word)
	}
	*k = kindWords(strings.Join(words, " "))
	return nil
}

// orderFlags say what kind of puzzle to make.
type orderFlags struct {
	Level     string  `help:"usage.order.level" placeholder:"NAME"`
	Rating    string  `help:"usage.order.rating" placeholder:"SE"`
	Technique string  `help:"usage.order.technique" placeholder:"NAME"`
	Givens    string  `help:"usage.order.givens" placeholder:"N"`
	Symmetry  string  `help:"usage.order.symmetry" placeholder:"NAME"`
	Minimal   bool    `help:"usage.order.minimal"`
	Seed      *uint64 `help:"usage.order.seed" placeholder:"N"`
}

func (f *orderFlags) request(kind string) (generator.Request, error) {
	order := generator.Order{
		Kind: kind, Level: f.Level, Rating: f.Rating, Technique: f.Technique,
		Givens: f.Givens, Symmetry: f.Symmetry, Minimal: f.Minimal,
	}
	if order == (generator.Order{}) {
		order.Level = engine.Medium.String()
	}
	return order.Request()
}

func (f *orderFlags) seed() uint64 {
	if f.Seed == nil {
		return rand.Uint64()
	}
	return *f.Seed
}
