package render

import (
	"image"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Timed is a bar of TimesChart.
type Timed struct {
	Level engine.Level
	Time  time.Duration
}

// TimesChart draws a PNG of up to 30 solves, oldest first, each over its level's initial. It is safe for concurrent use.
func TimesChart(s *words.Speaker, solves []Timed) []byte {
	const ticks = 4
	var slowest time.Duration
	for _, solve := range solves {
		slowest = max(slowest, solve.Time)
	}
	unit, title := time.Minute, s.Say("chart.minutes")
	if slowest > 96*time.Hour {
		unit, title = 24*time.Hour, s.Say("chart.days")
	} else if slowest > 96*time.Minute {
		unit, title = time.Hour, s.Say("chart.hours")
	}
	tick := int(slowest/unit)/ticks + 1
	top := time.Duration(tick*ticks) * unit
	y := func(d time.Duration) int {
		return plotArea.Max.Y - int(float64(plotArea.Dy())*d.Seconds()/top.Seconds())
	}

	c := newCanvas(chartWidth, chartHeight, marginColour)
	c.fill(plotArea, paperColour)
	c.label(title, image.Pt(plotArea.Min.X, plotArea.Min.Y/2), plotArea.Dx(), titleStyle)
	for n := 0; n <= tick*ticks; n += tick {
		line := y(time.Duration(n) * unit)
		c.fill(image.Rect(plotArea.Min.X, line, plotArea.Max.X, line+thinLine), guideColour)
		c.text(strconv.Itoa(n), image.Pt(plotArea.Min.X-10, line), alignRight, labelStyle)
	}
	p := plot{slots: max(len(solves), fewestSlots)}
	for i, solve := range solves {
		c.fill(image.Rect(p.x(i)+2, min(y(solve.Time), plotArea.Max.Y-2), p.x(i+1)-2, plotArea.Max.Y), levelColours[solve.Level])
		c.text(s.Say(levelInitials[solve.Level]), image.Pt((p.x(i)+p.x(i+1))/2, plotArea.Max.Y+22), alignCentre, labelStyle)
	}
	return c.png()
}

var levelInitials = [...]phrase.Code{
	engine.Easy: "chart.initial.easy", engine.Medium: "chart.initial.medium", engine.Hard: "chart.initial.hard",
	engine.Expert: "chart.initial.expert", engine.Master: "chart.initial.master", engine.Diabolical: "chart.initial.diabolical",
}
