package web_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the journeys in Firefox and WebKit")

// window is to Firefox and WebKit what a tab is to Chromium.
type window struct {
	testing.TB
	drive driver
	// pointer is "touch" or "mouse".
	pointer string
}

func (w *window) do(o order, parameters object) json.RawMessage {
	w.Helper()
	value, err := w.drive(o, parameters)
	if err != nil {
		w.Fatalf("%s %v: %v", o.name, parameters, err)
	}
	return value
}

// evaluate is as a tab's, and gives JSON. From its first use on a page, a script's error or a breach of the policy fails the test.
func (w *window) evaluate(body string, args ...any) string {
	w.Helper()
	const watch = `for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
		page.defaultView["watch-" + kind] ??= !page.defaultView.addEventListener(kind, (e) => (window.trouble = kind + ": " + (e.message ?? e.reason ?? e.violatedDirective)));
		if (window.trouble) throw new Error(window.trouble);`
	return string(w.do(execute, object{"args": []any{}, "script": "return (async (pane) => {" + prelude + watch + fmt.Sprintf(body, args...) + "})(0)"}))
}

// await returns the first value of an expression that is truthy.
func (w *window) await(expression string, args ...any) string {
	w.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if got := w.evaluate("return ("+expression+") || null", args...); got != "null" {
			return got
		}
	}
	w.keepPicture("failure")
	w.Fatalf("gave up waiting for: %s\nthe page shows:\n%s", fmt.Sprintf(expression, args...), w.evaluate("return page.body?.innerText"))
	return ""
}

func (w *window) until(condition string, args ...any) {
	w.Helper()
	w.await("Boolean("+condition+")", args...)
}

func (w *window) see(selector, text string) {
	w.Helper()
	w.until("$(%q, %q)", selector, text)
}

func (w *window) hear(c engine.Cell, ending string, args ...any) {
	w.Helper()
	w.until("cell(%d)?.ariaLabel?.endsWith(%q)", c, fmt.Sprintf(ending, args...))
}

func (w *window) open(link string) {
	w.Helper()
	w.do(navigate, object{"url": "about:blank"}) // or a link that differs only after the # would load the page twice
	w.do(navigate, object{"url": link})
}

func (w *window) resize(width, height int) {
	w.Helper()
	w.do(setWindow, object{"width": width, "height": height})
	w.until("innerWidth == %d && innerHeight <= %d", width, height)
}

// reload is a player's. Marionette's own would go round the service worker.
func (w *window) reload() {
	w.evaluate("window.old = true; setTimeout(() => location.reload())")
	eventually(w, "the page to reload", func() bool {
		fresh, _ := w.drive(execute, object{"args": []any{}, "script": `return !window.old && document.readyState == "complete"`}) // it fails between the two
		return string(fresh) == "true"
	})
}

// reach waits for an element to be what a finger would touch, and returns the move to its middle.
func (w *window) reach(selector, text string) object {
	w.Helper()
	return decode[object](w.await(`((element) => {
		if (!element) return null;
		element.scrollIntoView({ block: "nearest" });
		window.lifted = false;
		page.addEventListener("click", () => (window.lifted = true), { once: true, capture: true });
		const box = element.getBoundingClientRect(), x = Math.round(box.x + box.width / 2), y = Math.round(box.y + box.height / 2);
		return element.contains(page.elementFromPoint(x, y)) && { type: "pointerMove", duration: 0, x, y };
	})($(%q, %q))`, selector, text))
}

// stroke presses at the first place, and lets go at the last.
func (w *window) stroke(from object, through ...object) {
	w.Helper()
	actions := append(append([]object{from, {"type": "pointerDown", "button": 0}}, through...), object{"type": "pointerUp", "button": 0})
	w.do(perform, object{"actions": []object{{"type": "pointer", "id": w.pointer, "parameters": object{"pointerType": w.pointer}, "actions": actions}}})
}

func (w *window) tap(selector, text string) {
	w.Helper()
	w.stroke(w.reach(selector, text))
	w.until("window.lifted")
}

func (w *window) enter(c engine.Cell, d engine.Digit) {
	w.Helper()
	w.tap(cellSelector(c), "")
	w.tap(".key.d"+d.String(), "")
}

// WebDriver's names for keys.
const shiftKey, controlKey, leftKey, rightKey, deleteKey = "\uE008", "\uE009", "\uE012", "\uE014", "\uE017"

// press holds some keys down together.
func (w *window) press(chord string) {
	w.Helper()
	var downs, ups []object
	for _, key := range chord {
		downs, ups = append(downs, object{"type": "keyDown", "value": string(key)}), append([]object{{"type": "keyUp", "value": string(key)}}, ups...)
	}
	w.do(perform, object{"actions": []object{{"type": "key", "id": "keys", "actions": append(downs, ups...)}}})
}

// inspect checks that the board is square and on the screen with its buttons, and that each drawn digit is centred on its place.
func (w *window) inspect(screen string) {
	w.Helper()
	w.keepPicture(screen)
	if faults := decode[[]string](w.evaluate(`const shown = (selector) => all(selector).filter((e) => e.checkVisibility());
		return [...shown("#board, .diagram, main button").filter((e) => {
			const { left, top, right, bottom, width, height } = e.getBoundingClientRect();
			return Math.min(left, top) < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < 24 || (e.matches("div") && Math.abs(width - height) > 1);
		}), ...shown("svg text").filter((e) => {
			const { y, height } = e.getBBox();
			return e.textContent && Math.abs(y + height / 2 - e.getAttribute("y")) > height / 8;
		})].slice(0, 3).map((e) => e.cloneNode().outerHTML)`)); len(faults) > 0 {
		w.Errorf("out of place in %s: %q", screen, faults)
	}
}

func (w *window) keepPicture(screen string) {
	if *screenshots != "" {
		w.evaluate(`await Promise.all(all("img").map((image) => image.decode()));
			for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame)`)
		name := strings.NewReplacer("/", "-", " ", "_").Replace(w.Name()+"/"+screen) + ".png"
		must(0, os.WriteFile(filepath.Join(*screenshots, name), decode[[]byte](string(w.do(screenshot, object{"full": false}))), 0o600))
	}
}
