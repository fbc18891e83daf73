package web_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// invite has Ann post a shared board, and seats some players at it.
func (c *club) invite(players ...discordtest.Player) (post discordtest.Message, seats []*seat) {
	post = c.run(c.ann, "together", discordtest.Args{"puzzle": newspaperPuzzle}).Message
	for _, p := range players {
		seats = append(seats, c.seat(p, c.press(p, post, "Join")))
	}
	return post, seats
}

func (c *club) newcomer(name string) discordtest.Player {
	return c.ann.Channel.Guild.Join(c.discord.AddUser(name), 0).In(c.ann.Channel)
}

// ownNetwork gives a seat's link a way of its own to the bot, and returns a switch that cuts it, sockets and all.
func (s *seat) ownNetwork() (setOffline func(bool)) {
	var offline atomic.Bool
	var connections sync.Map
	way := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if offline.Load() {
			panic(http.ErrAbortHandler)
		}
		s.carry(w, r)
	}))
	way.Config.ConnState = func(conn net.Conn, _ http.ConnState) { connections.Store(conn, true) }
	way.Start()
	s.Cleanup(way.Close)
	s.link = strings.Replace(s.link, s.front.URL, way.URL, 1)
	return func(cut bool) {
		if offline.Store(cut); cut {
			for conn := range connections.Range {
				conn.(net.Conn).Close()
			}
		}
	}
}

// described waits for what a screen reader is told of a cell besides its label.
func (p *tab) described(c engine.Cell, text string) {
	p.Helper()
	p.until("(cell(%d).ariaDescription ?? '') == %q", c, text)
}

func TestThreePlayOneBoardWithOneInTheChatAndOneGoingOffline(t *testing.T) {
	t.Parallel()
	const bobsName = "<b>Bob</b> **x**"
	annPage, bobPage, c := openBrowser(t), openBrowser(t), newClub(t)
	post, seats := c.invite(c.ann, c.bob, c.newcomer("Cy"))
	ann, bob, cy := seats[0], seats[1], seats[2]
	cells, right := ann.empty(), ann.Solution
	setOffline := bob.ownNetwork()
	ann.byLink(annPage)
	bob.byLink(bobPage)
	annPage.until(`all("#party .badge").map((e) => e.textContent + e.matches(".away")).join() == "Pfalse,Bfalse,Ctrue"`)

	t.Log("selections, digits and pointing have their player's colour and initial")
	bobPage.enter(cells[0], right[cells[0]])
	annPage.hear(cells[0], ": %v, by %s", right[cells[0]], bobsName)
	annPage.described(cells[0], "selected by "+bobsName)
	annPage.until(`$("#friends .selected", "B") && getComputedStyle($(".authored"), "::before").content == '"B"' && $("#speech", "by <b>Bob")`)
	annPage.until(`getComputedStyle(cell(%d)).color == getComputedStyle($("#party .p1")).backgroundColor`, cells[0])
	cy.typeInChat(cells[1])
	bobPage.hear(cells[1], ": %v, by Cy", right[cells[1]])
	annPage.tapCell(cells[2])
	annPage.tap("#point", "")
	bobPage.see("#news", fmt.Sprintf("Player 1 points at %v.", cells[2]))

	t.Log("undo takes back one's own, and the same digit again erases nobody's")
	annPage.until(`$("#undo").ariaDisabled == "true"`)
	annPage.enter(cells[1], right[cells[1]])
	annPage.see("#news", "Cy has put that digit there already")
	annPage.enter(cells[0], ann.wrongDigit(cells[0]))
	bobPage.see("#news", fmt.Sprintf("Player 1 changed your %v in %v to %v.", right[cells[0]], cells[0], ann.wrongDigit(cells[0])))
	bobPage.enter(cells[2], right[cells[2]])
	annPage.hear(cells[2], "by %s", bobsName)
	annPage.tap("#undo", "")
	for _, p := range []*tab{annPage, bobPage} {
		p.hear(cells[0], ": %v, by %s", right[cells[0]], bobsName)
		p.hear(cells[2], ": %v, by %s", right[cells[2]], bobsName)
	}

	t.Log("Bob plays on offline, and loses one cell to a later move")
	bobPage.until(`(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" && await caches.match(all("link[href*=party]")[0].href)`)
	setOffline(true)
	annPage.see("#party .p1.away", "B")
	bobPage.enter(cells[3], right[cells[3]])
	bobPage.enter(cells[4], bob.wrongDigit(cells[4]))
	run(bobPage, chromedp.Reload())
	bobPage.until(`$("#news", "Offline · 2 moves kept") && $("#party", "Cy")`)
	c.advance(10 * time.Minute)
	cy.typeInChat(cells[4])
	annPage.hear(cells[4], "by Cy")
	setOffline(false)
	bobPage.see("#news", fmt.Sprintf("Cy put %v in %v", right[cells[4]], cells[4]))
	for _, p := range []*tab{annPage, bobPage} {
		p.hear(cells[3], ": %v, by %s", right[cells[3]], bobsName)
		p.hear(cells[4], ": %v, by Cy", right[cells[4]])
	}

	t.Log("a hint from the chat is shown to all, until it is followed")
	c.press(cy.player, cy.board, "Hint")
	annPage.see("#asker", "Cy asked for this hint")
	bobPage.see("#asker", "Cy asked for this hint")
	bobPage.tap("#lesson-more", "")
	annPage.see("#asker", bobsName+" asked for this hint")
	annPage.tap("#lesson-close", "")

	t.Log("the finish says who placed what")
	cy.typeInChat(cells[7:]...)
	for _, cell := range cells[5:7] {
		annPage.hear(cells[50], "by Cy")
		annPage.enter(cell, right[cell])
	}
	for _, p := range []*tab{annPage, bobPage} {
		p.until(`["Player 1 placed 2 digits", %q, "Cy placed 46 digits", "no points"].every((line) => $("#finish", line))`, bobsName+" placed 3 digits")
		p.hear(cells[1], "by Cy")
	}
	c.advance(time.Minute)
	must(c.ann.Await(t.Context(), func(m discordtest.Message) bool { return m.ID == post.ID && m.Control("Join") == nil }))
}

func TestTheHostRemovesAPlayerAndAnotherLeaves(t *testing.T) {
	t.Parallel()
	annPage, c := openBrowser(t), newClub(t)
	_, seats := c.invite(c.ann, c.bob, c.newcomer("Cy"))
	ann, bob, cy := seats[0], seats[1], seats[2]
	cells, other := ann.empty(), annPage.another()
	ann.byLink(annPage)
	annPage.enter(cells[0], ann.Solution[cells[0]])
	bob.byLink(other)
	other.enter(cells[0], bob.wrongDigit(cells[0]))
	other.enter(cells[1], bob.wrongDigit(cells[1]))
	cy.typeInChat(cells[2])
	annPage.until(`all(".authored.p1").length == 2`)
	other.tap("#players", "")
	other.until(`$(".seats", "host") && !$(".seats button")`)

	annPage.tap("#players", "")
	annPage.tap(`.seats li:nth-child(2) button`, "Remove")
	annPage.tap(".danger", "take back their moves")
	annPage.hear(cells[0], ": %v, by Player 1", ann.Solution[cells[0]])
	annPage.hear(cells[1], ": empty")
	annPage.hear(cells[2], "by Cy")
	other.until(`$("#sheet", "The host has removed you") && !$(".given")`)
	annPage.until(`!$("#friends .selected") && all("#party .badge").length == 2`)

	other = annPage.another()
	cy.byLink(other)
	other.tap("#players", "")
	other.tap("#sheet .plain", "Leave")
	other.tap("#sheet .danger", "")
	annPage.see("#news", "Cy has left.")
	other.tap(".entry", "Join this channel's board")
	annPage.see("#news", "Cy has joined.")
}

func TestSharedBoardsAndDuelsFitAndSpeakOnlyTheCatalogue(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	players := []discordtest.Player{c.ann}
	for n := 2; n <= game.MostPlayers; n++ {
		players = append(players, c.newcomer(fmt.Sprint(n)))
	}
	_, seats := c.invite(players...)
	ann, cells := seats[0], seats[0].empty()
	for n, s := range seats {
		s.ask("POST", "/strokes", batch(fmt.Sprint("page", n), 1, placing(cells[n], s.Solution[cells[n]])))
	}
	_, rival := c.duel()
	rival.ask("POST", "/giveup", "")
	rival.ask("POST", "/rematch", "")

	report := ann.inPseudo(p)
	audit := p.auditor()
	seats[1].dial().say(ann.game, "3", "5")
	p.see("#friends .pointed", "")
	p.tap("#point", "")
	audit("eight players")
	p.tap("#players", "")
	p.tap(".seats button", "")
	p.closeSheet("Remove")
	p.choose("Games")
	p.tap(".entry", wordstest.Garble("Duel"))
	p.seeGarbled("#rematch", "Accept")
	audit("a rematch")
	report()
}

// phone returns the pane of one of the preview's players, where they are side by side.
func (p *tab) phone(n int) *tab {
	return &tab{TB: p.TB, ctx: p.ctx, pane: n}
}

func TestThePreviewsPlayersMeetInTheActivity(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	p.resize(1200, 800)
	run(p, chromedp.Navigate(c.front.URL+"/everyone.html"))
	first, second := p.phone(1), p.phone(2)
	first.see("article", "Daily Sudoku")
	second.see("article", "Daily Sudoku")
	first.tap("#launch", "")
	first.tap(".entry", "Play together")
	first.tap(".entry", "Easy")
	first.see("#party", "Player 1")
	second.tap("#launch", "")
	second.tap(".entry", "Join this channel's board")
	first.see("#party", "P2")
	second.see("#party", "P1")
	cell := engine.Cell(evaluate[int](second, `return $("[role=gridcell]:not(.given)").dataset.cell | 0`))
	second.enter(cell, 5)
	first.until(`cell(%d).ariaLabel.includes("5, by Player 2")`, cell)
	first.described(cell, "selected by Player 2")
}
