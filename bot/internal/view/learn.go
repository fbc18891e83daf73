package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of /learn, with their arguments.
const (
	ActionLearnPage     Action = "learn"    // topic, page
	ActionLearnPractise Action = "practise" // topic
)

// TopicPage shows a page of a topic: first the idea, then its example step by step. example comes from hint.Demonstrate.
func (w Writer) TopicPage(t learn.Topic, example hint.Lesson, number int) Message {
	example.Pages = t.Pages(example)
	pages := w.LessonPages(example)
	m := w.LessonPage(pages, number, func(page int) CustomID { return CustomID{ActionLearnPage, []int64{t.ID, int64(page)}} })
	if embed := m.lastEmbed(); number <= 0 {
		heading := phrase.Strong{Value: phrase.Of("topic.example-heading")}
		embed.Description = w.about(t) + "\n\n" + w.Say("topic.example", "Heading", heading, "Text", embed.Description)
	}
	m.Rows[0] = append(m.Rows[0], drillButton(w.Say("drill.start"), green, t.Lesson()), button(w.plain.Say("topic.practise"), green, ActionLearnPractise, t.ID))
	if next, ok := t.Next(); ok {
		m.Rows = append(m.Rows, []discordgo.Button{topicButton(w.plain.Say("topic.next", "Topic", next), grey, next)})
	}
	return m
}

func (w Writer) about(t learn.Topic) string {
	return w.Styled(func(s *words.Speaker, value any) (string, bool) {
		switch v := value.(type) {
		case learn.Term:
			return "*" + s.Tell(v.Phrase()) + "*", true
		case learn.Sign:
			return "`" + string(v) + "`", true
		}
		return inMarkdown(s, value)
	}).Tell(t.About())
}

func topicButton(label string, style discordgo.ButtonStyle, t learn.Topic) discordgo.Button {
	return button(label, style, ActionLearnPage, t.ID, 0)
}

// practiseAgain returns the button for another board like a finished one, if that was for a lesson.
func (w Writer) practiseAgain(g *game.Game) []discordgo.Button {
	if t, ok := learn.WithSlug(g.Title); ok && g.Kind == game.Practice {
		return []discordgo.Button{button(w.plain.Say("topic.practise-again"), green, ActionLearnPractise, t.ID)}
	}
	return nil
}
