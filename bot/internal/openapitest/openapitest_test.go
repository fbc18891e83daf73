package openapitest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// failures is a test that keeps its errors instead of failing.
type failures struct {
	testing.TB
	messages []string
}

func (f *failures) Errorf(format string, args ...any) {
	f.messages = append(f.messages, fmt.Sprintf(format, args...))
}

func TestCheckTellsGoodRequestsFromBad(t *testing.T) {
	if os.Getenv(sharedVariable) == "" {
		t.Skip(sharedVariable + " is not set")
	}
	const callback, original = "/interactions/1/token/callback", "/webhooks/1/token/messages/@original"
	for _, c := range []struct{ method, path, body, complaint string }{
		{"GET", "/gateway/bot", "", ""},
		{"GET", "/nowhere", "", "no such operation"},
		{"DELETE", "/gateway", "", "no such operation"},
		{"POST", "/channels/1/messages", `{"content":"hi","nonce":"a","enforce_nonce":true}`, ""},
		{"POST", "/channels/1/messages", `{"content":7}`, "/content"},
		{"POST", "/channels/1/messages", `{"attachments":[{"description":"no ID"}]}`, "/attachments/0"},
		{"POST", callback, `{"type":5,"data":{"flags":64}}`, ""},
		{"POST", callback, `{"type":9,"data":{"custom_id":"a"}}`, "title"},
		{"PATCH", original, `{"embeds":[{"title":"hi"}]}`, ""},
		{"PATCH", original, `{"embeds":[{"color":-1}]}`, "/embeds/0/color"},
		{"PUT", "/applications/1/commands", `[{"name":"help","description":"Help"}]`, ""},
		{"PUT", "/applications/1/commands", `[{"name":"a","default_member_permissions":"32"}]`, ""},
		{"PUT", "/applications/1/commands", `[{"name":"a","default_member_permissions":"all"}]`, "/0/default_member_permissions"},
		{"PUT", "/applications/1/commands", `[{"name":""}]`, "/0/name"},
	} {
		f := &failures{TB: t}
		Check(f, []discordtest.Request{{Method: c.method, Path: c.path, Body: []byte(c.body)}})
		got := strings.Join(f.messages, "\n")
		if (got == "") != (c.complaint == "") || !strings.Contains(got, c.complaint) {
			t.Errorf("%s %s %s: got %q, want a complaint about %q", c.method, c.path, c.body, got, c.complaint)
		}
	}
}
