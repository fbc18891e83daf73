package hint

import (
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Grade is how much a page of a hint gives away.
type Grade uint8

// The grades.
const (
	// Where names only the houses to look at.
	Where Grade = iota + 1
	// Pattern names the technique and draws its pattern, or names the cells of a mistake.
	Pattern
	// Move gives the whole move and why it holds.
	Move
)

// Lesson is a hint in all its grades.
type Lesson struct {
	// Technique is that of the key move, or 0 if the lesson points out a mistake.
	Technique technique.ID
	Rules     engine.Rules
	Givens    engine.Grid
	// Route is what it teaches, and Key the index of its key move. In a hint, the last step places a digit.
	Route []*Step
	Key   int
	// Summary lists what the route takes, as the function Summary does.
	Summary phrase.List
	// Pages are in reading order, and their grade never falls.
	Pages []Page
}

// Page is a few sentences and the picture that goes with them.
type Page struct {
	Grade Grade
	Title phrase.Phrase
	Text  phrase.Text
	// Rating is the step's value, or 0 on a page that tells of no step of the ladder.
	Rating engine.Rating
	// Grid holds the givens and the digits entered so far.
	Grid engine.Grid
	// Pencil is nil where the picture needs no candidates.
	Pencil *engine.PencilMarks
	Marks  engine.Marks

	// Step is the number of the route's step that the page tells, from 1, or 0 if it tells of none.
	Step int
	// Groundwork is the line with which Text begins, if it has one, on what routine steps have removed first.
	Groundwork phrase.Phrase
	// Routine marks a basic step that only serves the key move. Such pages come last, and may be folded away.
	Routine bool
	// Eureka is the line of the chain that the page tells in full, if it has one.
	Eureka string
}

// Body returns the text without its groundwork.
func (p *Page) Body() phrase.Text {
	if p.Groundwork.Code == "" {
		return p.Text
	}
	return p.Text[2:] // the sentence and its Break
}

// mostRemovals bounds the list of a variant's groundwork, where a few cages can remove a hundred candidates.
const mostRemovals = 3

// openWith begins the page with what the routine steps just before it have taken out of its marks.
func (p *Page) openWith(before []*Step) {
	var removed engine.Candidates
	for i := len(before) - 1; i >= 0 && before[i].Technique.Basic(); i-- {
		removed.Merge(&before[i].Remove)
	}
	if removed.Cells().Empty() {
		return
	}
	p.Groundwork = say("guide.groundwork", "Removals", removals(&removed))
	if before[0].Variant != nil && len(removals(&removed).Items) > mostRemovals {
		p.Groundwork = say("deduce.groundwork")
	}
	p.Text = joinLines(phrase.Text{p.Groundwork}, p.Text)
}
