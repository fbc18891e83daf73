package view

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Action names what a button or a form does. Messages outlive releases, so an
// action's name and arguments are never given another meaning.
type Action string

// The actions, with their arguments.
const (
	ActionRateForm    Action = "rate"
	ActionRateExample Action = "example"
	ActionHintPage    Action = "hint"    // hint, page, the focus and pencil to go back to, way
	ActionSpoiler     Action = "spoiler" // hint, page
	ActionStopPinging Action = "noping"  // track
	ActionHelpPage    Action = "help"    // page

	ActionPlayDaily Action = "daily" // day, or 0 for the server's latest; seal, track
	ActionPlayPost  Action = "race"  // post
	ActionPlayRated Action = "rated" // puzzle
	ActionNewGame   Action = "new"
	ActionListGames Action = "games" // page
	ActionNewDraft  Action = "draft"

	// Those of a board begin with: game, focus, pencil.
	ActionBoard     Action = "board"
	ActionMove      Action = "move"     // kind, cell, digit
	ActionPick      Action = "pick"     // box
	ActionUndo      Action = "takeback" // the event's source and number
	ActionFillMarks Action = "marks"
	ActionCheck     Action = "check"
	ActionAskHint   Action = "ask"
	ActionType      Action = "type" // 1 to reopen the text
	ActionTyped     Action = "typed"
	ActionPrint     Action = "print"
	ActionGiveUp    Action = "giveup" // 1 once confirmed
	ActionRateDraft Action = "ratedraft"
	ActionPlayDraft Action = "playdraft"
	ActionResume    Action = "resume"
	ActionForfeit   Action = "forfeit"
	ActionShare     Action = "share"
	ActionRanking   Action = "rank"
	ActionKeySteps  Action = "steps" // page
	// ActionUndoRevision is on older messages only.
	ActionUndoRevision Action = "undo" // revision

	// Those of a picture's reading begin with: reading, focus.
	ActionCorrect  Action = "correct"
	ActionSetCell  Action = "setcell" // digit, 1 for an entry
	ActionRateRead Action = "rateread"
	ActionHintRead Action = "hintread"
	ActionPlayRead Action = "playread"

	ActionSolution     Action = "solution"    // day, seal, track
	ActionDailyRanking Action = "times"       // day, page, track
	ActionPostRanking  Action = "ranking"     // post, page
	ActionPoints       Action = "points"      // period, day, page
	ActionTrackPoints  Action = "trackpoints" // period, day, page, track
	ActionForget       Action = "forget"      // 1 to delete, 0 to keep

	ActionArchive       Action = "archive"     // track
	ActionArchivePage   Action = "missed"      // track, page
	ActionShareInThread Action = "threadshare" // game, focus, pencil
	ActionRemoveTrack   Action = "remove"      // track, and 1 to remove it or 0 to keep it
	ActionSetUpTrack    Action = "set"         // in base 36: the small options together, channel, role, champion, rota, language
	ActionSetUpSpelt    Action = "setup"       // on older messages only: track, channel, role, zone, time, level, shuffle, thread, cautions, champion
	ActionStopCrowning  Action = "nocrown"     // track
	ActionQueue         Action = "queue"       // track, page
	ActionDequeue       Action = "dequeue"     // track, page, puzzle
)

// formerNames are still on the buttons of older messages.
var formerNames = map[Action]Action{"trackdaily": ActionPlayDaily, "tracksolution": ActionSolution, "tracktimes": ActionDailyRanking, "way": ActionHintPage}

// CustomID is what Discord hands back when a button is pressed or a form is sent.
type CustomID struct {
	Action Action
	Args   []int64
}

// base is that in which the arguments are written.
func (a Action) base() int {
	if a == ActionSetUpTrack {
		return 36
	}
	return 10
}

// String writes the ID as "hint:12:3".
func (id CustomID) String() string {
	text := string(id.Action)
	for _, arg := range id.Args {
		text += ":" + strconv.FormatInt(arg, id.Action.base())
	}
	return text
}

// tagMark starts a tag, which only tells apart two buttons that do the same: Discord refuses a repeated ID.
const tagMark = "#"

// ParseCustomID reads what String writes, with or without a tag.
func ParseCustomID(text string) (CustomID, bool) {
	text, _, _ = strings.Cut(text, tagMark)
	parts := strings.Split(text, ":")
	id := CustomID{Action: cmp.Or(formerNames[Action(parts[0])], Action(parts[0]))}
	for _, part := range parts[1:] {
		arg, err := strconv.ParseInt(part, id.Action.base(), 64)
		if err != nil {
			return CustomID{}, false
		}
		id.Args = append(id.Args, arg)
	}
	return id, true
}

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

func button(label string, style discordgo.ButtonStyle, action Action, args ...int64) discordgo.Button {
	return CustomID{action, args}.button(label, style)
}

func (id CustomID) button(label string, style discordgo.ButtonStyle) discordgo.Button {
	return discordgo.Button{Label: label, Style: style, CustomID: id.String()}
}
