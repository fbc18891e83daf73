package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

const (
	// longLesson is the most pages of moves that need no summary first.
	longLesson = 8
	// mostListed is how many steps a summary lists.
	mostListed = 12
)

// guidePages lays a route out by grade. The steps that matter come first, in their order, and the routine ones after them.
func guidePages(start Page, l *Lesson) []Page {
	var leading []int
	var moves, routine []Page
	for i := range l.Route {
		pages := stepPages(l.Route, i, "guide.title.step", start.Pencil != nil || len(l.Route) > 1)
		if i == l.Key || !l.Route[i].Technique.Basic() {
			pages[0].openWith(l.Route[:i])
			leading, moves = append(leading, i), append(moves, pages...)
			continue
		}
		for _, page := range pages {
			page.Routine = true
			routine = append(routine, page)
		}
	}
	last := l.Route[len(l.Route)-1]
	if leading[len(leading)-1] != len(l.Route)-1 {
		end := &moves[len(moves)-1]
		end.Text = joinLines(end.Text, phrase.Text{say("guide.then-basics", "Cell", last.Place.Cell, "Digit", last.Place.Digit)})
	}
	if len(moves) > longLesson {
		moves = slices.Insert(moves, 0, summaryPage(start, l, leading))
	}
	pages := []Page{lookPage(start, l.Route, leading[0])}
	for _, i := range leading[:min(len(leading), mostListed)] {
		page := cluePage(start, l.Route, i)
		page.openWith(l.Route[:i])
		pages = append(pages, page)
	}
	return slices.Concat(pages, moves, routine)
}

func lookPage(page Page, steps []*Step, i int) Page {
	names, area := placesToLook(steps[i])
	page.Grade, page.Title, page.Marks.Area = Where, say("guide.title.where"), area
	page.Text = phrase.Text{say("guide.look", "Houses", names)}
	if len(steps) == 1 && (steps[0].Technique.Basic() || steps[0].Technique == technique.RuleOf45) {
		page.Text = append(page.Text, say("guide.digit-there"))
		return page
	}
	if page.Text = append(page.Text, say("guide.leads-on")); page.Pencil == nil {
		page.Text = append(page.Text, say("guide.use-marks"))
	}
	return page
}

func placesToLook(s *Step) (phrase.List, engine.Cells) {
	if s.Variant != nil {
		return groupNames(accountOf(s).look)
	}
	houses := whereToLook(s)
	return allOf(houses), houses.Cells()
}

// whereToLook returns the houses in which a step starts.
func whereToLook(s *Step) engine.Houses {
	switch {
	case s.Technique == technique.NakedSingle:
		return boxesOf(engine.CellsOf(s.Place.Cell))
	case s.Rated() && (s.Technique == technique.UniqueRectangle || s.Technique == technique.UniqueLoop):
		return boxesOf(s.Cells)
	case s.Rated() && s.Houses != 0 || s.Cover != 0:
		return s.Houses
	case s.Chain:
		first, last := ends(s)
		return boxesOf(first.Cells.Or(last.Cells))
	}
	return boxesOf(s.Key)
}

func boxesOf(cells engine.Cells) (boxes engine.Houses) {
	for c := range cells.All() {
		boxes |= c.Houses()[0].Set()
	}
	return boxes
}

func cluePage(page Page, steps []*Step, i int) Page {
	step := steps[i]
	page.Grade, page.Title, page.Step = Pattern, stepTitle("guide.title.step", steps, i), i+1
	page.Text, page.Rating, page.Marks = clue(step), step.Rating, outline(step)
	if len(steps) > 1 || !step.Technique.Basic() {
		page.Pencil = &step.Before.Marks
	}
	return page
}

// stepPages tells one step in full. Only a forcing chain takes more than a page.
func stepPages(steps []*Step, i int, numbered phrase.Code, pencilled bool) (pages []Page) {
	step := steps[i]
	for _, p := range tell(step) {
		page := Page{
			Grade: Move, Title: stepTitle(numbered, steps, i), Step: i + 1, Text: joinLines(p.lines...), Eureka: Eureka(step),
			Rating: step.Rating, Grid: step.Before.Grid, Marks: p.marks,
		}
		if p.recap.Code != "" {
			page.Text = joinLines(phrase.Text{p.recap}, page.Text)
		}
		if pencilled || step.Argument != 0 || !step.Rated() && (step.Variant == nil || step.Technique > technique.NakedSingle && !step.Places()) {
			page.Pencil = p.pencil
		}
		pages = append(pages, page)
	}
	return pages
}

func stepTitle(numbered phrase.Code, steps []*Step, i int) phrase.Phrase {
	if len(steps) == 1 {
		return steps[i].Phrase()
	}
	return say(numbered, "Number", i+1, "Steps", len(steps), "Name", steps[i].Phrase())
}

// summaryPage gives what a long lesson comes to, for a reader who will not follow every proof.
func summaryPage(page Page, l *Lesson, leading []int) Page {
	place := l.Route[len(l.Route)-1].Place
	page.Text = phrase.Text{say("guide.summary.takes", "Steps", l.Summary, "Cell", place.Cell, "Digit", place.Digit)}
	for _, i := range leading[:min(len(leading), mostListed)] {
		result := say("guide.summary.removes", "Number", i+1, "Removals", removals(&l.Route[i].Remove))
		if l.Route[i].Places() {
			result = say("guide.summary.places", "Number", i+1)
		}
		page.Text = append(page.Text, phrase.Break, result)
	}
	if len(leading) > mostListed {
		page.Text = append(page.Text, phrase.Break, say("guide.summary.more"))
	}
	page.Grade, page.Title = Move, say("guide.title.summary")
	page.Marks = engine.Marks{Placed: place, Focus: engine.CellsOf(place.Cell)}
	return page
}
