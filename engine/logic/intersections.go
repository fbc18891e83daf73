package logic

import "github.com/sudokubot/sudokubot/engine"

// A triad is the three cells that a box shares with a line. The 27 in rows come first.
const triadCount = 54

func triadOf(line engine.House, third int) uint8 { return uint8(int(line-engine.FirstRow)*3 + third) }

// crossing is a base house and a cover house that share a triad.
type crossing struct {
	base, cover             engine.House
	shared                  uint8
	restOfBase, restOfCover [2]uint8
	// parallels are the other houses of the base's kind that cross the cover.
	parallels [2]engine.House
}

// crossings is in scan order: box/column, box/row, column/box, row/box.
var crossings = func() (all []crossing) {
	for _, kinds := range [4][2]engine.House{
		{engine.FirstBox, engine.FirstColumn},
		{engine.FirstBox, engine.FirstRow},
		{engine.FirstColumn, engine.FirstBox},
		{engine.FirstRow, engine.FirstBox},
	} {
		for base := kinds[0]; base < kinds[0]+9; base++ {
			for cover := kinds[1]; cover < kinds[1]+9; cover++ {
				if shared := base.Cells().And(cover.Cells()); !shared.Empty() {
					all = append(all, newCrossing(base, cover, shared.First()))
				}
			}
		}
	}
	return all
}()

func newCrossing(base, cover engine.House, shared engine.Cell) crossing {
	line, third := max(base, cover), shared.Column()/3
	if line >= engine.FirstColumn {
		third = shared.Row() / 3
	}
	band := line - line%3
	inLine := [2]uint8{triadOf(line, (third+1)%3), triadOf(line, (third+2)%3)}
	inBox := [2]uint8{triadOf(band+(line+1)%3, third), triadOf(band+(line+2)%3, third)}
	x := crossing{base: base, cover: cover, shared: triadOf(line, third), restOfBase: inLine, restOfCover: inBox}
	if base.IsBox() {
		x.restOfBase, x.restOfCover = inBox, inLine
	}
	parallels := x.parallels[:0]
	for other := base - base%9; len(parallels) < 2; other++ {
		if other != base && !other.Cells().And(cover.Cells()).Empty() {
			parallels = append(parallels, other)
		}
	}
	return x
}

// intersections finds Pointing and Claiming, or their direct forms, which place a digit instead.
func (s *search) intersections(direct bool) bool {
	var triads [64]spots
	for i := range triadCount / 2 {
		inColumn := i%3*27 + i/3
		triads[i] = s.slots[3*i] | s.slots[3*i+1] | s.slots[3*i+2]
		triads[triadCount/2+i] = s.slots[inColumn] | s.slots[inColumn+9] | s.slots[inColumn+18]
	}
	// Most crossings have nothing, so they are sifted without a branch first.
	var live [2 * triadCount]struct {
		crossing uint8
		digits   spots
	}
	count := 0
	for i := range crossings {
		x := &crossings[i]
		confined := triads[x.shared&63] &^ (triads[x.restOfBase[0]&63] | triads[x.restOfBase[1]&63])
		removable := confined & (triads[x.restOfCover[0]&63] | triads[x.restOfCover[1]&63])
		live[count].crossing, live[count].digits = uint8(i), removable
		count += int(-uint32(removable) >> 31)
	}
	for _, found := range live[:count] {
		x := &crossings[found.crossing]
		for d := range engine.Digits(found.digits).All() {
			if s.places(x.base, d).several() && (direct && s.offerDirect(x, d) || !direct && s.offerIntersection(x, d)) {
				return true
			}
		}
	}
	return false
}

// intersection returns the evidence that the plain and the direct step share.
func (s *search) intersection(x *crossing, d engine.Digit, inBox, inLine Technique) Step {
	step := Step{
		Technique: inLine, Digits: d.Set(), Houses: x.base.Set(), Cover: x.cover.Set(),
		Cells: s.places(x.base, d).cells(x.base),
	}
	if x.base.IsBox() {
		step.Technique = inBox
	}
	return step
}

func (s *search) offerIntersection(x *crossing, d engine.Digit) bool {
	step := s.intersection(x, d, Pointing, Claiming)
	step.Remove.AddAll(s.places(x.cover, d).cells(x.cover).AndNot(step.Cells), d.Set())
	return s.offer(&step)
}

func (s *search) offerDirect(x *crossing, d engine.Digit) bool {
	for _, other := range x.parallels {
		places := s.candidates.Of(d).And(other.Cells())
		if left := places.AndNot(x.cover.Cells()); left != places && left.Count() == 1 {
			step := s.intersection(x, d, DirectPointing, DirectClaiming)
			step.Within, step.Place = other.Set(), engine.Candidate{Cell: left.First(), Digit: d}
			return s.offer(&step)
		}
	}
	return false
}
