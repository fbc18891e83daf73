package view

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Action names what a button or a form does. Messages outlive releases, so an
// action's name and the meaning of its arguments never change.
type Action string

// The actions, with their arguments.
const (
	ActionRateForm    Action = "rate"
	ActionRateExample Action = "example"
	ActionHintPage    Action = "hint" // position, page
	ActionStopPinging Action = "noping"
)

// CustomID is what Discord hands back when a button is pressed or a form is sent.
type CustomID struct {
	Action Action
	Args   []int64
}

// String writes the ID as "hint:12:3".
func (id CustomID) String() string {
	text := string(id.Action)
	for _, arg := range id.Args {
		text += ":" + strconv.FormatInt(arg, 10)
	}
	return text
}

// ParseCustomID reads what String writes.
func ParseCustomID(text string) (CustomID, bool) {
	parts := strings.Split(text, ":")
	id := CustomID{Action: Action(parts[0])}
	for _, part := range parts[1:] {
		arg, err := strconv.ParseInt(part, 10, 64)
		if err != nil {
			return CustomID{}, false
		}
		id.Args = append(id.Args, arg)
	}
	return id, true
}

func button(label string, style discordgo.ButtonStyle, action Action, args ...int64) discordgo.Button {
	return discordgo.Button{Label: label, Style: style, CustomID: CustomID{action, args}.String()}
}
