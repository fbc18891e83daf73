package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
)

const (
	chartWidth  = 752
	chartHeight = 320
	// fewestSlots keeps the bars of a very short path from growing into slabs.
	fewestSlots = 12
)

var plotArea = image.Rect(56, 52, chartWidth-28, chartHeight-44)

// Chart draws a PNG of the difficulty along a solving path: a bar for each
// step, as tall as its rating. It is safe for concurrent use.
func Chart(s *words.Speaker, path []engine.Rating) []byte {
	c := newCanvas(chartWidth, chartHeight, marginColour)
	c.fill(plotArea, paperColour)
	c.label(s.Say("chart.steps"), image.Pt(plotArea.Min.X, plotArea.Min.Y/2), plotArea.Dx()*2/3, titleStyle)
	var peak engine.Rating
	if len(path) > 0 {
		peak = slices.Max(path)
		c.text(s.Say("chart.peak", "Rating", peak), image.Pt(plotArea.Max.X, plotArea.Min.Y/2), alignRight, titleStyle)
	}
	p := plot{slots: max(len(path), fewestSlots), tick: int(peak)/60 + 1}
	p.top = max(3, (int(peak)/10/p.tick+1)*p.tick)
	p.drawRatingAxis(c)
	p.drawBars(c, path)
	p.drawStepAxis(c, len(path))
	return c.png()
}

// plot maps steps and ratings to pixels.
type plot struct {
	slots     int // Steps that fit across.
	top, tick int // In whole SE points.
}

func (p plot) x(step int) int { return plotArea.Min.X + step*plotArea.Dx()/p.slots }

func (p plot) y(tenths int) int { return plotArea.Max.Y - tenths*plotArea.Dy()/(p.top*10) }

func (p plot) drawRatingAxis(c *canvas) {
	for points := 0; points <= p.top; points += p.tick {
		y := p.y(points * 10)
		c.fill(image.Rect(plotArea.Min.X, y, plotArea.Max.X, y+thinLine), guideColour)
		c.text(strconv.Itoa(points), image.Pt(plotArea.Min.X-10, y), alignRight, labelStyle)
	}
}

// drawBars parts the bars where there is room, so that hard steps in a row can
// be counted. Where there is none, a tall bar still covers a short one.
func (p plot) drawBars(c *canvas, path []engine.Rating) {
	gap := min(plotArea.Dx()/p.slots/4, 4)
	for level := engine.Easy; level <= engine.Diabolical; level++ {
		for step, rating := range path {
			if rating.Level() == level {
				left := p.x(step) + gap/2
				right := max(p.x(step+1)+gap/2-gap, left+1)
				c.fill(image.Rect(left, p.y(int(rating)), right, plotArea.Max.Y), levelColours[level])
			}
		}
	}
}

// roundInterval returns the least of 1, 2, 5, 10, 20, 50 and so on that goes into a length no more than most times.
func roundInterval(length, most int) int {
	interval := 1
	for i := 0; length/interval > most; i++ {
		interval = interval * [...]int{4, 5, 4}[i%3] / 2
	}
	return interval
}

func (p plot) drawStepAxis(c *canvas, steps int) {
	c.fill(image.Rect(plotArea.Min.X, plotArea.Max.Y, plotArea.Max.X, plotArea.Max.Y+thinLine), inkColour)
	const mostLabels = 8
	interval := roundInterval(p.slots, mostLabels)
	for step := min(interval, steps); step > 0 && step <= steps; step += interval {
		x := (p.x(step-1) + p.x(step)) / 2
		c.fill(image.Rect(x-1, plotArea.Max.Y, x+1, plotArea.Max.Y+8), inkColour)
		c.text(strconv.Itoa(step), image.Pt(x, plotArea.Max.Y+24), alignCentre, labelStyle)
	}
}
