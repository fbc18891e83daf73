package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Beside returns the lesson with the digits that have been entered since in its pictures.
// A cell that a page points at stays as the page's text has it.
func (l Lesson) Beside(entries engine.Grid) Lesson {
	l.Pages = slices.Clone(l.Pages)
	peers := peersUnder(l.Rules)
	for i := range l.Pages {
		l.Pages[i].enter(entries, peers)
	}
	return l
}

func (p *Page) enter(entries engine.Grid, peers func(engine.Cell) engine.Cells) {
	shown := pointedAt(&p.Marks)
	var pencil engine.PencilMarks
	if p.Pencil != nil {
		pencil = *p.Pencil
		p.Pencil = &pencil
	}
	for c := range entries.Filled().AndNot(p.Grid.Filled()).AndNot(shown).All() {
		p.Grid[c], pencil[c] = entries[c], 0
		for peer := range peers(c).AndNot(shown).All() {
			pencil[peer] &^= entries[c].Set()
		}
	}
}

func pointedAt(m *engine.Marks) engine.Cells {
	cells := m.Pattern.Or(m.Focus).Or(m.Proof.Cells()).Or(m.Denied.Cells()).Or(m.Removed.Cells()).Or(m.Fins.Cells())
	for _, set := range m.Sets {
		cells = cells.Or(set)
	}
	return cells
}
