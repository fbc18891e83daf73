package chat

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/game"
)

func courseActions() []action {
	return []action{
		{name: view.ActionCourse, audience: discord.InPlace, run: showCourse},
		{name: view.ActionAllLessons, audience: discord.InPlace, run: func(_ context.Context, r *Request) (view.Reply, error) {
			return r.view.TopicList(""), nil
		}},
		{name: view.ActionVariantLessons, audience: discord.InPlace, run: func(_ context.Context, r *Request) (view.Reply, error) {
			return r.view.VariantLessons(), nil
		}},
		{name: view.ActionSkills, audience: discord.InPlace, args: 2, run: showSkills},
		{name: view.ActionPlayFitting, audience: discord.Private, cost: work.Costly, run: playFitting},
		{name: view.ActionDrill, audience: discord.InPlace, args: 1, cost: work.Costly, run: beginDrill},
		{name: view.ActionDrillTap, audience: discord.InPlace, args: 3, cost: work.Tap, run: func(ctx context.Context, r *Request) (view.Reply, error) {
			return r.drill(r.Courses.Answer(ctx, r.caller, r.drillPlace(), drill.Tap(r.args[2])))
		}},
		{name: view.ActionDrillShow, audience: discord.InPlace, args: 2, cost: work.Tap, run: func(ctx context.Context, r *Request) (view.Reply, error) {
			return r.drill(r.Courses.ShowAnswer(ctx, r.caller, r.drillPlace()))
		}},
		{name: view.ActionDrillNext, audience: discord.InPlace, args: 2, cost: work.Costly, run: func(ctx context.Context, r *Request) (view.Reply, error) {
			return r.drill(r.Courses.NextPosition(ctx, r.caller, r.drillPlace()))
		}},
	}
}

func showCourse(ctx context.Context, r *Request) (view.Reply, error) {
	course, err := r.Courses.Course(ctx, r.caller, r.User)
	if err != nil || r.router.PageURL == "" {
		return r.view.Course(course, r.caller.At, ""), err
	}
	token, err := r.Sessions.Link(ctx, r.caller, r.UserName, 0)
	return r.view.Course(course, r.caller.At, view.CourseLink(r.router.PageURL, token)), err
}

func showSkills(ctx context.Context, r *Request) (view.Reply, error) {
	whose := game.UserID(r.args[0])
	course, err := r.Courses.Course(ctx, r.caller, whose)
	m, ok := r.view.Skills(whose, course.Skills, int(r.args[1]))
	if err == nil && !ok {
		err = play.ErrStale
	}
	return m, err
}

func playFitting(ctx context.Context, r *Request) (view.Reply, error) {
	table, learning, err := r.Courses.OpenFitting(ctx, r.caller)
	if err != nil {
		return nil, err
	}
	return r.view.Fitted(table, learning, r.Guild), nil
}

func beginDrill(ctx context.Context, r *Request) (view.Reply, error) {
	topic, ok := learn.WithID(r.args[0])
	if !ok {
		return nil, play.ErrStale
	}
	return r.drill(r.Courses.BeginDrill(ctx, r.caller, topic.Lesson()))
}

func (r *Request) drillPlace() play.DrillPlace {
	return play.DrillPlace{Seed: r.args[0], Number: int(r.args[1])}
}

func (r *Request) drill(d play.Drill, err error) (view.Reply, error) {
	if err != nil {
		return nil, err
	}
	return r.view.Drill(d, r.caller.At), nil
}
