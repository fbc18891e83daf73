package web_test

import (
	"crypto/tls"
	"fmt"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/coachtest"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestTheMainJourneysInFirefox(t *testing.T) {
	t.Parallel()
	makeJourneys(t, startFirefox(t), "touch")
}

// WebKitGTK's driver cannot touch.
func TestTheMainJourneysInWebKit(t *testing.T) {
	t.Parallel()
	makeJourneys(t, startWebKit(t), "mouse")
}

// makeJourneys makes only those that depend on the network behind Caddy, unless SUDOKUBOT_LONG is set.
func makeJourneys(t *testing.T, drive driver, pointer string) {
	for _, way := range []struct{ name, path, recipe string }{
		{name: "directly"},
		{"behind Caddy", "/", "reverse_proxy %v"},
		{"under a path", "/sudoku/", "handle_path /sudoku/* {\nreverse_proxy %v\n}"},
	} {
		t.Run(way.name, func(t *testing.T) {
			w, c := &window{t, drive, pointer}, newClub(t)
			w.resize(375, 700)
			setOffline := c.tunnel.Store
			if way.recipe != "" {
				setOffline = c.behindCaddy(way.path, way.recipe)
			}
			w.shareABoardThroughATunnel(c, setOffline)
			if way.recipe == "" || os.Getenv("SUDOKUBOT_LONG") != "" {
				w.playADaily(c)
				w.playAVariant(c)
				w.reviewASolve(c)
				w.answerADrill(c)
			}
			if way.recipe == "" {
				w.playInTheActivity(c)
			}
			w.open("about:blank")
		})
	}
}

// behindCaddy gives the board an HTTPS address, as docs/operating.md does, and returns a switch that stops Caddy.
func (c *club) behindCaddy(path, recipe string) (setOffline func(bool)) {
	needPrograms(c, "caddy")
	home, address := c.TempDir(), "127.0.0.1:"+freePort()
	c.settings.Web.PublicURL = "https://" + address + path
	c.start()
	const options = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\ngrace_period 1ms\n}\n"
	file := writeUnder(home, "Caddyfile", fmt.Sprintf(options+"%s {\n"+recipe+"\n}\n", address, boardAddress{c}))
	var stop func()
	setOffline = func(offline bool) {
		if offline {
			stop()
			return
		}
		stop = launch(c, home, exec.Command("caddy", "run", "--config", file))
		c.await("Caddy's certificate", func() bool {
			conn, err := tls.DialWithDialer(&net.Dialer{Timeout: patience}, "tcp", address, &tls.Config{InsecureSkipVerify: true})
			return err == nil && conn.Close() == nil
		})
	}
	setOffline(false)
	return setOffline
}

func (w *window) shareABoardThroughATunnel(c *club, setOffline func(bool)) {
	_, seats := c.invite(c.ann, c.newcomer("Cy"))
	ann, cy := seats[0], seats[1]
	cells, right := ann.empty(), ann.Solution
	w.open(ann.link)
	w.see("#party", "Cy")
	cy.typeInChat(cells[0])
	w.hear(cells[0], ": %v, by Cy", right[cells[0]])
	w.until(`!$("#lagging") && await new Promise((opened) => Object.assign(new WebSocket(new URL("api/live", location.href)), {
		onopen: ({ target }) => opened(!target.close()), onerror: () => opened(false),
	}))`)

	w.until(`(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" &&
		(await Promise.all([location, ...all("link")].map(({ href }) => caches.match(href)))).every(Boolean)`)
	setOffline(true)
	w.enter(cells[1], right[cells[1]])
	w.see("#news", "Offline · 1 move kept")
	w.reload()
	w.until(`$("#news", "Offline · 1 move kept") && $("#party", "Cy")`)
	w.inspect("a shared board")
	setOffline(false)
	c.await("the move to arrive", func() bool { return cy.stored().entry(cells[1]) == right[cells[1]] })
}

func (w *window) playADaily(c *club) {
	s := c.playDaily(c.bob)
	cells := s.empty()
	w.open(s.link)
	w.see(".given", "")
	first := cells[0] - cells[0]%9
	w.stroke(w.reach(cellSelector(first), ""), w.reach(cellSelector(first+8), ""))
	w.until(`all("[aria-selected=true]").length == 9`)
	w.press(shiftKey + "2")
	w.tap("#centre-mode", "")
	w.tap(".key.d7", "")
	w.tap("#colour-mode", "")
	w.tap(".key.d4", "")
	w.hear(cells[0], "empty, corner marks 2, centre marks 7, orange")
	w.inspect("marks")
	w.tap("#undo", "")
	w.hear(cells[0], "centre marks 7")
	w.tap("#digit-mode", "")
	w.tap(cellSelector(cells[1]), "")
	w.press(leftKey)
	w.until(`cell(%d).ariaSelected == "false"`, cells[1])
	w.press(rightKey)
	w.press(s.wrongDigit(cells[1]).String())
	w.press(deleteKey)
	w.press(controlKey + "z")
	w.tap("#check", "")
	w.tap("#sheet .primary", "+30s")
	w.see("#news", "1 wrong digit")
	w.inspect("a check")

	s.typeInChat(cells[1])
	w.hear(cells[1], ": %v", s.Solution[cells[1]])
	w.tap("#hint", "")
	w.tap("#sheet .primary", "+30s")
	w.see("#lesson-text", "")
	w.inspect("a hint")
	w.tap("#lesson-close", "")

	s.typeInChat(cells[2:]...)
	w.enter(cells[0], s.Solution[cells[0]])
	w.see("#finish", "Solved!")
	w.inspect("the finish")
	w.tap("#card", "")
	w.until(`$("#sheet img")?.naturalWidth`)
	w.inspect("the card")

	w.open(c.playPasted(c.bob, wingPuzzle).link)
	w.tap("#hint", "")
	w.until(`$("#lesson-more")?.click() || ($("#lesson") && !$("#lesson-more"))`)
	w.see("#overlay .removed", "")
	w.inspect("a pattern")
	w.resize(740, 380)
	w.inspect("sideways")
	w.resize(375, 700)
}

func (w *window) playAVariant(c *club) {
	at := engine.CellAt
	rules := must(engine.NewRules(6, nil,
		engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(at(0, 0), at(0, 1)), Values: []int{3}},
		engine.Constraint{Kind: variant.Thermo, Lines: [][]engine.Cell{{at(1, 0), at(1, 1), at(1, 2)}}},
		engine.Constraint{Kind: variant.Sandwich, Lines: [][]engine.Cell{variant.Ray(6, 5, 0, 0, 1)}, Values: []int{12}},
	))
	w.open(c.playPasted(c.ann, newspaperPuzzle).link)
	w.see(".given", "")
	w.tap("#menu", "")
	w.tap(".entry", "Games")
	w.tap(".entry", "Paste a puzzle")
	w.until(`$("textarea") && ($("textarea").value = %q)`, notation.FPuzzlesLink(rules, must(engine.ParseLine("....5....123231564564231312645......")), notation.About{}))
	w.tap("#sheet .primary", "")
	w.see("#clues", "Digits in a cage")
	w.tap("#fill", "")
	w.enter(0, 4)
	w.see(".clash", "4")
	w.inspect("a variant")
}

func (w *window) reviewASolve(c *club) {
	s := c.playDaily(c.newcomer("Di"))
	s.playAs(coachtest.Player{SlipOn: 4})
	w.open(s.link)
	w.tap("#review", "")
	w.until(`$(".summary img")?.naturalWidth`)
	w.inspect("a review")
	w.tap(".summary .entry", "A slip")
	w.see("#said", "A slip")
	w.inspect("a moment")
	middle := w.reach("#timeline input", "")
	w.stroke(middle, object{"type": "pointerMove", "duration": 0, "x": 2*middle["x"].(float64) - 20, "y": middle["y"]})
	w.until(`$("#timeline input").value == $("#timeline input").max`)
}

func (w *window) answerADrill(c *club) {
	w.open(c.run(c.newcomer("Ed"), "learn", nil).Control("Open in the browser").URL)
	w.tap(".screen .primary", "Full House")
	w.tap(".screen button", "Drill")
	w.see("#sheet-title", "1 of 10")
	w.inspect("a drill")
	asked := w.evaluate(`return $("#said").textContent`)
	w.tap(".keys .key", "5")
	w.until(`$("#said").textContent != %s`, asked)
}

func (w *window) playInTheActivity(c *club) {
	s := c.playDaily(c.ann)
	cells := s.empty()
	w.open(c.front.URL)
	w.until(`$("button", "Play here")?.click() ?? $("button", "Play here")`)
	w.see(".given", "")
	w.until(`document.querySelector("iframe").sandbox == "allow-pointer-lock allow-scripts allow-same-origin allow-forms"`)
	w.tap(cellSelector(cells[0]), "")
	w.press(s.Solution[cells[0]].String())
	w.hear(cells[0], ": %v", s.Solution[cells[0]])
	w.inspect("the Activity")
	s.typeInChat(cells[1:]...)
	w.tap("#card", "")
	w.tap("#sheet .primary", "Save the picture")
	w.until(`document.querySelector("dialog dialog a")`)
}
