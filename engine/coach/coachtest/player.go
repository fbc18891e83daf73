// Package coachtest plays games as people with known habits would, for tests.
package coachtest

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// Marks is a way of keeping pencil marks.
type Marks uint8

// The ways of keeping marks.
const (
	NoMarks Marks = iota
	// Snyder notes a digit that has two places in a box, and nothing else.
	Snyder
	// Filled presses Fill marks at the start, and ByHand writes every candidate in. Both then take out what they rule out.
	Filled
	ByHand
)

// Player has habits. With none, they follow the route of the hints, at an even pace and without a fault.
type Player struct {
	Marks Marks
	// BlindTo is a technique that they never see. They stare for Stare, and then try a digit that turns out right.
	BlindTo technique.ID
	// Guesses says that where a chain is next, they pick a candidate at random, and go back if it was wrong.
	Guesses bool
	// SlipOn, if not 0, is the number of the digit that they first get wrong. It stands for Stare.
	SlipOn int
	// GivesUpAfter, if not 0, is how many digits they place before they stare and leave.
	GivesUpAfter int
}

// Stare is how long a player takes when they are stuck.
const Stare = 4 * time.Minute

// Game is a game as it was played, with what the player's habits led to.
type Game struct {
	coach.Solve
	// Stalls and Guesses count how often they were blind or guessed. Slip is the digit of SlipOn.
	Stalls, Guesses int
	Slip            engine.Candidate
}

type sitting struct {
	Player
	Game
	random *rand.Rand
	rules  *variant.Model
	work   board.Work
	// marks is what the player knows, whether or not they write it down.
	marks  engine.PencilMarks
	placed int
}

// Play has the player sit down to a puzzle. The error is that of ctx.
func (p Player) Play(ctx context.Context, puzzle engine.Puzzle, seed uint64, began time.Time) (Game, error) {
	s := &sitting{Player: p, random: rand.New(rand.NewPCG(seed, 0))}
	s.Solve = coach.Solve{Puzzle: puzzle, Player: 1, Began: began, Ended: began}
	var err error
	if s.rules, err = variant.Compile(puzzle.Rules); err != nil {
		return Game{}, err
	}
	for c := range s.rules.Cells.All() {
		s.marks[c] = s.rules.Digits
	}
	s.tidy()
	s.writeMarks()
	for s.grid() != puzzle.Solution {
		steps, err := s.plan(ctx)
		if err != nil {
			return Game{}, err
		}
		for i := 0; i < len(steps) && s.follow(steps[i:]); i++ {
			if s.placed > 0 && s.placed == p.GivesUpAfter {
				s.Ended = s.Ended.Add(Stare)
				return s.Game, nil
			}
		}
	}
	s.Solved = true
	return s.Game, nil
}

// plan returns the next steps. A player who is blind to something is stuck only where the very next digit needs it.
func (s *sitting) plan(ctx context.Context) ([]*hint.Step, error) {
	position := engine.Puzzle{Rules: s.Puzzle.Rules, Givens: s.grid(), Solution: s.Puzzle.Solution}
	if s.BlindTo != 0 {
		return hint.Onward(ctx, position, &s.marks, hint.ByForcing)
	}
	return hint.Route(ctx, position, &s.marks)
}

func (s *sitting) grid() engine.Grid { return s.work.Over(&s.Puzzle.Givens) }

// follow makes the first of the steps, and reports whether the rest still apply.
func (s *sitting) follow(steps []*hint.Step) bool {
	step := steps[0]
	switch id := step.Technique; {
	case id == s.BlindTo:
		s.Stalls++
		s.Ended = s.Ended.Add(Stare)
		s.place(steps[slices.IndexFunc(steps, (*hint.Step).Places)].Place)
		return false
	case s.Player.Guesses && id.Rank() >= technique.XChain.Rank():
		s.guess()
		return false
	case step.Places():
		s.wait(3, 12)
		s.place(step.Place)
		return true
	case id.Basic():
		s.wait(5, 12)
	default:
		s.wait(15, 30)
	}
	for x := range step.Remove.All() {
		if s.marks[x.Cell] &^= x.Digit.Set(); s.Marks >= Filled {
			s.note(board.Unmark, x)
		}
	}
	return true
}

func (s *sitting) guess() {
	s.Game.Guesses++
	open := slices.Collect(s.Puzzle.Rules.Cells().AndNot(s.grid().Filled()).All())
	s.random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	c := slices.MinFunc(open, func(a, b engine.Cell) int { return s.marks[a].Count() - s.marks[b].Count() })
	s.wait(10, 20)
	if d := s.marks[c].First(); d != s.Puzzle.Solution[c] {
		s.tryWrong(engine.Candidate{Cell: c, Digit: d}, time.Minute)
	}
	s.place(engine.Candidate{Cell: c, Digit: s.Puzzle.Solution[c]})
}

func (s *sitting) tryWrong(x engine.Candidate, stands time.Duration) {
	s.log(board.Event{Moves: []board.Move{{Kind: board.Place, Cell: x.Cell, Digit: x.Digit}}})
	s.Ended = s.Ended.Add(stands)
	s.log(board.Event{Kind: board.Undo, Target: len(s.Log) - 1})
	s.wait(2, 4)
}

func (s *sitting) place(x engine.Candidate) {
	if s.placed++; s.placed == s.SlipOn {
		s.Slip = engine.Candidate{Cell: x.Cell, Digit: (x.Digit+engine.Digit(s.random.IntN(s.rules.Size-1)))%engine.Digit(s.rules.Size) + 1}
		s.tryWrong(s.Slip, Stare)
	}
	s.log(board.Event{Moves: []board.Move{{Kind: board.Place, Cell: x.Cell, Digit: x.Digit}}})
	if s.tidy(); s.Marks == Snyder {
		s.writeMarks()
	}
}

// tidy forgets the candidates that see their digit.
func (s *sitting) tidy() {
	grid := s.grid()
	for c := range grid.Filled().All() {
		s.marks[c] = 0
		for peer := range s.rules.Peers[c].All() {
			s.marks[peer] &^= grid[c].Set()
		}
	}
}

func (s *sitting) writeMarks() {
	if s.Marks == Filled {
		s.log(board.Event{Kind: board.FillMarks})
	}
	var candidates engine.Candidates
	boxes := s.Puzzle.Rules.Regions()
	for c, digits := range s.marks {
		candidates.AddAll(engine.CellsOf(engine.Cell(c)), digits)
	}
	for x := range candidates.All() {
		paired := slices.ContainsFunc(boxes, func(box engine.Cells) bool { return box.Has(x.Cell) && candidates.Of(x.Digit).And(box).Count() == 2 })
		if !s.work.Marks[x.Cell].Has(x.Digit) && (s.Marks == ByHand || s.Marks == Snyder && paired) {
			s.note(board.Mark, x)
		}
	}
}

func (s *sitting) note(kind board.MoveKind, x engine.Candidate) {
	s.log(board.Event{Moves: []board.Move{{Kind: kind, Cell: x.Cell, Digit: x.Digit}}})
	s.wait(1, 2)
}

func (s *sitting) wait(least, most int) {
	s.Ended = s.Ended.Add(time.Duration(least+s.random.IntN(most-least+1)) * time.Second)
}

func (s *sitting) log(e board.Event) {
	e.By, e.At = s.Solve.Player, s.Ended
	if s.Log = s.Log.Append(e); e.Kind.HasTarget() {
		s.work = s.Log.Fold(&s.Puzzle)
	} else {
		s.work.Apply(&s.Puzzle, &e)
	}
}
