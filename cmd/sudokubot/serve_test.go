package main

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// standInForServe moves to an empty folder and points serve at a stand-in for Discord.
func standInForServe(t *testing.T) *discordtest.Server {
	t.Helper()
	discord, err := discordtest.Start(discordtest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)
	t.Chdir(t.TempDir())
	t.Setenv("DISCORD_API_URL", discord.APIURL()+"/")
	t.Setenv("DISCORD_TOKEN", "Bot "+discord.Token())
	t.Setenv("SUDOKUBOT_DB", "")
	return discord
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestServeRunsUntilASignal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send the signal")
	}
	discord := standInForServe(t)
	writeFile(t, "other.toml", `database = "other.db"`)
	command, _, _ := start(t, "serve", "--config", "other.toml")
	if err := discord.AwaitReady(t.Context()); err != nil {
		t.Fatal(err)
	}
	if err := command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := command.Wait(); err != nil || !isFile("other.db") {
		t.Errorf("serve ended with %v; it made the database: %v", err, isFile("other.db"))
	}
}

func TestServeSaysInOneLineWhyItCannotStart(t *testing.T) {
	const wrongToken = "not.the.right-one"
	for name, test := range map[string]struct{ variable, value, settings, want string }{
		"no token":      {"DISCORD_TOKEN", "", "", "set DISCORD_TOKEN"},
		"refused token": {"DISCORD_TOKEN", wrongToken, "", "DISCORD_TOKEN"},
		"unknown key":   {"DISCORD_TOKEN", wrongToken, "colour = 1", `config.toml: line 1: unknown key "colour"`},
		"no folder":     {"SUDOKUBOT_DB", "absent/bot.db", "", "SUDOKUBOT_DB"},
	} {
		t.Run(name, func(t *testing.T) {
			standInForServe(t)
			t.Setenv(test.variable, test.value)
			writeFile(t, "config.toml", test.settings)
			got := sudokubot(t, "", "serve")
			if got.status != exitFailure || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, test.want) || strings.Contains(got.stderr, wrongToken) {
				t.Errorf("got %+v, want %q", got, test.want)
			}
		})
	}
}
