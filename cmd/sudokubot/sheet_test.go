package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func TestPrintTakesAVariantWithItsSettersWords(t *testing.T) {
	row, folder := miniKiller(t), t.TempDir()
	about := notation.About{Title: "Small Fry", Author: "Zoë", Ruleset: statedRules(row.Rules) + "\n\nEnjoy."}
	picture, booklet := filepath.Join(folder, "a.png"), filepath.Join(folder, "a.pdf")
	listed := answer(t, "", "print", notation.FPuzzlesLink(row.Rules, row.Givens, about), "--png", picture, "--pdf", booklet, "--json")
	if !strings.Contains(listed, `"rules":["killer"]`) || !strings.Contains(listed, row.Rules.Line(row.Solution)) || !strings.HasPrefix(readFile(t, booklet), "%PDF") {
		t.Errorf("print listed %s", listed)
	}
	want, err := (&render.Printed{Title: "Small Fry, by Zoë", Remark: "Enjoy.", Rules: row.Rules, Givens: row.Givens}).PNG(speaker)
	if err != nil || readFile(t, picture) != string(want) {
		t.Errorf("the picture is not of the cages, title, setter and remark: %v", err)
	}
	if got := (&sheet{Rated: sheetOf(row.Puzzle, nil).Rated, About: notation.About{Title: "스도쿠"}}).title(); !strings.EqualFold(got, "mini killer") {
		t.Errorf("a title that the font lacks became %q", got)
	}
}
