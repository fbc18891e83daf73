package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
)

func TestShortLinksAndGuests(t *testing.T) {
	pad := padtest.Start()
	defer pad.Close()
	t.Chdir(t.TempDir())
	const killer, guest = "https://sudokupad.app/killer", "sudokupad.app/guest"
	errorsOf := func(stdin string, arguments ...string) string {
		var causes []any
		for _, record := range objects(t, sudokubot(t, stdin, arguments...).stdout) {
			causes = append(causes, record["error"])
		}
		return fmt.Sprint(causes)
	}
	t.Setenv("SUDOKUBOT_SUDOKUPAD_URL", "")
	if got := errorsOf("", "solve", "--json", killer); got != "[fetching-off]" {
		t.Errorf("with no settings, a test got %s", got)
	}
	if err := os.WriteFile("config.toml", fmt.Appendf(nil, "sudokupad_url = %q", pad.URL+"/"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := answer(t, "", "solve", killer); got != padtest.Solution+"\n" {
		t.Errorf("solved as %s", got)
	}
	read := objects(t, answer(t, "", "read", "--json", guest, "sudokupad.app/killer"))
	if got := fmt.Sprint(read[0]["guest"], read[0]["size"], " ", read[0]["title"], ", ", read[0]["author"], read[1]["guest"], read[1]["rules"]); got != "true 6 Small products, sudokubot<nil> [killer]" {
		t.Errorf("read as %s", got)
	}
	for _, command := range []string{"rate", "hint", "explain", "solve"} {
		got := sudokubot(t, "", command, "--json", guest).stdout
		if objects(t, got)[0]["error"] != "variant" || !strings.Contains(got, "killer in another sense") || strings.Contains(got, padtest.Solution) {
			t.Errorf("%s gave %s", command, got)
		}
	}
	batch := strings.Join([]string{killer, hardPuzzle, "https://sudokupad.app/nothing", "https://sudokupad.app/down", "<" + killer + ">"}, "\r\n")
	before := len(pad.Asked())
	if got := errorsOf(batch, "solve", "--json"); got != "[<nil> <nil> not-found unreachable <nil>]" || len(pad.Asked()) != before+3 {
		t.Errorf("a batch gave %s, after asking for %q", got, pad.Asked()[before:])
	}
	t.Setenv("SUDOKUBOT_SUDOKUPAD_URL", "OFF")
	if got := errorsOf("", "solve", "--json", killer); got != "[fetching-off]" {
		t.Errorf("turned off, it gave %s", got)
	}
	t.Setenv("SUDOKUBOT_SUDOKUPAD_URL", "nowhere")
	if got := sudokubot(t, "", "solve", killer); got.status != exitFailure || !strings.Contains(got.stderr, "SUDOKUBOT_SUDOKUPAD_URL") {
		t.Errorf("a bad setting gave %+v", got)
	}
}
