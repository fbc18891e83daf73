// Package drill makes positions with one move to find, and judges the taps that answer them.
package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Tap is an answer: a Digit where a position AsksDigit, and otherwise a Cell.
type Tap uint8

// Position is a question about a grid.
type Position struct {
	Rules engine.Rules
	Grid  engine.Grid
	// Pencil is nil where the move needs no candidates.
	Pencil *engine.PencilMarks
	// Lead, if there is one, says where to look before the Question is asked.
	Lead     phrase.Text
	Question phrase.Phrase
	// Marks are what the question points at.
	Marks     engine.Marks
	AsksDigit bool
	// Choices are for a front end with no room for every cell, in reading order. If InBox is set, they are all the cells of a box.
	Choices []Tap
	InBox   bool
	// Answer is one right tap, of perhaps several.
	Answer Tap

	judge func(Tap) Verdict
}

// Outcome is what a tap comes to.
type Outcome uint8

// The outcomes. A tap that is Beside the point, such as one on a filled cell, is not held against the player.
const (
	Beside Outcome = iota
	Wrong
	Right
)

// Verdict says why a tap is right or wrong, and draws it.
type Verdict struct {
	Outcome Outcome
	Why     phrase.Text
	Marks   engine.Marks
}

// Takes reports whether the tap names one of the position's digits or cells.
func (p *Position) Takes(t Tap) bool {
	if p.AsksDigit {
		return t >= 1 && int(t) <= p.Rules.Size()
	}
	return p.Rules.Cells().Has(engine.Cell(t))
}

// Judge answers a tap that the position Takes.
func (p *Position) Judge(t Tap) Verdict {
	if c := engine.Cell(t); !p.AsksDigit && p.Grid[c] != engine.Blank {
		return p.beside(phrase.Of("drill.why.filled", "Cell", c))
	}
	return p.judge(t)
}

func (p *Position) beside(why phrase.Phrase) Verdict {
	return Verdict{Beside, phrase.Text{why}, p.Marks}
}

// Make returns a drill's position, counted from 0. The same arguments give the same one. The error is a *generator.Error, or that of ctx.
func Make(ctx context.Context, lesson coach.Lesson, seed int64, number int) (*Position, error) {
	random := rand.New(rand.NewPCG(uint64(seed), uint64(number)))
	if lesson.Variant() {
		return makeVariant(ctx, lesson, random)
	}
	id := max(lesson.Technique(), technique.HiddenSingle)
	for {
		e, err := generator.Practice(ctx, random.Uint64(), id)
		if err != nil {
			return nil, err
		}
		p := &Position{Rules: e.Rules, Grid: e.Givens}
		switch {
		case lesson == coach.FullHouse:
			p.askLastDigit(e.Solution, number, random)
		case lesson == coach.PencilMarks:
			p.askCandidate(random)
		case id == technique.HiddenSingle:
			p.askHiddenSingle(lesson == coach.Scanning, random)
		case id == technique.NakedSingle:
			p.askNakedSingle(random)
		default:
			err = p.askMove(ctx, &e, id, random)
		}
		// A grid that has no such question is left without a judge.
		if err != nil || p.judge != nil {
			return p, err
		}
	}
}

func (p *Position) offerDigits() {
	p.AsksDigit = true
	for d := range p.Rules.Size() {
		p.Choices = append(p.Choices, Tap(d+1))
	}
}

func (p *Position) offerBox(box engine.House) {
	p.InBox, p.Marks.Area = true, box.Cells()
	for c := range box.Cells().All() {
		p.Choices = append(p.Choices, Tap(c))
	}
}

// The most right cells that are offered, the fewest others beside them, and the fewest in all.
const mostRight, fewestOthers, fewestChoices = 12, 4, 8

// offerCells mixes the right cells with others, first those in which the digit is a candidate.
func (p *Position) offerCells(right, tempting engine.Cells, random *rand.Rand) {
	chosen := shuffled(right, random)
	chosen = chosen[:min(len(chosen), mostRight)]
	wanted := max(fewestChoices, len(chosen)+fewestOthers)
	for _, c := range slices.Concat(shuffled(tempting, random), shuffled(p.open().AndNot(tempting), random)) {
		if outcome := p.judge(Tap(c)).Outcome; len(chosen) < wanted && (outcome == Wrong || outcome == Beside && tempting.Has(c)) {
			chosen = append(chosen, c)
		}
	}
	for c := range engine.CellsOf(chosen...).All() {
		p.Choices = append(p.Choices, Tap(c))
	}
}

func (p *Position) open() engine.Cells { return p.Rules.Cells().AndNot(p.Grid.Filled()) }

func shuffled(cells engine.Cells, random *rand.Rand) []engine.Cell {
	all := slices.Collect(cells.All())
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func placesOf(marks *engine.PencilMarks, d engine.Digit) (places engine.Cells) {
	for c, digits := range marks {
		if digits.Has(d) {
			places = places.With(engine.Cell(c))
		}
	}
	return places
}
