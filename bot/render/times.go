package render

import (
	"image"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Timed is a bar of TimesChart.
type Timed struct {
	Level engine.Level
	Time  time.Duration
}

// TimesChart draws a PNG of up to 30 solves, oldest first, each over its level's initial. It is safe for concurrent use.
func TimesChart(solves []Timed) []byte {
	const ticks = 4
	var slowest time.Duration
	for _, solve := range solves {
		slowest = max(slowest, solve.Time)
	}
	unit, name := time.Minute, "Minutes"
	if slowest > 96*time.Hour {
		unit, name = 24*time.Hour, "Days"
	} else if slowest > 96*time.Minute {
		unit, name = time.Hour, "Hours"
	}
	tick := int(slowest/unit)/ticks + 1
	top := time.Duration(tick*ticks) * unit
	y := func(d time.Duration) int {
		return plotArea.Max.Y - int(float64(plotArea.Dy())*d.Seconds()/top.Seconds())
	}

	c := newCanvas(chartWidth, chartHeight, marginColour)
	c.fill(plotArea, paperColour)
	c.text(name+" for each recent solve", image.Pt(plotArea.Min.X, plotArea.Min.Y/2), alignLeft, titleStyle)
	for n := 0; n <= tick*ticks; n += tick {
		line := y(time.Duration(n) * unit)
		c.fill(image.Rect(plotArea.Min.X, line, plotArea.Max.X, line+thinLine), guideColour)
		c.text(strconv.Itoa(n), image.Pt(plotArea.Min.X-10, line), alignRight, labelStyle)
	}
	p := plot{slots: max(len(solves), fewestSlots)}
	for i, solve := range solves {
		c.fill(image.Rect(p.x(i)+2, min(y(solve.Time), plotArea.Max.Y-2), p.x(i+1)-2, plotArea.Max.Y), levelColours[solve.Level])
		c.text(levelInitials[solve.Level], image.Pt((p.x(i)+p.x(i+1))/2, plotArea.Max.Y+22), alignCentre, labelStyle)
	}
	return c.png()
}

// levelInitials tell the levels apart without colour. The three hardest are capitals.
var levelInitials = [...]string{engine.Easy: "e", engine.Medium: "m", engine.Hard: "h", engine.Expert: "E", engine.Master: "M", engine.Diabolical: "D"}
