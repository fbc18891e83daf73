package generator

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Kind is a sort of puzzle that can be made: one rule or none, with or without Mini, as in Mini|Killer. Its number is stored.
type Kind uint8

// Classic has no further rule, and Mini is the 6×6 grid.
const (
	Classic Kind = iota
	Mini
)

// The kinds that add a rule.
const (
	Killer Kind = (iota + 1) * 2
	Thermo
	Arrow
	Kropki
	Whispers
	Renban
	Diagonals
	Jigsaw
	Knight
	kindLimit
)

const miniSize = 6

var ruleNames = [kindLimit]string{
	Classic: "classic", Killer: variant.Killer, Thermo: variant.Thermo, Arrow: variant.Arrow, Kropki: variant.Kropki,
	Whispers: variant.Whispers, Renban: variant.Renban, Diagonals: variant.Diagonal, Jigsaw: variant.Jigsaw, Knight: variant.Knight,
}

// Kinds returns them all: Classic, Mini, each rule, and each rule's mini.
func Kinds() []Kind {
	all := []Kind{Classic, Mini}
	for _, first := range []Kind{Killer, Mini | Killer} {
		for k := first; k < kindLimit; k += 2 {
			all = append(all, k)
		}
	}
	return all
}

// KindWords returns the words that name the kinds, alone or after "mini".
func KindWords() []string {
	return Spellings(slices.DeleteFunc(Kinds(), func(k Kind) bool { return k.IsMini() && k != Mini }))
}

// IsMini reports whether the grid is 6×6.
func (k Kind) IsMini() bool { return k&Mini != 0 }

// Rule returns the kind that is the same but for its full size.
func (k Kind) Rule() Kind { return k &^ Mini }

// Size is the number of rows.
func (k Kind) Size() int {
	if k.IsMini() {
		return miniSize
	}
	return engine.ClassicSize
}

// Levels returns those at which the kind is made, easiest first.
func (k Kind) Levels() []engine.Level {
	switch {
	case k == Classic:
		return Levels()
	case k.IsMini():
		return Levels()[:engine.Hard]
	}
	return Levels()[:engine.Expert]
}

// String returns the slug, such as "mini-killer", which ParseKind reads.
func (k Kind) String() string {
	switch {
	case k == Mini:
		return "mini"
	case k.IsMini():
		return "mini-" + ruleNames[k.Rule()]
	}
	return ruleNames[k]
}

// Phrase names the kind within a sentence.
func (k Kind) Phrase() phrase.Phrase { return phrase.Of("kind.name." + phrase.Code(k.String())) }

// Heading names the kind on its own.
func (k Kind) Heading() phrase.Phrase { return phrase.Of("kind.heading." + phrase.Code(k.String())) }

// otherNames has what else people call the kinds. A word that adds nothing is Classic.
var otherNames = map[string]Kind{
	"sudoku": Classic, "puzzle": Classic, "normal": Classic, "standard": Classic, "regular": Classic, "9x9": Classic,
	"anti": Classic, "german": Classic, "line": Classic, "and": Classic, "6x6": Mini,
	"cage": Killer, "thermometer": Thermo, "dot": Kropki, "whisper": Whispers,
	"x": Diagonals, "irregular": Jigsaw, "antiknight": Knight,
}

// ParseKind reads a kind as people type it: "mini killer", "mini-killer", "Killer Mini". The error is an *Error.
func ParseKind(text string) (kind Kind, err error) {
	text = strings.NewReplacer("×", "x", "mini", " mini ", "sudoku", " sudoku ").Replace(strings.ToLower(text))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return Classic, unknownKind()
	}
	for _, word := range words {
		named, known := kindCalled(word)
		if !known {
			return Classic, unknownKind()
		}
		if kind.Rule() != Classic && named.Rule() != Classic && named != kind.Rule() {
			return Classic, refuse("kind.two-rules", "First", kind.Rule(), "Second", named)
		}
		kind |= named
	}
	return kind, nil
}

func kindCalled(word string) (Kind, bool) {
	singular := strings.TrimSuffix(word, "s")
	for _, k := range Kinds() {
		if k.String() == singular {
			return k, true
		}
	}
	k, known := otherNames[singular]
	return k, known
}

func unknownKind() error {
	return refuse("kind.unknown", "Kinds", phrase.Or(slices.Values(KindWords())))
}

// KindOf returns the kind of a puzzle with some rules. It reports false for a mixture, or a rule or size that is not made here.
func KindOf(rules engine.Rules) (Kind, bool) {
	names := variant.Kinds(rules)
	for _, k := range Kinds() {
		if k.Size() == rules.Size() && (k.Rule() == Classic && len(names) == 0 || slices.Equal(names, []string{ruleNames[k.Rule()]})) {
			return k, true
		}
	}
	return Classic, false
}
