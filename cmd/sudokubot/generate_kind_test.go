package main

import (
	"reflect"
	"strings"
	"testing"
)

func TestAKindIsMadeWithAnyJobsAndReadsBack(t *testing.T) {
	for kind, want := range map[string]struct {
		size  float64
		rules []any
	}{
		"Killer Mini": {6, []any{"killer"}},
		"mini":        {6, []any{}},
		"jigsaw":      {9, []any{"jigsaw"}},
	} {
		arguments := []string{"generate", "--json", "--seed=3", "--count=3", "--timeout=0", "--level=hard", "--kind", kind}
		output := answer(t, "", append(arguments, "--jobs=1")...)
		expect(t, output, answer(t, "", append(arguments, "--jobs=3")...))
		for _, p := range objects(t, output) {
			cells := int(want.size * want.size)
			if p["size"] != want.size || !reflect.DeepEqual(p["rules"], want.rules) || p["level"] != "hard" || p["er"] != nil ||
				len(p["puzzle"].(string)) != cells || len(p["solution"].(string)) != cells {
				t.Errorf("%s gave %v", kind, p)
			}
			link := p["link"].(string)
			solved, rated := objects(t, answer(t, link, "solve", "--json"))[0], objects(t, answer(t, link, "rate", "--json"))[0]
			if solved["solution"] != p["solution"] || rated["level"] != p["level"] || rated["length"] != p["length"] {
				t.Errorf("%v reads back as %v and %v", p, solved, rated)
			}
		}
	}
}

func TestAPlainListOfVariantsIsReadAgain(t *testing.T) {
	list := answer(t, "", "generate", "--kind=mini-thermo", "--count=2", "--seed=1")
	rated := objects(t, answer(t, list, "rate", "--json"))
	if strings.Count(list, "\n") != 2 || len(rated) != 2 || rated[1]["level"] != "medium" {
		t.Errorf("%s is rated %v", list, rated)
	}
}

func TestAKindOfTwoWordsNeedsNoQuotes(t *testing.T) {
	want := answer(t, "", "generate", "--kind=mini-killer", "--seed=1")
	expect(t, answer(t, "", "generate", "--kind", "mini", "killer", "--seed=1"), want)
}

func TestTheClassicKindChangesNothing(t *testing.T) {
	expect(t, answer(t, "", "generate", "--seed=1", "--kind=classic"), answer(t, "", "generate", "--seed=1"))
}
