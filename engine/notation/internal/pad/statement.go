package pad

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A statement is what a rules' text says, as far as its English can be followed.
type statement struct {
	size int
	// kinds are those that it speaks of. Each choice is some of which one is meant, as an arrow may be a little killer's.
	kinds    []string
	choices  [][]string
	lines    []lineRule
	switches []engine.Constraint
	// changed says that it has a rule that is not known, or a known clue with another meaning. foreign and doubted may name them.
	changed          bool
	foreign, doubted []string
}

// A lineRule says what the lines of a hue mean. The hue may be left out.
type lineRule struct {
	kind, hue string
	gap       int
}

var (
	lineKinds   = []string{variant.Whispers, variant.Renban, variant.RegionSum, variant.Palindrome}
	switchKinds = []string{variant.Knight, variant.King, variant.Disjoint, variant.Nonconsecutive}
)

// mostStudied is how many bytes of text may state only known rules. All of them take a third of it.
const mostStudied = 8 << 10

// readStatement lets a sentence that states a known rule have so many words that are not known.
func readStatement(text string, size, strangeWords int) *statement {
	st := &statement{size: size, changed: len(text) > mostStudied}
	text = spellings().Replace(example().ReplaceAllString(strings.ToLower(text[:min(len(text), mostStudied)]), "\n"))
	text = word().ReplaceAllStringFunc(text, func(w string) string {
		if number, is := numberWords[w]; is {
			return number
		}
		return w
	})
	var earlier []topic
	for _, sentence := range sentenceEnd().Split(text, -1) {
		sentence = strings.Join(strings.Fields(sentence), " ")
		on, claims := topicsOf(sentence), claimsOf(sentence)
		if !aboutDigits().MatchString(sentence) && !drawnThing().MatchString(sentence) && (on == nil || claims == 0 && countStrange(sentence) > 1 && foreignIn(sentence) == nil) {
			continue
		}
		meant := on
		if on == nil || claims&mayRepeat != 0 && claims&^(mayRepeat|anywhere) == 0 && on[0].kind == variant.Diagonal {
			// As in "Digits may repeat along such a diagonal."
			on, meant = nil, earlier
		}
		if !st.follows(sentence, meant, on == nil, strangeWords) {
			st.changed, st.foreign = true, append(st.foreign, foreignIn(sentence)...)
			for _, t := range on {
				st.doubted = append(st.doubted, t.kind)
			}
		}
		st.note(sentence, on, meant)
		earlier = meant
	}
	return st
}

func topicsOf(sentence string) (on []topic) {
	for _, t := range topics {
		if t.subject().MatchString(sentence) {
			on = append(on, t)
		}
	}
	// "Cells with arrows facing outward are greater than their neighbours" has no sum.
	if fortress().MatchString(sentence) && claimsOf(sentence)&(sums|compared) == compared {
		on = slices.DeleteFunc(on, func(t topic) bool { return t.kind == variant.Arrow })
	}
	// A dot of one colour is not any dot.
	if slices.ContainsFunc(on, func(t topic) bool { return t.kind == variant.Kropki && t.core != 0 }) {
		on = slices.DeleteFunc(on, func(t topic) bool { return t.kind == variant.Kropki && t.core == 0 })
	}
	if slices.ContainsFunc(on, func(t topic) bool { return t.kind == variant.Kropki }) && !strings.Contains(sentence, "without") && !strings.Contains(sentence, "unless") {
		on = slices.DeleteFunc(on, func(t topic) bool { return t.kind == variant.Nonconsecutive })
	}
	return on
}

func claimsOf(sentence string) (claims claim) {
	for c, words := range claimPatterns {
		if words().MatchString(sentence) {
			claims |= c
		}
	}
	return claims
}

func foreignIn(sentence string) (names []string) {
	for _, foreign := range foreignWords {
		if foreign.words().MatchString(sentence) {
			names = append(names, foreign.name)
		}
	}
	return names
}

func countStrange(sentence string) (count int) {
	for _, w := range word().FindAllString(sentence, -1) {
		if w[0] > '9' && !knownWords()[strings.TrimSuffix(w, "s")] {
			count++
		}
	}
	return count
}

// follows reports whether a sentence says only what the usual rules of its topics do. One that names none may be on rows and boxes.
func (st *statement) follows(sentence string, on []topic, general bool, strangeWords int) bool {
	claims, allowed, core := claimsOf(sentence), anywhere, claim(0)
	numbers := []string{"1", strconv.Itoa(st.size)}
	if general || strings.Contains(sentence, "column") {
		allowed, numbers = allowed|distinct, append(numbers, "2", "3")
	}
	for _, t := range on {
		allowed, core, numbers = allowed|t.core|t.may, core|t.core, append(numbers, strings.Fields(t.numbers)...)
		if (t.kind == variant.Kropki || t.kind == variant.XV) && allGiven().MatchString(sentence) {
			allowed |= denied
		}
	}
	if general && strings.Contains(sentence, "row") {
		core |= distinct | appears
	}
	if claims&core == 0 && !strings.Contains(sentence, "rules apply") {
		// One word may change a clue's meaning, but seldom makes a rule by itself.
		if strangeWords--; !general || drawnThing().MatchString(sentence) {
			strangeWords = 0
		}
	}
	if core != 0 && !general && claims&^anywhere == 0 && core&anywhere == 0 && alike().MatchString(sentence) && !strings.Contains(sentence, " not ") && !strings.HasPrefix(sentence, "no ") {
		return false
	}
	strangeNumber := func(w string) bool { return w[0] <= '9' && !slices.Contains(numbers, w) }
	if claims&^allowed != 0 || foreignIn(sentence) != nil || countStrange(sentence) > strangeWords || slices.ContainsFunc(word().FindAllString(sentence, -1), strangeNumber) {
		return false
	}
	return !swapped().MatchString(sentence) && (len(on) < 2 || !slices.ContainsFunc(clauseEnd().Split(sentence, -1), claimsTooMuch))
}

const holds = `(?: (?:are|is|contains?|holds?|shows?|must|be|an?|marks?|indicates?))*`

var fortress = pattern(fortressArrows)

var alike = pattern(`\b(?:same|equal|identical)\b`)

// swapped finds the meaning of one mark beside another.
var swapped = pattern(`circles?` + holds + ` even|squares?` + holds + ` odd|\bx\b[^,v]*\b5\b[^v]*\bv\b.*\b10\b|^[^x]*\bv\b[^x]*\b10\b[^x]*$|^[^v]*\bx\b[^v]*\b5\b[^v]*$|white dot.*(?:differ by|difference of) [2-9]|` +
	`(?:point|fac)\w* (?:out(?:wards?)?\b[^,]*\b(?:small|low|less)|in(?:wards?)?\b[^,]*\b(?:great|larg|high|big|more))|` +
	`\b(?:small|low|less)[^,]*(?:point|fac)\w* out|\b(?:great|larg|high|big|more)[^,]*(?:point|fac)\w* in(?:wards?)?\b`)

// claimsTooMuch is for a part of a sentence on several topics, as in "white dots are in a ratio, and black ones are consecutive".
func claimsTooMuch(clause string) bool {
	on := topicsOf(clause)
	return len(on) == 1 && on[0].core != 0 && claimsOf(clause)&^(on[0].core|on[0].may|anywhere|distinct|denied) != 0 && claimsOf(clause)&on[0].core == 0
}

// note keeps the rules of a sentence.
func (st *statement) note(sentence string, on, meant []topic) {
	var drawn []string
	for _, t := range on {
		st.kinds = append(st.kinds, t.kind)
		switch {
		case slices.Contains(switchKinds, t.kind):
			st.switches = append(st.switches, engine.Constraint{Kind: t.kind})
			continue
		case slices.Contains(lineKinds, t.kind):
			st.lines = append(st.lines, st.lineRuleOf(t, sentence))
		}
		drawn = append(drawn, t.kind)
	}
	if drawn != nil {
		st.choices = append(st.choices, drawn)
	}
	if !allGiven().MatchString(sentence) || notAllGiven().MatchString(sentence) || on == nil && !strings.Contains(sentence, "negative") {
		return
	}
	for _, t := range meant {
		if t.kind == variant.XV {
			st.switches = append(st.switches, engine.Constraint{Kind: variant.XV})
		}
		// "Neighbours with no dot never differ by 1" names no colour.
		said := claimsOf(sentence) & t.may
		if t.core != 0 || said == 0 {
			said = t.core | t.may
		}
		if t.kind == variant.Kropki && said&(consecutive|differsBy) != 0 {
			st.switches = append(st.switches, allDots(variant.White))
		}
		if t.kind == variant.Kropki && said&inRatio != 0 {
			st.switches = append(st.switches, allDots(variant.Black))
		}
	}
}

func (st *statement) lineRuleOf(t topic, sentence string) lineRule {
	rule := lineRule{kind: t.kind, hue: hueWord().FindString(sentence)}
	for _, clause := range clauseEnd().Split(sentence, -1) {
		if hue := hueWord().FindString(clause); hue != "" && t.subject().MatchString(clause) {
			rule.hue = hue
		}
	}
	if t.kind != variant.Whispers {
		return rule
	}
	if gap := gapStated().FindStringSubmatch(sentence); gap != nil {
		rule.gap, _ = strconv.Atoi(gap[1] + gap[2])
		// A difference that is exact makes no whisper.
		st.changed = st.changed || claimsOf(sentence)&atLeast == 0
	} else if strings.Contains(sentence, "dutch") {
		rule.gap = variant.UsualWhisper(st.size) - 1
	}
	return rule
}

func (st *statement) names(kind string) bool { return slices.Contains(st.kinds, kind) }

// isMetBy reports whether every clue that the text speaks of is among some.
func (st *statement) isMetBy(constraints []engine.Constraint) bool {
	return !slices.ContainsFunc(st.choices, func(kinds []string) bool {
		return !slices.ContainsFunc(constraints, func(c engine.Constraint) bool { return slices.Contains(kinds, c.Kind) })
	})
}
