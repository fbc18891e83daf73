package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"go.uber.org/goleak"

	"github.com/sudokubot/sudokubot/bot/words/wordstest"
)

// TestMain puts this program on the PATH as sudokubot, and in the pseudo-language as pseudokubot.
func TestMain(m *testing.M) {
	usualSudokuPad = "" // No test may reach the real host, whatever its settings.
	testscript.Main(leakChecked{m}, map[string]func(){"sudokubot": main, "pseudokubot": func() {
		speaker = wordstest.Pseudo()
		main()
	}})
}

// leakChecked stands in for goleak.VerifyTestMain, which would exit before testscript has cleaned up.
type leakChecked struct{ *testing.M }

func (m leakChecked) Run() int {
	if status := m.M.Run(); status != 0 {
		return status
	}
	if err := goleak.Find(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return exitFailure
	}
	return 0
}

const (
	hardPuzzle     = "8.54..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"
	dashedPuzzle   = "----9---------871------1--5-45---8----------7---359----168--3-4-34---5-6----6--91"
	pastesFolder   = "../../testdata/pastes/"
	statusAnswered = 0
)

type outcome struct {
	stdout, stderr string
	status         int
}

func sudokubot(t *testing.T, stdin string, arguments ...string) outcome {
	t.Helper()
	return runProgram(t, "sudokubot", stdin, arguments...)
}

func runProgram(t *testing.T, program, stdin string, arguments ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// answer returns the output of a run that must succeed.
func answer(t *testing.T, stdin string, arguments ...string) string {
	t.Helper()
	got := sudokubot(t, stdin, arguments...)
	if got.status != statusAnswered || got.stderr != "" {
		t.Fatalf("%q gave %+v", arguments, got)
	}
	return got.stdout
}

// object is a line of JSON, decoded without the program's types so that field names are tested.
type object = map[string]any

func objects(t *testing.T, output string) (all []object) {
	t.Helper()
	for line := range strings.Lines(output) {
		var one object
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		all = append(all, one)
	}
	return all
}

func TestMistakesGetOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		arguments string
		status    int
		want      string
	}{
		{"rat", exitUsage, `did you mean`},
		{"rate --jsno", exitUsage, "unknown flag --jsno"},
		{"rate --jobs -1", exitUsage, "number of cores"},
		{"rate --jobs", exitUsage, "--jobs"},
		{"rate --timeout soon", exitUsage, "such as 500ms"},
		{"rate --format serate --json", exitUsage, "cannot be used with"},
		{"generate --level impossible", exitUsage, "one of easy, medium"},
		{"generate --level easy --level hard", exitUsage, `--level was given as both "easy" and "hard"`},
		{"generate --seed=1 --minimal --seed 2", exitUsage, "--seed was given as both"},
		{"rate --jobs 1 a.txt --jobs 2", exitUsage, "--jobs was given as both"},
		{"solve --json --json=false", exitUsage, "--json was given as both"},
		{"backup --config a.toml copy.db --config b.toml", exitUsage, "--config was given as both"},
		{"rate --jobs 1 --json --jobs=1 --json a.txt", exitFailure, "no such file"},
		{"generate --count 0", exitUsage, "1 or more"},
		{"rate puzzles.txt", exitFailure, `no such file: "puzzles.txt"`},
		{"rate /tmp/2026-01-02-123456789012345678901234567890/1.sdm", exitFailure, "no such file"},
		{"solve " + hardPuzzle + " puzzles", exitFailure, `no such file: "puzzles"`},
		{"solve one two", exitFailure, `no such file: "one"`},
		{"hint .", exitFailure, "is a folder"},
	} {
		got := sudokubot(t, "", strings.Fields(test.arguments)...)
		if got.status != test.status || got.stdout != "" || !strings.Contains(got.stderr, test.want) || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s gave %+v, want status %d and %q", test.arguments, got, test.status, test.want)
		}
	}
}

func TestHelp(t *testing.T) {
	if help := answer(t, ""); !strings.Contains(help, "Usage: sudokubot <command>") {
		t.Errorf("no arguments gave %q", help)
	}
	if help := answer(t, "", "rate", "-h"); !strings.Contains(help, "--timeout=TIME") {
		t.Errorf("rate -h gave %q", help)
	}
}
