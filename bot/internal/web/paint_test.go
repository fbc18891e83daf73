package web_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// BenchmarkTapToPaint times a tap from its first handler to the end of the frame that shows it, which includes the wait
// for that frame. A move enters or removes a digit among filled marks. The floor only recolours the cell.
func BenchmarkTapToPaint(b *testing.B) {
	for _, slowed := range []float64{1, 4} {
		for _, kind := range []string{"floor", "move", "shared"} {
			b.Run(fmt.Sprintf("%vx/%s", slowed, kind), func(b *testing.B) { timeTaps(b, slowed, kind) })
		}
	}
}

func timeTaps(b *testing.B, slowed float64, kind string) {
	p, s := sitDown(b)
	if kind == "shared" {
		_, seats := s.invite(s.ann, s.bob)
		s = seats[0]
	}
	s.byLink(p)
	cells := s.empty()
	p.tap("#fill", "")
	p.tap("#first", "")
	p.tapDigit(5)
	evaluate[bool](p, `window.samples = [];
		const floor = %t;
		if (floor) addEventListener("click", (event) => event.stopPropagation(), true);
		addEventListener("pointerdown", (event) => {
			const began = performance.now(), tapped = event.target.closest("[data-cell]");
			const look = () => (floor ? tapped.className : tapped.ariaLabel), before = look();
			if (floor) {
				event.stopPropagation();
				tapped.classList.toggle("peer");
			}
			requestAnimationFrame(() => {
				const shown = look() != before, painted = new MessageChannel();
				painted.port1.onmessage = () => samples.push({ shown, took: performance.now() - began });
				painted.port2.postMessage(0);
			});
		}, true);
		return true`, kind == "floor")
	send(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowed})
	for n := 0; b.Loop(); n++ {
		at := p.find(cellSelector(cells[n/2%len(cells)]), "")
		run(p, chromedp.TapXY(at.X, at.Y))
		time.Sleep(250 * time.Millisecond) // a quick player's pace
		p.until("samples.length > %d", n)
	}
	if late := evaluate[int](p, "return samples.filter(({ shown }) => !shown).length"); late > 0 {
		b.Errorf("%d moves were not in the first frame after their tap", late)
	}
	reportTimes(b, evaluate[[]float64](p, "return samples.map(({ took }) => took)"))
}

// BenchmarkAFriendsMove times a move from the tap on one page to the end of the frame that shows it on another.
func BenchmarkAFriendsMove(b *testing.B) {
	mover, watcher, c := openBrowser(b), openBrowser(b), newClub(b)
	_, seats := c.invite(c.ann, c.bob)
	cells := seats[0].empty()
	seats[0].byLink(mover)
	seats[1].byLink(watcher)
	watcher.until(`all("#party .badge:not(.away)").length == 2`)
	mover.tap("#first", "")
	mover.tapDigit(5)
	evaluate[bool](mover, `addEventListener("pointerdown", (event) => (window.tapped = performance.timeOrigin + event.timeStamp), true); return true`)
	var took []float64
	for n := 0; b.Loop(); n++ {
		cell := cells[n/2%len(cells)]
		evaluate[bool](watcher, `window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
		}).observe(cell(%d), { childList: true })); return true`, cell)
		at := mover.find(cellSelector(cell), "")
		run(mover, chromedp.TapXY(at.X, at.Y))
		took = append(took, evaluate[float64](watcher, "return shown")-evaluate[float64](mover, "return tapped"))
		time.Sleep(250 * time.Millisecond)
		c.advance(250 * time.Millisecond)
	}
	reportTimes(b, took)
}

func reportTimes(b *testing.B, took []float64) {
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took[len(took)/2], "median-ms")
	b.ReportMetric(took[len(took)*95/100], "p95-ms")
}
