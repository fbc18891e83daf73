package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Variety says which puzzles are alike enough to share points, par and records: a size, and a rule or Mixed. It is stored.
// It is spelt as a kind is typed, as "killer", "mini" or "mini killer", and for other sizes as "4x4 killer".
type Variety string

// Classic is the Variety of a puzzle with no further rule.
const Classic Variety = ""

// Mixed stands for the rule of a puzzle that has several.
const Mixed = "mixed"

const mini, miniSize = "mini", 6

// Variety returns that of the puzzle's rules.
func (p Puzzle) Variety() Variety {
	if p.Rules.Classic() {
		return Classic
	}
	words := variant.Kinds(p.Rules)
	if p.Rules.IsGuest() {
		words = []string{Guest}
	} else if len(words) > 1 || len(words) == 0 && p.Rules.Size() == engine.ClassicSize {
		words = []string{Mixed}
	}
	switch size := p.Rules.Size(); size {
	case engine.ClassicSize:
	case miniSize:
		words = slices.Insert(words, 0, mini)
	default:
		words = slices.Insert(words, 0, fmt.Sprintf("%dx%d", size, size))
	}
	return Variety(strings.Join(words, " "))
}

// Parts returns the size, and the rule if there is one.
func (v Variety) Parts() (size int, rule string) {
	first, rest, _ := strings.Cut(string(v), " ")
	switch {
	case first == mini:
		return miniSize, rest
	case first != "" && unicode.IsDigit(rune(first[0])):
		return int(first[0] - '0'), rest
	}
	return engine.ClassicSize, first
}

// These are percentages of a classic puzzle's figures. A small grid's floor is lower than its share of the work, as it can be seen whole.
var (
	workBySize  = [...]int{4: 10, 5: 20, 6: 40, 7: 60, 8: 80, 9: 100}
	floorBySize = [...]int{4: 8, 5: 15, 6: 25, 7: 50, 8: 75, 9: 100}
	workByRule  = map[string]int{
		"": 100, variant.Diagonal: 120, variant.Jigsaw: 120, variant.Knight: 120, variant.Killer: 200, Mixed: 200, Guest: 200,
	}
)

const workOfOtherRules = 150

// RulesAt returns the figures of a level for the variety. Points, par and the penalty all go with the work,
// so a minute's solving is worth the same on any. A guest with no level takes the middling one.
func (v Variety) RulesAt(level engine.Level) Rules {
	size, rule := v.Parts()
	classic, work := RulesFor(cmp.Or(level, engine.Medium)), workBySize[size]*cmp.Or(workByRule[rule], workOfOtherRules)/100
	share := func(d time.Duration, percent int, step time.Duration) time.Duration {
		return max(step, (d * time.Duration(percent) / 100).Round(step))
	}
	return Rules{
		Points: max(1, classic.Points*work/100), Par: share(classic.Par, work, 10*time.Second),
		Penalty: share(classic.Penalty, work, 5*time.Second), Floor: share(classic.Floor, floorBySize[size], time.Second),
	}
}

// Stakes returns the figures by which the puzzle is competed on.
func (p Puzzle) Stakes() Rules { return p.Variety().RulesAt(p.Level()) }

// VarietyOf returns that of the puzzles of a kind.
func VarietyOf(kind generator.Kind) Variety {
	if kind == generator.Classic {
		return Classic
	}
	return Variety(strings.ReplaceAll(kind.String(), "-", " "))
}

// Kind is the inverse of VarietyOf.
func (v Variety) Kind() generator.Kind {
	kind, _ := generator.ParseKind(string(v)) // it refuses Classic's empty name, and then gives Classic
	return kind
}
