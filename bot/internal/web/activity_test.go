package web_test

import (
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func (c *club) signIn(p discordtest.Player, instance string) answer {
	return c.request("", "POST", "api/activity", fmt.Sprintf(`{"code":%q,"instance":%q}`, p.User.Authorize(), instance))
}

func TestPlayHereOpensTheGameThroughAUserInstall(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	elsewhere := c.discord.AddGuild("Without the bot")
	elsewhere.RemoveBot()
	c.ann.User.AddApp()
	ann := elsewhere.Join(c.ann.User, 0).In(elsewhere.AddChannel("chat"))
	s := c.playPasted(ann, newspaperPuzzle)
	admitted := decode[struct{ Key, Game string }](c.signIn(ann, c.press(ann, s.board, "Play here").Instance).body)
	if admitted.Game != s.game {
		t.Errorf("the Activity opens game %q, want %s", admitted.Game, s.game)
	}
	c.wantStatus(c.request(admitted.Key, "GET", "api/games/"+s.game, ""), http.StatusOK, newspaperPuzzle)
}

func TestTheActivityOffersItsOwnChannelsBoard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	_, seats := c.invite(c.ann)
	type admission struct {
		Key, Game string
		Offered   bool
	}
	daily := c.playDaily(c.bob)
	here := decode[admission](c.signIn(c.bob, c.press(c.bob, daily.board, "Play here").Instance).body)
	if here.Game != daily.game || !here.Offered {
		t.Errorf("Bob is admitted as %+v, want his daily and an offer", here)
	}
	c.wantStatus(c.request(here.Key, "GET", "api/games", ""), http.StatusOK, `"offer":{"id":"`+seats[0].game)

	away := c.newcomer("Cy").User.In(c.ann.Channel.Guild.Channels()[1])
	there := decode[admission](c.signIn(away, must(away.OpenActivity()).Instance).body)
	c.wantStatus(c.request(there.Key, "GET", "api/games", ""), http.StatusOK, `"offer":null`)
	c.wantStatus(c.request(there.Key, "POST", "api/games", `{"kind":"join","text":"`+seats[0].game+`"}`), http.StatusConflict)
	c.wantStatus(c.request(there.Key, "POST", "api/games", `{"kind":"together","text":"fiendish"}`), http.StatusBadRequest)
}

func TestASignInPassesOnDiscordsTrouble(t *testing.T) {
	for _, route := range []string{discordtest.TokenRoute, discordtest.UserRoute, discordtest.InstanceRoute} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			c := newClub(t)
			instance := c.press(c.ann, c.playDaily(c.ann).board, "Play here").Instance
			signInWith := func(fault discordtest.Fault) answer {
				c.discord.SetFaults(func(a discordtest.Arrival) discordtest.Fault {
					return map[string]discordtest.Fault{route: fault}[a.Route]
				})
				return c.signIn(c.ann, instance)
			}
			c.wantStatus(signInWith(discordtest.Fault{Status: http.StatusBadGateway}), http.StatusServiceUnavailable, "Try again")
			got := signInWith(discordtest.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
			if c.wantStatus(got, http.StatusTooManyRequests, "Try again in"); got.header.Get("Retry-After") == "" {
				t.Error("it does not say how long to wait")
			}
		})
	}
}

func TestTryAgainGreetsDiscordAnewAfterAClose(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	var refusing atomic.Bool
	refusing.Store(true)
	s.mux.HandleFunc("POST /board/api/activity", func(w http.ResponseWriter, r *http.Request) {
		if refusing.Load() {
			http.Error(w, `{"message":"Not yet."}`, http.StatusServiceUnavailable)
			return
		}
		s.preview.ServeHTTP(w, r)
	})
	run(p, chromedp.Navigate(s.front.URL))
	p.tap("button", "Play here")
	p.see("#sheet", "Not yet.")
	refusing.Store(false)
	evaluate[bool](p, `const heard = new Promise((done) => page.defaultView.addEventListener("message", done));
		[...document.querySelectorAll("button")].find((b) => b.textContent == "Drop the connection").click();
		await heard;
		return true`)
	p.tap("#sheet .primary", "Try again")
	p.see(".given", "")
}

func TestACardIsSavedFromOutsideDiscordsFrame(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.byActivity(p)
	s.advance(5 * time.Minute)
	s.solve()
	p.tap("#card", "")
	p.tap("#sheet .primary", "Save the picture")
	address := *awaitValue[string](p, `return document.querySelector("dialog dialog a")?.href ?? null`)
	path := strings.TrimPrefix(address, s.pageURL)
	if _, err := png.Decode(strings.NewReader(s.request("", "GET", path, "").body)); err != nil {
		t.Errorf("%s is no picture: %v", address, err)
	}
	s.wantStatus(s.request("", "GET", strings.Replace(path, "?", "x?", 1), ""), http.StatusNotFound)
	s.wantStatus(s.request(s.key, "DELETE", "api/sessions", ""), http.StatusOK)
	s.wantStatus(s.request("", "GET", path, ""), http.StatusUnauthorized)
	s.advance(10 * time.Minute)
	s.wantStatus(s.request("", "GET", path, ""), http.StatusNotFound, "expired")
}
