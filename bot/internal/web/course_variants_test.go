package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAVariantIsLearnedDrilledAndPractisedOnThePage(t *testing.T) {
	t.Parallel()
	p, c := openBrowser(t), newClub(t)
	run(p, chromedp.Navigate(c.run(c.ann, "learn", nil).Control("Open in the browser").URL))
	p.tap(".entry", "Variants")
	p.tap(".entry", "Mini")
	p.see(".screen", "digits 1 to 6")
	p.until(`all(".diagram [aria-label]").length == 36`)
	p.tap(".screen button", "Drill")
	p.see("#said", "only one place")
	p.tap(".screen button", "Show me")
	p.see("#said", "Here it is")
	run(p, chromedp.Navigate("about:blank"))
	run(p, chromedp.Navigate(c.run(c.ann, "learn", nil).Control("Open in the browser").URL))
	p.tap(".entry", "All lessons")
	p.tap(".entry", "Cage Combination")
	p.tap(".screen .primary", "Next")
	p.see("#said", "So remove")
	p.tap(".screen button", "Practise")
	p.see("body", "Practice: Cage Combination")
}
