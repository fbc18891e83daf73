// Package lanes is the fast solver. It propagates eight nodes at a time without a branch, in AVX2
// where the processor has it. The eight may be different puzzles or branches of one search.
package lanes

import (
	"math/bits"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/internal/plain"
)

// Tally is how many solutions were found, and the first two.
type Tally struct {
	Count     int
	Solutions [2]Node
}

// Job asks for up to Limit solutions of Start.
type Job struct {
	Start Node
	Limit int
	// Tag is the caller's own.
	Tag int
	Tally

	lanes    laneSet
	deadEnds int
}

// Solver runs jobs. It is not safe for concurrent use, and allocates only while its stacks first grow.
type Solver struct {
	board    *board
	portably bool
	// patience is the dead ends in a row after which a job goes to the plain solver. The hardest
	// puzzles need hundreds. A sparse grid can need millions unless the search learns where it fails.
	patience int
	// random picks the digit to try first. At zero it stays zero, and the lowest digit goes first.
	random uint64

	jobs   [laneCount]Job
	jobOf  [laneCount]*Job
	stacks [laneCount][]Node
	// active lanes hold a node, stacked ones have more waiting, and idle job slots are free.
	active, stacked, idle laneSet
}

// NewSolver returns a solver. With a seed other than zero, it finds solutions in a random order.
func NewSolver(seed uint64) *Solver {
	return &Solver{board: new(board), random: seed, patience: 10_000}
}

const allLanes laneSet = 1<<laneCount - 1

func (s laneSet) first() int { return bits.TrailingZeros32(uint32(s)) & (laneCount - 1) }

// Solve finds up to limit solutions of one node. The result lasts until the next call.
func (s *Solver) Solve(start *Node, limit int) *Tally {
	job := &s.jobs[0]
	job.Start, job.Limit = *start, limit
	s.begin(job, 0)
	for s.active != 0 {
		s.share()
		s.advance()
	}
	return &job.Tally
}

// Run solves jobs side by side. It calls next to fill in a job's Start, Limit and Tag until
// that reports false, and done with each finished job, in no particular order.
func (s *Solver) Run(next func(*Job) bool, done func(*Job)) {
	s.idle = allLanes
	for more := true; ; s.advance() {
		for running := allLanes &^ s.idle; running != 0; running &= running - 1 {
			if job := &s.jobs[running.first()]; job.lanes == 0 {
				s.idle |= running & -running
				done(job)
			}
		}
		for more && s.active != allLanes {
			job := &s.jobs[s.idle.first()]
			if more = next(job); more {
				s.idle &= s.idle - 1
				s.begin(job, (allLanes &^ s.active).first())
			}
		}
		if s.active == 0 {
			return
		}
		s.share()
	}
}

func (s *Solver) begin(job *Job, lane int) {
	job.Count, job.deadEnds, job.lanes = 0, 0, 0
	s.assign(lane, job, &job.Start)
}

func (s *Solver) assign(lane int, job *Job, n *Node) {
	s.board.load(lane, n)
	s.jobOf[lane] = job
	job.lanes |= 1 << lane
	s.active |= 1 << lane
}

func (s *Solver) pop(lane int) *Node {
	last := len(s.stacks[lane]) - 1
	n := &s.stacks[lane][last]
	if s.stacks[lane] = s.stacks[lane][:last]; last == 0 {
		s.stacked &^= 1 << lane
	}
	return n
}

// share gives waiting branches to the lanes that have nothing to do.
func (s *Solver) share() {
	for s.active != allLanes && s.stacked != 0 {
		from := s.stacked.first()
		s.assign((allLanes &^ s.active).first(), s.jobOf[from], s.pop(from))
	}
}

// advance propagates until some lane needs a decision, and makes it.
func (s *Solver) advance() {
	dead, stopped := propagate(s.board, s.active, s.portably)
	for ; stopped&s.active != 0; stopped &= stopped - 1 {
		if lane := stopped.first(); s.active>>lane&1 != 0 {
			s.branch(lane)
		}
	}
	for ; dead&s.active != 0; dead &= dead - 1 {
		lane := dead.first()
		if job := s.jobOf[lane]; s.active>>lane&1 != 0 {
			if job.deadEnds++; job.deadEnds > s.patience {
				s.handOver(job)
			} else {
				s.backtrack(lane)
			}
		}
	}
}

// branch records the lane's node if it is solved, and otherwise guesses a digit and keeps the rest for later.
func (s *Solver) branch(lane int) {
	open, crowded := s.board.cells(lane)
	if open == (cellSet{}) {
		s.record(lane)
		return
	}
	s.stacks[lane] = append(s.stacks[lane], Node{})
	s.stacked |= 1 << lane
	rest := &s.stacks[lane][len(s.stacks[lane])-1]
	s.board.store(lane, rest)
	var c engine.Cell
	if open != crowded {
		c = branchCell(open, crowded)
	} else {
		c = rest.fewestCandidates()
	}
	digits := rest.Digits(c)
	guess := s.pick(digits)
	s.board.words[c%wordCount][lane] &^= uint32(digits&^guess) << shiftOf(c)
	rest.Allow(c, digits&^guess)
}

func (s *Solver) pick(digits engine.Digits) engine.Digits {
	s.random *= 0xD1342543DE82EF95
	later := digits &^ (1<<((s.random>>32)*9>>32) - 1)
	if later == 0 {
		later = digits
	}
	return later & -later
}

func (s *Solver) record(lane int) {
	job := s.jobOf[lane]
	if job.Count < len(job.Solutions) {
		s.board.store(lane, &job.Solutions[job.Count])
	}
	job.deadEnds = 0
	if job.Count++; job.Count >= job.Limit {
		s.stop(job)
	} else {
		s.backtrack(lane)
	}
}

func (s *Solver) backtrack(lane int) {
	if s.stacked>>lane&1 != 0 {
		s.board.load(lane, s.pop(lane))
		return
	}
	s.active &^= 1 << lane
	s.jobOf[lane].lanes &^= 1 << lane
}

func (s *Solver) stop(job *Job) {
	s.active, s.stacked = s.active&^job.lanes, s.stacked&^job.lanes
	for ; job.lanes != 0; job.lanes &= job.lanes - 1 {
		s.stacks[job.lanes.first()] = s.stacks[job.lanes.first()][:0]
	}
}

func (s *Solver) handOver(job *Job) {
	s.stop(job)
	var allowed [engine.CellCount]engine.Digits
	for c := range allowed {
		allowed[c] = job.Start.Digits(engine.Cell(c))
	}
	found := plain.SolveAmong(&allowed, job.Limit)
	job.Tally = Tally{found.Count, [2]Node{NodeOf(&found.Solutions[0]), NodeOf(&found.Solutions[1])}}
}
