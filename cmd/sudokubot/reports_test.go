package main

import (
	"cmp"
	"slices"
	"strings"
	"testing"
)

const reportsFolder = "../../testdata/reports/"

func TestEveryReportGivesItsResultHoweverItComes(t *testing.T) {
	const drawn = "..5..6..9..1..5..3.97....6.5..31..4.......27..7..9.......7.94..4..23........4.69."
	results := map[string]string{
		"side-by-side.txt": drawn, "latex-setrow.tex": drawn,
		"named": "error:cell-count",
	}
	for _, row := range slices.Collect(strings.Lines(readFile(t, reportsFolder+"expected.tsv")))[1:] {
		fields := strings.Split(strings.TrimRight(row, "\r\n"), "\t")
		path, want := reportsFolder+fields[0], cmp.Or(results[fields[0]], results[fields[1]], fields[1])
		if fields[1] == "variant" {
			if read := objects(t, answer(t, "", "read", "--json", path))[0]; read["rules"] == nil {
				t.Errorf("%s was read as a classic puzzle", fields[0])
			}
			continue
		}
		text := readFile(t, path)
		for way, got := range map[string]outcome{
			"a file":         sudokubot(t, "", "rate", "--json", path),
			"standard input": sudokubot(t, text, "rate", "--json"),
			"an argument":    sudokubot(t, "", "rate", "--json", "--", strings.TrimRight(text, "\n")),
		} {
			if rated := strings.Join(readings(t, got.stdout), ","); rated != want {
				t.Errorf("%s, as %s, was rated as %s, want %s", fields[0], way, rated, want)
			}
		}
		for command, start := range map[string]string{"solve": want, "hint": cmp.Or(fields[2], want)} {
			got := sudokubot(t, "", command, "--json", path)
			if from := strings.Join(readings(t, got.stdout), ","); from != start {
				t.Errorf("%s %s went on from %s, want %s", command, fields[0], from, start)
			}
		}
	}
}

func TestAListOfStruckCandidatesCountsWithoutItsHeader(t *testing.T) {
	steps := objects(t, answer(t, "", "hint", "--json", reportsFolder+"plus-cells-deleted.txt"))[0]["steps"].([]any)
	if len(steps) != 1 || steps[0].(object)["place"] != "r3c1=9" {
		t.Errorf("got %v", steps)
	}
}
