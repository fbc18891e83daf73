package tell

import (
	"cmp"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Line is one fact about a solve. Its emoji, if it has one, is for a front end that is sure of having emoji.
type Line struct {
	Emoji string
	Fact  phrase.Phrase
}

// Struck tells a player why their result is not on a post's ranking.
var Struck = phrase.Of("outcome.struck")

// Outcome says how a solve counts. here is the server that it is shown in.
func Outcome(g *game.Game, o game.Outcome, here game.GuildID) (lines []Line) {
	if game.Unchecked(g.Board.Puzzle) && g.Party != nil {
		return append(sharedOutcome(g), Line{Fact: unchecked(g.Board.Rules)})
	} else if g.Party != nil {
		return sharedOutcome(g)
	}
	add := func(emoji string, fact phrase.Phrase) { lines = append(lines, Line{emoji, fact}) }
	result := o.Result
	switch {
	case result.Status == game.Untimed:
	case result.Penalty > 0:
		add("⏱️", phrase.Of("outcome.time-with-penalty", "Time", strong(result.Time), "Paid", PenaltyPaid(result.Help)))
	default:
		add("⏱️", phrase.Of("outcome.time", "Time", strong(result.Time)))
	}
	if o.Post.Guild != 0 && (g.Counted() || result.Status != game.Late) {
		add(standing(g, o, here))
	}
	if o.Median > 0 {
		add("👥", against(result.Time, o.Median, "yardstick.under-median", "yardstick.on-median", "yardstick.over-median"))
	}
	if o.Usual > 0 {
		add("🎯", against(result.Time, o.Usual, "yardstick.under-usual", "yardstick.on-usual", "yardstick.over-usual"))
	}
	switch {
	case game.Unchecked(g.Board.Puzzle):
		add("", unchecked(g.Board.Rules))
	case g.Spoilt && o.Post.Credit.Member:
		add("", phrase.Of("outcome.uncounted-had-beforehand"))
	case g.Spoilt:
		add("", phrase.Of("outcome.uncounted-seen"))
	case !g.Counted() && !g.Barred && g.Kind != game.Practice:
		add("", phrase.Of("outcome.uncounted-too-full"))
	}
	if result.Points > 0 {
		add("⭐", phrase.Of("outcome.points", "Points", strong(Points(result.Points))))
	}
	if g.Day != 0 && o.Streak > 0 {
		add("🔥", phrase.Of("outcome.streak", "Length", strong(phrase.Of("outcome.streak-length", "Count", o.Streak))))
	}
	switch percent := 100 * o.Beaten / max(1, o.Rivals); {
	case percent > 0:
		add("📈", phrase.Of("outcome.faster", "Share", strong(phrase.Of("fact.percent", "Number", percent)), "Count", o.Rivals))
	case o.Rivals > 0:
		add("📈", phrase.Of("outcome.among", "Solvers", strong(o.Rivals+1), "Count", o.Rivals+1))
	case g.Day != 0 && g.Timed() && result.Status != game.Voided:
		add("📈", phrase.Of("outcome.first"))
	}
	return lines
}

// against sets a time beside another.
func against(took, yardstick time.Duration, under, level, over phrase.Code) phrase.Phrase {
	code := []phrase.Code{under, level, over}[1+cmp.Compare(took, yardstick)]
	return phrase.Of(code, "Gap", strong((took - yardstick).Abs()), "Time", yardstick)
}

func standing(g *game.Game, o game.Outcome, here game.GuildID) (emoji string, fact phrase.Phrase) {
	switch o.Result.Status {
	case game.Untimed:
		if g.HadBefore(o.Post) {
			return "", phrase.Of("outcome.had-beforehand")
		}
		return "", phrase.Of("outcome.untimed")
	case game.TooFast:
		return "⚡", phrase.Of("outcome.too-fast", "Floor", o.Post.Puzzle.Stakes().Floor)
	case game.Late:
		return "", phrase.Of("outcome.late")
	case game.Voided:
		return "", Struck
	case game.Barred:
		return "", phrase.Of("outcome.barred")
	}
	switch place := strong(phrase.Ordinal(o.Place)); {
	case o.Post.Guild != here:
		return "🏅", phrase.Of("outcome.place-elsewhere", "Place", place)
	case o.Post.IsDaily():
		return "🏅", phrase.Of("outcome.place-here", "Place", place)
	default:
		return "🏅", phrase.Of("outcome.place-in-race", "Place", place)
	}
}
