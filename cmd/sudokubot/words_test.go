package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine/generator"
)

var (
	// syntax is typed or parsed, and so is the same in every language: flags, their placeholders, and Eureka lines.
	syntax = regexp.MustCompile(`sudokubot|--[a-z-]+(?:=\S+)?|\[flags\]|(?m:^ {5}\S*\d[=-]\S*.*=>.*$)`)
	// programs are named in refusals.
	programs = strings.Fields(`sudoku coach puzzles HoDoKu Open GNOME Sudoku LaTeX puzz link SadMan Solo SudokuWiki LibreSudoku Penpa lisudoku Maker PNG GIF`)
)

// expectOnlyTheCatalogue runs the program in the pseudo-language. It may repeat its arguments and some names.
func expectOnlyTheCatalogue(t *testing.T, arguments []string, names ...string) {
	t.Helper()
	got := runProgram(t, "pseudokubot", "", arguments...)
	said := got.stdout + got.stderr
	names = append(names, regexp.MustCompile(`[A-Za-z]+`).FindAllString(syntax.ReplaceAllString(strings.Join(arguments, " "), ""), -1)...)
	if bypassing := wordstest.Bypassing(syntax.ReplaceAllString(said, " "), names...); len(bypassing) > 0 || !regexp.MustCompile(`\p{Cyrillic}`).MatchString(said) {
		t.Errorf("%q bypasses the catalogue with %q:\n%s", arguments, bypassing, said)
	}
}

// spellings are the words of the values that --level and --symmetry take.
func spellings() []string {
	all := strings.Join(slices.Concat(generator.Spellings(generator.Levels()), generator.Spellings(generator.Symmetries()), generator.KindWords()), "-")
	return strings.Split(all, "-")
}

func TestHelpIsFromTheCatalogue(t *testing.T) {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
		expectOnlyTheCatalogue(t, []string{c.name, "--help"}, spellings()...)
	}
	expectOnlyTheCatalogue(t, nil, names...)
}

func TestAnswersAndMistakesAreFromTheCatalogue(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"a.gif": "GIF89a", "a.png": "\x89PNG", "a.txt": hardPuzzle} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	solved := strings.TrimSpace(answer(t, "", "solve", hardPuzzle))
	fill := strings.NewReplacer("HARD", hardPuzzle, "SOLVED", solved, "CLASHING", "88"+hardPuzzle[2:], "UNSOLVABLE", "83"+hardPuzzle[2:], "EMPTY", strings.Repeat(".", 81))
	for line := range strings.Lines(`hint HARD
		hint SOLVED
		explain HARD
		explain --all HARD
		explain SOLVED
		read HARD
		rate SOLVED
		rate --timeout 1ns .......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....
		solve CLASHING UNSOLVABLE EMPTY
		solve a.gif a.png
		solve absent.txt
		solve .
		rate --jobs -1
		rate --timeout soon
		rate --format serate --json
		solve --jobs 1 --jobs 2
		generate --count 0
		generate --level impossible
		generate --symmetry crooked
		generate --technique wing
		generate --rating 6.3
		generate --level easy --technique x-wing
		generate --givens 12
		generate --kind sandwich
		generate --kind killer thermo
		generate --kind mini --level expert
		generate --kind arrow --minimal
		generate --rating 9.3 --symmetry mirror --timeout 1ns --pdf a.pdf
		generate --pdf a.pdf --paper a3
		generate --title mine
		generate --pdf .
		hunt --count=-1
		hunt --level diabolical --time 1ns
		print HARD
		print --pdf a.txt a.txt
		print --pdf a.pdf SOLVED CLASHING`) {
		expectOnlyTheCatalogue(t, strings.Fields(fill.Replace(line)), append(spellings(), "PNG", "GIF")...)
	}
}

func TestRefusedPastesAreFromTheCatalogue(t *testing.T) {
	pastes, _ := filepath.Glob(pastesFolder + "*") // the patterns are sound
	saves, _ := filepath.Glob("../../testdata/saves/*")
	arguments, folder := []string{"solve"}, t.TempDir()
	for i, sample := range append(pastes, saves...) {
		text, err := os.ReadFile(sample)
		cutShort := filepath.Join(folder, strconv.Itoa(i))
		if err := cmp.Or(err, os.WriteFile(cutShort, text[:len(text)*2/3], 0o600)); err != nil {
			t.Fatal(err)
		}
		arguments = append(arguments, sample, cutShort)
	}
	got := runProgram(t, "pseudokubot", "", arguments...)
	if bypassing := wordstest.Bypassing(got.stdout, programs...); len(bypassing) > 0 || strings.Count(got.stdout, wordstest.Garble("error:")) < 50 {
		t.Errorf("%q bypass the catalogue:\n%s", bypassing, got.stdout)
	}
}

func TestBadSettingsAreFromTheCatalogue(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, content := range []string{
		"x = 1", "token = ", "token = “a”", "rate_timeout = 0", "log_level = 'x'", "log_format = 'x'", "backup_every = 24", "backup_keep = 0",
		"monitor_address = 'x'", "api_url = 'x'", "web_address = 'x'", "web_address = '127.0.0.1:1'",
	} {
		if err := os.WriteFile("mine.toml", []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		expectOnlyTheCatalogue(t, []string{"backup", "copy.db", "--config", "mine.toml"})
	}
}
