package config

import (
	"errors"
	"strings"
	"time"
)

// Duration is a length of time as people type it: "90s", "2m", or 90 for seconds.
type Duration time.Duration

// UnmarshalText refuses a negative time.
func (d *Duration) UnmarshalText(text []byte) error {
	typed := strings.ToLower(strings.Join(strings.Fields(string(text)), ""))
	if strings.Trim(typed, "0123456789.") == "" {
		typed += "s"
	}
	parsed, err := time.ParseDuration(typed)
	if err != nil || parsed < 0 {
		return errors.New("give a time such as 500ms, 30s or 2m")
	}
	*d = Duration(parsed)
	return nil
}
