package config

import (
	"net/url"
	"strings"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// longestLink is what a link button takes.
const longestLink = 512

func (c *Config) checkLinks() error {
	for _, link := range []struct {
		address *string
		ifBad   phrase.Code
	}{{&c.PrivacyURL, "settings.bad-privacy-url"}, {&c.ReportURL, "settings.bad-report-url"}} {
		if *link.address = strings.Trim(*link.address, `"'`); *link.address == "" {
			continue
		}
		parsed, err := url.Parse(*link.address)
		if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || parsed.User != nil ||
			strings.Contains(*link.address, " ") || len(parsed.String()) > longestLink {
			return phrase.Of(link.ifBad)
		}
		*link.address = parsed.String()
	}
	return nil
}
