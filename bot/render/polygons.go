package render

import (
	"image"
	"math"
	"math/cmplx"
	"sync"

	"golang.org/x/image/vector"
)

// point is a place in the plane. As a complex number, multiplying it by i turns it a quarter.
type point = complex128

func pointAt(p image.Point) point { return complex(float64(p.X), float64(p.Y)) }

// The stencils that are stamped again and again, each around its origin and by its radius.
var (
	disc    = stencils(circle)
	diamond = stencils(func(r float64) []point { return []point{complex(-r, 0), complex(0, -r), complex(r, 0), complex(0, r)} })
	strike  = stencils(func(r float64) []point { return stroke(complex(1-r, 5-r), complex(r-1, r-5), 2.5) })
)

func stencils(polygon func(radius float64) []point) func(radius int) *image.Alpha {
	return remembered(func(radius int) *image.Alpha { return rasterize(polygon(float64(radius))) })
}

// remembered keeps every result, so its keys must be few.
func remembered[K comparable, V any](work func(K) V) func(K) V {
	var results sync.Map
	return func(key K) V {
		result, known := results.Load(key)
		if !known {
			result, _ = results.LoadOrStore(key, work(key))
		}
		return result.(V)
	}
}

func circle(radius float64) []point {
	corners := make([]point, 48)
	for i := range corners {
		corners[i] = cmplx.Rect(radius, 2*math.Pi*float64(i)/float64(len(corners)))
	}
	return corners
}

func stroke(from, to point, width float64) []point {
	side := cmplx.Rect(width/2, cmplx.Phase(to-from)) * 1i
	return []point{from + side, to + side, to - side, from - side}
}

// rasterize fills polygons, with smooth edges. One that runs the other way round cuts a hole.
func rasterize(polygons ...[]point) *image.Alpha {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			x, y := int(real(p)), int(imag(p))
			bounds = bounds.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	outline := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		pen := outline.MoveTo
		for _, p := range polygon {
			p -= pointAt(bounds.Min)
			pen(float32(real(p)), float32(imag(p)))
			pen = outline.LineTo
		}
		outline.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	outline.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// sampled returns points a pixel apart on a curve, leaving out those within a clearance of its ends.
func sampled(from, bend, to point, clearance float64) (path []point) {
	samples := 8 * int(cmplx.Abs(bend-from)+cmplx.Abs(to-bend))
	for i := range samples {
		t := complex(float64(i)/float64(samples), 0)
		p := (1-t)*(1-t)*from + 2*t*(1-t)*bend + t*t*to
		if (path == nil || apart(p, path[len(path)-1], 1)) && apart(p, from, clearance) && apart(p, to, clearance) {
			path = append(path, p)
		}
	}
	return path
}

func apart(a, b point, distance float64) bool {
	return real(a-b)*real(a-b)+imag(a-b)*imag(a-b) >= distance*distance
}

// arrowhead is a triangle on the end of a line.
func arrowhead(neck, tip point) []point {
	base := stroke(neck, tip, cmplx.Abs(tip-neck))
	return []point{base[0], tip, base[3]}
}
