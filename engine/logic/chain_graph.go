package logic

import "github.com/sudokubot/sudokubot/engine"

// node is a candidate supposed true (on) or false (off).
type node uint16

const nodeCount = 2 * candidateCount

func (x candidate) off() node { return node(x) << 1 }

func (x candidate) on() node { return node(x)<<1 | 1 }

func (n node) candidate() candidate { return candidate(n >> 1) }

func (n node) isOn() bool { return n&1 != 0 }

func (n node) opposite() node { return n ^ 1 }

// link leads to a node through a slot that its candidate shares with the one before.
type link struct {
	to  node
	via slot
}

// span is a stretch of a shared buffer.
type span struct{ from, to uint16 }

// graph holds the links of one position.
type graph struct {
	slots
	// starts lists the candidates of the cells that have a choice.
	starts []candidate
	spans  [candidateCount]span
	links  []link
}

// load lists, for each candidate, the others that it turns off: in its cell
// (unless oneDigit), then in its box, row and column.
func (g *graph) load(s *slots, oneDigit bool) {
	g.slots, g.starts, g.links = *s, g.starts[:0], g.links[:0]
	for c := range slot(engine.CellCount) {
		for digits := s[c]; digits != 0; digits &= digits - 1 {
			x := c.member(digits)
			if s[c].several() {
				g.starts = append(g.starts, x)
			}
			from := len(g.links)
			for i, at := range &seats[x] {
				rivals := s[at.slot] &^ at.spot
				if i == 0 && oneDigit {
					continue
				}
				if i >= 2 {
					// The box has already linked its share of the line.
					rivals &^= 7 << (at.spot.first() / 3 * 3)
				}
				for ; rivals != 0; rivals &= rivals - 1 {
					g.links = append(g.links, link{at.slot.member(rivals).off(), at.slot})
				}
			}
			g.spans[x] = span{uint16(from), uint16(len(g.links))}
		}
	}
}

// rivals returns the links from x when it is on.
func (g *graph) rivals(x candidate) []link { return g.links[g.spans[x].from:g.spans[x].to] }

// hasPartner reports whether turning x off leaves some slot one candidate.
func (g *graph) hasPartner(x candidate) bool {
	for _, at := range &seats[x] {
		if g.slots[at.slot].count() == 2 {
			return true
		}
	}
	return false
}

// sharedSlot returns the first slot that two rivals compete for.
func sharedSlot(x, y candidate) slot {
	i := 0
	for seats[x][i].slot != seats[y][i].slot {
		i++
	}
	return seats[x][i].slot
}

// slotKeys packs a candidate's four slots into one word, 16 bits each.
var slotKeys [candidateCount]uint64

// areRivals reports whether two different candidates share a slot: whether their keys have a field in common.
func areRivals(x, y candidate) bool {
	const ones, tops = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000
	differences := slotKeys[x] ^ slotKeys[y]
	return (differences-ones)&tops != 0 && differences != 0
}
