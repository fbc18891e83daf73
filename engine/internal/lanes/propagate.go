package lanes

// laneCount is how many nodes are worked on at once: a 256-bit register holds eight words.
const laneCount = 8

// laneSet has a bit for each lane.
type laneSet uint32

type vector [laneCount]uint32

// board holds a node in each lane. The assembly relies on this layout. With no
// pointers and 4 KiB in size, it is allocated on a cache line.
type board struct {
	words [wordCount]vector
	// open and crowded hold each lane's cellSet of cells with two or more, and three or more, candidates.
	open, crowded [3]vector
	_             [128 - wordCount - 6]vector // Scratch space for the assembly.
}

func (b *board) load(lane int, n *Node) {
	for i, word := range n {
		b.words[i][lane&(laneCount-1)] = word
	}
}

func (b *board) store(lane int, n *Node) {
	for i := range n {
		n[i] = b.words[i][lane&(laneCount-1)]
	}
}

func (b *board) cells(lane int) (open, crowded cellSet) {
	lane &= laneCount - 1
	return cellSet{uint64(b.open[0][lane]) | uint64(b.open[1][lane])<<32, uint64(b.open[2][lane])},
		cellSet{uint64(b.crowded[0][lane]) | uint64(b.crowded[1][lane])<<32, uint64(b.crowded[2][lane])}
}

// propagatePortably makes passes over the active lanes until one of them is dead or has stopped
// changing. For those that stopped, it fills in open and crowded. The assembly does exactly the same.
func propagatePortably(b *board, active laneSet) (dead, stopped laneSet) {
	for dead|stopped == 0 {
		for lane := range laneCount {
			if active>>lane&1 == 0 {
				continue
			}
			var n Node
			b.store(lane, &n)
			before := n
			switch {
			case !n.pass():
				dead |= 1 << lane
			case n == before:
				stopped |= 1 << lane
				b.classify(lane, &n)
			default:
				b.load(lane, &n)
			}
		}
	}
	return dead, stopped
}

func (b *board) classify(lane int, n *Node) {
	for row := range 3 {
		var open, crowded uint32
		for column, word := range n[row*9 : row*9+9] {
			open |= occupied(withoutLowest(word)) >> (9 - column)
			crowded |= occupied(withoutLowest(withoutLowest(word))) >> (9 - column)
		}
		b.open[row][lane], b.crowded[row][lane] = open, crowded
	}
}

// nextBand and lastBand rotate a word's fields, so that each lines up with another band's.
func nextBand(x uint32) uint32 { return x>>fieldBits | x<<(2*fieldBits) }

func lastBand(x uint32) uint32 { return x>>(2*fieldBits) | x<<fieldBits }

// triad is the three cells that a box shares with a line.
type triad struct{ once, twice, allowed, single uint32 }

func triadOf(a, b, c uint32) triad { return triad{once: a | b | c, twice: a&b | (a|b)&c} }

// settle notes the digits that have one place in t and none in its two neighbours.
func (t *triad) settle(a, b *triad) { t.single = fieldsFull &^ (a.allowed | b.allowed | t.twice) }

// pass applies naked singles, locked candidates and hidden singles once. It reports false at a contradiction.
func (n *Node) pass() bool {
	n.removeSeenSingles()
	var across, down [3][3]triad
	for i := range 3 {
		for j := range 3 {
			across[i][j] = triadOf(n[i*9+j*3], n[i*9+j*3+1], n[i*9+j*3+2])
			down[i][j] = triadOf(n[i*3+j], n[9+i*3+j], n[18+i*3+j])
		}
	}
	// In a band a digit takes one triad in each row and box, and likewise in a stack.
	// A triad may hold the digit only if the other two rows and boxes can be paired off.
	others := [3][2]int{{1, 2}, {2, 0}, {0, 1}}
	placeable := fieldsFull
	for i, rows := range others {
		a, b, stack := &across[rows[0]], &across[rows[1]], &down[i]
		for j, two := range others {
			p, q := two[0], two[1]
			across[i][j].allowed = across[i][j].once & (a[p].once&b[q].once | a[q].once&b[p].once)
			stack[j].allowed = stack[j].once & (nextBand(stack[p].once)&lastBand(stack[q].once) | nextBand(stack[q].once)&lastBand(stack[p].once))
		}
		for j, two := range others {
			across[i][j].settle(&across[i][two[0]], &across[i][two[1]])
			stack[j].settle(&stack[two[0]], &stack[two[1]])
		}
		placeable &= (across[i][0].allowed | across[i][1].allowed | across[i][2].allowed) & (stack[0].allowed | stack[1].allowed | stack[2].allowed)
	}
	filled := uint32(guards)
	for row := range 3 {
		for column := range 9 {
			h, v := &across[row][column/3], &down[column/3][column%3]
			x := n[row*9+column] & h.allowed & v.allowed
			hidden := x & (h.single | v.single)
			n[row*9+column] = x&^widen(occupied(hidden)) | hidden
			filled &= occupied(x)
		}
	}
	return placeable == fieldsFull && filled == guards
}

func (n *Node) removeSeenSingles() {
	var singles Node
	var rows, boxes [3]uint32
	var columns [9]uint32
	for i, x := range n {
		singles[i] = x &^ widen(occupied(withoutLowest(x)))
		rows[i/9] |= singles[i]
		columns[i%9] |= singles[i]
	}
	for column, x := range columns {
		boxes[column/3] |= x
	}
	for column, x := range columns {
		seen := boxes[column/3] | nextBand(x) | lastBand(x)
		for row := range 3 {
			n[row*9+column] = n[row*9+column]&^(seen|rows[row]) | singles[row*9+column]
		}
	}
}

// Settle applies singles and locked candidates to a solvable node until they do no more, and reports whether that solved it.
func (s *Solver) Settle(n *Node) (solved bool) {
	s.board.load(0, n)
	propagate(s.board, 1, s.portably)
	s.board.store(0, n)
	open, _ := s.board.cells(0)
	return open == cellSet{}
}
