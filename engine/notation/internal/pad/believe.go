package pad

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// mostGuesses bounds the search for a second solution. It is a count, so that a link is read alike on every machine.
const mostGuesses = 300_000

// Believe returns a sheet's rules, if its figures and its text account for each other and give one solution, equal to any that is stored.
// Otherwise it names what stands in the way, and the puzzle is a guest. Neither holds if ctx has ended.
func (s *Sheet) Believe(ctx context.Context) (engine.Rules, []guest.Rule) {
	text := s.statement()
	clues, whole := s.clues(text)
	switch {
	case text.changed || s.foreign || s.repeats:
		return engine.Rules{}, text.beyond()
	case !whole:
		return engine.Rules{}, []guest.Rule{{Name: "drawn-clues"}}
	}
	clues = withSwitches(clues, slices.Concat(s.switches, text.switches))
	if !text.isMetBy(clues) {
		return engine.Rules{}, text.beyond()
	}
	rules, err := s.grid(clues...)
	if err != nil || s.count(ctx, rules, mostGuesses) != 1 {
		return engine.Rules{}, text.beyond()
	}
	return rules, nil
}

// statement is more lenient where a stored solution can confirm the reading.
func (s *Sheet) statement() *statement {
	if s.hasSolution() {
		return readStatement(s.Ruleset, s.Size, 2)
	}
	return readStatement(s.Ruleset, s.Size, 1)
}

// withSwitches says that all dots are given as f-puzzles does, so that a puzzle is the same in both forms.
func withSwitches(clues, switches []engine.Constraint) []engine.Constraint {
	allBlack := slices.ContainsFunc(switches, func(c engine.Constraint) bool { return c.Kind == variant.Kropki && c.Values[1] == variant.Black })
	for _, c := range switches {
		if allBlack && c.Kind == variant.Kropki && c.Values[1] == variant.White {
			c = engine.Constraint{Kind: variant.Nonconsecutive}
		}
		clues = append(clues, c)
	}
	return clues
}

// undecided is the count of a search that ran out of guesses or time.
const undecided = -1

// count returns 1, or 2 for several solutions, or 0 if there is none or the stored one is none.
func (s *Sheet) count(ctx context.Context, rules engine.Rules, guesses int) int {
	m, err := variant.Compile(rules)
	switch {
	case err != nil || m.Clashes(s.Solution) != nil || m.Clashes(s.Givens) != nil:
		return 0
	case rules.Classic():
		return solver.Count(s.Givens, 2)
	}
	found, err := search.New(m).Search(ctx, s.Givens, search.Options{Limit: 2, Guesses: guesses})
	if err != nil {
		return undecided
	}
	return found.Count
}

// StatesMore reports whether the text has a rule that is not known, or changes one that is.
func (s *Sheet) StatesMore() bool { return s.Ruleset != "" && s.statement().changed }

// Complete takes rules that came as keys, and adds those of the whole grid that only the text states, if the puzzle needs them.
// It names what stands in the way if they are not all that there are: the stored solution breaks them,
// or they give no single solution while the text states more, or one is stored.
func (s *Sheet) Complete(ctx context.Context, rules engine.Rules) (engine.Rules, []guest.Rule) {
	// Loose rules show a second solution soon.
	const guesses = mostGuesses / 20
	text, keyed := s.statement(), rules.Constraints()
	stated := slices.DeleteFunc(withSwitches(nil, text.switches), func(c engine.Constraint) bool { return hasSwitch(keyed, c) })
	if !s.hasSolution() && !text.changed && text.isMetBy(keyed) && len(stated) == 0 {
		return rules, nil
	}
	count := s.count(ctx, rules, guesses)
	if len(stated) > 0 && !text.changed && (count != 1 || !s.hasSolution()) {
		whole, err := engine.NewRules(rules.Size(), rules.Regions(), slices.Concat(keyed, stated)...)
		if err == nil && s.count(ctx, whole, mostGuesses) == 1 {
			return whole, nil
		}
		return rules, text.beyond()
	}
	if count == 1 || count == undecided {
		return rules, nil
	}
	return rules, text.beyond()
}

// hasSwitch reports whether some constraints have a rule of the whole grid, in either way of saying that all white dots are given.
func hasSwitch(constraints []engine.Constraint, wanted engine.Constraint) bool {
	meaning := func(c engine.Constraint) string {
		if c.Kind == variant.Kropki && c.Values[1] == variant.White {
			return variant.Nonconsecutive
		}
		return c.Kind
	}
	return slices.ContainsFunc(constraints, func(c engine.Constraint) bool { return c.Cells.Empty() && meaning(c) == meaning(wanted) })
}

// Unfollowed names the rules of the text that are not known.
func (s *Sheet) Unfollowed() []guest.Rule { return s.statement().beyond() }

// changedNames are the names of the rules that a text may change, where they differ from their kinds.
var changedNames = map[string]string{
	variant.Knight: "anti-knight", variant.King: "anti-king", variant.Disjoint: "disjoint-groups", variant.Nonconsecutive: "non-consecutive",
	variant.ExtraRegion: "extra-regions", variant.Whispers: "german-whispers", variant.Between: "between-lines", variant.RegionSum: "region-sum-lines",
	variant.Quadruple: "quadruples", variant.OddEven: "odd-and-even", variant.MinMax: "fortress", variant.Clone: "clones",
}

// Changed names a kind of rule that has another meaning than the known one.
func Changed(kind string) guest.Rule {
	return guest.Rule{Name: cmp.Or(changedNames[kind], kind), Changed: true}
}

// beyond names the rules that were not followed.
func (st *statement) beyond() (rules []guest.Rule) {
	const mostNamed = 6
	add := func(rule guest.Rule) {
		if rule.Name != "" && len(rules) < mostNamed && !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	for _, name := range st.foreign {
		add(guest.Rule{Name: name})
	}
	if rules == nil {
		for _, kind := range st.doubted {
			add(Changed(kind))
		}
	}
	if rules == nil {
		add(guest.Rule{Name: "extra-rules"})
	}
	return rules
}
