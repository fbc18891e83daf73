package generator

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Order is a Request as a person types it. An empty field asks for nothing.
type Order struct {
	Kind, Level string
	// Rating is "7.2", "7.0-7.5" or "9+", and Givens "19", "17-21" or "30+".
	Rating, Givens      string
	Technique, Symmetry string
	Minimal             bool
}

// Request reads and checks the order. The error is an *Error, and quotes none of the order's text.
func (o Order) Request() (r Request, err error) {
	r.Minimal = o.Minimal
	if o.Kind != "" {
		if r.Kind, err = ParseKind(o.Kind); err != nil {
			return r, err
		}
		if o.Kind = ""; o == (Order{}) {
			r.Level = engine.Medium
		}
	}
	if o.Level != "" {
		if r.Level, err = engine.ParseLevel(o.Level); err != nil {
			return r, refuse("order.bad-level", "Levels", phrase.Or(slices.Values(Spellings(r.Kind.Levels()))))
		}
	}
	if r.Kind != Classic && o.Technique != "" {
		return r, refuse("kind.no-technique")
	}
	if o.Rating != "" {
		text := strings.NewReplacer(",", ".", "se", "").Replace(strings.ToLower(o.Rating))
		if r.Lowest, r.Highest, err = parseRange(text, engine.ParseRating, engine.MaxRating); err != nil || r.Highest == 0 {
			return r, refuse("order.bad-rating", "Highest", highestKnown)
		}
	}
	if o.Givens != "" {
		if r.Fewest, r.Most, err = parseRange(o.Givens, strconv.Atoi, engine.CellCount); err != nil || r.Most == 0 {
			return r, refuse("order.bad-givens", "Fewest", fewestGivens, "Most", mostGivens)
		}
	}
	if o.Technique != "" {
		if err := o.readTechnique(&r); err != nil {
			return r, err
		}
	}
	if o.Symmetry != "" {
		name := strings.Join(strings.Fields(strings.ToLower(o.Symmetry)), "-")
		i := slices.IndexFunc(Symmetries(), func(s Symmetry) bool { return s.String() == name })
		if i < 0 {
			return r, refuse("order.bad-symmetry", "Symmetries", phrase.Or(slices.Values(Spellings(Symmetries()))))
		}
		r.Symmetry = Symmetries()[i]
	}
	return r, r.Check()
}

// Spellings returns what to type for each kind, level or symmetry, which is the same in every language.
func Spellings[T fmt.Stringer](values []T) (all []string) {
	for _, value := range values {
		all = append(all, value.String())
	}
	return all
}

// suggestions is how many names an unknown one gets.
const suggestions = 3

// readTechnique asks for the technique as the hardest on the rater's path, on the route, or on both if both use it.
func (o Order) readTechnique(r *Request) error {
	id, known := technique.Parse(o.Technique)
	if !known {
		if r.Technique, known = logic.ParseTechnique(o.Technique); known {
			return nil
		}
		return refuse("order.bad-technique", "Techniques", phrase.Or(slices.Values(technique.Nearest(o.Technique, suggestions))))
	}
	if id.Rated() {
		r.Technique = id.Kin()
	}
	// The patterns spare most puzzles their forcing chains, which leaves too few to meet other options too.
	if pattern.Finds(id) || pattern.Takes(id) && o == (Order{Technique: o.Technique}) {
		r.Pattern = id
	}
	return nil
}

// parseRange reads "a", "a-b" or "a+". Phones and people also write the hyphen as a dash, "to" or "..".
func parseRange[T any](text string, parse func(string) (T, error), top T) (from, to T, err error) {
	text = strings.NewReplacer("–", "-", "—", "-", "to", "-", "..", "-").Replace(text)
	if open, isOpen := strings.CutSuffix(strings.TrimSpace(text), "+"); isOpen {
		from, err = parse(strings.TrimSpace(open))
		return from, top, err
	}
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	from, fromErr := parse(strings.TrimSpace(first))
	to, toErr := parse(strings.TrimSpace(last))
	return from, to, errors.Join(fromErr, toErr)
}
