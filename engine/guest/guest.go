// Package guest holds a puzzle whose rules are not all known: what its setter drew and wrote, as plain values.
//
// A guest lives in its engine.Rules, so it is stored and compared with them. Those have its size and its regions, and no
// constraint. Its solution is in the engine.Puzzle alone, so all that is here may be shown to a player.
package guest

import (
	"encoding/json"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// A Guest is all that is shown of such a puzzle, but for its grid, its regions and its givens.
// Its texts are a stranger's. They hold no control character but a line break, and may hold any markup.
type Guest struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// Ruleset is the setter's statement of the rules.
	Ruleset string `json:"ruleset,omitempty"`
	// Link opens the original in SudokuPad. It is a long one without the solution, so a guest is the same whichever link it came by.
	Link string `json:"link"`
	// Figures are painted in order, over the paper. Those that are Over come last.
	Figures []Figure `json:"figures,omitempty"`
	// Unseen has the kinds of rule that were switched on and have no figure, such as variant.Knight. The Ruleset may not state them.
	Unseen []string `json:"unseen,omitempty"`
	// Repeats says that a digit may repeat in a row or a column, so that nothing is a clash.
	Repeats bool `json:"repeats,omitempty"`
	// Beyond names what makes it a guest, as far as that can be told.
	Beyond []Rule `json:"beyond,omitempty"`
}

// A Rule is one that the engine does not know. Either part may be empty, and neither can hold markup.
type Rule struct {
	// Name ends a code that starts with paste.rule.
	Name string `json:"name,omitempty"`
	// Key is the rule's in f-puzzles.
	Key string `json:"key,omitempty"`
	// Changed says that the rule is a known one, with another meaning.
	Changed bool `json:"changed,omitempty"`
}

// Phrase names the rule within a sentence.
func (r Rule) Phrase() phrase.Phrase {
	name := phrase.Of("paste.rule." + phrase.Code(r.Name))
	switch {
	case r.Changed:
		return phrase.Of("guest.changed", "Rule", name)
	case r.Key == "":
		return name
	case r.Name == "":
		return phrase.Of("guest.key", "Key", r.Key)
	}
	return phrase.Of("paste.rule-and-key", "Rule", name, "Key", r.Key)
}

// On returns the rules of the guest on a grid, or an *engine.Refusal if it is past a limit. It tidies the texts and the figures.
func (g Guest) On(grid engine.Rules) (engine.Rules, error) {
	if err := g.tidy(grid.Size()); err != nil {
		return engine.Rules{}, err
	}
	text, err := json.Marshal(g)
	if err != nil {
		return engine.Rules{}, err
	}
	return grid.WithGuest(string(text)), nil
}

// Of returns the guest that some rules hold, or nil. It decodes it, so it is not for an inner loop.
func Of(rules engine.Rules) *Guest {
	if !rules.IsGuest() {
		return nil
	}
	g := &Guest{}
	_ = json.Unmarshal([]byte(rules.Guest()), g) // On wrote it
	return g
}

// Refuse returns nil unless the rules are a guest's, which nothing can solve, rate or explain. The cause is variant.
func Refuse(rules engine.Rules) error {
	g := Of(rules)
	if g == nil {
		return nil
	}
	return engine.Refuse(variant.CauseVariant, "guest.beyond", "Rules", phrase.Commas(slices.Values(g.Beyond)))
}
