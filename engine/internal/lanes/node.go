package lanes

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
)

// Node is the candidates of every cell. Word i holds cells i, 27+i and 54+i, which
// have the same place in each band, so that one operation serves all three bands:
//
//	bit    29  28..20   19  18..10    9  8..0
//	        0  54+i      0  27+i      0  cell i      (digit 1 is the lowest bit)
//
// The spare bit above each field catches a carry, which tests three fields at once.
type Node [wordCount]uint32

const (
	wordCount = 27
	fieldBits = 10

	fieldOnes  = 1 | 1<<fieldBits | 1<<(2*fieldBits)
	fieldsFull = fieldOnes * uint32(engine.AllDigits)
	guards     = fieldOnes << 9
)

// occupied returns the guard bit of each field that is not empty.
func occupied(x uint32) uint32 { return (x + fieldsFull) & guards }

// withoutLowest clears the lowest digit of each field.
func withoutLowest(x uint32) uint32 { return x & (x + fieldsFull) }

// widen fills each field whose guard bit is set.
func widen(guardBits uint32) uint32 { return guardBits - guardBits>>9 }

var allowedBy = [16]uint32{uint32(engine.AllDigits), 1, 2, 4, 8, 16, 32, 64, 128, 256}

// NodeOf returns the node that allows only g's digits in its filled cells, and any in the others.
func NodeOf(g *engine.Grid) (n Node) {
	for i := range n {
		n[i] = allowedBy[g[i]&15] | allowedBy[g[wordCount+i]&15]<<fieldBits | allowedBy[g[2*wordCount+i]&15]<<(2*fieldBits)
	}
	return n
}

// NodeAmong returns the node that allows each cell the given digits.
func NodeAmong(allowed *[engine.CellCount]engine.Digits) (n Node) {
	for i := range n {
		n[i] = uint32(allowed[i]) | uint32(allowed[wordCount+i])<<fieldBits | uint32(allowed[2*wordCount+i])<<(2*fieldBits)
	}
	return n
}

func shiftOf(c engine.Cell) uint32 { return uint32(c/wordCount) * fieldBits & 31 }

// Digits returns the candidates of a cell.
func (n *Node) Digits(c engine.Cell) engine.Digits {
	return engine.Digits(n[c%wordCount]>>shiftOf(c)) & engine.AllDigits
}

// Allow makes digits the candidates of a cell.
func (n *Node) Allow(c engine.Cell, digits engine.Digits) {
	word := &n[c%wordCount]
	*word = *word&^(uint32(engine.AllDigits)<<shiftOf(c)) | uint32(digits)<<shiftOf(c)
}

// Grid returns the digits of a solved node.
func (n *Node) Grid() (g engine.Grid) {
	for i, word := range n {
		g[i] = engine.Digits(word).First()
		g[wordCount+i] = engine.Digits(word >> fieldBits).First()
		g[2*wordCount+i] = engine.Digits(word >> (2 * fieldBits)).First()
	}
	return g
}

// Differences returns the cells in which two nodes differ.
func (n *Node) Differences(other *Node) (cells engine.Cells) {
	for i, word := range n {
		for fields := occupied(word ^ other[i]); fields != 0; fields &= fields - 1 {
			cells = cells.With(engine.Cell(bits.TrailingZeros32(fields)/fieldBits*wordCount + i))
		}
	}
	return cells
}

// Hash tells nodes apart, but for a chance of about one in 2^64.
func (n *Node) Hash() (hash uint64) {
	for _, word := range n {
		hash = bits.RotateLeft64(hash^uint64(word), 27) * 0x9E3779B97F4A7C15
	}
	return hash
}

// Tally adds the node's candidates to once, and those already there to twice.
func (n *Node) Tally(once, twice *Node) {
	for i, word := range n {
		twice[i] |= once[i] & word
		once[i] |= word
	}
}

// A cellSet has a bit for each cell, in the order that falls out of a node most cheaply:
// word i's three fields are bits i%9, 10+i%9 and 20+i%9 of the i/9-th 32 bits.
type cellSet struct{ low, high uint64 }

var cellAtBit, peersAtBit = func() (cells [128]engine.Cell, peers [128]cellSet) {
	bitOf := func(c engine.Cell) int { return int(c%wordCount/9)*32 + int(shiftOf(c)) + c.Column() }
	for c := range engine.AllCells().All() {
		cells[bitOf(c)] = c
		for peer := range c.Peers().All() {
			peers[bitOf(c)].low |= 1 << bitOf(peer)
			if bit := bitOf(peer); bit >= 64 {
				peers[bitOf(c)].high |= 1 << (bit - 64)
			}
		}
	}
	return cells, peers
}()

// branchCell picks the cell to guess in, from the cells with two or more and with three or more
// candidates. Among those with exactly two, the one that sees most others halves the tree.
func branchCell(open, crowded cellSet) engine.Cell {
	choices := cellSet{open.low &^ crowded.low, open.high &^ crowded.high}
	best := 0
	for half, word := range [2]uint64{choices.low, choices.high} {
		for ; word != 0; word &= word - 1 {
			bit := (half*64 + bits.TrailingZeros64(word)) & 127
			seen := bits.OnesCount64(peersAtBit[bit].low&choices.low) + bits.OnesCount64(peersAtBit[bit].high&choices.high)
			best = max(best, seen<<7|bit)
		}
	}
	return cellAtBit[best&127]
}

// fewestCandidates returns an open cell with as few candidates as any, when none has just two.
func (n *Node) fewestCandidates() engine.Cell {
	left := *n
	for i, word := range left {
		left[i] = withoutLowest(withoutLowest(word))
	}
	for {
		for i, word := range &left {
			left[i] = withoutLowest(word)
			if emptied := occupied(word) &^ occupied(left[i]); emptied != 0 {
				return engine.Cell(bits.TrailingZeros32(emptied)/fieldBits*wordCount + i)
			}
		}
	}
}
