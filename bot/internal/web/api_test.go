package web_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
)

func placing(c engine.Cell, d engine.Digit) string {
	return fmt.Sprintf(`{"kind":"play","moves":[[0,%d,%d]]}`, c, d)
}

func batch(writer string, first int, strokes ...string) string {
	return fmt.Sprintf(`{"writer":%q,"first":%d,"cursor":"","strokes":[%s]}`, writer, first, strings.Join(strokes, ","))
}

func (s *seat) solve() string {
	var strokes []string
	for _, c := range s.empty() {
		strokes = append(strokes, placing(c, s.Solution[c]))
	}
	return s.ask("POST", "/strokes", batch("solver", 1, strokes...))
}

func (c *club) wantStatus(got answer, status int, wanted ...string) {
	c.Helper()
	if got.status != status {
		c.Errorf("got %d %s, want %d", got.status, got.body, status)
	}
	wantText(c, got.body, wanted...)
}

func TestARepeatedBatchChangesNothingEvenAfterARestart(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	a, b := s.empty()[0], s.empty()[1]
	first := batch("phone", 1, placing(a, 1), placing(b, 2), `{"kind":"undo","target":"phone:2"}`)
	s.ask("POST", "/strokes", first)
	s.ask("POST", "/strokes", batch("laptop", 1, placing(a, 3)))
	c.start()
	s.ask("POST", "/strokes", first)
	s.ask("POST", "/strokes", first)
	if got := s.stored(); got.entry(a) != 3 || got.entry(b) != engine.Blank || got.changes() != 2 {
		t.Errorf("got %s after %d changes", got.Entries, got.changes())
	}
}

func TestMovesForAGameThatHasEndedAreAnsweredWithItsFinish(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	c.advance(time.Minute)
	first := s.solve()
	c.advance(time.Minute)
	if again := s.solve(); again != first || !strings.Contains(first, `"solved":true`) {
		t.Errorf("a solve was answered\n%s\nand its repeat\n%s", first, again)
	}
}

func TestOnlyPaidHelpTellsRightFromWrong(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	cell := s.empty()[0]
	varying := regexp.MustCompile(`"(entries|events|cursor)":("[^"]*"|\[\{.*?\}\])`)
	right := s.ask("POST", "/strokes", batch("page", 1, placing(cell, s.Solution[cell])))
	wrong := s.ask("POST", "/strokes", batch("page", 2, placing(cell, s.wrongDigit(cell))))
	if varying.ReplaceAllString(right, "") != varying.ReplaceAllString(wrong, "") || strings.Contains(right, s.Solution.String()) {
		t.Errorf("a right digit is answered\n%s\nand a wrong one\n%s", right, wrong)
	}
	for _, afterwards := range []string{"/steps", "/card"} {
		c.wantStatus(c.request(s.key, "GET", "api/games/"+s.game+afterwards, ""), http.StatusConflict)
	}

	var mistakes engine.Grid
	mistakes[cell] = s.wrongDigit(cell)
	for range 2 {
		if wantText(t, s.ask("POST", "/check", ""), mistakes.String()); s.stored().Penalty != 60 {
			t.Errorf("a check that found one mistake cost %d s", s.stored().Penalty)
		}
	}

	s.ask("POST", "/strokes", batch("page", 3, placing(cell, engine.Blank)))
	type lesson struct {
		ID    string
		Pages []struct{ Grade int }
	}
	hint := decode[lesson](s.ask("POST", "/hint", ""))
	for grade := 1; grade <= 3; grade++ {
		hint = decode[lesson](c.request(s.key, "POST", "api/hints/"+hint.ID, fmt.Sprintf(`{"grade":%d}`, grade)).body)
		if top, penalty := hint.Pages[len(hint.Pages)-1].Grade, s.stored().Penalty; top != grade || penalty != 60+30*grade {
			t.Errorf("asking for grade %d gave grade %d, at %d s in all", grade, top, penalty)
		}
	}
	wantText(t, s.ask("POST", "/giveup", ""), s.Solution.String())
}

func TestASessionActsForOnePersonOnly(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.playDaily(c.ann), c.playDaily(c.bob)
	hint := decode[struct{ ID string }](ann.ask("POST", "/hint", ""))
	before := ann.ask("GET", "", "")
	for route, body := range map[string]string{
		"GET games/ID": "", "GET games/ID/card": "", "GET games/ID/steps": "", "GET ranking?game=ID": "",
		"POST games/ID/check": "", "POST games/ID/giveup": "", "POST games/ID/hint": "",
		"POST games/ID/strokes": batch("page", 1, placing(ann.empty()[0], 1)),
		"POST games":            `{"kind":"resume","text":"ID"}`,
		"POST hints/" + hint.ID: `{"grade":3}`,
	} {
		method, path, _ := strings.Cut(strings.Replace(route, "ID", ann.game, 1), " ")
		body = strings.Replace(body, "ID", ann.game, 1)
		if got := c.request(bob.key, method, "api/"+path, body); got.status != http.StatusGone && got.status != http.StatusConflict {
			t.Errorf("%s with another's key: %d %s", route, got.status, got.body)
		}
		c.wantStatus(c.request("", method, "api/"+path, body), http.StatusUnauthorized)
	}
	if after := ann.ask("GET", "", ""); after != before {
		t.Errorf("the game changed to %s", after)
	}
}

func TestALinkEnds(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	forget := func(button string) func(*seat) {
		return func(s *seat) { c.press(s.player, c.run(s.player, "forget", nil).Message, button) }
	}
	bystander := c.playDaily(c.bob)
	for _, end := range []func(*seat){
		func(s *seat) { c.wantStatus(c.request(s.key, "DELETE", "api/sessions", ""), http.StatusOK) },
		forget("Only end my board links"),
		forget("Delete everything"),
		func(s *seat) {
			c.advance(7*24*time.Hour - time.Second)
			s.stored()
			bystander.stored()
			c.advance(time.Second)
		},
	} {
		s := c.playDaily(c.ann)
		s.stored()
		end(s)
		c.wantStatus(c.request(s.key, "GET", "api/games", ""), http.StatusUnauthorized, "Run /play")
	}
}

func TestNoKeyIsStoredOrLogged(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	s.solve()
	c.stop()
	kept := c.log.String()
	for _, file := range must(filepath.Glob(c.database + "*")) {
		kept += string(must(os.ReadFile(file)))
	}
	if sent, _, _ := strings.Cut(s.link, "#"); len(s.key) < 26 || strings.Contains(sent+kept, s.key) || strings.Contains(kept, c.discord.ClientSecret()) {
		t.Errorf("the key of %s is short, or it or the client secret was kept", s.link)
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	good, path := placing(s.empty()[0], 1), "api/games/"+s.game+"/strokes"
	for _, body := range []string{
		"", "{", "[]", batch("", 1, good), batch("page", 0, good), batch(strings.Repeat("w", 33), 1, good),
		batch("page", 1, good, placing(81, 1)), batch("page", 1, good, placing(0, 10)), batch("page", 1, good, `{"kind":"solve"}`),
		batch("page", 1, good, `{"kind":"undo","target":"page"}`), batch("page", 1, `{"kind":"start"}`), batch("0", 1, good), batch("page", 1, strings.Repeat(good+",", 100)+good),
	} {
		c.wantStatus(c.request(s.key, "POST", path, body), http.StatusBadRequest)
	}
	c.wantStatus(c.request(s.key, "POST", path, strings.Repeat(" ", 64<<10)+batch("page", 1, good)), http.StatusRequestEntityTooLarge, "64 KiB")
	c.wantStatus(c.request(s.key, "POST", "api/games", `{"kind":"paste","text":"123"}`), http.StatusConflict, "81")
	if got := s.stored(); len(got.Events) > 0 {
		t.Errorf("got %s", got.Entries)
	}

	var got answer
	for first := 1; first < 10_000 && got.status != http.StatusTooManyRequests; first += 100 {
		got = c.request(s.key, "POST", path, batch("page", first, strings.Repeat(good+",", 99)+good))
	}
	c.wantStatus(got, http.StatusTooManyRequests, "wait")
	c.playDaily(c.bob).stored()
}

func TestOnePersonHasTenLiveBoards(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	if err := c.follow("", "unknown"); !websocket.IsCloseError(err, 4000) {
		t.Errorf("with an unknown key: %v", err)
	}
	for n := 1; n <= 11; n++ {
		if err := c.follow("", s.key); websocket.IsCloseError(err, 4000) != (n == 11) {
			t.Errorf("board %d: %v", n, err)
		}
	}
}

func TestTheActivitysUserComesFromDiscord(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	instance := c.press(c.ann, s.board, "Play here").Instance
	signIn := func(code, instance string) answer {
		return c.request("", "POST", "api/activity", fmt.Sprintf(`{"code":%q,"instance":%q,"user":"%v"}`, code, instance, c.bob.User.ID))
	}
	code := c.ann.User.Authorize()
	admitted := decode[struct{ Key, Game string }](signIn(code, instance).body)
	c.wantStatus(c.request(admitted.Key, "GET", "api/games/"+admitted.Game, ""), http.StatusOK, s.Givens.String(), c.ann.User.ID.String())

	c.wantStatus(signIn(code, instance), http.StatusForbidden)
	c.wantStatus(signIn(c.bob.User.Authorize(), instance), http.StatusForbidden)
	c.wantStatus(signIn(c.ann.User.Authorize(), "ended"), http.StatusForbidden)
	c.wantStatus(signIn(c.ann.User.Authorize(), "a/b"), http.StatusForbidden)
}

func TestARefusedLaunchFallsBackToTheLink(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	c.discord.RefuseLaunches()
	reply := c.press(c.ann, s.board, "Play here")
	if button := reply.Control("Open board"); reply.Instance != "" || !reply.Private() || button == nil || button.URL != s.link {
		t.Errorf("got %+v", reply)
	}
}

func TestWithoutTheSecretThereIsOnlyTheLink(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	before := c.playDaily(c.ann)
	c.settings.Web.ClientSecret = ""
	c.start()
	if c.playDaily(c.ann).board.Control("Play here") != nil || c.press(c.ann, before.board, "Play here").Control("Open board") == nil {
		t.Error("the Activity is still offered, or its old button leads nowhere")
	}
	c.wantStatus(c.request("", "POST", "api/activity", "{}"), http.StatusNotFound)
	wantText(t, c.request("", "GET", "?frame_id=1", "").header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
}

func TestNoPublicMessageHasALink(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	c.advance(time.Minute)
	s.solve()
	c.press(c.ann, c.press(c.ann, c.post, "Play").Message, "Share")
	c.run(c.ann, "generate", discordtest.Args{"level": "easy"})
	for _, m := range c.bob.Messages() {
		if m.Control("Open board") != nil {
			t.Errorf("others see a link on:\n%s", m.Text())
		}
	}
}

func TestThePageIsSmallAndSealed(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	page := c.request("", "GET", "", "")
	wantText(t, page.header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';", "connect-src 'self';", "frame-ancestors 'none'")
	wantText(t, page.header.Get("Referrer-Policy"), "no-referrer")
	for _, tag := range words.Languages {
		t.Run(tag.String(), func(t *testing.T) { c.weigh(t, page, tag.String()) })
	}
}

// weigh fetches every file that the page names, in a language.
func (c *club) weigh(t *testing.T, page answer, language string) {
	paths := map[string]bool{"": true, "worker.js": true}
	for _, match := range regexp.MustCompile(`(?:href|src)="(.*?)"`).FindAllStringSubmatch(page.body, -1) {
		paths[match[1]] = true
	}
	size, first, imports := 0, 0, 0
	for path := range paths {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, c.pageURL+path, nil))
		request.Header.Set("Accept-Encoding", "gzip")
		request.Header.Set("Accept-Language", language)
		response, err := c.front.Client().Do(request)
		must(0, err)
		zipped := must(io.ReadAll(response.Body))
		response.Body.Close()
		if size += len(zipped); strings.Count(path, "/") < 2 { // a part has a folder of its own
			first += len(zipped)
		}
		for _, imported := range regexp.MustCompile(`\b(?:import|from)"(\..*?)"`).FindAllSubmatch(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(zipped))))), -1) {
			if imports++; !paths[filepath.ToSlash(filepath.Join(path, "..", string(imported[1])))] {
				t.Errorf("%s imports %s, which is not counted", path, imported[1])
			}
		}
	}
	if imports == 0 {
		t.Error("no script has an import as the minifier writes it")
	}
	if t.Logf("%d files, %d bytes compressed, %d of them at first", len(paths), size, first); first > 60_000 || size > 80_000 {
		t.Error("that is over 60 kB at first, or 80 kB with every part")
	}
}

func TestThePageOpensAndFinishesAGameOnAnyTrack(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	c.run(c.ann, "setup", discordtest.Args{"channel": c.ann.Channel, "track": "Experts", "time": "00:00", "level": "hard"})
	post := must(c.ann.Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil && m.ID > c.post.ID }))
	c.run(c.ann, "daily", nil) // which waits for the post to be recorded
	c.wantStatus(c.request(s.key, "GET", "api/games", ""), http.StatusOK, `"tracks":["Daily","Experts"]`)
	c.wantStatus(c.request(s.key, "POST", "api/games", `{"kind":"daily","text":"Experts"}`), http.StatusOK, "Hard")
	c.wantStatus(c.request(s.key, "GET", "api/games", ""), http.StatusOK, `"left":"Experts · `)
	wantText(t, c.run(c.ann, "play", nil).Text(), "Hard**\nExperts · ")
	c.advance(5 * time.Minute)
	c.seat(c.ann, c.press(c.ann, post, "Play")).solve()
	wantText(t, c.run(c.ann, "leaderboard", discordtest.Args{"track": "Experts"}).Text(), "🥇", "60 points")
	c.wantStatus(c.request(s.key, "GET", "api/ranking?track=Experts", ""), http.StatusOK, `"own":true`)
	c.wantStatus(c.request(s.key, "GET", "api/ranking", ""), http.StatusOK, `"lines":[]`)
}
