package coach

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Step is one deduction.
type Step = hint.Step

// Move is a piece of reasoning from a player's position.
type Move struct {
	// Steps each rest on those before them, and Key is the one to show. It is never after the first pattern.
	Steps []*Step
	Key   int
	// Partial says that the steps are only the first of a longer way.
	Partial bool
}

// moveOf takes the first pattern for the key, or else the hardest basic.
func moveOf(steps []*hint.Step, whole bool) *Move {
	if len(steps) == 0 {
		return nil
	}
	m := &Move{Steps: steps, Partial: !whole}
	for i, step := range steps {
		if key := m.Technique(); key.Ordinary() && !isSingle(step.Technique) && (step.Technique.Rank() > key.Rank() || !step.Technique.Ordinary()) {
			m.Key = i
		}
	}
	return m
}

func isSingle(id technique.ID) bool {
	return id == technique.HiddenSingle || id == technique.NakedSingle
}

// Technique is that of the key step.
func (m *Move) Technique() technique.ID { return m.Steps[m.Key].Technique }

// Page tells the key step, on the player's grid.
func (m *Move) Page() hint.Page { return hint.Show(m.Steps, m.Key) }

// Name names a key step that is not a single, as "an X-Wing".
func (m *Move) Name() phrase.List { return hint.Summary(m.Steps[m.Key : m.Key+1]) }

// Summary lists what the move takes.
func (m *Move) Summary() phrase.List { return hint.Summary(m.Steps) }

// Patterns counts the steps beyond the basics, and beyond what is ordinary in a variant.
func (m *Move) Patterns() (count int) {
	for _, step := range m.Steps {
		if !step.Technique.Ordinary() {
			count++
		}
	}
	return count
}

// Ahead returns the digits that are placed on the way to the key step.
func (m *Move) Ahead() []engine.Candidate { return placedBy(m.Steps[:m.Key]) }

// Digits returns all the digits that the move places, in order.
func (m *Move) Digits() []engine.Candidate { return placedBy(m.Steps) }

func placedBy(steps []*hint.Step) (digits []engine.Candidate) {
	for _, step := range steps {
		if step.Places() {
			digits = append(digits, step.Place)
		}
	}
	return digits
}

// AtOnce reports whether the move is a single, or a digit that one clue gives, with nothing to do first.
func (m *Move) AtOnce() bool {
	return m != nil && len(m.Steps) == 1 && (isSingle(m.Technique()) || m.Steps[0].Places() && m.Technique().Variant() && m.Technique().Basic())
}

// position is what a player can be held to know: the givens, their right digits, and what they have rightly ruled out.
type position struct {
	grid  engine.Grid
	marks engine.PencilMarks
}

// logic answers every question about the rules and the techniques. Its first error stays, and it finds nothing after that.
type logic struct {
	ctx    context.Context
	puzzle engine.Puzzle
	// model is nil for a classic puzzle.
	model *variant.Model
	// deepest is the depth of a search that is to find whatever there is.
	deepest hint.Depth
	err     error
}

func newLogic(ctx context.Context, s *Solve) *logic {
	l := &logic{ctx: ctx, puzzle: s.Puzzle, deepest: hint.ByForcing}
	if s.Extreme {
		l.deepest = hint.ByPatterns
	}
	if !s.Puzzle.Rules.Classic() {
		l.model, l.err = variant.Compile(s.Puzzle.Rules)
	}
	if s.Puzzle.Rules.IsGuest() {
		l.err = errGuest
	}
	return l
}

// candidates returns the digits that each empty cell does not see. What a variant's clue rules out is a move, which names the clue.
func (l *logic) candidates(grid *engine.Grid) engine.PencilMarks {
	if l.model == nil {
		return grid.Candidates()
	}
	var marks engine.PencilMarks
	for c := range l.model.Cells.AndNot(grid.Filled()).All() {
		marks[c] = l.model.Digits
		for peer := range l.model.Peers[c].And(grid.Filled()).All() {
			marks[c] &^= grid[peer].Set()
		}
	}
	return marks
}

// peers returns the cells that may not hold the same digit as one.
func (l *logic) peers(c engine.Cell) engine.Cells {
	if l.model != nil {
		return l.model.Peers[c]
	}
	return c.Peers()
}

// clash says what a digit visibly breaks. In a variant that is one clue, and a house before any other.
func (l *logic) clash(grid engine.Grid, x engine.Candidate) (f Fault) {
	for peer := range l.peers(x.Cell).All() {
		if grid[peer] == x.Digit {
			f.Clash = f.Clash.With(peer)
		}
	}
	if l.model == nil {
		return f
	}
	grid[x.Cell] = x.Digit
	if broken := l.model.Clashes(grid); broken != nil {
		if f.Clue = broken[0].Clue; !slices.Contains(l.model.Houses, f.Clue) {
			f.Rule = phrase.Text{l.model.Sentence(f.Clue)}
		}
		if f.Clash = f.Clash.And(broken[0].Cells); f.Clash.Empty() {
			f.Clash, f.BreaksClue = broken[0].Cells, true
		}
	}
	return f
}

// lastResort is the technique that it takes where no move can be found.
func lastResort(inVariant bool) technique.ID {
	if inVariant {
		return technique.Trial
	}
	return technique.ForcingChain
}

func (l *logic) from(at *position) engine.Puzzle {
	return engine.Puzzle{Rules: l.puzzle.Rules, Givens: at.grid, Solution: l.puzzle.Solution}
}

func (l *logic) prove(at *position, x engine.Candidate, depth hint.Depth) *Move {
	if l.err != nil || !at.marks[x.Cell].Has(x.Digit) {
		return nil
	}
	steps, whole, err := hint.Prove(l.ctx, l.from(at), &at.marks, x, depth)
	l.err = err
	return moveOf(steps, whole)
}

// byBasics, atSight and byAnyMeans return what places a true candidate or rules out a false one, or nil.
func (l *logic) byBasics(at *position, x engine.Candidate) *Move {
	return l.prove(at, x, hint.ByBasics)
}

func (l *logic) atSight(at *position, x engine.Candidate) *Move { return l.prove(at, x, hint.AtSight) }

func (l *logic) byAnyMeans(at *position, x engine.Candidate) *Move { return l.prove(at, x, l.deepest) }

func (l *logic) onward(at *position, depth hint.Depth) *Move {
	if l.err != nil || at.grid == l.puzzle.Solution {
		return nil
	}
	steps, err := hint.Onward(l.ctx, l.from(at), &at.marks, depth)
	l.err = err
	return moveOf(steps, true)
}

// easiest returns the way to the next digit, or nil. If that takes forcing chains, it is only the start, as all of it is slow to find.
func (l *logic) easiest(at *position) *Move {
	way := l.onward(at, hint.ByPatterns)
	if way != nil && way.Patterns() > 0 && l.deepest == hint.ByForcing {
		return l.onward(at, l.deepest) // which keeps to the easiest family of patterns, as a hint does
	}
	open := slices.Collect(l.puzzle.Rules.Cells().AndNot(at.grid.Filled()).All())
	if way != nil || len(open) == 0 {
		return way
	}
	c := slices.MinFunc(open, func(a, b engine.Cell) int { return at.marks[a].Count() - at.marks[b].Count() })
	return l.byAnyMeans(at, engine.Candidate{Cell: c, Digit: l.puzzle.Solution[c]})
}

// easiestBasic returns the way to the next digit if the basics give one, or else nil.
func (l *logic) easiestBasic(at *position) *Move { return l.onward(at, hint.ByBasics) }

// legwork counts the steps that a person makes in a variant before its next digit, whether or not they turn out to help.
func (l *logic) legwork(at *position) (steps int) {
	if l.err == nil && at.grid != l.puzzle.Solution {
		steps, l.err = hint.Legwork(l.ctx, l.from(at), &at.marks)
	}
	return steps
}

// needs returns what the whole puzzle takes, and the hardest of that.
func (l *logic) needs() (phrase.List, technique.ID) {
	if l.err != nil || l.deepest != hint.ByForcing || l.puzzle.Givens == l.puzzle.Solution {
		return phrase.List{}, lastResort(l.model != nil)
	}
	steps, err := hint.Route(l.ctx, l.puzzle, nil)
	if l.err = err; err != nil {
		return phrase.List{}, 0
	}
	return hint.Summary(steps), slices.MaxFunc(steps, func(a, b *hint.Step) int { return a.Technique.Rank() - b.Technique.Rank() }).Technique
}
