// Package view turns values into what a player sees in Discord. It does no I/O,
// and shows nothing that a user wrote but names and titles, as text, and a bad move, to its author, in a code span.
package view

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Reply is a Message, a Form or Suggestions.
type Reply interface{ reply() }

// Message is a whole Discord message.
type Message struct {
	// w writes whatever is added to it.
	w Writer

	Content  string
	Embeds   []*discordgo.MessageEmbed
	Rows     [][]discordgo.Button
	Pictures []Picture
	Files    []File
	// Ping is the one role that the message may notify. Nobody else ever is.
	Ping game.RoleID
	// Aside marks a remark for the user alone, to be kept private wherever Discord still allows.
	Aside bool
	// Secret marks an aside that is worth deleting a public deferral for, as any with a picture is.
	Secret bool
	// OnlyContent marks an edit that leaves all but the content as it is.
	OnlyContent bool
	// nameless, if set, is the content without players' names.
	nameless *string
	// hasKeypad says that the reader is looking at the foot of the message.
	hasKeypad bool
	// seat is set on a board that may lead to the browser.
	seat Seat
}

// Picture is an attached image.
type Picture struct {
	Name, Alt string
	PNG       []byte
	// board is what it shows, if it is of a grid.
	board *render.Board
}

// File is an attachment to download.
type File struct {
	Name, ContentType, Description string
	Data                           []byte
}

// Form is a pop-up with text fields. It can only be an interaction's first answer.
type Form struct {
	ID, Title string
	Fields    []discordgo.TextInput
	// TooLate is shown in its place once there has been an answer.
	TooLate Message
}

// Suggestions complete an option that is being typed.
type Suggestions []string

// MaxSuggestions is the most that Discord takes.
const MaxSuggestions = 25

func (Message) reply()     {}
func (Form) reply()        {}
func (Suggestions) reply() {}

// Notice is a short remark for the user alone.
func (w Writer) Notice(text any) Message {
	w = w.Own()
	return Message{w: w, Content: w.Tell(text), Aside: true}
}

// MustHide reports whether the channel must not see the message. A refused grid may give away a live puzzle.
func (m Message) MustHide() bool { return m.Aside && (m.Secret || len(m.Pictures) > 0) }

// Noting returns the message with a line above it. On a board the line goes by the keypad,
// in an embed of its own, since a phone has scrolled past all that is above the picture.
func (m Message) Noting(line any) Message {
	switch text := m.w.Tell(line); {
	case text == "":
	case m.hasKeypad:
		if len(m.Embeds) > 1 {
			text = m.lastEmbed().Description + "\n" + text
		}
		m.Embeds = append(slices.Clip(m.Embeds[:1]), &discordgo.MessageEmbed{Description: text, Color: m.Embeds[0].Color})
	default:
		m.Content = strings.TrimSpace(m.Content + "\n" + text)
	}
	return m
}

// announcement is a message of one sentence.
func (w Writer) announcement(code phrase.Code) Message { return Message{w: w, Content: w.Say(code)} }
