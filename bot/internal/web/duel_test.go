package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// duel has Bob accept Ann's challenge, and both press Play.
func (c *club) duel() (ann, bob *seat) {
	post := c.run(c.ann, "duel", discordtest.Args{"opponent": c.bob.User, "level": "easy"}).Message
	post = c.press(c.bob, post, "Accept").Message
	c.advance(game.Countdown)
	return c.seat(c.ann, c.press(c.ann, post, "Play")), c.seat(c.bob, c.press(c.bob, post, "Play"))
}

func (p *tab) givens() string {
	return evaluate[string](p, `return all("[role=gridcell]").map((e) => (e.matches(".given") ? e.textContent : ".")).join("")`)
}

func TestADuelIsPlayedToItsRematch(t *testing.T) {
	t.Parallel()
	annPage, bobPage, c := openBrowser(t), openBrowser(t), newClub(t)
	ann, bob := c.duel()
	cells := ann.empty()
	ann.byLink(annPage)
	bob.byLink(bobPage)

	t.Log("each sees the other's count")
	bobPage.enter(bob.empty()[0], bob.wrongDigit(bob.empty()[0]))
	annPage.see("#duel .rival", fmt.Sprintf("<b>Bob</b> **x**1/%d", len(cells)))
	ann.typeInChat(cells[1:]...)
	bobPage.see("#duel .rival", fmt.Sprintf("%d/%d", len(cells)-1, len(cells)))

	t.Log("a penalty leaves the rival a chance, until its time has run")
	annPage.tap("#check", "")
	annPage.tap("#sheet .primary", "+30s")
	annPage.see("#penalty", "+30s")
	c.advance(2 * time.Minute)
	annPage.enter(cells[0], ann.Solution[cells[0]])
	annPage.see("#finish", "they win if they beat 2m 30s")
	bobPage.until(`$("#duel", "Beat that time") && !$("#rematch")`)
	c.advance(time.Minute)
	bobPage.tapDigit(bob.Solution[bob.empty()[0]])
	annPage.see("#finish-title", "You won the duel!")
	bobPage.see("#duel", "Player 1 won the duel. You can still finish your grid.")

	t.Log("a rematch is declined, and then accepted")
	annPage.tap("#rematch .primary", "Rematch")
	bobPage.tap("#rematch .plain", "Decline")
	annPage.see("#news", "The rematch is off.")
	bobPage.tap("#rematch .primary", "Rematch")
	bobPage.see("#rematch", "Withdraw")
	annPage.see("#duel", "wants a rematch")
	annPage.tap("#rematch .primary", "Accept")
	for _, p := range []*tab{annPage, bobPage} {
		p.until(`$("#countdown") || $("#news", "counting down")`)
	}
	c.advance(game.Countdown)
	for _, p := range []*tab{annPage, bobPage} {
		p.until(`$("#duel .own", "You0/") && $("#duel .rival", "0/") && $("#hint") && !$("#countdown") && !$("#rematch")`)
	}
	if own := annPage.givens(); own == bobPage.givens() || own == ann.Givens.String() {
		t.Errorf("Ann's copy %s is not new, or not her own", own)
	}

	bobPage.tap("#menu", "")
	bobPage.tap(".entry", "Give up")
	bobPage.see("#sheet", "your rival wins")
	bobPage.tap(".danger", "")
	bobPage.see("#finish-title", "Player 1 won the duel.")
	annPage.see("#duel", "You won the duel!")
	wantText(t, c.run(c.ann, "stats", nil).Text(), "2 won, 0 lost")
}

func TestADuellistsPageLearnsOnlyACountOfTheOtherBoard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.duel()
	first, second := bob.empty()[0], bob.empty()[1]
	bob.ask("POST", "/strokes", batch("bob", 1, placing(first, bob.Solution[first])))
	right := ann.ask("GET", "", "")
	bob.ask("POST", "/strokes", batch("bob", 2, placing(first, engine.Blank), placing(second, bob.wrongDigit(second))))
	bob.ask("POST", "/check", "")
	if wrong := ann.ask("GET", "", ""); wrong != right || !strings.Contains(right, `"rivalFilled":1`) {
		t.Errorf("a right digit gives\n%sand a wrong one elsewhere\n%s", right, wrong)
	}
	c.wantStatus(c.request(ann.key, "GET", "api/games/"+bob.game, ""), http.StatusGone)
	c.wantStatus(c.request(ann.key, "POST", "api/games/"+ann.game+"/rematch", ""), http.StatusConflict, "isn't over")

	t.Log("the rematch's givens wait for its countdown")
	bob.ask("POST", "/giveup", "")
	bob.ask("POST", "/rematch", "")
	ann.ask("POST", "/rematch", "")
	next := decode[struct{ Duel struct{ Next string } }](ann.ask("GET", "", "")).Duel.Next
	c.wantStatus(c.request(ann.key, "GET", "api/games/"+next, ""), http.StatusConflict, "counting down")
	c.advance(game.Countdown)
	c.wantStatus(c.request(ann.key, "GET", "api/games/"+next, ""), http.StatusOK, `"rivalFilled":0`)
}
