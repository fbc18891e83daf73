package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// RateField is the ID of RateForm's text field.
const RateField = "puzzle"

// RateForm asks for a paste that may have several lines.
func (w Writer) RateForm() Form {
	w = w.Own()
	return Form{
		ID:    CustomID{Action: ActionRateForm}.String(),
		Title: w.Say("chat.rating.form-title"),
		Fields: []discordgo.TextInput{{
			CustomID: RateField, Label: w.Say("chat.rating.form-label"), Style: discordgo.TextInputParagraph, Required: true,
			Placeholder: w.Say("chat.rating.form-example"),
		}},
		TooLate: w.formTooLate(),
	}
}

func (w Writer) formTooLate() Message {
	return w.Notice(phrase.Of("chat.slip.form-too-late"))
}

// RatingUnderWay stands in for a slow rating.
func (w Writer) RatingUnderWay(wait play.Wait) Message {
	title := phrase.Of("chat.rating.under-way")
	if wait.AtLeast > 0 {
		title = phrase.Of("chat.rating.under-way-at-least", "Rating", wait.AtLeast)
	}
	m := w.underWay(title, wait)
	if wait.Givens != (engine.Grid{}) {
		m.showLine(readAs, wait.Givens)
	}
	return m
}

func (w Writer) underWay(title phrase.Phrase, wait play.Wait) Message {
	if wait.Ahead > 0 {
		return w.card(title, neutralColour, phrase.Of("chat.rating.queued", "Count", wait.Ahead))
	}
	return w.card(title, neutralColour, phrase.Of("chat.rating.working"))
}

// Rated shows a rating, with a button to play its puzzle.
func (w Writer) Rated(rated play.Rated) Message {
	var m Message
	if rated.Variant != nil {
		m = w.graded(rated.Variant)
	} else {
		m = w.rating(rated.Givens, rated.Profile, rated.Meets)
	}
	if rated.Reading.Pictured {
		m.enlargeGrid()
	}
	m.Rows = append([][]discordgo.Button{{w.button("chat.button.play", green, ActionPlayRated, int64(rated.ID))}}, m.Rows...)
	if rated.Stripped {
		m = m.Noting(phrase.Of("chat.rating.stripped"))
	}
	return m
}

// rating reports how hard a puzzle is, at its peak and along the way. It gives away no digit.
// The grid is a thumbnail, so that the rating and the chart fit on one screen of a phone.
func (w Writer) rating(givens engine.Grid, profile game.Profile, meets any) Message {
	level := profile.Rating.Level()
	title, verdict, hardest := tell.Facts(level.Heading(), tell.Rating(profile.Rating)), meaning(level), phrase.Code("chat.rating.hardest")
	if !profile.Exact {
		name := level.Heading()
		if level < engine.Diabolical {
			name = phrase.Of("chat.rating.or-harder", "Level", name)
		}
		title = tell.Facts(name, phrase.Of("chat.rating.at-least", "Rating", profile.Rating))
		verdict, hardest = phrase.Of("chat.rating.stopped"), "chat.rating.hardest-so-far"
	}
	m := w.card(title, levelColours[level], verdict)
	if profile.Hardest != "" {
		m.addLine(w.Say(hardest, "Technique", strong(w.escaped(logic.Name(profile.Hardest)))))
	}
	if techniques := w.escaped(meets); techniques != "" {
		m.addLine(w.Say("chat.rating.meets", "Techniques", strong(techniques)))
	}
	m.showBoard(render.Board{Givens: givens})
	embed := m.lastEmbed()
	embed.Thumbnail, embed.Image = &discordgo.MessageEmbedThumbnail{URL: embed.Image.URL}, nil
	if len(profile.Path) > 0 {
		m.addEffort(profile)
	}
	usual := typical.Of(engine.Puzzle{Givens: givens}, profile.Rating)
	usual.AtLeast = usual.AtLeast || !profile.Exact
	m.addTypical(usual)
	m.showLine(readAs, givens)
	m.setFooter(w.facts(givensCount(givens), phrase.Of("chat.rating.one-solution")), aboutSE)
	m.Rows = [][]discordgo.Button{w.linksOut(givens)}
	return m
}

// enlargeGrid moves a rating's thumbnail to an embed of its own, where it can be compared with a picture.
func (m *Message) enlargeGrid() {
	rating := m.lastEmbed()
	last := len(rating.Fields) - 1
	grid := &discordgo.MessageEmbed{Color: rating.Color, Fields: rating.Fields[last:], Image: &discordgo.MessageEmbedImage{URL: rating.Thumbnail.URL}}
	rating.Thumbnail, rating.Fields = nil, rating.Fields[:last]
	m.Embeds = append(m.Embeds, grid)
}

func (m *Message) addEffort(profile game.Profile) {
	w, label := m.w, phrase.Of("chat.rating.effort")
	if !profile.Exact {
		label = phrase.Of("chat.rating.effort-so-far")
	}
	beyondSingles, inTopLevel := profile.Effort()
	var tally []any
	for _, use := range profile.Techniques() {
		tally = append(tally, phrase.Of("chat.rating.uses", "Technique", w.escaped(logic.Name(use.Technique)), "Count", use.Count))
	}
	steps := phrase.Of("chat.rating.steps", "Count", len(profile.Path), "Beyond", strong(beyondSingles), "Top", strong(inTopLevel), "Level", profile.Rating.Level())
	m.addParagraph(w.lines(w.facts(strong(label), steps), w.commas(tally...)))

	ratings := make([]engine.Rating, len(profile.Path))
	for i, step := range profile.Path {
		ratings[i] = step.Rating
	}
	m.show(Picture{
		Name: "effort.png",
		Alt:  w.Say("chat.rating.chart", "Count", len(ratings), "Rating", profile.Rating),
		PNG:  render.Chart(m.w.plain, ratings),
	})
}
