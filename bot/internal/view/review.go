package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of a review, with their arguments.
const (
	ActionReview      Action = "review"      // game
	ActionReviewPage  Action = "reviewpage"  // game, page
	ActionReviewList  Action = "reviews"     // page
	ActionPlayOn      Action = "playon"      // game, events
	ActionShareReview Action = "sharereview" // game, page
)

func (w Writer) reviewButton(id game.ID) discordgo.Button {
	return w.button("review.button.review", blue, ActionReview, int64(id))
}

// ReviewLink returns the address of a game's review on the page.
func ReviewLink(pageURL, token string, id game.ID) string {
	return fmt.Sprintf("%s#key=%s&game=%d&review", pageURL, token, id)
}

// Review shows a page of a review: first the whole game, and then each moment. The link may be empty.
func (w Writer) Review(r *play.Reviewed, page int, link string) Message {
	page = max(0, min(page, len(r.Moments)))
	id, m := int64(r.Game.ID), w.reviewPage(r, page)
	turn := func(label phrase.Code, style discordgo.ButtonStyle, to int) discordgo.Button {
		return disabledIf(to < 0 || to > len(r.Moments), w.button(label, style, ActionReviewPage, id, int64(to)))
	}
	var turning, doing, leaving []discordgo.Button
	if len(r.Moments) > 0 {
		turning = append(turning, turn("chat.button.back", grey, page-1), turn("chat.button.next", blue, page+1))
	}
	if page > 0 && !r.Moments[page-1].Among {
		turning = append(turning, w.button("review.button.play-on", grey, ActionPlayOn, id, int64(r.Moments[page-1].Events)))
	}
	// The advice opens a review and closes it.
	if topic, why, ok := tell.Practise(&r.Review); ok && (page == 0 || page == len(r.Moments)) {
		if page > 0 { // below the picture, so that it is not taken for a part of the moment
			m.Embeds = append(m.Embeds, w.card(phrase.Of("review.advice-title"), rightColour, why).Embeds...)
		} else {
			m.addField(w.Say("review.advice-title"), w.Tell(why))
		}
		doing = append(doing, button(w.plain.Say("review.button.practise", "Topic", topic), green, ActionLearnPractise, topic.ID))
	}
	if !r.Private {
		doing = append(doing, w.button("chat.button.share", grey, ActionShareReview, id, int64(page)))
	}
	if page == 0 {
		doing = append(doing, w.button("review.button.others", grey, ActionReviewList, 0))
	}
	if link != "" {
		leaving = append(leaving, discordgo.Button{Label: w.Say("replay.in-browser"), Style: discordgo.LinkButton, URL: link})
	}
	m.Rows = slices.DeleteFunc([][]discordgo.Button{turning, doing, leaving}, func(row []discordgo.Button) bool { return row == nil })
	return m
}

func (w Writer) reviewPage(r *play.Reviewed, page int) Message {
	if page > 0 {
		return w.moment(r, page)
	}
	var moments []any
	for i := range r.Moments {
		moments = append(moments, listMark(i+1)+" "+w.Tell(tell.MomentTitle(&r.Moments[i])))
	}
	m := w.card(phrase.Of("review.title.whole", "Game", tell.Game(&r.Game)), neutralColour, tell.Overview(r), w.lines(moments...))
	if png, alt, ok := tell.ProgressChart(w.plain, r); ok {
		m.show(Picture{Name: "progress.png", Alt: alt, PNG: png})
	}
	if r.Private && r.Game.Day != 0 {
		m.setFooter(phrase.Of("review.private-for-now"))
	}
	return m
}

var momentColours = [...]int{coach.Stall: neutralColour, coach.Slip: wrongColour, coach.Leap: neutralColour, coach.Find: rightColour}

func (w Writer) moment(r *play.Reviewed, number int) Message {
	moment := &r.Moments[number-1]
	told := tell.Moment(r.Game.Board.Puzzle, moment)
	m := w.card(told.Title, momentColours[moment.Kind], told.Story, w.escaped(told.Reasoning))
	if told.Eureka != "" {
		m.addField(w.Say("chat.lesson.eureka"), codeSpan(told.Eureka))
	}
	m.showBoard(told.Board)
	place := phrase.Of("review.place", "Number", number, "Count", len(r.Moments))
	m.setFooter(w.plain.Tell(told.Caption), tell.Legend(&told.Board.Marks), place)
	return m
}

// SharedReview is a page of a review for the whole channel, hidden until it is tapped, since anyone may yet play the puzzle.
// It has no embed, as Discord does not blur an embed's picture.
func (w Writer) SharedReview(r *play.Reviewed, page int, name string) Message {
	private := w.reviewPage(r, max(0, min(page, len(r.Moments))))
	embed := private.lastEmbed()
	m := Message{w: w, Pictures: private.Pictures, Content: w.lines(
		phrase.Of("review.shared", "Player", Player{r.Game.User, name}.name(), "Game", strong(tell.Game(&r.Game))),
		"||"+w.lines(strong(w.escaped(embed.Title)), paginate(embed.Description, pageBytes)[0])+"||")}
	for i := range m.Pictures { // Discord blurs a file by its name.
		m.Pictures[i] = Picture{Name: "SPOILER_review.png", Alt: w.Say("review.shared-alt"), PNG: m.Pictures[i].PNG}
	}
	return m
}

// Reviewable lists a page of the games that a player can review.
func (w Writer) Reviewable(games []game.Game, page int, more bool) Message {
	var lines []any
	var buttons []discordgo.Button
	for i := range games {
		g, number := &games[i], page*play.ReviewsOnPage+i+1
		how := phrase.Of("review.list.gave-up", "When", timestamp(g.EndedAt, relative))
		if g.Solved() {
			how = phrase.Of("review.list.solved", "When", timestamp(g.EndedAt, relative))
		}
		lines = append(lines, strong(w.Say("chat.fact.numbered", "Number", number, "Item", tell.Game(g))), how)
		buttons = append(buttons, button(w.Say("chat.fact.numbered", "Number", number, "Item", kindName(g)), blue, ActionReviewPage, int64(g.ID), 0))
	}
	m := w.card(phrase.Of("review.list.title"), neutralColour, w.lines(lines...))
	m.setFooter(phrase.Of("review.list.open-games"))
	m.Rows = slices.Collect(slices.Chunk(buttons, 2))
	m.addNewerOlder(page, page+1+int(flag(more)), ActionReviewList)
	return m
}
