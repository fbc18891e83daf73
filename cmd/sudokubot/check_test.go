//go:build unix

package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func (s *served) beside(wantStatus int, wantText string, arguments ...string) {
	s.t.Helper()
	program := exec.CommandContext(s.t.Context(), "sudokubot", arguments...)
	output, _ := program.CombinedOutput()
	if status := program.ProcessState.ExitCode(); status != wantStatus || !strings.Contains(string(output), wantText) || strings.Contains(string(output), s.discord.Token()) {
		s.t.Errorf("%v ended with %d, and has the token or lacks %q:\n%s", arguments, status, wantText, output)
	}
}

func TestCheckAndForgetRunBesideTheBot(t *testing.T) {
	s := serve(t, `report_url = "https://example.org/reports"`)
	s.beside(0, "ok    Commands: all are registered.", "check")
	s.discord.ChangePortal(func(p *discordtest.Portal) { p.RequiresCodeGrant = true })
	s.beside(exitFailure, "FAIL  Invites:", "check")

	stats := func() string {
		reply, err := s.player.Run(t.Context(), "play", nil)
		s.check(err)
		return reply.Text()
	}
	without := stats()
	_, err := s.player.Run(t.Context(), "play", discordtest.Args{"puzzle": xWingPuzzle})
	if s.check(err); stats() == without {
		t.Fatal("no game was opened")
	}
	s.beside(exitUsage, "Copy User ID", "forget", "Ann")
	s.beside(0, "had no games", "forget", "12345")
	s.beside(0, "Deleted", "forget", "<@"+s.player.User.ID.String()+">")
	if got := stats(); got != without {
		t.Errorf("their game is still there:\n%s", got)
	}

	writeFile(t, "other.toml", `privacy_url = "example.org"`)
	s.beside(exitFailure, "FAIL  Settings: set SUDOKUBOT_PRIVACY_URL", "check", "--config", "other.toml")
	t.Setenv("DISCORD_TOKEN", "")
	s.beside(exitFailure, "ok    Database:", "check")
	t.Setenv("SUDOKUBOT_DB", "absent.db")
	s.beside(exitFailure, "no database", "forget", "12345")
}
