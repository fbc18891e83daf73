package discord

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const tokenAdvice = "reset it on the Bot page at https://discord.com/developers/applications and put the new one in DISCORD_TOKEN"

var errTokenRefused = errors.New("the bot token was refused: " + tokenAdvice)

// Error is a failed request. Its text is one line with no URL, as a URL may hold an interaction's token.
type Error struct {
	// Status is the HTTP status, or 0 if no usable answer came.
	Status int
	// Code is Discord's own error code, or 0.
	Code       int
	RetryAfter time.Duration
	text       string
}

func (e *Error) Error() string { return e.text }

// Passing reports whether the same request may succeed later.
func (e *Error) Passing() bool {
	return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status == http.StatusRequestTimeout ||
		e.Status >= http.StatusInternalServerError
}

// BadMessage reports whether Discord refused the message itself, so that another might do.
func (e *Error) BadMessage() bool {
	return e.Code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged &&
		(e.Status == http.StatusBadRequest || e.Status == http.StatusRequestEntityTooLarge)
}

func describe(err error) *Error {
	if described, ok := errors.AsType[*Error](err); ok {
		return described
	}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return &Error{Status: http.StatusTooManyRequests, RetryAfter: limited.RetryAfter, text: "rate limited by Discord"}
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure := &Error{Status: refused.Response.StatusCode, text: "HTTP " + refused.Response.Status}
		// Only Discord's own JSON is quoted: a proxy's error page may echo the URL.
		if refused.Message != nil && refused.Message.Code != 0 {
			failure.Code = refused.Message.Code
			failure.text += fmt.Sprintf(" %.400s", strings.Join(strings.Fields(string(refused.ResponseBody)), " "))
		}
		return failure
	}
	if unreachable, ok := errors.AsType[*url.Error](err); ok {
		err = unreachable.Err
	}
	if strings.HasPrefix(err.Error(), "Exceeded Max retries") { // how discordgo words a 502, with the page
		return &Error{Status: http.StatusBadGateway, text: "HTTP 502 Bad Gateway"}
	}
	return &Error{text: err.Error()}
}
