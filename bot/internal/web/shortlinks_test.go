package web_test

import (
	"net/http"
	"testing"

	"github.com/sudokubot/sudokubot/bot/sudokupad/padtest"
)

func TestThePagesPasteBoxOpensAShortLink(t *testing.T) {
	t.Parallel()
	p, c, pad := openBrowser(t), newClub(t), padtest.Start()
	t.Cleanup(pad.Close)
	c.settings.SudokuPadURL = pad.URL
	c.start()
	s := c.playPasted(c.ann, newspaperPuzzle)
	c.wantStatus(c.request(s.key, "POST", "api/games", `{"kind":"paste","text":"sudokupad.app/nothing"}`), http.StatusConflict, "no such puzzle")
	s.byLink(p)
	p.paste("https://sudokupad.app/killer")
	p.until(`all("[role=gridcell]").length == 36`)
	p.paste(" sudokupad.app/guest\n")
	p.see("#clues", "multiply")
	p.tap("#clues", "")
	p.until(`$("#sheet a")?.href == "https://sudokupad.app/guest"`)
}
