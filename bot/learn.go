package bot

import (
	"context"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/solver"
)

func (b *bot) learnCommand() command {
	return command{
		Command: discord.Command{
			Name:        "learn",
			Description: "Learn a technique from a drawn example, then practise it",
			Options: []*option{
				{Type: textOption, Name: "technique", Description: "Such as X-Wing or pencil marks. Leave it out for the list", Autocomplete: true},
			},
		},
		audience: discord.Private,
		run:      learn,
		suggest: func(_ context.Context, req *request) (view.Reply, error) {
			typed, _ := req.Text(req.Focused)
			return view.SuggestTopics(typed), nil
		},
	}
}

func (b *bot) learnActions() map[view.Action]action {
	return map[view.Action]action{
		view.ActionLearnPage:     {audience: discord.InPlace, args: 2, run: turnTopicPage},
		view.ActionLearnPractise: {audience: discord.Private, args: 1, run: b.practiseTopic},
	}
}

func learn(ctx context.Context, req *request) (view.Reply, error) {
	typed, _ := req.Text("technique")
	topic, ok := view.FindTopic(typed)
	if !ok {
		return view.TopicList(typed), nil
	}
	return topicPage(ctx, topic, 0)
}

func turnTopicPage(ctx context.Context, req *request) (view.Reply, error) {
	topic, ok := view.TopicWithID(req.args[0])
	if !ok {
		return nil, refuse(staleButton)
	}
	return topicPage(ctx, topic, int(req.args[1]))
}

// topicExamples holds the hint.Lesson of each topic that has been opened, since the hardest take a search.
var topicExamples sync.Map

func topicPage(ctx context.Context, topic view.Topic, number int) (view.Reply, error) {
	example, known := topicExamples.Load(topic)
	if !known {
		position := topic.Example()
		puzzle, err := solver.Solve(position.Grid)
		if err != nil {
			return nil, err
		}
		if example, err = hint.Example(ctx, puzzle, position.Marks); err != nil {
			return nil, err
		}
		topicExamples.Store(topic, example)
	}
	return view.TopicPage(topic, example.(hint.Lesson), number), nil
}

func (b *bot) practiseTopic(ctx context.Context, req *request) (view.Reply, error) {
	topic, ok := view.TopicWithID(req.args[0])
	if !ok {
		return nil, refuse(staleButton)
	}
	position := topic.Practice()
	puzzle, err := solver.Solve(position.Grid)
	if err != nil {
		return nil, err
	}
	return b.practise(ctx, req, puzzle, position.Marks, "Practice: "+topic.Name())
}
