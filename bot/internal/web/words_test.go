package web_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/bot/words/wordstest"
)

// noteWords gathers all that the page has held, shown or not, in text and in the attributes that are read out.
const noteWords = `{
	window.noted = new Set();
	const note = () => {
		const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) if (!texts.currentNode.parentElement.matches("script")) noted.add(texts.currentNode.data);
		for (const name of ["aria-label", "title", "alt", "placeholder"]) {
			for (const element of document.querySelectorAll("[" + name + "]")) noted.add(element.getAttribute(name));
		}
	};
	new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] });
	note();
	return true;
}`

// inPseudo restarts the bot in the pseudo-language, and opens the seat's link. The function that it returns reports the words that bypassed the catalogue.
func (s *seat) inPseudo(p *tab) (report func()) {
	s.settings.Words = wordstest.Pseudo()
	s.start()
	s.byLink(p)
	evaluate[bool](p, noteWords)
	return func() {
		p.Helper()
		for _, text := range evaluate[[]string](p, "return [...noted]") {
			if found := wordstest.Bypassing(text, "Player", "Bob"); len(found) > 0 {
				p.Errorf("%q bypassed the catalogue in %q", found, text)
			}
		}
	}
}

// choose taps the entries of the menu and of the sheets that follow, by their English.
func (p *tab) choose(entries ...string) {
	p.Helper()
	p.tap("#menu", "")
	for _, entry := range entries {
		p.tap(".entry", wordstest.Garble(entry))
	}
}

func (p *tab) seeGarbled(selector, english string) {
	p.Helper()
	p.see(selector, wordstest.Garble(english))
}

func (p *tab) closeSheet(title string) {
	p.Helper()
	p.seeGarbled("#sheet-title", title)
	p.tap("#sheet-close", "")
}

func TestADailyHasNoWordsButTheCatalogues(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	rival, cells := s.playDaily(s.bob), s.empty()
	s.advance(5 * time.Minute)
	rival.solve()
	report := s.inPseudo(p)
	p.until(`page.documentElement.lang == "en-XA"`)

	for _, mode := range []string{"corner", "centre", "colour", "digit"} {
		p.tap("#"+mode+"-mode", "")
		p.enter(cells[0], s.wrongDigit(cells[0]))
	}
	for _, tool := range []string{"#undo", "#redo", "#fill", "#undo", "#check", "#sheet .primary"} {
		p.tap(tool, "")
	}
	p.seeGarbled("#news", "1 wrong digit:")
	p.enter(cells[0], s.Solution[cells[0]])
	p.tap("#hint", "")
	p.tap("#sheet .primary", "")
	p.readToTheMove()
	p.tap("#lesson-close", "")
	for entry, title := range map[string]string{
		"Preferences": "Preferences", "Keys": "Keys", "Today's ranking": "Daily Sudoku", "Give up": "Give up?", "End my links": "End all your links?",
	} {
		p.choose(entry)
		p.closeSheet(title)
	}

	s.solve()
	p.seeGarbled("#finish", "2nd in this server")
	p.tap("#ranking", "")
	p.closeSheet("Daily Sudoku")
	p.tap("#card", "")
	p.closeSheet("Your card")
	p.tap("#steps", "")
	p.see("#lesson-text", "")
	report()
}

func TestOtherGamesHaveNoWordsButTheCatalogues(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	report := s.inPseudo(p)

	p.choose("Games", "Empty grid")
	p.seeGarbled("#facts", "0 givens")
	p.tapCell(0)
	p.press("55")
	p.tap("#play", "")
	p.closeSheet("That didn't work")
	p.choose("Games", "Paste a puzzle")
	p.press("123")
	p.tap("#sheet .primary", "")
	p.until(`$("#sheet-problem")?.textContent`)
	p.closeSheet("Paste a puzzle")

	p.choose("Games", "Practise a technique", "X-Cycle")
	p.seeGarbled("#name", "X-Cycle")
	p.tap("#hint", "")
	p.readToTheMove()
	p.tap("#link-next", "")
	p.seeGarbled("#lesson-text", ", then ")
	p.until(`$("#lesson-ways")?.click() || $("#sheet")`)
	p.closeSheet("Other ways")
	p.choose("Give up")
	p.tap(".danger", "")
	p.seeGarbled("#finish", "You gave up")
	p.choose("End my links")
	p.tap(".danger", "")
	p.seeGarbled("#sheet-title", "You need a new link")
	report()
}

func TestThePageKeepsItsWordsOffline(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	report := s.inPseudo(p)
	p.until(`(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" && await caches.match(location.href)`)
	s.tunnel.Store(true)
	run(p, chromedp.Reload())
	p.see(".given", "")
	evaluate[bool](p, noteWords)
	for i, count := range []string{"1 move kept", "2 moves kept"} {
		p.enter(s.empty()[i], s.Solution[s.empty()[i]])
		p.seeGarbled("#news", count)
	}
	p.tap("#hint", "")
	p.closeSheet("That didn't work")
	report()
}

// No visit reaches every branch, so the scripts are searched too.
func TestNoScriptHasASentence(t *testing.T) {
	t.Parallel()
	comment := regexp.MustCompile(`(?s)/\*.*?\*/|(?m:(?:^| )//[^\n]*)`)
	sentence := regexp.MustCompile("[\"`][A-Z][a-z']*(?: [a-z]+|[.!?…])[^\"`]*")
	for _, path := range append(must(filepath.Glob("page/*.js")), must(filepath.Glob("page/*/*.js"))...) {
		code := comment.ReplaceAll(must(os.ReadFile(path)), nil)
		for _, found := range sentence.FindAll(code, -1) {
			t.Errorf("%s has %s", path, found)
		}
	}
}
