package format

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// The limits on a puzzle's clues, far above what setters draw.
const (
	mostClues     = 1000
	mostClueCells = 2 * engine.CellCount
)

// withRules gives a game its rules, or refuses them.
func withRules(g *Game, size int, regions []engine.Cells, constraints []engine.Constraint) Item {
	if refusal := cmp.Or(checkSizes(size, regions, constraints), checkDigits(g, size)); refusal != nil {
		return Item{Refusal: refusal}
	}
	slices.SortFunc(regions, byFirstCell)
	if slices.Equal(regions, variant.Boxes(size)) {
		regions = nil
	}
	rules, err := engine.NewRules(size, regions, constraints...)
	if err == nil && !rules.Classic() {
		_, err = variant.Compile(rules)
	}
	if err != nil {
		refusal, _ := errors.AsType[*engine.Refusal](err)
		return Item{Refusal: cmp.Or(refusal, engine.Refuse(variant.CauseBadRule, "rule.unknown"))}
	}
	g.Rules = rules
	return Item{Game: g}
}

func byFirstCell(a, b engine.Cells) int { return cmp.Compare(a.First(), b.First()) }

func checkSizes(size int, regions []engine.Cells, constraints []engine.Constraint) *engine.Refusal {
	for _, region := range slices.SortedFunc(slices.Values(regions), byFirstCell) {
		if region.Count() != size {
			return variant.WrongRegion(region, size)
		}
	}
	overlong := func(c engine.Constraint) bool { return len(slices.Concat(c.Lines...)) > mostClueCells }
	if len(constraints) > mostClues || slices.ContainsFunc(constraints, overlong) {
		return engine.Refuse(engine.CauseTooLarge, "paste.too-many-clues", "Clues", mostClues, "Cells", mostClueCells)
	}
	return nil
}

func checkDigits(g *Game, size int) *engine.Refusal {
	for c, d := range g.Position() {
		if int(d) > size {
			return engine.Refuse(variant.CauseBadRule, "rule.digit-too-high", "Cell", engine.Cell(c), "Digit", d, "Size", size)
		}
	}
	return nil
}

func outOfSize(size int) (Item, bool) {
	return refused(CauseVariant, "paste.out-of-size", "Size", size, "Least", engine.SmallestSize, "Most", side)
}

// These stand in for a key, where a rule is only drawn.
const (
	drawnClues  = "#cosmetic"
	shadedCells = "#shading"
)

// plainKey is a name that can hold no markup and no mention.
var plainKey = Pattern(`^[A-Za-z][A-Za-z0-9]{0,23}$`)

// wellKnown has the names of rules outside the table. Any other name would mislead, as "arrow" would for "doublearrow".
var wellKnown = []string{"lockout-lines", "entropic-lines", "modular-lines", "greater-than", "skyscrapers", "X-sums", "fog"}

const mostNamed = 6

// beyondKeys names rules that are outside the table, by their keys.
func beyondKeys(keys ...string) (item keyedItem) {
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		rule := guest.Rule{Key: key}
		switch name := variantName(key); {
		case key == drawnClues || key == shadedCells:
			rule = guest.Rule{Name: name}
		case !plainKey().MatchString(key):
			rule = guest.Rule{Name: unknownVariant}
		case slices.Contains(wellKnown, name):
			rule.Name = strings.ToLower(name)
		}
		if len(item.beyond) < mostNamed {
			item.beyond = append(item.beyond, rule)
		}
	}
	return item
}

// tellingWords are those of a rules' text that can only mean one rule, with the kind of that rule.
var tellingWords = map[string]string{
	"knight": variant.Knight, "anti-king": variant.King, "antiking": variant.King, "king's move": variant.King, "kings move": variant.King,
	"disjoint": variant.Disjoint, "sandwich": variant.Sandwich, "thermo": variant.Thermo, "palindrome": variant.Palindrome,
	"renban": variant.Renban, "whisper": variant.Whispers,
}

// rulesOnlyIn returns the rules that a text names and the puzzle's keys lack.
func rulesOnlyIn(text string, rules engine.Rules) (missing []string) {
	named, kinds := rulesIn(strings.ReplaceAll(text, "’", "'")), variant.Kinds(rules)
	if len(kinds) == 0 {
		return named
	}
	for _, word := range named {
		for telling, kind := range tellingWords {
			if strings.Contains(strings.ToLower(word), telling) && !slices.Contains(kinds, kind) {
				missing = append(missing, word)
			}
		}
	}
	return missing
}
