package view

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Writer makes Discord's messages in one language. What it says is Markdown.
type Writer struct {
	*words.Speaker
	// plain is for where Discord reads no markup: labels, footers, pictures and their alt text.
	plain *words.Speaker
	// own is the asker's, which differs where the channel has another language.
	own *words.Speaker
}

// NewWriter returns the writer of a speaker's language.
func NewWriter(s *words.Speaker) Writer { return Writer{s.Styled(inMarkdown), s, s} }

// AskedBy returns w, with its asides in the language of the person whom it answers.
func (w Writer) AskedBy(person Writer) Writer {
	w.own = person.plain
	return w
}

// Own returns the writer of what only the asker sees.
func (w Writer) Own() Writer { return NewWriter(w.own) }

// escaped keeps the engine's sentences and zone names from being read as Markdown.
func (w Writer) escaped(value any) string { return markup.Replace(w.plain.Tell(value)) }

// lines leaves out the values that say nothing, as facts and sentences do.
func (w Writer) lines(values ...any) string { return strings.Join(w.told(values), "\n") }

func (w Writer) facts(values ...any) string { return w.joined("fact.list", values) }

func (w Writer) sentences(values ...any) string { return w.joined("list.sentences", values) }

func (w Writer) commas(values ...any) string { return w.joined("list.comma", values) }

func (w Writer) joined(by phrase.Code, values []any) string {
	list := phrase.List{Rest: by, Last: by}
	for _, text := range w.told(values) {
		list.Items = append(list.Items, text)
	}
	return w.Tell(list)
}

func (w Writer) told(values []any) (texts []string) {
	for _, value := range values {
		if text := w.Tell(value); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// labelled is a setting or a term in bold, and then its value or meaning.
func (w Writer) labelled(label phrase.Code, value any) string {
	return w.Say("chat.fact.labelled", "Label", strong(phrase.Of(label)), "Value", value)
}

// button is for a label that has no arguments.
func (w Writer) button(label phrase.Code, style discordgo.ButtonStyle, action Action, args ...int64) discordgo.Button {
	return button(w.Say(label), style, action, args...)
}
