package generator

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/pattern"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Request says what kind of puzzle to make. A zero field asks for nothing.
type Request struct {
	// Kind, unless it is Classic, goes with a Level alone, which is then medium by default.
	Kind Kind
	// Level fixes the band of ratings. It also brings givens, symmetry and
	// minimality, which the fields below replace.
	Level           engine.Level
	Lowest, Highest engine.Rating
	// Technique is that of the hardest step.
	Technique    logic.Technique
	Fewest, Most int
	Symmetry     Symmetry
	// Minimal asks that every given be needed.
	Minimal bool
	// Pattern is the hardest technique on the puzzle's route.
	Pattern technique.ID
}

// Bare reports whether the request asks for no more than a kind and a level.
func (r Request) Bare() bool { return r == Request{Kind: r.Kind, Level: r.Level} }

// Error says, for the person who asked, why there is no puzzle.
type Error struct {
	Why phrase.Phrase
	// Err is the context's error if time ran out, and nil if the request was refused.
	Err error
}

// Phrase returns Why.
func (e *Error) Phrase() phrase.Phrase { return e.Why }

func (e *Error) Error() string { return e.Why.Error() }

func (e *Error) Unwrap() error { return e.Err }

func refuse(code phrase.Code, args ...any) error { return &Error{Why: phrase.Of(code, args...)} }

const (
	fewestGivens = 17
	mostGivens   = engine.CellCount - 1
	// mostMinimal is the most givens in any known minimal puzzle.
	mostMinimal = 40
	// Digging ends between these counts nearly every time.
	fewestDug, mostDug = 22, 27
	highestKnown       = engine.Rating(119)
	// Above highestForPatterns most routes need a forcing chain, which nobody who names a pattern is after.
	highestForPatterns = engine.Rating(84)
)

// shapes holds what each level asks of its givens.
var shapes = [...]Request{
	engine.Easy:       {Fewest: 34, Most: 40, Symmetry: HalfTurn},
	engine.Medium:     {Fewest: 27, Most: 33, Symmetry: HalfTurn},
	engine.Hard:       {Minimal: true},
	engine.Expert:     {Fewest: 17, Most: 21, Minimal: true},
	engine.Master:     {Minimal: true},
	engine.Diabolical: {Minimal: true},
}

// Check returns an *Error if no puzzle can meet the request.
func (r Request) Check() error {
	_, err := r.complete()
	return err
}

// complete fills in every field, from the level and the technique or with the widest choice.
func (r Request) complete() (Request, error) {
	if r.Kind >= kindLimit || r.Level > engine.Diabolical || r.Technique > logic.NestedChains || r.Symmetry > Diagonal ||
		r.Pattern > technique.NestedChains || r.Pattern != 0 && !pattern.Takes(r.Pattern) {
		return r, refuse("order.no-such-option")
	}
	if r.Kind != Classic {
		r.Level = cmp.Or(r.Level, engine.Medium)
		return r, r.checkVariant()
	}
	r.takeShape(shapes[r.Level])
	if err := r.checkGivens(); err != nil {
		return r, err
	}
	return r, r.narrowRatings()
}

func (r *Request) checkVariant() error {
	switch {
	case r.Lowest != 0 || r.Highest != 0:
		return refuse("kind.no-rating")
	case r.Technique != 0 || r.Pattern != 0:
		return refuse("kind.no-technique")
	case !r.Bare():
		return refuse("kind.no-givens")
	case !slices.Contains(r.Kind.Levels(), r.Level):
		return refuse("kind.no-such-level", "Kind", r.Kind, "Levels", phrase.Or(slices.Values(Spellings(r.Kind.Levels()))))
	}
	return nil
}

// takeShape adopts what the level asks of the givens, unless the request asks otherwise or for something that it rules out.
func (r *Request) takeShape(shape Request) {
	askedGivens := r.Fewest != 0 || r.Most != 0
	if !askedGivens && (shape.Minimal || !r.Minimal) {
		r.Fewest, r.Most = shape.Fewest, shape.Most
	}
	r.Fewest, r.Most = cmp.Or(r.Fewest, fewestGivens), cmp.Or(r.Most, mostGivens)
	if r.Symmetry == 0 && r.Most > fewestDug+2 {
		r.Symmetry = shape.Symmetry
	}
	r.Symmetry = cmp.Or(r.Symmetry, NoSymmetry)
	r.Minimal = r.Minimal || shape.Minimal && r.Fewest <= mostDug
}

func (r *Request) checkGivens() error {
	switch {
	case r.Most < fewestGivens:
		return refuse("order.too-few-givens", "Count", fewestGivens)
	case r.Fewest > mostGivens:
		return refuse("order.too-many-givens", "Count", mostGivens)
	case r.Fewest > r.Most:
		return refuse("order.givens-backwards", "From", r.Fewest, "To", r.Most)
	case r.Minimal && r.Fewest > mostMinimal:
		return refuse("order.too-many-for-minimal", "Count", mostMinimal)
	case r.Symmetry != NoSymmetry && r.Most <= mostStocked:
		return refuse("order.too-few-for-symmetry", "Count", mostStocked)
	}
	r.Fewest, r.Most = max(r.Fewest, fewestGivens), min(r.Most, mostGivens)
	if r.Symmetry == QuarterTurn && r.Fewest%4 >= 2 && r.Most/4 == r.Fewest/4 {
		return refuse("order.givens-in-fours", "Below", r.Fewest/4*4+1, "Above", r.Fewest/4*4+4)
	}
	return nil
}

// unreachable are the values that no puzzle has: the gaps in the scale, and
// 1.9, since an easier step always goes before a Direct Claiming.
var unreachable = []engine.Rating{11, 13, 14, 16, 18, 19, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64}

func (r *Request) narrowRatings() error {
	if r.Highest != 0 && r.Lowest > r.Highest {
		return refuse("order.ratings-backwards", "From", r.Lowest, "To", r.Highest)
	}
	if pattern.Finds(r.Pattern) && r.Highest == 0 && r.Level == 0 && r.Lowest <= highestForPatterns {
		r.Highest = highestForPatterns
	}
	r.Lowest, r.Highest = max(r.Lowest, 10), min(cmp.Or(r.Highest, highestKnown), highestKnown)
	if r.Lowest > r.Highest {
		return refuse("order.off-the-scale", "Highest", highestKnown)
	}
	if r.Level != 0 {
		if lowest, highest := r.Level.Band(); !r.narrowTo(lowest, highest) {
			return refuse("order.level-against-rating", "Level", r.Level, "Band", band(lowest, min(highest, highestKnown)))
		}
	}
	if r.Technique == logic.DirectClaiming {
		return refuse("order.never-needed", "Technique", r.Technique)
	}
	if r.Technique != 0 {
		if lowest, highest := r.Technique.Values(); !r.narrowTo(lowest, highest) {
			return refuse("order.technique-against-rating",
				"Technique", r.Technique, "Band", band(lowest, highest), "Asked", band(r.Lowest, r.Highest))
		}
	}
	if lowest := lowestWith(r.Pattern); !r.narrowTo(lowest, highestKnown) {
		return refuse("order.pattern-against-rating", "Lowest", lowest, "Technique", r.Pattern)
	}
	above, below := r.Lowest, r.Highest
	for slices.Contains(unreachable, above) {
		above++
	}
	for slices.Contains(unreachable, below) {
		below--
	}
	if above > r.Highest {
		return refuse("order.gap", "Band", band(r.Lowest, r.Highest), "Below", below, "Above", above)
	}
	return nil
}

// lowestWith returns the rating of the first rung of the ladder that the families before the pattern's do not cover.
func lowestWith(id technique.ID) engine.Rating {
	rung := logic.UniqueRectangle
	switch {
	case id.Basic():
		rung = logic.HiddenSingle
	case id == technique.XWing:
		rung = logic.XWing
	case id <= technique.Swordfish:
		rung = logic.Swordfish
	}
	lowest, _ := rung.Values()
	return lowest
}

func (r *Request) narrowTo(lowest, highest engine.Rating) bool {
	if lowest > r.Highest || highest < r.Lowest {
		return false
	}
	r.Lowest, r.Highest = max(r.Lowest, lowest), min(r.Highest, highest)
	return true
}

func band(lowest, highest engine.Rating) string {
	if lowest == highest {
		return lowest.String()
	}
	return fmt.Sprintf("%v–%v", lowest, highest)
}

// rated reports whether a finished rating is what a completed request asks for.
func (r *Request) rated(er engine.Rating, technique logic.Technique) bool {
	return er >= r.Lowest && er <= r.Highest && (r.Technique == 0 || technique == r.Technique)
}
