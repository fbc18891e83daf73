package web_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func TestThePageShowsAGuestAsItsSetterDrewIt(t *testing.T) {
	t.Parallel()
	const solution = "1234341221434321"
	// It has markup in its title, its rules and a clue outside the grid, a black disc in r1c2, and the solution.
	const link = "https://sudokupad.app/sclN4IgtgpgLghgJjWIBcooEsoBsIpAHnQD4B5OOfAemJABoQAnAVxwGc8A5AewbBiwAErJnC4BrJgOZsBMAA5ysATwB0AgIID8AIyIB3dAC8YDCpV0Cs6MRFYDtWGAGMxKuiFZcsTDFwB2eACMAEwAzAAsESHBgZGRMSAAvvROEFhY7MgA2lmgAG78TLjIgcnAZRUAurS5FbTl9YnVtY2t5c0NnVXVjBAA5uj+mTlZAAy0o83jgc2BE7O0M81jtMFTtKELazVzm8vB8zUHMzWhh1lnSzVZB9s3G81nd2d7PVx5EAyOSsOgqX5QT4oMYqACsizBPQMcCgAAsUKMVAAOeiwiDoPqwqAI5H0BhcJh+OAQOAoKDMCD0bTOMR9fGEuAAYS8PDwAGJRpyuUl6iB/oCGMCALSI8GBSH0aFwnHgkBojFYmX0QEAD2xyAITCIAHYkpVEkA="
	p, c := openBrowser(t), newClub(t)
	p.prefer("dark")
	c.seat(c.ann, c.run(c.ann, "play", discordtest.Args{"puzzle": "8654..12...........4.6.....5..71.......5..7......8.....78.3.5..21......6..6..2..8"})).byLink(p)
	p.paste(link)
	p.see("#clues", "A <b>wizard</b> likes black.")
	p.see("#puzzle-washes .figure", "<u>7")
	p.until(`getComputedStyle($("#board")).backgroundColor == "rgb(255, 255, 255)" && !$("#lines .figure")`)
	p.tap("#clues", "")
	p.see("#sheet", "<i>Odd</i>")
	p.until(`$("#sheet a").href.startsWith("https://sudokupad.app/")`)
	p.tap("#sheet-close", "")
	p.tap("#hint", "")
	p.see("#sheet", "no logical hints")
	p.tap("#sheet-close", "")
	p.enter(1, 3)
	p.tap("#check", "")
	p.until(`cell(1).classList.contains("wrong")`)
	told := evaluate[string](p, `const { state } = await import(new URL("state.js", all("script[src]")[0].src)); return JSON.stringify(state.table)`)
	if strings.Contains(told, solution) {
		t.Errorf("the page was told the solution: %s", told)
	}
}
