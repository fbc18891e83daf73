package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Puzzle presents a daily or a race.
func (w Writer) Puzzle(post game.Post) Message {
	return w.PuzzleDrawn(post, w.Drawing(post))
}

// Drawing is the picture in a puzzle's post, which all servers can share. A hidden one has none.
func (w Writer) Drawing(post game.Post) Picture {
	if post.Hidden() {
		return Picture{}
	}
	return w.boardPicture(render.Board{Rules: post.Puzzle.Rules, Givens: post.Puzzle.Givens})
}

// PuzzleDrawn is Puzzle with its Drawing ready made.
func (w Writer) PuzzleDrawn(post game.Post, drawing Picture) Message {
	p := post.Puzzle
	facts := w.Tell(strong(tell.Facts(tell.LevelOf(p), tell.RatingOf(p))))
	if !post.Hidden() {
		facts = w.facts(facts, givensCount(p.Givens))
	}
	// A retried post knows itself by its title and description, so those name the track, and nothing that may be forgotten.
	m := w.card(phrase.Of("title.fresh"), levelColours[p.Level()], w.lines(w.trackLine(post.TrackName), facts, meaningOf(p)))
	m.setFooter(w.smallPrint(post))
	actions := []discordgo.Button{w.button("chat.button.play", green, ActionPlayPost, int64(post.ID))}
	switch {
	case post.IsDaily():
		m.lastEmbed().Title = w.facts(tell.Daily(post.Day), shortDate(post.Day))
		actions = []discordgo.Button{
			playDailyButton(w.Say("chat.button.play"), green, post),
			w.rankingButton(post),
			dailyID(post, ActionSolution, int64(play.Seal(post))).button(w.Say("chat.button.solution"), grey),
		}
	case post.Credit.Member:
		m.lastEmbed().Title = w.Say("chat.post.race")
		fallthrough
	case post.Guild != 0:
		actions = append(actions, w.rankingButton(post))
	}
	m.addTypical(typical.Of(p.Puzzle, p.Rating))
	if credit := w.creditLines(post.Credit, p.About); credit != "" {
		m.addField(w.Say("chat.post.members"), credit)
	}
	if m.Rows = [][]discordgo.Button{actions}; !p.Rules.Classic() {
		return w.variantPost(m, post, drawing)
	}
	m.showLine("chat.post.to-copy", p.Givens)
	m.show(drawing)
	m.Rows = append(m.Rows, w.linksOut(p.Givens))
	return m
}

// dailyID names a daily by its day, which a post that Discord has yet to confirm is known by too.
func dailyID(post game.Post, action Action, argument int64) CustomID {
	return CustomID{action, []int64{int64(post.Day), argument, int64(post.Track)}}
}

func playDailyButton(label string, style discordgo.ButtonStyle, post game.Post) discordgo.Button {
	return dailyID(post, ActionPlayDaily, int64(play.Seal(post))).button(label, style)
}

func (w Writer) smallPrint(post game.Post) string {
	said := phrase.Text{phrase.Of("chat.post.clock")}
	switch {
	case post.Hidden() && post.Shuffled && !post.Puzzle.Rules.IsGuest():
		said[0] = phrase.Of("variant.turned")
	case post.Hidden():
		said = nil
	case post.Shuffled:
		said[0] = phrase.Of("chat.post.clock-shuffled")
	}
	if post.Race != 0 {
		said = append(said, phrase.Of("chat.post.race-number", "Number", post.Race))
	}
	return w.lines(scaleOf(post.Puzzle), said)
}

// Solution shows a post's solution.
func (w Writer) Solution(post game.Post) Message {
	which := phrase.Of("chat.post.solution")
	if post.Puzzle.Rules.IsGuest() {
		which = phrase.Of("guest.solution")
	} else if post.Hidden() {
		which = phrase.Of("variant.solution")
	}
	m := w.card(tell.Facts(phrase.Of("chat.post.solution-title"), tell.Daily(post.Day)), levelColours[post.Puzzle.Level()], which)
	m.showGrid("chat.post.to-copy", post.Puzzle.Rules, post.Puzzle.Solution)
	m.showBoard(render.Board{Rules: post.Puzzle.Rules, Givens: post.Puzzle.Givens, Entries: post.Puzzle.Solution})
	return m
}

// DailyAgain repeats a daily. Its description must differ from the post's, which
// is how a retried post tells whether it is in the channel already.
func (w Writer) DailyAgain(post game.Post) Message {
	said := phrase.Text{phrase.Of("chat.post.posted", "When", timestamp(post.PostedAt, relative))}
	if post.Thread == game.ThreadOpen {
		said = append(said, phrase.Of("chat.post.thread", "Thread", channelLink(game.ChannelID(post.Message))))
	}
	m := w.Puzzle(post)
	m.addLine(w.Tell(said))
	m.Rows[0] = append(m.Rows[0], w.archiveButton(post.Track))
	return m
}

// Announcing fits a daily's message to one server: its ping, its recap and its clock.
// The original is left as it was.
func (m Message) Announcing(post game.Post, b game.Bulletin) Message {
	m.Embeds = []*discordgo.MessageEmbed{new(*m.Embeds[0])}
	m.setFooter(m.w.smallPrint(post))
	text := m.w.Bulletin(b)
	m.Content, m.nameless, m.Ping = text.Content, text.nameless, b.Role
	return m
}

// ThreadName is the name of a daily's thread, where Discord reads no markup and pings nobody.
func (w Writer) ThreadName(post game.Post) string { return w.plain.Tell(tell.Post(post)) }

// DailyNumber is "#12", in which a filter has no word to catch.
func (w Writer) DailyNumber(post game.Post) string {
	return w.Say("chat.fact.number", "Number", post.Day.Number())
}

func (w Writer) linksOut(g engine.Grid) []discordgo.Button {
	return []discordgo.Button{
		{Label: w.Say("chat.post.sudoku-exchange"), Style: discordgo.LinkButton, URL: notation.ExchangeLink(g)},
		{Label: w.Say("chat.post.sudokupad"), Style: discordgo.LinkButton, URL: notation.SudokuPadLink(g)},
	}
}

// linksInText is linksOut for a message with no row to spare.
func (w Writer) linksInText(g engine.Grid) phrase.List {
	var links []string
	for _, b := range w.linksOut(g) {
		links = append(links, link(b.Label, b.URL))
	}
	return phrase.Or(slices.Values(links))
}
