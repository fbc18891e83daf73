package config

import (
	"log/slog"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubot/sudokubot/bot/words"
)

const secret = "made-up-secret-for-tests.ABCDEF.0123456789abcdefghijklmnopq"

type environment map[string]string

// load reads content as the config.toml of an otherwise empty working folder.
func load(t *testing.T, content string, env environment) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if content != "" {
		if err := os.WriteFile(DefaultPath, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load("", func(name string) string { return env[name] })
}

var defaults = Config{Token: secret, Database: "sudokubot.db", RateTimeout: time.Minute, LogLevel: slog.LevelInfo, BackupEvery: 24 * time.Hour, BackupKeep: 7}

func TestTheExampleListsEverySettingAtItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../../../config.example.toml")
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[file]().Fields() {
		if key := field.Tag.Get("toml"); !strings.Contains(string(example), "\n"+key+" = ") {
			t.Errorf("the example lacks %s", key)
		}
	}
	if got, err := load(t, string(example), environment{"DISCORD_TOKEN": secret}); got != defaults || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestATokenAloneIsEnoughHoweverItIsPasted(t *testing.T) {
	for _, token := range []string{secret, " " + secret + "\r\n", "Bot " + secret, "bot  " + secret, `"Bot ` + secret + `"`} {
		if got, err := load(t, "", environment{"DISCORD_TOKEN": token}); got != defaults || err != nil {
			t.Errorf("%q gave %+v, %v", token, got, err)
		}
	}
}

const everySetting = `token = "from-file"
database = 'C:\données\bot.db'
api_url = "http://127.0.0.1:1/file/"
rate_timeout = 90
log_level = "DEBUG"
log_format = "JSON"
monitor_address = ":9180"
backup_folder = "copies"
backup_every = "6 h"
backup_keep = 3
report_url = " https://example.org/reports "
`

func TestFilesAsEditorsSaveThem(t *testing.T) {
	windows := strings.ReplaceAll(everySetting, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	want := Config{
		Token: "from-file", Database: `C:\données\bot.db`, APIURL: "http://127.0.0.1:1/file", RateTimeout: 90 * time.Second, LogLevel: slog.LevelDebug,
		JSONLogs: true, MonitorAddress: ":9180", BackupFolder: "copies", BackupEvery: 6 * time.Hour, BackupKeep: 3, ReportURL: "https://example.org/reports",
	}
	for _, content := range []string{everySetting, windows, "\ufeff" + windows, utf16, strings.Replace(everySetting, "90", `"1m 30s"`, 1)} {
		if got, err := load(t, content, environment{"DISCORD_TOKEN": " "}); got != want || err != nil {
			t.Errorf("%q gave %+v, %v", content, got, err)
		}
	}
}

func TestTheEnvironmentOverridesTheFile(t *testing.T) {
	got, err := load(t, everySetting, environment{
		"DISCORD_TOKEN": secret, "SUDOKUBOT_DB": "env.db\n", "DISCORD_API_URL": " http://127.0.0.1:2/api/v10/ ",
		"SUDOKUBOT_MONITOR_ADDRESS": "[::1]:1", "SUDOKUBOT_BACKUP_FOLDER": "env", "SUDOKUBOT_REPORT_URL": "https://example.org/env",
	})
	want := Config{
		Token: secret, Database: "env.db", APIURL: "http://127.0.0.1:2/api/v10", RateTimeout: 90 * time.Second, LogLevel: slog.LevelDebug,
		JSONLogs: true, MonitorAddress: "[::1]:1", BackupFolder: "env", BackupEvery: 6 * time.Hour, BackupKeep: 3, ReportURL: "https://example.org/env",
	}
	if got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheBoardsSettings(t *testing.T) {
	const file = "token = 'a'\nweb_address = ':8080'\npublic_url = 'HTTPS://example.org/sudoku/ '\nclient_secret = 'from-file'"
	if got, err := load(t, file, nil); err != nil || got.WebAddress != ":8080" || got.PublicURL != "https://example.org/sudoku" || got.ClientSecret != "from-file" {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err := load(t, file, environment{"SUDOKUBOT_WEB_ADDRESS": ":1", "SUDOKUBOT_PUBLIC_URL": "http://localhost:1", "DISCORD_CLIENT_SECRET": `"quoted"`})
	if err != nil || got.WebAddress != ":1" || got.PublicURL != "http://localhost:1" || got.ClientSecret != "quoted" {
		t.Errorf("got %+v, %v", got, err)
	}
	for settings, want := range map[[3]string]string{
		{":1", "", ""}:                               "set SUDOKUBOT_PUBLIC_URL",
		{":1", "example.org", ""}:                    "set SUDOKUBOT_PUBLIC_URL",
		{":1", "https://example.org/#a", ""}:         "set SUDOKUBOT_PUBLIC_URL",
		{"", "https://example.org", ""}:              "set SUDOKUBOT_WEB_ADDRESS",
		{"8080", "https://example.org", ""}:          "a host and port",
		{"", "", secret}:                             "or leave out",
		{":1", "https://example.org", secret + " b"}: "a space",
	} {
		_, err := load(t, "token = 'a'", environment{"SUDOKUBOT_WEB_ADDRESS": settings[0], "SUDOKUBOT_PUBLIC_URL": settings[1], "DISCORD_CLIENT_SECRET": settings[2]})
		if err == nil || !strings.Contains(words.English.Tell(err), want) || strings.Contains(words.English.Tell(err), secret) {
			t.Errorf("%q gave %v, want %q", settings, err, want)
		}
	}
}

func TestErrorsAreOneLineWithoutTheToken(t *testing.T) {
	for content, want := range map[string]string{
		"":                           "set DISCORD_TOKEN",
		`token = "Bot "`:             "no bot token",
		`token = "SECRET SECRET"`:    "a space or a stray character",
		`token = "SECRET\u200b"`:     "a space or a stray character",
		"\n\ntokne = \"SECRET\"":     `config.toml: line 3: unknown key "tokne"`,
		"[discord]\ntoken='SECRET'":  `line 1: unknown key "discord"`,
		"SECRET = 1":                 "line 1: unknown key",
		"\ntoken = SECRET":           "config.toml: line 2, column ",
		"token = “SECRET”":           "straight quotes",
		"token = 'a'\ntoken = 'b'":   "line 2, column 1: write each setting once",
		"token\u00a0= 'SECRET'":      "U+00A0",
		"# A note\rtoken = 'SECRET'": "line ends",
		"```toml\ntoken = 'SECRET'":  "'`' does not belong",
		"token =":                    "line 1, column ",
		"token = 5":                  "line 1, column 9",
		`database = "C:\data"`:       "backslashes",
		`rate_timeout = "SECRET"`:    "set rate_timeout",
		`rate_timeout = 0`:           "set rate_timeout",
		`rate_timeout = "1h"`:        "up to 14 minutes",
		`log_level = "SECRET"`:       "set log_level",
		`log_format = "SECRET"`:      "set log_format",
		`monitor_address = "SECRET"`: "a host and port",
		`monitor_address = "9180"`:   "a host and port",
		`backup_every = 24`:          "set backup_every",
		`backup_every = "SECRET"`:    "set backup_every",
		`backup_keep = 0`:            "set backup_keep",
		`backup_keep = 1.5`:          "set backup_keep",
		`api_url = "SECRET"`:         "set DISCORD_API_URL",
		`api_url = "localhost:80"`:   "set DISCORD_API_URL",
		`api_url = "/"`:              "set DISCORD_API_URL",
	} {
		_, err := load(t, strings.ReplaceAll(content, "SECRET", secret), nil)
		if err == nil || !strings.Contains(words.English.Tell(err), want) || strings.Contains(words.English.Tell(err), secret[:10]) || strings.Contains(words.English.Tell(err), "\n") {
			t.Errorf("%q gave %v, want %q", content, err, want)
		}
	}
}

func TestANamedFileMustExist(t *testing.T) {
	_, err := Load("absent.toml", func(string) string { return secret })
	if err == nil || !strings.Contains(words.English.Tell(err), "absent.toml") {
		t.Errorf("got %v", err)
	}
}
