package sudokupad_test

import (
	"errors"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/sudokupad"
	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

func TestAnswersAreRememberedForAsLongAsTheyHold(t *testing.T) {
	pad := padtest.Start()
	defer pad.Close()
	var now time.Time
	client := sudokupad.New(pad.URL, time.Minute, func() time.Time { return now })
	for i, step := range []struct {
		later time.Duration
		name  string
		cause engine.Cause
		asks  bool
	}{
		{time.Hour, "killer", "", true},
		{23 * time.Hour, "killer", "", false},
		{time.Hour, "killer", "", true},
		{0, "nothing", sudokupad.CauseNotFound, true},
		{0, "nothing", sudokupad.CauseNotFound, false},
		{time.Minute, "nothing", sudokupad.CauseNotFound, true},
		{0, "down", sudokupad.CauseUnreachable, true},
		{0, "down", sudokupad.CauseUnreachable, true},
		{0, "moved", sudokupad.CauseUnreachable, true},
		{0, "huge", engine.CauseTooLarge, true},
	} {
		now = now.Add(step.later)
		_, err := notation.Read("sudokupad.app/" + step.name)
		link, _ := errors.AsType[*notation.ShortLink](err)
		before, cause := len(pad.Asked()), engine.Cause("")
		_, err = client.Fetch(t.Context(), link)
		if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
			cause = refusal.Cause
		}
		if asked := pad.Asked()[before:]; cause != step.cause || len(asked) > 1 || len(asked) == 1 != step.asks {
			t.Errorf("step %d, %s: %v after asking for %q", i, step.name, err, asked)
		}
	}
}
