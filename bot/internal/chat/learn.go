package chat

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
)

func learnCommand(w view.Writer) Command {
	return Command{
		Command: discord.Command{
			Name:        "learn",
			Description: w.Say("topic.command"),
			Options: []*option{
				{Type: textOption, Name: "technique", Description: w.Say("topic.option"), Autocomplete: true},
			},
		},
		Audience: discord.Private,
		Run:      findTopic,
		suggest: func(_ context.Context, r *Request) (view.Reply, error) {
			return r.view.SuggestTopics(r.text(r.Focused)), nil
		},
		actions: append(courseActions(),
			action{name: view.ActionLearnPage, audience: discord.InPlace, args: 2, run: turnTopicPage},
			action{name: view.ActionLearnPractise, audience: discord.Private, args: 1, cost: work.Costly, run: practise},
		),
	}
}

func findTopic(ctx context.Context, r *Request) (view.Reply, error) {
	if strings.TrimSpace(r.text("technique")) == "" {
		return showCourse(ctx, r)
	}
	topic, ok := learn.Find(r.text("technique"))
	if !ok {
		return r.view.TopicList(r.text("technique")), nil
	}
	return topicPage(ctx, r, topic, 0)
}

func turnTopicPage(ctx context.Context, r *Request) (view.Reply, error) {
	topic, ok := learn.WithID(r.args[0])
	if !ok {
		return nil, play.ErrStale
	}
	return topicPage(ctx, r, topic, int(r.args[1]))
}

func topicPage(ctx context.Context, r *Request, topic learn.Topic, number int) (view.Reply, error) {
	example, err := topic.Demonstrate(ctx, r.Lessons, r.caller)
	if err != nil {
		return nil, err
	}
	return r.view.TopicPage(topic, example, number), nil
}

func practise(ctx context.Context, r *Request) (view.Reply, error) {
	topic, ok := learn.WithID(r.args[0])
	if !ok {
		return nil, play.ErrStale
	}
	return r.open(r.Games.Practise(ctx, r.caller, topic.Practice()))
}
