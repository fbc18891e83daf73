package notation_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

func statement(p notation.Paste, err error) string {
	if err != nil {
		return outcome(p, err)
	}
	return engine.Puzzle{Rules: p.Rules, Givens: p.Givens()}.Statement()
}

func TestEveryVariantLinkIsReadAsItArrives(t *testing.T) {
	for _, row := range varianttest.Rows(t) {
		// The set does not name the rule that a whisper puzzle's missing Xs and Vs make.
		if got := variant.Kinds(row.Rules); !slices.Equal(slices.Sorted(slices.Values(got)), row.Kinds) && !strings.Contains(row.Rules.String(), `{"kind":"xv"}`) {
			t.Errorf("row %s has %v", row.Name, got)
		}
		_, data, _ := strings.Cut(row.Link, "=")
		for form, text := range map[string]string{
			"in SudokuPad":    "Try <https://sudokupad.app/fpuzzles" + data + ">, it is fun",
			"percent-encoded": "https://sudokupad.app/fpuz" + url.QueryEscape(data),
			"with spaces":     strings.ReplaceAll(row.Link, "+", " "),
			"collapsed":       strings.ReplaceAll(row.Link, "//", "/"),
			"as we write it":  notation.FPuzzlesLink(row.Rules, row.Givens, notation.About{}),
		} {
			if got := statement(notation.ReadMessage(t.Context(), text)); got != row.Statement() {
				t.Errorf("row %s, %s, gave %.80s", row.Name, form, got)
			}
		}
	}
}

func TestEveryRuleSurvivesALink(t *testing.T) {
	random, about := rand.New(rand.NewPCG(1, 1)), notation.About{Title: "Naïve 数独 🙂", Author: "Ann", Ruleset: "Good luck."}
	for i := range 4 * len(varianttest.Kinds) {
		p, ok := varianttest.Random(random, 6+i%4, varianttest.Kinds[i/4])
		if !ok {
			continue
		}
		p.Givens[0] = p.Solution[0]
		read, err := notation.Read(notation.FPuzzlesLink(p.Rules, p.Givens, about))
		if got := statement(read, err); got != p.Statement() || *read.About != about {
			t.Fatalf("%s came back as %s, %v", p.Statement(), got, read.About)
		}
	}
}

// mini returns the keys of an empty 6×6 with some more.
func mini(keys object) object {
	keys["size"], keys["grid"] = 6, slices.Repeat([][]object{{{}, {}, {}, {}, {}, {}}}, 6)
	return keys
}

func cage(value any, cells ...string) []object { return []object{{"cells": cells, "value": value}} }

func oneLine(cells ...string) []object { return []object{{"lines": [][]string{cells}}} }

func TestFPuzzlesFiles(t *testing.T) {
	keys := mini(object{"antiknight": true, "killercage": cage(7, "R1C1", "R1C2"), "title": "A {title}"})
	compact, _ := json.Marshal(keys)
	indented, _ := json.MarshalIndent(keys, "", "  ")
	const want = "6:knight+killer"
	for _, text := range []string{string(compact), string(indented), "\ufeff" + strings.ReplaceAll(string(indented), "\n", "\r\n")} {
		checkPuzzles(t, "a file", text, want)
		checkPuzzles(t, "among others", lines(puzzle, text, text, other), puzzle, want, want, other)
		checkPuzzles(t, "in chat", "Try this:\n```json\n"+text+"\n```", want)
	}
	checkRefusal(t, string(compact[:len(compact)-9]), "cell-count", "f-puzzles file is cut short")
}

func TestKeysAsEditorsWriteThem(t *testing.T) {
	repeat := []object{{"lines": [][]string{{"R1C1", "R1C2"}}, "isNewConstraint": true, "width": 0.4}}
	for want, all := range map[string][]object{
		"6:killer": {
			{"killercage": cage("7", "R1C1", "r1c2")},
			{"killercage": cage("", "R1C1", "R1C2"), "cage": []object{{"value": "title: x"}}},
			{"killercage": cage(nil, "R1C1"), "ruleset": "Digits in a cage do not repeat, even diagonally."},
		},
		"6:renban":   {{"renban": oneLine("R1C1", "R1C2"), "line": repeat}},
		"6:":         {{"sandwichsum": []object{{"cell": "R0C1", "value": ""}}, "antiking": false, "thermometer": []object{}, "disabledlogic": []string{"x"}}},
		"6:kropki":   {{"negative": []string{"ratio"}}},
		"6:sandwich": {{"sandwichsum": []object{{"cell": "R7C1", "value": 0}}}},
	} {
		for _, keys := range all {
			checkPuzzles(t, fmt.Sprint(keys), compressedLink(mini(keys)), want)
		}
	}
}

func TestBadRulesAreRefusedByName(t *testing.T) {
	for _, c := range []struct {
		keys        object
		cause, says string
	}{
		{object{"killercage": cage(7, "R1C6", "R1C7")}, "bad-rule", "killer rule reaches r1c7, which is outside the 6×6 grid"},
		{object{"killercage": cage(12, "R1C1", "R1C2")}, "bad-rule", "the 12 cage at r1c1 cannot be made: its 2 cells add up to between 3 and 11"},
		{object{"killercage": cage(7, "R1C1", "A1")}, "bad-rule", "make no sense"},
		{object{"thermometer": oneLine("R1C1", "R1C2", "R1C3", "R1C4", "R1C5", "R1C6", "R2C6")}, "bad-rule", "its 7 cells must all differ"},
		{object{"littlekillersum": []object{{"cell": "R0C4", "direction": "DR", "value": 13}}}, "bad-rule", "between 2 and 12"},
		{object{"littlekillersum": []object{{"cell": "R0C4", "direction": "UR", "value": 5}}}, "bad-rule", "make no sense"},
		{object{"sandwichsum": []object{{"cell": "R0C1", "value": 1}}}, "bad-rule", "the 1 sandwich in column 1"},
		{object{"quadruple": []object{{"cells": []string{"R1C1", "R1C2", "R2C1", "R2C2"}, "values": []int{7}}}}, "bad-rule", "quadruple"},
		{object{"xsum": cage(7), "fogofwar": []string{"R1C1"}, "killercage": cage(3, "R1C1")}, "variant", "it has fog. Play it in SudokuPad: https://sudokupad.app/fpuzzlesN4"},
		{object{"whispers": oneLine(slices.Repeat([]string{"R1C1", "R1C2"}, 82)...)}, "too-large", "more than 162 cells"},
	} {
		checkRefusal(t, compressedLink(mini(c.keys)), c.cause, c.says)
	}
}

func TestWhatTheKeysDoNotSayMakesAGuest(t *testing.T) {
	for _, c := range []struct {
		keys  object
		names string
	}{
		{object{"killercage": cage("<10", "R1C1")}, "(killer in another sense)"},
		{object{"doublearrow": oneLine("R1C1", "R1C2")}, "(doublearrow)"},
		{object{"@everyone": true}, "(extra rules)"},
		{object{"negative": []string{"quadruple"}}, "(quadruple)"},
		{object{"line": oneLine("R1C1", "R1C2"), "antiking": true}, "(drawn clues)"},
		{object{"antiking": true, "ruleset": "Also anti-knight."}, "(anti-knight)"},
		{object{"xsum": []object{{"cell": "R0C1", "value": 7}}}, "(X-sums: xsum)"},
		{object{"killercage": cage(30, "R1C1", "R1C2"), "ruleset": "A cage shows the product of its digits."}, "(killer in another sense)"},
		{object{"killercage": cage(6, "R1C1", "R1C2"), "ruleset": "Each row is entropic."}, "(entropic lines)"},
	} {
		checkGuest(t, compressedLink(mini(c.keys)), c.names)
	}
}

func TestShortFormsHaveRules(t *testing.T) {
	pad := padLink(linked)
	for want, texts := range map[string][]string{
		"9:extra-region":          {pad + "*w", pad + "*wtTitle"},
		"9:diagonal+extra-region": {pad + "*xw", pad + "wx"},
		"9:diagonal": {
			pad + "%2Ax", pad + `\*x`, pad + "x", pad + "*tMy%20best**yet*aAnn*x", "3x3x:" + soloCells,
			strings.Replace(pad, "app/", "app/?puzzleid=", 1) + "*x&setting-nogrid=1",
		},
	} {
		for _, text := range texts {
			checkPuzzles(t, text, text, want)
		}
	}
}

// Solo made these, so each has one solution if it is read truly.
func TestSoloVariants(t *testing.T) {
	for id, want := range map[string]string{
		"3x3k:zzzc,_aa_a__a________a_____aa___b____a___a_b_aaaa___aaaaaaaa_aa_____a_____a__a__a__a_a__a_aaa_aaaa_caaa,8_11a5a12_11a19a9_18a17a14b12a15d5b9a9a14b7_3a12b9a20b11a18_13c14_13d21d8a3a14a15_10_13a13f": "9:killer",
		"2x3k:zj,___a_____aa_a___a___aab___a___a_a_aa_aaaaa,5_10_6_7a7c6_10a11d7_5a7_8_6a8d10_3a10c":                                                                                                               "6:killer",
		"3x2:g4_3_2a6_3_1a4d2a5_1_6a5_1_4g":   "6:jigsaw",
		"2x3:a4a3b5a1e4b1_1b4e1a4b2a3a":       "6:",
		"5j:c2a3e5a1e2a2c,ba__c__acba_ab_bda": "5:jigsaw",
		"6jk:zj,bdebbbab_babab__b_c_aac,aaa__a___a_a__________a_baa_aba__a___a_ba,7a3a11a15_3_16_5a10c9e7_6a3_9_9b5c8b": "6:jigsaw+killer",
		"3x3x:a2l8c8_1e5_3_5e4_7_9a4_8a9a3_1a9_7_2e6_2_9e4_7c1l9a":                                                      "9:diagonal",
		"2x2k:p,_a___a_ab__a_aaa,6_4a5a6_6d6_7c":                                                                        "4:killer",
		"7jx:f1_3h2_1c1a4a6a5c6_5h3_2f,aacadb_baaa_ba_bbce_c_bbba_d__dc":                                                "7:jigsaw+diagonal",
		"2x2:c3c2_2c4c": "4:",
		"2x4:b7_3d1a5d8c1_7a4a8e1_5_5_6e1a1a2_4c2d3a7d6_5b":                                                                          "8:",
		"9j:c9e6a1b5_4b9_4b6_3a7_1_8_2h1e3h8_5_2_9a3_7b1_6b7_6b2a9e7c,bgaa_aabb_adaa_ccbb__f_hacaacac_______aa__b_a_a_a_aa__babcaad": "9:jigsaw",
	} {
		for _, text := range []string{id, tatham + "solo.html#" + id, "Game ID: " + id + ". Any ideas?"} {
			checkPuzzles(t, text, text, want)
			p, _ := notation.Read(text)
			if count, err := search.Count(t.Context(), p.Rules, p.Grid, 2); count != 1 {
				t.Errorf("%s has %d solutions: %v", text, count, err)
			}
		}
	}
}

func TestAVariantKeepsItsRulesBesideItsCells(t *testing.T) {
	link := padLink(linked) + "*x"
	checkPuzzles(t, "its own cells", linked+" "+link, "9:diagonal")
	checkPuzzles(t, "another puzzle", lines(link, other), "9:diagonal", other)
}
