package format

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// variantNames says what to call a rule, by a part of the name that a program has for it. The first that fits stands.
// A name is the end of a code, with capitals for those that are listed first.
var variantNames = []struct{ part, name string }{
	{"littlekiller", "little-killer"},
	{"killer", "killer"},
	{"cosmetic", "drawn-clues"},
	{"cage", "killer"},
	{"thermo", "thermo"},
	{"diagonal", "diagonal"},
	{"sudokux", "diagonal"},
	{"knight", "anti-knight"},
	{"king", "anti-king"},
	{"jigsaw", "jigsaw"},
	{"chaos", "jigsaw"},
	{"shading", "shaded-cells"},
	{"windoku", "windoku"},
	{"extraregion", "extra-regions"},
	{"disjoint", "disjoint-groups"},
	{"colour", "colour"},
	{"consecutive", "non-consecutive"},
	{"arrow", "arrow"},
	{"sandwich", "sandwich"},
	{"difference", "Kropki"},
	{"ratio", "Kropki"},
	{"kropki", "Kropki"},
	{"xv", "XV"},
	{"twocellsum", "XV"},
	{"whisper", "German-whispers"},
	{"renban", "renban"},
	{"palindrome", "palindrome"},
	{"between", "between-lines"},
	{"lockout", "lockout-lines"},
	{"regionsum", "region-sum-lines"},
	{"entropic", "entropic-lines"},
	{"modular", "modular-lines"},
	{"quadruple", "quadruples"},
	{"clone", "clones"},
	{"odd", "odd-and-even"},
	{"even", "odd-and-even"},
	{"minimum", "fortress"},
	{"maximum", "fortress"},
	{"greater", "greater-than"},
	{"skyscraper", "skyscrapers"},
	{"xsum", "X-sums"},
	{"fog", "fog"},
	{"kenken", "KenKen"},
	{"kendoku", "KenDoku"},
	{"str8ts", "Str8ts"},
	{"line", "drawn-clues"},
	{"circle", "drawn-clues"},
	{"rectangle", "drawn-clues"},
	{"text", "drawn-clues"},
}

const unknownVariant = "extra-rules"

// variantName never returns the rule itself, which is a stranger's text.
func variantName(rule string) string {
	for _, v := range variantNames {
		if strings.Contains(strings.ToLower(rule), v.part) {
			return v.name
		}
	}
	return unknownVariant
}

// unreadVariant refuses rules that a format has, and that are not read from it.
func unreadVariant(rules ...string) (Item, bool) { return namedVariant("paste.variant", rules) }

func variantPhrase(name string) phrase.Phrase {
	return phrase.Of("paste.rule." + phrase.Code(strings.ToLower(name)))
}

func namedVariant(code phrase.Code, rules []string) (Item, bool) {
	var names []string
	for _, rule := range rules {
		names = append(names, variantName(rule))
	}
	slices.Sort(names)
	var phrases []phrase.Phrase
	for _, name := range slices.Compact(names) {
		phrases = append(phrases, variantPhrase(name))
	}
	return refused(CauseVariant, code, "Rules", phrase.Commas(slices.Values(phrases)))
}

func otherSize(size int) (Item, bool) { return otherShape(size, size) }

func otherShape(columns, rows int) (Item, bool) {
	return refused(CauseVariant, "paste.other-size", "Columns", columns, "Rows", rows)
}

func otherPuzzle(program string) (Item, bool) {
	return refused(CauseVariant, "paste.other-puzzle", "Program", program)
}

// ruleWord leaves out the words that also occur in the rules of a classic, or in a note of thanks.
var ruleWord = Pattern(`(?i)\b(?:(?:anti-?)?knight|anti-?king|king'?s? move|diagonal|killer|cage|thermo|windoku|jigsaw|(?:non-?)?consecutive|` +
	`sandwich|kropki|renban|palindrome|whisper|disjoint)`)

// rulesIn returns the extra rules that some words name.
func rulesIn(words string) []string { return ruleWord().FindAllString(words, -1) }

// areBoxes reports whether the regions of the cells, however they are numbered, are the nine boxes.
func areBoxes(regions []int) bool {
	if len(regions) != engine.CellCount {
		return false
	}
	for c, region := range regions {
		if engine.Cell(slices.Index(regions, region)) != engine.House(engine.Cell(c).Box()).Cell(0) {
			return false
		}
	}
	return true
}
