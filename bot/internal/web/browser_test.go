package web_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
)

// sitDown opens the browser first, as that may skip the test.
func sitDown(t testing.TB) (*tab, *seat) {
	p, c := openBrowser(t), newClub(t)
	return p, c.playDaily(c.ann)
}

func (s *seat) byLink(p *tab) {
	p.open(s.link)
	s.browser = evaluate[string](p, `return JSON.parse(localStorage["sudoku:browser"])`)
}

func (s *seat) byActivity(p *tab) {
	run(p, chromedp.Navigate(s.front.URL))
	p.tap("button", "Play here")
	p.see(".given", "")
}

func (s *seat) solveByTouch(p *tab) {
	before := p.taps
	p.tap("#first", "")
	for d := range engine.AllDigits.All() {
		p.tapDigit(d)
		for _, c := range s.empty() {
			if s.Solution[c] == d {
				p.tapCell(c)
			}
		}
	}
	s.Logf("%d empty cells took %d taps", len(s.empty()), p.taps-before)
}

func (s *seat) solveByKeyboard(p *tab) {
	p.tap("#name", "") // gives a frame the focus
	p.press(kb.Home, chromedp.ModifierCtrl)
	for c := range engine.Cell(engine.CellCount) {
		if s.Givens[c] == engine.Blank {
			p.press(s.Solution[c].String())
		}
		if p.press(kb.ArrowRight); c.Column() == 8 {
			p.press("s")
		}
	}
}

func TestADailyIsPlayedToItsPlace(t *testing.T) {
	for name, way := range map[string]struct{ in, solve func(*seat, *tab) }{
		"link and touch":        {(*seat).byLink, (*seat).solveByTouch},
		"link and keyboard":     {(*seat).byLink, (*seat).solveByKeyboard},
		"Activity and touch":    {(*seat).byActivity, (*seat).solveByTouch},
		"Activity and keyboard": {(*seat).byActivity, (*seat).solveByKeyboard},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, s := sitDown(t)
			rival := s.playDaily(s.bob)
			way.in(s, p)
			s.advance(time.Minute)
			rival.solve()
			s.advance(143 * time.Second)
			way.solve(s, p)
			p.see("#finish", "2nd")
			p.see("#time", "3:23")
			wantText(t, s.run(s.ann, "leaderboard", nil).Text(), "Player 1 · 3m 23s", "**2nd** of 2")
			p.tap("#ranking", "")
			p.see(".ranking bdi", "<b>Bob</b> **x**")
			p.see(".ranking .own", "Player 1")
			p.tap("#sheet-close", "")
			p.tap("#card", "")
			p.until(`$("#sheet img")?.naturalWidth`)
		})
	}
}

func TestFiftySevenCellsTakeAtMostSeventyTaps(t *testing.T) {
	t.Parallel()
	const puzzle = "8654..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"
	p, c := openBrowser(t), newClub(t)
	s := c.seat(c.ann, c.run(c.ann, "play", discordtest.Args{"puzzle": puzzle}))
	s.byLink(p)
	s.solveByTouch(p)
	if p.see("#finish", "Solved!"); len(s.empty()) != 57 || p.taps > 70 {
		t.Errorf("%d cells took %d taps", len(s.empty()), p.taps)
	}
}

func TestThePageAndTheChatAreOneGame(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	cells := s.empty()
	s.byLink(p)
	if address := run(p, chromedp.Location()); address != s.pageURL {
		t.Errorf("the address is still %s", address)
	}
	other := p.another()
	s.byLink(other)

	s.typeInChat(cells[0])
	p.hear(cells[0], ": %v", s.Solution[cells[0]])
	other.enter(cells[1], s.Solution[cells[1]])
	p.hear(cells[1], ": %v", s.Solution[cells[1]])
	if shown := gridIn(s.press(s.ann, s.post, "Play").Message); shown[cells[1]] != s.Solution[cells[1]] {
		t.Errorf("the chat shows %v", shown)
	}
	s.press(s.ann, s.board, "Check")
	p.see("#penalty", "+30s")

	t.Log("help names its price before it charges")
	other.tap("#hint", "")
	if other.see("#sheet .primary", "+30s"); s.stored().Penalty != 30 {
		t.Error("the hint was charged before it was confirmed")
	}
	other.tap("#sheet .primary", "")
	other.see("#lesson-more", "+30s")
	p.see("#penalty", "+1m")

	s.press(s.ann, s.run(s.ann, "forget", nil).Message, "Delete everything")
	p.see("#sheet", "Run /play in Discord")
	p.until(`!$(".given") && !JSON.stringify(localStorage).includes(%q)`, s.key)
}

func TestMovesOutlastATunnel(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	cells := s.empty()
	s.byLink(p)
	p.until(`(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" && await caches.match(location.href)`)

	t.Log("two moves arrive, and their answers do not")
	s.deaf.Store(true)
	p.enter(cells[0], s.wrongDigit(cells[0]))
	p.tapDigit(s.Solution[cells[0]])
	lost := s.lostAnswers.Load()
	s.await("the moves to be sent again", func() bool { return s.lostAnswers.Load() >= lost+2 })

	s.tunnel.Store(true)
	s.deaf.Store(false)
	p.enter(cells[1], s.Solution[cells[1]])
	p.enter(cells[2], s.Solution[cells[2]])
	p.tap("#undo", "")
	p.see("#news", "Offline · 5 moves kept")
	run(p, chromedp.Reload())
	p.see("#news", "Offline · 5 moves kept")
	p.hear(cells[1], ": %v", s.Solution[cells[1]])

	t.Log("a second tab, the chat and a restart, all in the tunnel")
	other := p.another()
	other.open(s.pageURL)
	other.enter(cells[3], s.Solution[cells[3]])
	s.typeInChat(cells[4])
	s.start()
	s.tunnel.Store(false)
	var want engine.Grid
	for _, c := range []engine.Cell{cells[0], cells[1], cells[3], cells[4]} {
		want[c] = s.Solution[c]
		p.hear(c, ": %v", want[c])
		other.hear(c, ": %v", want[c])
	}
	other.until(`!$("#news", "Offline") && !JSON.stringify(localStorage).includes("outbox")`)
	if got := s.stored(); got.Entries != want.String() || got.changes() != 5 {
		t.Errorf("the server has %s after %d changes, want %v after 5", got.Entries, got.changes(), want)
	}
}

// practise opens the practice board of a technique.
func (p *tab) practise(topic string) {
	p.tap("#menu", "")
	p.tap(".entry", "Games")
	p.tap(".entry", "Practise a technique")
	p.tap(".entry", topic)
	p.see("#name", topic)
}

func TestMarksColoursAndPreferences(t *testing.T) {
	t.Parallel()
	const puzzle = "...8.1..........435............7.8........1...2..3....6......75..34........2..6.."
	p, c := openBrowser(t), newClub(t)
	s := c.seat(c.ann, c.run(c.ann, "play", discordtest.Args{"puzzle": puzzle}))
	s.byLink(p)

	p.drag(0, 2)
	p.press("2", chromedp.ModifierShift)
	p.press("7", chromedp.ModifierCtrl)
	p.press("4", chromedp.ModifierCtrl, chromedp.ModifierShift)
	p.hear(1, "empty, corner marks 2, centre marks 7, orange")
	p.press("s")
	p.press("7")
	p.hear(1, "empty, corner marks 2, orange")
	p.press("z", chromedp.ModifierCtrl)
	p.hear(1, "centre marks 7, orange")
	p.press("y", chromedp.ModifierCtrl)
	p.hear(11, ": 7")
	p.press("5")
	p.hear(11, ": 5, clashes")
	p.until(`all(".lit").length == 3 && $(".d5", "6 left")`)
	p.press(kb.Delete)
	p.hear(11, ": empty")

	t.Log("a mouse")
	from, to := p.find(cellSelector(27), ""), p.find(cellSelector(29), "")
	run(p, chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
	run(p, chromedp.Click(chromedp.CSS("#corner-mode")))
	run(p, chromedp.Click(chromedp.CSS(".d9")))
	p.hear(28, "corner marks 9")
	run(p, chromedp.Click(chromedp.CSS("#fill")))
	p.hear(0, "corner marks 2, centre marks 2 3 4 7 9, orange")
	run(p, chromedp.Click(chromedp.CSS("#clock")))
	s.await("the marks to be stored", func() bool { return s.stored().Centres[80] != 0 })
	run(p, chromedp.Reload())
	p.hear(0, "corner marks 2, centre marks 2 3 4 7 9, orange")
	p.until(`$("#clock") && !$("#time")`)

	t.Log("a newspaper")
	const newspaper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	p.tap("#menu", "")
	p.tap(".entry", "Games")
	p.tap(".entry", "Empty grid")
	p.see("#facts", "0 givens")
	p.tapCell(0)
	p.press(newspaper)
	p.tap("#play", "")
	p.see("#facts", "51 to go")
	p.hear(80, "given 9")
}

// auditor returns a check that what the tab shows fits each size of screen, and passes axe in both themes.
func (p *tab) auditor() func(screen string) {
	axe := string(must(os.ReadFile(filepath.Join(npmPackage(p, "axe-core"), "axe.min.js"))))
	run(p, chromedp.Evaluate[bool](axe+";true"))
	return func(screen string) {
		p.Helper()
		for _, size := range [][2]int64{{320, 568}, {568, 320}, {740, 360}, {768, 1024}, {1280, 800}, {360, 740}} {
			p.resize(size[0], size[1])
			p.until("innerWidth == %d", size[0])
			if outside := evaluate[string](p, `return all("#board, main button").filter((e) => {
				const box = e.getBoundingClientRect();
				return e.checkVisibility() && (Math.min(box.left, box.top) < 0 || box.right > innerWidth || box.bottom > innerHeight || Math.min(box.width, box.height) < 24);
			}).map((e) => e.id || e.className).join()`); outside != "" {
				p.Errorf("%s at %v: off the screen or too small: %s", screen, size, outside)
			}
		}
		for _, scheme := range []string{"light", "dark"} {
			p.prefer(scheme)
			if found := evaluate[string](p, `const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
				return violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html + n.failureSummary)).join("\n")`); found != "" {
				p.Errorf("%s, %s: %s", screen, scheme, found)
			}
		}
	}
}

func TestEveryScreenFitsAndPassesAxe(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.byLink(p)
	audit := p.auditor()
	p.until(`all("[role=grid] > [role=row] > [role=gridcell]").length == 81`)
	p.enter(s.empty()[0], s.wrongDigit(s.empty()[0]))
	p.tap("#corner-mode", "")
	p.enter(s.empty()[1], 4)
	p.tap("#check", "")
	audit("a price")
	p.tap("#sheet .primary", "")
	p.see("#news", "1 wrong digit")
	audit("a game")

	p.practise("X-Cycle")
	p.tap("#hint", "")
	p.tap("#lesson-more", "")
	p.see("#lesson-back", "")
	p.tap("#link-next", "")
	p.until(`$("#link-place", "Link 1 of") && all("#overlay .link").length == 1`)
	p.see("#lesson-text", ", then ")
	p.tap("#link-next", "")
	p.until(`$("#link-place", "Link 2 of") && all("#overlay .link").length == 2`)
	audit("a chain")

	p.practise("Finned X-Wing")
	p.tap("#hint", "")
	p.tap("#lesson-more", "")
	p.until(`all("#overlay .fin").length > 0`)
	p.practise("Empty Rectangle")
	p.tap("#hint", "")
	p.tap("#lesson-more", "")
	p.until(`all("#overlay .group").length > 0 && all("#overlay .strong").length == 2 && all("#overlay .weak").length == 1`)
	p.practise("ALS-XZ")
	p.tap("#hint", "")
	p.tap("#lesson-more", "")
	p.until(`$("#overlay .letter", "A") && all("#overlay .set").length == all("#overlay .letter").length`)
	p.tap("#link-next", "")
	p.see("#link-place", "Link 1 of")
	audit("a set")

	p.tap("#menu", "")
	p.tap(".entry", "Give up")
	p.tap(".danger", "")
	p.see("#finish", "You gave up")
	audit("the finish")
	p.tap("#steps", "")
	p.see("#lesson-text", "")
}

func TestTheStandInHostSuitsDiscordsOwnSDK(t *testing.T) {
	t.Parallel()
	sdk := npmPackage(t, "@discord/embedded-app-sdk")
	p, s := sitDown(t)
	s.mux.Handle("GET /sdk/", http.StripPrefix("/sdk/", http.FileServer(http.Dir(filepath.Join(sdk, "output")))))
	s.mux.HandleFunc("GET /board/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><body><script type="module">
			import { DiscordSDK } from "/sdk/index.mjs";
			const sdk = new DiscordSDK("%v", { disableConsoleLogOverride: true });
			await sdk.ready();
			const { code } = await sdk.commands.authorize({ client_id: sdk.clientId, response_type: "code", prompt: "none", scope: ["identify"] });
			const admitted = await (await fetch("api/activity", { method: "POST", body: JSON.stringify({ code, instance: sdk.instanceId }) })).json();
			const { user } = await sdk.commands.authenticate({ access_token: admitted.accessToken });
			const refused = await sdk.commands.authenticate({ access_token: "stale" }).catch((error) => error.code);
			document.body.textContent = [user.id, sdk.guildId, admitted.game, refused].join();
			window.sdk = sdk;
			</script>`, s.discord.Bot().ID)
	})
	run(p, chromedp.Navigate(s.front.URL))
	p.tap("button", "Play here")
	p.see("body", strings.Join([]string{s.ann.User.ID.String(), s.ann.Channel.Guild.ID.String(), s.game, "4000"}, ","))
	evaluate[bool](p, `page.defaultView.sdk.close(1000, "Done"); return true`)
	p.until(`page == document`)
}
