package main

import (
	"cmp"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// variantRecord is what a record gains for a variant. It is nil for a classic puzzle, whose record stays as it is.
type variantRecord struct {
	Size  int      `json:"size"`
	Rules []string `json:"rules"`
	Link  string   `json:"link"`
	*guestRecord
}

// guestRecord is what a guest adds. Its rules are not known, so it lists none.
type guestRecord struct {
	Guest  bool   `json:"guest"`
	Title  string `json:"title"`
	Author string `json:"author"`
}

// newVariantRecord keeps what the setter wrote, if anything, after the rules as they were understood.
func newVariantRecord(rules engine.Rules, givens engine.Grid, setters *notation.About) *variantRecord {
	if rules.Classic() {
		return nil
	}
	var about notation.About
	if setters != nil {
		about = *setters
	}
	if g := guest.Of(rules); g != nil {
		return &variantRecord{rules.Size(), []string{}, cmp.Or(about.ShortLink, g.Link), &guestRecord{true, g.Title, g.Author}}
	}
	if stated := statedRules(rules); !strings.Contains(about.Ruleset, stated) {
		about.Ruleset = strings.TrimSpace(stated + "\n\n" + about.Ruleset)
	}
	return &variantRecord{rules.Size(), variant.Kinds(rules), notation.FPuzzlesLink(rules, givens, about), nil}
}

func statedRules(rules engine.Rules) string {
	model, err := variant.Compile(rules)
	if err != nil {
		return speaker.Tell(err)
	}
	return speaker.Tell(model.Sentences())
}

// label returns what stands for a puzzle in plain output. A variant's cells alone would be read again as a classic puzzle.
func (v *variantRecord) label(cells string) string {
	if v == nil {
		return cells
	}
	return v.Link
}
