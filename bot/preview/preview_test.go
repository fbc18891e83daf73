package preview_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/preview"
)

func start(t *testing.T) (*discordtest.Server, *preview.Page) {
	discord, err := discordtest.Start(discordtest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)
	return discord, preview.New(discord)
}

func TestPageAnswersOnlyItself(t *testing.T) {
	_, page := start(t)
	for _, c := range []struct {
		method, url, header, value string
		want                       int
	}{
		{"GET", "http://127.0.0.1:8080/", "", "", http.StatusOK},
		{"GET", "http://localhost:8080/app.js", "", "", http.StatusOK},
		{"GET", "http://[::1]:8080/api/view", "", "", http.StatusOK},
		{"GET", "http://other.example:8080/api/view", "", "", http.StatusForbidden},
		{"GET", "http://127.0.0.1.other.example/", "", "", http.StatusForbidden},
		{"POST", "http://127.0.0.1:8080/api/run", "Origin", "http://other.example", http.StatusForbidden},
		{"POST", "http://127.0.0.1:8080/api/run", "Origin", "http://127.0.0.1:9090", http.StatusForbidden},
		{"POST", "http://127.0.0.1:8080/api/run", "Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		{"GET", "http://127.0.0.1:8080/api/run", "", "", http.StatusNotFound},
	} {
		request, response := httptest.NewRequest(c.method, c.url, nil), httptest.NewRecorder()
		request.Header.Set(c.header, c.value)
		page.ServeHTTP(response, request)
		if response.Code != c.want {
			t.Errorf("%v: got status %d", c, response.Code)
		}
	}
}

func TestBadActionsNameTheirCause(t *testing.T) {
	_, page := start(t)
	for _, c := range []struct{ path, body, want string }{
		{"run?player=1", "{}", "no player"},
		{"run?channel=1", "{}", "no channel"},
		{"run", "{", "read the action"},
		{"dance", "{}", "no action"},
		{"submit", `{"control":"old"}`, "no longer open"},
	} {
		response := httptest.NewRecorder()
		page.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+c.path, strings.NewReader(c.body)))
		if response.Code != http.StatusBadRequest || !strings.Contains(response.Body.String(), c.want) {
			t.Errorf("%v: got %d %s", c, response.Code, response.Body)
		}
	}
}

func TestOnlyTheAdminIsOfferedAdminCommands(t *testing.T) {
	discord, page := start(t)
	request, _ := http.NewRequest(http.MethodPut, fmt.Sprintf("%s/applications/%s/commands", discord.APIURL(), discord.Bot().ID),
		strings.NewReader(`[{"name":"setup","description":"d","default_member_permissions":"32"}]`))
	request.Header = http.Header{"Authorization": {"Bot " + discord.Token()}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()

	view := func(player string) (screen struct{ Users, Commands []struct{ ID string } }) {
		response := httptest.NewRecorder()
		page.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://localhost/api/view?player="+player, nil))
		if err := json.Unmarshal(response.Body.Bytes(), &screen); err != nil {
			t.Fatal(err)
		}
		return screen
	}
	var offered []int
	for _, user := range view("").Users {
		offered = append(offered, len(view(user.ID).Commands))
	}
	if got := fmt.Sprint(offered); got != "[1 0 0]" {
		t.Errorf("commands offered to each player: %s, want [1 0 0]", got)
	}
}
