package web

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func (r *request) toDrill(label phrase.Phrase, l coach.Lesson) control {
	return control{Label: r.words.Tell(label), Primary: true, Post: "lessons/" + string(l) + "/drill"}
}

func beginDrill(ctx context.Context, r *request) (any, error) {
	t, ok := learn.WithSlug(r.http.PathValue("slug"))
	if !ok {
		return nil, errUnreadable
	}
	return r.showDrill(r.Courses.BeginDrill(ctx, r.Caller, t.Lesson()))
}

func (r *request) drillPlace() play.DrillPlace {
	return play.DrillPlace{Seed: parseID(r.http.PathValue("seed")), Number: int(parseID(r.http.PathValue("number")))}
}

func answerDrill(ctx context.Context, r *request) (any, error) {
	tap, err := strconv.ParseUint(r.http.PathValue("tap"), 10, 8)
	if err != nil {
		return nil, errUnreadable
	}
	return r.showDrill(r.Courses.Answer(ctx, r.Caller, r.drillPlace(), drill.Tap(tap)))
}

func showDrillAnswer(ctx context.Context, r *request) (any, error) {
	return r.showDrill(r.Courses.ShowAnswer(ctx, r.Caller, r.drillPlace()))
}

func nextInDrill(ctx context.Context, r *request) (any, error) {
	return r.showDrill(r.Courses.NextPosition(ctx, r.Caller, r.drillPlace()))
}

func (r *request) showDrill(d play.Drill, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	p, v, here := d.Position, d.Verdict(), fmt.Sprintf("drills/%d/%d/", d.Seed, d.Number)
	s := screen{
		Title: r.words.Tell(tell.DrillTitle(d)), Text: r.words.Tell(tell.DrillVerdict(d, v)),
		Diagram: r.diagram(&shape.Board{Rules: p.Rules, Givens: p.Grid, Pencil: p.Pencil, Marks: v.Marks}),
	}
	switch {
	case d.Finished():
		onward := r.toDrill(phrase.Of("drill.again"), d.Lesson)
		if next := d.Course.After(d.Lesson); tell.DrillPassed(d) && next != "" {
			onward = r.toLesson(next)
		}
		s.Question, s.Buttons = r.words.Tell(tell.DrillScore(d, r.At)), []control{r.toCourse(), onward}
	case d.Settled:
		s.Buttons = []control{{Label: r.words.Say("drill.next"), Primary: true, Post: here + "next"}}
	default:
		s.Question, s.Buttons = r.words.Tell(p.Question), []control{{Label: r.words.Say("drill.show"), Post: here + "show"}}
		s.offerTaps(p, here+"taps/")
	}
	return s, nil
}

func (s *screen) offerTaps(p *drill.Position, path string) {
	if p.AsksDigit {
		for _, tap := range p.Choices {
			s.Keys = append(s.Keys, control{Label: engine.Digit(tap).String(), Post: fmt.Sprint(path, tap)})
		}
		return
	}
	for c := range p.Rules.Cells().AndNot(p.Grid.Filled()).All() {
		s.Diagram.Cells[p.Rules.Index(c)].Post = fmt.Sprint(path, drill.Tap(c))
	}
}
