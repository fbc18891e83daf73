package render

import (
	"image"
	"image/color"
	"math/cmplx"
	"slices"
	"sort"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/bot/words"
)

// Climb is what ClimbChart draws: when each digit of a puzzle was reached.
type Climb struct {
	// Digits is how many the puzzle takes. Median may be empty.
	Digits      int
	Own, Median []time.Duration
	// End is when the player's own line stops.
	End time.Duration
	// Moments are numbered from 1 on that line.
	Moments []time.Duration
}

const climbHeight = 420

var climbArea = image.Rect(60, 84, chartWidth-36, climbHeight-72)

// ClimbChart draws a PNG of right digits over time. The median's line is dotted, so colour is only a second cue. It is safe for concurrent use.
func ClimbChart(s *words.Speaker, climb Climb) []byte {
	longest := slices.Max(append([]time.Duration{climb.End, time.Minute}, climb.Median...))
	a := climbAxes{digits: max(1, climb.Digits), minutes: int((longest-1)/time.Minute) + 1}
	c := newCanvas(chartWidth, climbHeight, marginColour)
	c.fill(climbArea, paperColour)
	c.label(s.Say("review.chart.digits"), image.Pt(14, 28), 224, titleStyle)
	c.text(s.Say("review.chart.minutes"), image.Pt((climbArea.Min.X+climbArea.Max.X)/2, climbHeight-20), alignCentre, labelStyle)
	a.draw(c)
	if len(climb.Median) > 0 {
		c.dotted(a.line(climb.Median, longest, false), inks[shape.Grey])
		a.key(c, s.Say("review.chart.own"), 250, 450, func(line []point) { c.solid(line, inks[shape.Blue]) })
		a.key(c, s.Say("review.chart.median"), 450, chartWidth, func(line []point) { c.dotted(line, inks[shape.Grey]) })
	}
	c.solid(a.line(climb.Own, climb.End, true), inks[shape.Blue])
	a.number(c, &climb)
	return c.png()
}

// climbAxes maps times and digits to pixels.
type climbAxes struct{ digits, minutes int }

func (a climbAxes) at(t time.Duration, digits int) image.Point {
	return image.Pt(climbArea.Min.X+int(float64(climbArea.Dx())*t.Minutes()/float64(a.minutes)), climbArea.Max.Y-digits*climbArea.Dy()/a.digits)
}

func (a climbAxes) draw(c *canvas) {
	const mostLabels = 6
	for digits := 0; digits <= a.digits; digits += roundInterval(a.digits, mostLabels) {
		y := a.at(0, digits).Y
		c.fill(image.Rect(climbArea.Min.X, y, climbArea.Max.X, y+thinLine), guideColour)
		c.text(strconv.Itoa(digits), image.Pt(climbArea.Min.X-10, y), alignRight, labelStyle)
	}
	for minute := 0; minute <= a.minutes; minute += roundInterval(a.minutes, mostLabels) {
		p := a.at(time.Duration(minute)*time.Minute, 0)
		c.fill(image.Rect(p.X-1, p.Y, p.X+1, p.Y+8), inkColour)
		c.text(strconv.Itoa(minute), p.Add(image.Pt(0, 24)), alignCentre, labelStyle)
	}
}

func (climbAxes) key(c *canvas, label string, x, end int, draw func([]point)) {
	draw([]point{complex(float64(x), 28), complex(float64(x+44), 28)})
	c.label(label, image.Pt(x+54, 28), end-x-64, labelStyle)
}

// line runs through each digit's time. In steps, it is flat while nothing happens, and goes on to the end.
func (a climbAxes) line(reached []time.Duration, end time.Duration, steps bool) []point {
	line := []point{pointAt(a.at(0, 0))}
	for i, t := range reached {
		if steps {
			line = append(line, pointAt(a.at(t, i)))
		}
		line = append(line, pointAt(a.at(t, i+1)))
	}
	if steps {
		line = append(line, pointAt(a.at(end, len(reached))))
	}
	return slices.Compact(line)
}

// number puts each moment's number above the line, or higher if another is in the way.
func (a climbAxes) number(c *canvas, climb *Climb) {
	const radius = 17
	var taken []image.Point
	for _, t := range climb.Moments {
		foot := a.at(t, sort.Search(len(climb.Own), func(digit int) bool { return climb.Own[digit] > t }))
		p, step := foot.Sub(image.Pt(0, radius+6)), image.Pt(0, -2*radius)
		for slices.ContainsFunc(taken, func(q image.Point) bool { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) < 2*radius }) {
			if p = p.Add(step); p.Y < climbArea.Min.Y-radius-6 {
				p, step = foot.Add(image.Pt(0, radius+6)), image.Pt(0, 2*radius)
			}
		}
		taken = append(taken, p)
		c.fill(image.Rect(p.X-1, p.Y, p.X+1, foot.Y), inkColour)
	}
	for i, p := range taken {
		c.stamp(disc(radius), p, inkColour)
		c.text(strconv.Itoa(i+1), p, alignCentre, textStyle{titleStyle.face, paperColour})
	}
}

const climbLine = 5

func (c *canvas) solid(line []point, ink color.RGBA) {
	for i := 1; i < len(line); i++ {
		c.stamp(rasterize(stroke(line[i-1], line[i], climbLine)), image.Point{}, ink)
		c.stamp(disc(climbLine/2), image.Pt(int(real(line[i])), int(imag(line[i]))), ink)
	}
}

// dotted draws a dot at even distances along a line.
func (c *canvas) dotted(line []point, ink color.RGBA) {
	const pitch = 11
	next := 0.0
	for i := 1; i < len(line); i++ {
		length := cmplx.Abs(line[i] - line[i-1])
		for ; next <= length; next += pitch {
			p := line[i-1] + (line[i]-line[i-1])*complex(next/length, 0)
			c.stamp(disc(4), image.Pt(int(real(p)), int(imag(p))), ink)
		}
		next -= length
	}
}
