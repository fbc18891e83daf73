package web_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/words"
)

func (c *club) requestIn(accepted, path string) answer {
	request := must(http.NewRequestWithContext(c.Context(), http.MethodGet, c.pageURL+path, nil))
	request.Header.Set("Accept-Language", accepted)
	response, err := c.front.Client().Do(request)
	must(0, err)
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

func TestThePageComesInTheBrowsersLanguageAlone(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for accepted, want := range map[string]string{
		"": "en", "de-AT,de;q=0.9,en;q=0.8": "de", "en-GB,de;q=0.5": "en", "es-419": "es", "pt-PT": "pt-BR", "it, fr;q=0.7, en;q=0.3": "fr",
		"en;q=0.2, ja": "ja", "de;q=0": "en", "ko": "en", "gl": "en", "*": "en", ";;=": "en",
	} {
		page := c.requestIn(accepted, "")
		wantText(t, page.body, `<html lang="`+want+`">`)
		if page.header.Get("Content-Language") != want || !slices.Contains(page.header.Values("Vary"), "Accept-Language") {
			t.Errorf("%q is answered with %v", accepted, page.header)
		}
		for _, tag := range words.Languages {
			if has := strings.Contains(page.body, words.English.For(tag.String()).Say("page.help.checking")); has != (tag.String() == want) {
				t.Errorf("the page for %q has the words of %v: %v", accepted, tag, has)
			}
		}
		if got := decode[struct{ Message string }](c.requestIn(accepted, "api/games").body); got.Message != words.English.For(want).Say("site.dead-link") {
			t.Errorf("%q is refused with %q", accepted, got.Message)
		}
	}
}

func (p *tab) speak(accepted string) {
	send(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chrome", AcceptLanguage: accepted})
}

func TestTheCopyForUseOfflineFollowsTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	const kept = `(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" && (await caches.keys()).length == 1 &&
		(await caches.match(location.href, { ignoreVary: true }))?.headers.get("Content-Language") == %q`
	s.byLink(p)
	p.until(kept, "en")
	p.speak("de-DE")
	run(p, chromedp.Reload())
	p.until(kept, "de")
	s.tunnel.Store(true)
	run(p, chromedp.Reload())
	p.see("#undo", words.English.For("de").Say("page.pad.undo"))
}

func TestTheActivitySpeaksThePlayersLanguageInDiscord(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	japanese := words.English.For("ja")
	p.speak("de")
	s.ann.User.SetLocale("ja")
	s.byActivity(p)
	p.until(`page.documentElement.lang == "ja"`)
	p.see("#undo", japanese.Say("page.pad.undo"))
	p.see("#name", japanese.Say("title.daily", "Number", 369))
	p.enter(s.empty()[0], s.Solution[s.empty()[0]])
	s.await("the move", func() bool { return s.stored().changes() == 1 })
}
