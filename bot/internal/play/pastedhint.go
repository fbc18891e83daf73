package play

import (
	"context"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func (s *Lessons) onPaste(ctx context.Context, c Caller, position Reading) (Hint, error) {
	p, err := s.door.admit(ctx, c, position, toHint)
	switch {
	case err != nil || !p.nature.paysForHelp():
	case position.Borrowed:
		return Hint{}, ErrWouldCost
	case !position.Unsure.Empty():
		return Hint{}, ErrUnsure // a misread digit would be charged as a mistake
	}
	if err == nil && p.nature == contest {
		p.game, err = s.db.Enter(ctx, c.act(), p.post, func(*game.Game) {})
	}
	if err != nil {
		return Hint{}, err
	}
	h, err := s.onWork(ctx, c, &p)
	h.Clashes, h.Pasted, h.Notes = variant.Clashing(p.puzzle.Rules, p.grid()), p.grid(), p.notes
	return h, err
}

// onWork never takes a paste's marks or lone digits for mistakes. Whether they are set aside says whether
// they are right, so in a contest only a hint that is being paid for looks at them.
func (s *Lessons) onWork(ctx context.Context, c Caller, p *paste) (Hint, error) {
	work, solution, paying := game.Position{Grid: p.entries, Marks: p.marks}, p.puzzle.Solution, p.nature.paysForHelp()
	asked := game.Hint{Rules: p.puzzle.Rules, Givens: p.puzzle.Givens, Position: game.Position{Grid: work.WithNotes(p.lone).Grid}}
	if p.game.Kind != game.Draft {
		asked.Game = p.game.ID
	}
	if work.Marks == nil && p.lone.Empty() || !asked.Wrong(engine.AllCells(), solution).Empty() {
		return s.goOn(ctx, c, &p.game, asked)
	}
	if open, ok := p.game.OpenHint(p.puzzle, work.Grid); ok && paying {
		return s.reopen(ctx, c, open, work.Grid, nil)
	}
	aside := work.Wrong(p.lone, solution)
	if paying && !aside.Empty() {
		asked.Doubted = work.Grid
	}
	if paying && aside.Count() > 1 {
		aside = p.lone // to name them would sort a grid of guesses for the price of one hint
	}
	var marksAside bool
	asked.Position, marksAside = work.WithNotes(aside).Sound(solution)
	h, err := s.take(ctx, c, asked, firstGrade)
	h.MarksAside, h.DigitsAside = marksAside, !aside.Empty()
	return h, err
}
