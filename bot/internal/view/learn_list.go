package view

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// nearestShown is how many topics an unknown name is offered.
const nearestShown = 3

// TopicList answers a /learn that names no one topic. typed may be empty.
func (w Writer) TopicList(typed string) Message {
	switch matches := w.topicsLike(typed); len(matches) {
	case 0:
		m := w.card(w.plain.Say("topic.unknown-title"), neutralColour, w.Say("topic.unknown"))
		for _, t := range learn.Nearest(typed, nearestShown) {
			m.Rows = append(m.Rows, []discordgo.Button{topicButton(w.plain.Tell(t), blue, t)})
		}
		return m
	case len(learn.All()):
		m := w.card(w.plain.Say("topic.list-title"), neutralColour, w.Tell(phrase.Text{phrase.Of("topic.list"), phrase.Of("topic.list-order")}))
		for _, c := range learn.Chapters() {
			m.addField(w.plain.Tell(c.Name), w.Tell(phrase.Commas(slices.Values(c.Topics))))
		}
		m.Rows = [][]discordgo.Button{{topicButton(w.plain.Say("topic.start"), blue, learn.All()[0]), w.variantsButton(), w.button("course.back", grey, ActionCourse)}}
		return m
	default:
		return w.card(w.plain.Say("topic.which-title"), neutralColour, strings.Join(w.topicNames(matches), "\n"), w.Say("topic.list"))
	}
}

// SuggestTopics completes a topic's name, easiest first.
func (w Writer) SuggestTopics(typed string) Suggestions {
	matches := w.topicsLike(typed)
	return w.topicNames(matches[:min(len(matches), MaxSuggestions)])
}

func (w Writer) topicNames(some []learn.Topic) []string {
	names := make([]string, len(some))
	for i, t := range some {
		names[i] = w.plain.Tell(t)
	}
	return names
}
