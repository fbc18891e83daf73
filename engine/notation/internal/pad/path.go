package pad

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/engine/guest"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	pathCommand = pattern(`[A-DF-Za-df-z][^A-DF-Za-df-z]*`)
	pathNumber  = pattern(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	// operands says how many numbers each command of a path takes.
	operands = map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
)

// curveSteps is how many straight pieces stand for a curve.
const curveSteps = 12

// A pen follows a path of SVG, in its pixels.
type pen struct {
	lines  [][]point
	points int
	// handle is the last control point, which a smooth curve mirrors.
	at, handle point
}

// pathOf returns a path's lines in cells, and whether it is well formed. It stops once it has too many points.
func pathOf(path string) ([][]point, bool) {
	var p pen
	for _, command := range pathCommand().FindAllString(path, guest.MostPoints+1) {
		name, numbers := strings.ToUpper(command[:1]), numbersIn(command[1:])
		switch count := operands[name]; {
		case name != "M" && p.lines == nil:
			return nil, false
		case name == "Z":
			p.to(p.lines[len(p.lines)-1][0])
		case count == 0 || len(numbers) == 0 || len(numbers)%count != 0:
			return nil, false
		default:
			for ; len(numbers) > 0 && p.points <= guest.MostPoints; numbers = numbers[count:] {
				p.follow(name, command[0] >= 'a', numbers[:count])
				name = strings.Replace(name, "M", "L", 1)
			}
		}
	}
	return slices.DeleteFunc(p.lines, func(line []point) bool {
		for i := range line {
			line[i] = scaled(line[i], pixel)
		}
		return len(line) < 2
	}), true
}

func numbersIn(text string) (numbers []float64) {
	for _, word := range pathNumber().FindAllString(text, mostValues) {
		n, _ := numberOf(word)
		numbers = append(numbers, n)
	}
	return numbers
}

func (p *pen) to(next point) {
	last := len(p.lines) - 1
	p.lines[last], p.at, p.handle, p.points = append(p.lines[last], next), next, next, p.points+1
}

func (p *pen) follow(name string, relative bool, n []float64) {
	var origin point
	if relative {
		origin = p.at
	}
	pair := func(i int) point { return plus(origin, point{X: n[i], Y: n[i+1]}) }
	switch name {
	case "M":
		p.lines = append(p.lines, nil)
		p.to(pair(0))
	case "L":
		p.to(pair(0))
	case "H":
		p.to(point{X: origin.X + n[0], Y: p.at.Y})
	case "V":
		p.to(point{X: p.at.X, Y: origin.Y + n[0]})
	case "A":
		p.arc(point{X: math.Abs(n[0]), Y: math.Abs(n[1])}, n[2], n[3] != 0, n[4] != 0, pair(5))
	default:
		controls := []point{p.at}
		if name == "S" || name == "T" {
			controls = append(controls, between(p.handle, p.at, 2))
		}
		for i := 0; i < len(n); i += 2 {
			controls = append(controls, pair(i))
		}
		p.curve(controls)
	}
}

func (p *pen) curve(controls []point) {
	for step := 1.0; step <= curveSteps; step++ {
		points := slices.Clone(controls)
		for left := len(points) - 1; left > 0; left-- {
			for i := range left {
				points[i] = between(points[i], points[i+1], step/curveSteps)
			}
		}
		p.to(points[0])
	}
	p.handle = controls[len(controls)-2]
}

// arc works where the ellipse is a circle of radius 1, with the chord's middle at the origin.
func (p *pen) arc(radii point, degrees float64, large, clockwise bool, end point) {
	middle := between(p.at, end, 0.5)
	half := turned(minus(p.at, middle), -degrees)
	if radii.X*radii.Y == 0 || half == (point{}) {
		p.to(end)
		return
	}
	radii = scaled(radii, max(1, math.Hypot(half.X/radii.X, half.Y/radii.Y)))
	half = point{X: half.X / radii.X, Y: half.Y / radii.Y}
	reach := min(length(half), 1)
	centre, sweep := scaled(turned(half, -90), math.Sqrt(1-reach*reach)/reach), 2*math.Asin(reach)*180/math.Pi
	if large == clockwise {
		centre = scaled(centre, -1)
	}
	if large {
		sweep = 360 - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	for step := 1.0; step < 2*curveSteps; step++ {
		on := plus(centre, turned(minus(half, centre), sweep*step/(2*curveSteps)))
		p.to(plus(middle, turned(point{X: on.X * radii.X, Y: on.Y * radii.Y}, degrees)))
	}
	p.to(end)
}
