package web_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/sudokubot/sudokubot/engine"
)

// npmPackage returns the folder of one of the packages that CI installs.
func npmPackage(t testing.TB, name string) string {
	folder := filepath.Join("../../../.ci/node_modules", name)
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("skipping the browser test: %s is not installed; run npm ci in .ci", name)
	}
	return folder
}

// tab is a page in headless Chromium, at first that of a phone. It acts on the Activity's frame if there is one.
type tab struct {
	testing.TB
	ctx  context.Context
	taps int
	// pane is the one of the preview's players that it acts on, from 1, where they are side by side.
	pane int
}

var closeChromium = func() {}

func TestMain(m *testing.M) {
	defer func() { closeChromium() }()
	m.Run()
}

// chromium is shared, as starting it costs more than most tests do.
var chromium = sync.OnceValues(func() (context.Context, error) {
	var ctx context.Context
	ctx, closeChromium = chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"), // each window would load these
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)                                    // Chromium does not start as root with its sandbox
	ctx, _ = chromedp.NewContext(ctx)
	return ctx, chromedp.Do(ctx)
})

// openBrowser returns a tab that shares no storage with those of other tests.
func openBrowser(t testing.TB) *tab {
	if _, err := exec.LookPath("chromium"); err != nil || testing.Short() {
		t.Skip("skipping the browser test: it needs chromium on the PATH, and no -short")
	}
	return (&tab{TB: t, ctx: must(chromium())}).another(chromedp.WithNewBrowserContext())
}

// another opens a tab of the same browser. A script's error or a breach of the page's policy fails the test.
func (p *tab) another(options ...chromedp.ContextOption) *tab {
	ctx, cancel := chromedp.NewContext(p.ctx, options...)
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for m, err := range messages {
			if err == nil && (m.Type == chromedp.ConsoleException || strings.Contains(m.Text, "Content Security Policy")) {
				p.Errorf("the console says: %s", m.Text)
			}
		}
	}()
	p.Cleanup(func() {
		cancel()
		<-watched
	})
	opened := &tab{TB: p.TB, ctx: ctx}
	opened.resize(360, 740)
	send(opened, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return opened
}

func run[T any](p *tab, action chromedp.Action[T]) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

func send[P, R any](p *tab, command cdp.Command[P, R], params P) {
	p.Helper()
	run(p, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

const prelude = `const phone = document.querySelectorAll(".everyone iframe")[pane - 1], shell = phone?.contentDocument ?? document;
	const page = shell.querySelector("iframe")?.contentDocument ?? shell;
	const all = (selector) => [...page.querySelectorAll(selector)];
	const $ = (selector, text = "") => all(selector).findLast((e) => e.checkVisibility() && e.textContent.includes(text));
	const cell = (n) => all("[role=gridcell]")[n];`

// evaluate runs the body of an async function, in which $ finds what is visible.
func evaluate[T any](p *tab, body string, args ...any) T {
	p.Helper()
	return run(p, chromedp.Evaluate[T]("(async (pane) => {"+prelude+fmt.Sprintf(body, args...)+"})("+strconv.Itoa(p.pane)+")", chromedp.EvalAwaitPromise))
}

// awaitValue evaluates a body until it returns something other than null.
func awaitValue[T any](p *tab, body string, args ...any) *T {
	p.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		if got := evaluate[[]*T](p, "return [await (async () => {"+body+"})()]", args...)[0]; got != nil {
			return got
		}
	}
	p.Fatalf("gave up waiting for: %s\nthe page shows:\n%s", fmt.Sprintf(body, args...), evaluate[string](p, "return page.body?.innerText ?? ''"))
	return nil
}

func (p *tab) until(condition string, args ...any) {
	p.Helper()
	awaitValue[bool](p, "return ("+condition+") ? true : null", args...)
}

func (p *tab) see(selector, text string) {
	p.Helper()
	p.until("$(%q, %q)", selector, text)
}

// hear waits for a cell's label, as a screen reader has it, to end so.
func (p *tab) hear(c engine.Cell, ending string, args ...any) {
	p.Helper()
	p.until("cell(%d)?.ariaLabel?.endsWith(%q)", c, fmt.Sprintf(ending, args...))
}

func (p *tab) open(link string) {
	p.Helper()
	run(p, chromedp.Navigate(link))
	p.see(".given", "")
}

func (p *tab) resize(width, height int64) {
	run(p, chromedp.EmulateViewport(width, height, chromedp.EmulateTouch))
}

func (p *tab) prefer(scheme string) {
	send(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// find waits for an element to be what a finger would touch, and returns its middle. It also starts to watch for a click.
func (p *tab) find(selector, text string) *input.TouchPoint {
	p.Helper()
	return awaitValue[input.TouchPoint](p, `
		const element = $(%q, %q);
		if (!element) return null;
		element.scrollIntoView({ block: "nearest" });
		window.clicked = false;
		page.addEventListener("click", () => (window.clicked = true), { once: true, capture: true });
		const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		return element.contains(page.elementFromPoint(x, y)) ? { x: x + (phone?.offsetLeft ?? 0), y } : null`, selector, text)
}

// tap returns once the page has had the click that follows a touch.
func (p *tab) tap(selector, text string) {
	p.Helper()
	at := p.find(selector, text)
	run(p, chromedp.TapXY(at.X, at.Y))
	p.until("clicked")
	p.taps++
}

func cellSelector(c engine.Cell) string { return fmt.Sprintf(`[data-cell="%d"]`, c) }

func (p *tab) tapCell(c engine.Cell)   { p.tap(cellSelector(c), "") }
func (p *tab) tapDigit(d engine.Digit) { p.tap(".key.d"+d.String(), "") }

func (p *tab) enter(c engine.Cell, d engine.Digit) {
	p.Helper()
	p.tapCell(c)
	p.tapDigit(d)
}

// drag draws a finger from one cell to another, and rests it there so that it is no fling.
func (p *tab) drag(from, to engine.Cell) {
	start, end := p.find(cellSelector(from), ""), p.find(cellSelector(to), "")
	send(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{start}})
	send(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{end}})
	time.Sleep(200 * time.Millisecond)
	send(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	run(p, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}
