package pad

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/variant"
)

var usualLines = map[string]string{"green": variant.Whispers, "purple": variant.Renban, "blue": variant.RegionSum, "grey": variant.Palindrome}

// plainLines reads the lines that have no bulb, head or circles. All those of one colour have one rule.
func (r *reader) plainLines() {
	byColour := map[guest.Colour][]*part{}
	for _, p := range r.all(isStroke) {
		byColour[p.Stroke] = append(byColour[p.Stroke], p)
	}
	for colour, parts := range byColour {
		var readings [][]engine.Constraint
		for _, rule := range r.meanings(hueOf(colour)) {
			if clues := r.linesUnder(rule, parts); clues != nil && r.fitSolution(clues) {
				readings = append(readings, clues)
			}
		}
		if len(readings) == 1 {
			r.found = append(r.found, readings[0]...)
			r.use(parts...)
		}
	}
}

// meanings lists what lines of a hue may mean: what the text says of that hue, or else of any, or else what is usual.
// Where none of those tells, only a stored solution can.
func (r *reader) meanings(hue string) (rules []lineRule) {
	for _, suits := range []func(lineRule) bool{
		func(rule lineRule) bool { return rule.hue == hue },
		func(rule lineRule) bool { return rule.hue == "" && rule.kind == usualLines[hue] },
		func(rule lineRule) bool { return rule.hue == "" },
		func(lineRule) bool { return true },
	} {
		for _, rule := range r.text.lines {
			if i := slices.IndexFunc(rules, func(known lineRule) bool { return known.kind == rule.kind }); suits(rule) && i >= 0 {
				rules[i].gap = cmp.Or(rules[i].gap, rule.gap)
			} else if suits(rule) {
				rules = append(rules, rule)
			}
		}
		if rules != nil {
			return rules
		}
	}
	for _, kind := range lineKinds {
		if kind == usualLines[hue] || usualLines[hue] == "" && r.hasSolution() {
			rules = append(rules, lineRule{kind: kind})
		}
	}
	return rules
}

func (r *reader) linesUnder(rule lineRule, parts []*part) (clues []engine.Constraint) {
	for _, p := range parts {
		line := r.cellsAlong(p.Lines[0])
		if len(line) < 2 {
			return nil
		}
		// A ring comes back to its first cell, which only a whisper compares again.
		if rule.kind != variant.Whispers && line[0] == line[len(line)-1] {
			line = line[:len(line)-1]
		}
		c := engine.Constraint{Kind: rule.kind, Lines: [][]engine.Cell{line}}
		if rule.kind == variant.Whispers {
			c.Values = []int{cmp.Or(rule.gap, variant.UsualWhisper(r.Size))}
		}
		clues = append(clues, c)
	}
	return clues
}

func (s *Sheet) hasSolution() bool { return s.Solution != engine.Grid{} }

// fitSolution reports whether some clues can be met, and are by the stored solution if there is one.
func (s *Sheet) fitSolution(clues []engine.Constraint) bool {
	rules, err := s.grid(clues...)
	if err != nil {
		return false
	}
	m, err := variant.Compile(rules)
	return err == nil && m.Clashes(s.Solution) == nil
}
