package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

const soloKiller = "2x3k:zj,__aa__a___a______a___a_cca__aa___b__a_aa_,9_10_3a11c7_4a6a5a10b12a14_12_3_6g5b9a"

func TestVariantsAreSolvedAndCounted(t *testing.T) {
	rows := varianttest.Sample(t)
	var links, solutions strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&links, row.Link)
		fmt.Fprintln(&solutions, row.Rules.Line(row.Solution))
	}
	expect(t, solutions.String(), answer(t, links.String(), "solve"))
	expect(t, strings.Repeat("1\n", len(rows)), answer(t, links.String(), "solve", "--count"))
	for _, command := range [][]string{{"solve"}, {"solve", "--count"}, {"read"}} {
		printed := answer(t, links.String(), append(command, "--json")...)
		for i, record := range objects(t, printed) {
			row := rows[i]
			var kinds []string
			for _, kind := range record["rules"].([]any) {
				kinds = append(kinds, kind.(string))
			}
			if slices.Sort(kinds); !slices.Equal(kinds, row.Kinds) || record["puzzle"] != row.Rules.Line(row.Givens) || record["size"] != float64(row.Rules.Size()) {
				t.Errorf("%v of row %s gave %v", command, row.Name, record)
			}
		}
		// What is printed can be read again, with its rules.
		expect(t, solutions.String(), answer(t, printed, "solve"))
	}
	expect(t, solutions.String(), answer(t, answer(t, links.String(), "read"), "solve"))
}

func TestAVariantsLinkStatesItsRules(t *testing.T) {
	link := objects(t, answer(t, "", "read", "--json", soloKiller))[0]["link"].(string)
	paste, err := notation.Read(link)
	if err != nil || !strings.HasPrefix(paste.About.Ruleset, "Put 1 to 6 once in each row, column and box. Digits in a cage") {
		t.Fatalf("got %v, %v", paste.About, err)
	}
	if again := objects(t, answer(t, "", "read", "--json", link))[0]["link"]; again != link {
		t.Errorf("%s became %s", link, again)
	}
}
