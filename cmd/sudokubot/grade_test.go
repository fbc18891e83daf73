package main

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func miniKiller(t *testing.T) varianttest.Row {
	t.Helper()
	for _, row := range varianttest.Sample(t) {
		if row.Rules.Size() == 6 && strings.Join(row.Kinds, " ") == "killer" {
			return row
		}
	}
	t.Fatal("the sample has no mini killer")
	return varianttest.Row{}
}

func TestAVariantGetsALevelAndNoSENumber(t *testing.T) {
	link := miniKiller(t).Link
	rated := objects(t, answer(t, "", "rate", "--json", "--steps", link))[0]
	if rated["level"] != "medium" || rated["technique"] != "Rule of 45" || rated["er"] != nil || rated["size"] != 6.0 || rated["trials"] != 0.0 {
		t.Errorf("got %v", rated)
	}
	if first := rated["steps"].([]any)[0].(map[string]any); first["rating"] != nil || first["text"] == "" {
		t.Errorf("the first step is %v", first)
	}
	plain := answer(t, "", "rate", link)
	if !strings.Contains(plain, "# medium, Rule of 45, ") || !strings.Contains(plain, "no SE rating") || answer(t, plain, "rate") != plain {
		t.Errorf("this lacks the grade, or cannot be read again:\n%s", plain)
	}
	if got := sudokubot(t, "", "rate", "--format", "serate", link); got.status == statusAnswered || !strings.Contains(got.stdout+got.stderr, "no SE rating") {
		t.Errorf("got %+v", got)
	}
}

func TestHintAndExplainTakeAVariant(t *testing.T) {
	row := miniKiller(t)
	if got := answer(t, "", "hint", row.Link); strings.Contains(got, "(SE") || !strings.Contains(got, " cage") {
		t.Errorf("got:\n%s", got)
	}
	grid := []byte(row.Rules.Line(row.Givens))
	for _, step := range objects(t, answer(t, "", "explain", "--json", row.Link))[0]["steps"].([]any) {
		if place, ok := step.(map[string]any)["place"].(string); ok {
			grid[(place[1]-'1')*6+place[3]-'1'] = place[5]
		}
	}
	if string(grid) != row.Rules.Line(row.Solution) {
		t.Errorf("the route ends in %s", grid)
	}
	if got := answer(t, "", "explain", "--all", row.Link); strings.Count(got, "Cage Combination:") < 2 {
		t.Errorf("got:\n%s", got)
	}
	for _, step := range objects(t, runProgram(t, "pseudokubot", "", "explain", "--json", row.Link).stdout)[0]["steps"].([]any) {
		if loose := wordstest.Bypassing(step.(map[string]any)["text"].(string)); loose != nil {
			t.Errorf("%q bypasses the catalogue", loose)
		}
	}
}
