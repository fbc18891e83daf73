package grader

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// on returns what is left of a step in a position with more candidates than it was found in, or nil.
func (s *Step) on(b *board) *Step {
	if !s.premises.Meets(&b.live) {
		return s
	}
	if s.again == nil {
		return nil
	}
	left := s.again(b)
	if left == nil || left.fails() != s.fails() || left.Places() && !s.Places() {
		return nil
	}
	left.Level, left.Cost = s.Level, s.Cost
	return left
}

// prune drops each step that the last can do without. With digits, every placement is kept too.
func prune(start board, steps []*Step, digits bool) []*Step {
	last := len(steps) - 1
	steps = slices.Clone(steps)
	vital := make([]bool, len(steps))
	boards := make([]board, len(steps)+1)
	boards[0] = start
	for i, s := range steps {
		vital[i], boards[i+1] = i == last || digits && s.Places(), boards[i]
		boards[i+1].apply(s)
	}
	var redone []*Step
	var after []board
	// without replays the steps after one, until the position is what it was with it.
	without := func(dropped int) bool {
		redone, after = append(redone[:0], nil), append(after[:0], boards[dropped])
		for i, b := dropped+1, boards[dropped]; i <= last && b.live != boards[i].live; i++ {
			s := steps[i]
			if s != nil {
				s = s.on(&b)
			}
			if vital[i] && (s == nil || !s.achieves(steps[i], &boards[i])) {
				return false
			}
			if s != nil {
				b.apply(s)
			}
			redone, after = append(redone, s), append(after, b)
		}
		return true
	}
	for i := last - 1; i >= 0; i-- {
		if !vital[i] && steps[i] != nil && without(i) {
			copy(steps[i:], redone)
			copy(boards[i+1:], after)
		}
	}
	return slices.DeleteFunc(steps, func(s *Step) bool { return s == nil })
}

// achieves reports whether the step does all that another did in its position.
func (s *Step) achieves(other *Step, b *board) bool {
	if other.Places() {
		return s.Place == other.Place
	}
	missed := common(&other.targets, &b.live)
	subtract(&missed, &s.targets)
	return missed == engine.Candidates{}
}
