package web

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// lesson is as much of a hint as has been paid for.
type lesson struct {
	ID game.HintID `json:"id,string"`
	// Pages are by grade, and then in the order of the steps. Opening is the one to show first, and Remark goes with it.
	Pages   []lessonPage `json:"pages"`
	Opening int          `json:"opening"`
	Remark  string       `json:"remark"`
	// More says that there is a higher grade, and Price what that adds, in seconds.
	More  bool    `json:"more"`
	Price float64 `json:"price"`
	// Way counts the ways on from the position, from 0. Another says that the next may be asked for, and WayPrice what that adds.
	Way      int     `json:"way"`
	Another  bool    `json:"another"`
	WayPrice float64 `json:"wayPrice"`
}

type lessonPage struct {
	Grade hint.Grade `json:"grade"`
	Title string     `json:"title"`
	// Gist is the move itself, which Text argues for. Groundwork says what routine steps have removed before it.
	Gist       string          `json:"gist"`
	Text       string          `json:"text"`
	Groundwork string          `json:"groundwork"`
	Routine    bool            `json:"routine"`
	Grid       string          `json:"grid"`
	Pencil     []engine.Digits `json:"pencil"`
	drawing
}

func (r *request) showLesson(h play.Hint, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	bought, more := h.Bought()
	pages := slices.SortedStableFunc(slices.Values(bought), func(a, b hint.Page) int {
		return cmp.Or(cmp.Compare(a.Grade, b.Grade), cmp.Compare(a.Step, b.Step))
	})
	shown := lesson{
		ID: h.ID, Remark: r.words.Tell(tell.HintRemark(h)), More: more, Price: h.Price.Seconds(),
		Way: h.Way, Another: h.ID != 0 && h.HasAnotherWay(), WayPrice: h.WayPrice.Seconds(),
	}
	if h.ID != 0 {
		shown.Opening = keyPage(pages, h.Lesson.Key+1)
	}
	for i := range pages {
		p, rules := &pages[i], h.Lesson.Rules
		var pencil []engine.Digits
		if p.Pencil != nil {
			pencil = engine.InLine(rules, *p.Pencil)
		}
		shown.Pages = append(shown.Pages, lessonPage{
			Grade: p.Grade, Title: r.words.Tell(p.Title), Gist: r.words.Tell(gist(pages, i)), Text: strings.TrimSpace(r.words.Tell(p.Body()) + "\n" + p.Eureka),
			Groundwork: r.words.Tell(p.Groundwork), Routine: p.Routine, Grid: rules.Line(p.Grid), Pencil: pencil, drawing: draw(rules, &p.Marks, p.Pencil),
		})
	}
	return shown, nil
}

// keyPage finds, in the highest grade, a summary if there is one, or else the key move, or else the first page.
func keyPage(pages []hint.Page, keyStep int) int {
	first := slices.IndexFunc(pages, func(p hint.Page) bool { return p.Grade == pages[len(pages)-1].Grade })
	return first + max(0, slices.IndexFunc(pages[first:], func(p hint.Page) bool { return p.Step == 0 || p.Step == keyStep }))
}

// gist gives the first page of a move what its last page comes to.
func gist(pages []hint.Page, i int) (said phrase.Text) {
	continues := func(n int) bool {
		return n > 0 && n < len(pages) && pages[n].Step != 0 && pages[n].Step == pages[n-1].Step && pages[n].Grade == pages[n-1].Grade
	}
	if pages[i].Grade != hint.Move || continues(i) {
		return nil
	}
	for continues(i + 1) {
		i++
	}
	const mostDigits = 2
	m := &pages[i].Marks
	digits := m.Removed.Digits()
	if m.Placed.Digit != engine.Blank {
		return phrase.Text{phrase.Of("site.gist-place", "Digit", m.Placed.Digit, "Cell", m.Placed.Cell)}
	} else if digits.Count() > mostDigits {
		return phrase.Text{phrase.Of("site.gist-remove-struck", "Cells", tell.Cells(m.Removed.Cells()))}
	}
	for d := range digits.All() {
		said = append(said, phrase.Of("site.gist-remove", "Digit", d, "Cells", tell.Cells(m.Removed.Of(d))))
	}
	return said
}

func askHint(ctx context.Context, r *request, t play.Table) (any, error) {
	return r.showLesson(r.Lessons.OnBoard(ctx, r.Caller, t.ID))
}

func revealHint(ctx context.Context, r *request) (any, error) {
	var wanted struct {
		Grade hint.Grade
		Way   uint8
	}
	if err := r.read(&wanted); err != nil {
		return nil, err
	}
	return r.showLesson(r.Lessons.RevealWay(ctx, r.Caller, game.HintID(parseID(r.http.PathValue("id"))), int(wanted.Way), play.UpTo(wanted.Grade)))
}

func keySteps(ctx context.Context, r *request) (any, error) {
	return r.showLesson(r.Lessons.KeySteps(ctx, r.Caller, r.gameID()))
}
