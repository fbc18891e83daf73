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
	if base.IsBox() {
		return crossing{base, cover, triadOf(line, third), inBox, inLine}
	}
	return crossing{base, cover, triadOf(line, third), inLine, inBox}
}

// intersections finds Pointing and Claiming, or their direct forms, which place a digit instead.
func (s *search) intersections(direct bool) bool {
	var triads [64]spots
	for i := range triadCount / 2 {
		inColumn := i%3*27 + i/3
		triads[i] = s.slots[3*i] | s.slots[3*i+1] | s.slots[3*i+2]
		triads[triadCount/2+i] = s.slots[inColumn] | s.slots[inColumn+9] | s.slots[inColumn+18]
	}
	for i := range crossings {
		x := &crossings[i]
		confined := triads[x.shared&63] &^ (triads[x.restOfBase[0]&63] | triads[x.restOfBase[1]&63])
		removable := confined & (triads[x.restOfCover[0]&63] | triads[x.restOfCover[1]&63])
		for d := range engine.Digits(removable).All() {
			if s.places(x.base, d).several() && s.offerIntersection(x, d, direct) {
				return true
			}
		}
	}
	return false
}

func (s *search) offerIntersection(x *crossing, d engine.Digit, direct bool) bool {
	step := Step{
		Technique: Claiming, Digits: d.Set(), Houses: x.base.Set(), Cover: x.cover.Set(),
		Cells: s.places(x.base, d).cells(x.base),
	}
	directForm := DirectClaiming
	if x.base.IsBox() {
		step.Technique, directForm = Pointing, DirectPointing
	}
	if !direct {
		step.Remove.AddAll(s.places(x.cover, d).cells(x.cover).AndNot(step.Cells), d.Set())
		return s.offer(&step)
	}
	step.Technique = directForm
	first := x.base - x.base%9
	for other := first; other < first+9; other++ {
		places := s.candidates.Of(d).And(other.Cells())
		if left := places.AndNot(x.cover.Cells()); other != x.base && left.Count() == 1 && left != places {
			step.Within, step.Place = other.Set(), engine.Candidate{Cell: left.First(), Digit: d}
			return s.offer(&step)
		}
	}
	return false
}
