// Package config reads the settings of the serve command from a file and the environment.
package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// DefaultPath is read, if it is there, when no file is named.
const DefaultPath = "config.toml"

// Config holds checked settings.
type Config struct {
	Token          string
	Database       string
	APIURL         string // Empty for Discord itself.
	SudokuPadURL   string // Empty for SudokuPad itself.
	NoSudokuPad    bool
	RateTimeout    time.Duration
	LogLevel       slog.Level
	JSONLogs       bool
	MonitorAddress string // Empty for none.
	BackupFolder   string // Empty for the one beside the database.
	NoBackups      bool
	BackupEvery    time.Duration
	BackupKeep     int
	WebAddress     string // Empty for no board in the browser.
	PublicURL      string
	ClientSecret   string // Empty for no Activity.
	PrivacyURL     string
	ReportURL      string
}

// file holds the settings as they are written.
type file struct {
	Token          string `toml:"token"`
	Database       string `toml:"database"`
	APIURL         string `toml:"api_url"`
	SudokuPadURL   string `toml:"sudokupad_url"`
	RateTimeout    any    `toml:"rate_timeout"` // "90s" or 90.
	LogLevel       string `toml:"log_level"`
	LogFormat      string `toml:"log_format"`
	MonitorAddress string `toml:"monitor_address"`
	BackupFolder   string `toml:"backup_folder"`
	BackupEvery    any    `toml:"backup_every"` // Any type, so that a wrong one gets its own advice.
	BackupKeep     any    `toml:"backup_keep"`
	WebAddress     string `toml:"web_address"`
	PublicURL      string `toml:"public_url"`
	ClientSecret   string `toml:"client_secret"`
	PrivacyURL     string `toml:"privacy_url"`
	ReportURL      string `toml:"report_url"`
}

// Load reads the file at path, or DefaultPath if path is empty, and lets the
// environment override it. An error is a phrase of one line, and quotes no value, since any
// of them may be a misplaced token.
func Load(path string, getenv func(name string) string) (Config, error) {
	config, err := LoadWithoutToken(path, getenv)
	if err == nil {
		config.Token, err = cleanToken(config.Token)
	}
	if err != nil {
		return Config{}, err
	}
	return config, nil
}

// LoadWithoutToken is Load for a command that does not talk to Discord. It leaves the token unchecked.
func LoadWithoutToken(path string, getenv func(name string) string) (Config, error) {
	written := file{RateTimeout: "60s", BackupEvery: "24h", BackupKeep: 7}
	name := cmp.Or(path, DefaultPath)
	content, err := os.ReadFile(name)
	if err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return Config{}, phrase.Of("settings.unreadable", "Why", err)
	}
	if err := decode(content, &written); err != nil {
		return Config{}, phrase.Of("settings.in-file", "File", name, "Why", err)
	}

	override := func(variable, fromFile string) string {
		return cmp.Or(strings.TrimSpace(getenv(variable)), strings.TrimSpace(fromFile))
	}
	config := Config{
		Token:          override("DISCORD_TOKEN", written.Token),
		Database:       cmp.Or(override("SUDOKUBOT_DB", written.Database), "sudokubot.db"),
		MonitorAddress: override("SUDOKUBOT_MONITOR_ADDRESS", written.MonitorAddress),
		BackupFolder:   override("SUDOKUBOT_BACKUP_FOLDER", written.BackupFolder),
		WebAddress:     override("SUDOKUBOT_WEB_ADDRESS", written.WebAddress),
		PublicURL:      override("SUDOKUBOT_PUBLIC_URL", written.PublicURL),
		PrivacyURL:     override("SUDOKUBOT_PRIVACY_URL", written.PrivacyURL),
		ReportURL:      override("SUDOKUBOT_REPORT_URL", written.ReportURL),
		ClientSecret:   strings.Trim(override("DISCORD_CLIENT_SECRET", written.ClientSecret), `"'`),
	}
	// Empty cannot mean this: it is what a copy of the example, or an unset variable, holds.
	if config.NoBackups = strings.EqualFold(strings.Trim(config.BackupFolder, `"'`), "off"); config.NoBackups {
		config.BackupFolder = ""
	}
	timeout, ok := ParseDuration(fmt.Sprint(written.RateTimeout))
	if !ok || timeout == 0 || timeout > longestRateTimeout {
		return Config{}, phrase.Of("settings.bad-rate-timeout", "File", name)
	}
	config.RateTimeout = timeout
	if config.LogLevel.UnmarshalText([]byte(cmp.Or(strings.TrimSpace(written.LogLevel), "info"))) != nil {
		return Config{}, phrase.Of("settings.bad-log-level", "File", name)
	}
	if config.APIURL, err = cleanAPIURL(override("DISCORD_API_URL", written.APIURL)); err != nil {
		return Config{}, err
	}
	if err := config.readSudokuPad(override("SUDOKUBOT_SUDOKUPAD_URL", written.SudokuPadURL)); err != nil {
		return Config{}, err
	}
	if err := config.readOperating(written); err != nil {
		return Config{}, phrase.Of("settings.in-file", "File", name, "Why", err)
	}
	if config.MonitorAddress != "" && !isAddress(config.MonitorAddress) {
		return Config{}, phrase.Of("settings.bad-monitor-address")
	}
	if err := cmp.Or(config.checkWeb(), config.checkLinks()); err != nil {
		return Config{}, err
	}
	return config, nil
}

func (c *Config) readSudokuPad(setting string) (err error) {
	setting = strings.Trim(setting, `"'`)
	if c.NoSudokuPad = strings.EqualFold(setting, "off"); c.NoSudokuPad {
		return nil
	}
	if c.SudokuPadURL, err = cleanAPIURL(setting); err != nil {
		return phrase.Of("link.bad-setting")
	}
	return nil
}

func isAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil
}

func (c *Config) readOperating(written file) (err error) {
	format := strings.ToLower(cmp.Or(strings.TrimSpace(written.LogFormat), "text"))
	if c.JSONLogs = format == "json"; !c.JSONLogs && format != "text" {
		return phrase.Of("settings.bad-log-format")
	}
	// A bare 24 is refused: read as seconds, it would push out every old backup in minutes.
	every := strings.ToLower(strings.Join(strings.Fields(fmt.Sprint(written.BackupEvery)), ""))
	if c.BackupEvery, err = time.ParseDuration(every); err != nil || c.BackupEvery < time.Second {
		return phrase.Of("settings.bad-backup-every")
	}
	if c.BackupKeep, err = strconv.Atoi(fmt.Sprint(written.BackupKeep)); err != nil || c.BackupKeep < 1 {
		return phrase.Of("settings.bad-backup-keep")
	}
	return nil
}

// longestRateTimeout leaves time to answer: Discord takes a reply for 15 minutes.
const longestRateTimeout = 14 * time.Minute

func decode(content []byte, into *file) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), content)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	var place *toml.DecodeError
	if !errors.As(err, &place) {
		return err
	}
	line, column := place.Position()
	var unknown *toml.StrictMissingError
	if errors.As(err, &unknown) {
		key := tokenLike.ReplaceAllString(strings.Join(place.Key(), "."), "...")
		return phrase.Of("settings.unknown-key", "Line", line, "Key", strconv.Quote(key))
	}
	return phrase.Of("settings.bad-syntax", "Line", line, "Column", column, "Why", syntaxAdvice(text, line, column))
}

// syntaxAdvice stands in for the library's own words, which can quote the file.
func syntaxAdvice(text []byte, line, column int) phrase.Phrase {
	lines := bytes.Split(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\n"))
	faulty := lines[min(line, len(lines))-1]
	switch symbol, size := utf8.DecodeRune(faulty[min(column-1, len(faulty)):]); {
	case symbol == '\r':
		return phrase.Of("settings.line-ends")
	case size > 0 && (symbol == '`' || symbol > '~'):
		return phrase.Of("settings.stray-character", "Character", fmt.Sprintf("%#U", symbol))
	default:
		return phrase.Of("settings.syntax")
	}
}

var tokenLike = regexp.MustCompile(`\S{40,}`)

func cleanToken(token string) (string, error) {
	// Some env files keep the quotes.
	words := strings.Fields(strings.Trim(token, `"'`))
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "", phrase.Of("settings.no-token", "File", DefaultPath)
	}
	if len(words) > 1 || strings.ContainsFunc(words[0], func(r rune) bool { return r < '!' || r > '~' }) {
		return "", phrase.Of("settings.bad-token")
	}
	return words[0], nil
}

func cleanAPIURL(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	address = strings.TrimRight(address, "/")
	parsed, err := url.Parse(address)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.Host == "" || strings.ContainsAny(address, "?# ") {
		return "", phrase.Of("settings.bad-api-url")
	}
	return address, nil
}
