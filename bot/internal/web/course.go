package web

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

func showCourse(ctx context.Context, r *request) (any, error) {
	c, err := r.Courses.Course(ctx, r.Caller, r.User)
	if err != nil {
		return nil, err
	}
	s := screen{Title: r.words.Say("course.title"), Intro: r.words.Tell(tell.Standing(c, r.At))}
	if c.Next != "" {
		s.Buttons = []control{r.toLesson(c.Next)}
	}
	if c.NextVariant != "" {
		s.Entries = append(s.Entries, r.toLesson(c.NextVariant))
	}
	if counsel, ok := c.Skills.Counsel(); ok {
		mend := r.toLesson(counsel.Lesson)
		mend.Detail = r.words.Tell(tell.Counsel(counsel))
		s.Entries = append(s.Entries, mend)
	}
	for _, l := range c.Due[:min(len(c.Due), tell.MostDue)] {
		s.Entries = append(s.Entries, r.toDrill(phrase.Of("course.revise", "Lesson", l), l))
	}
	s.Entries = append(s.Entries, r.toFitting(c), control{Label: r.words.Say("course.all-lessons"), Get: "lessons"},
		control{Label: r.words.Say("topic.variants.chapter"), Get: "lessons?kinds"})
	return s, nil
}

func (r *request) toLesson(l coach.Lesson) control {
	return control{Label: r.words.Say("course.lesson", "Lesson", l), Primary: true, Get: "lessons/" + string(l)}
}

func (r *request) toFitting(c coach.Course) control {
	return control{Label: r.words.Say("course.fitting"), Detail: r.words.Tell(tell.Fitted(c.Learning())), Game: []string{"fitting"}}
}

func (r *request) toCourse() control {
	return control{Label: r.words.Say("course.back"), Get: "course"}
}

// offerPuzzles lists the private puzzles that can be dealt.
func offerPuzzles(ctx context.Context, r *request) (any, error) {
	c, err := r.Courses.Course(ctx, r.Caller, r.User)
	s := screen{Title: r.words.Say("page.course.puzzle"), Entries: []control{r.toFitting(c)}}
	for _, level := range generator.Levels() {
		s.Entries = append(s.Entries, control{Label: r.words.Tell(level.Heading()), Game: []string{"level", level.String()}})
	}
	return s, err
}

func listLessons(ctx context.Context, r *request) (any, error) {
	c, err := r.Courses.Course(ctx, r.Caller, r.User)
	s := screen{Title: r.words.Say("course.all-lessons"), Buttons: []control{r.toCourse()}}
	lessons := coach.AllLessons()
	if r.http.URL.Query().Has("kinds") {
		s.Title, s.Intro, lessons = r.words.Say("topic.variants.title"), r.words.Say("topic.variants.intro"), coach.KindLessons()
	}
	for _, l := range lessons {
		entry := control{Label: r.words.Tell(l), Get: "lessons/" + string(l)}
		if slices.Contains(c.Due, l) {
			entry.Detail = r.words.Say("course.is-due")
		} else if c.Skills[l].Learned() {
			entry.Detail = r.words.Say("course.is-learned")
		}
		s.Entries = append(s.Entries, entry)
	}
	return s, err
}

// showTopic gives a page of a lesson: first the idea, then its example step by step.
func showTopic(ctx context.Context, r *request) (any, error) {
	t, ok := learn.WithSlug(r.http.PathValue("slug"))
	if !ok {
		return nil, errUnreadable
	}
	example, err := t.Demonstrate(ctx, r.Lessons, r.Caller)
	if err != nil {
		return nil, err
	}
	pages := t.Pages(example)
	number := max(0, min(int(parseID(r.http.URL.Query().Get("page"))), len(pages)-1))
	p, last := &pages[number], number == len(pages)-1
	s := screen{
		Title: r.words.Tell(p.Title), Text: strings.TrimSpace(r.words.Tell(p.Text) + "\n" + p.Eureka),
		Diagram: r.diagram(&shape.Board{Rules: example.Rules, Givens: example.Givens, Entries: p.Grid, Pencil: p.Pencil, Marks: p.Marks}),
		Buttons: []control{r.toCourse()},
	}
	turn := func(label phrase.Code, to int) control {
		return control{Label: r.words.Say(label), Primary: to > number, Get: fmt.Sprintf("lessons/%s?page=%d", t.Slug, to)}
	}
	if number == 0 {
		s.Intro = r.words.Tell(t.About())
	} else {
		s.Buttons[0] = turn("page.sheet.back", number-1)
	}
	begin := r.toDrill(phrase.Of("drill.start"), t.Lesson())
	if begin.Primary = last; last {
		s.Buttons = append(s.Buttons, control{Label: r.words.Say("topic.practise"), Game: []string{"practice", t.Slug}}, begin)
	} else {
		s.Buttons = append(s.Buttons, begin, turn("page.sheet.next", number+1))
	}
	return s, nil
}
