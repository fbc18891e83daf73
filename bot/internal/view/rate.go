package view

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// RateField is the ID of RateForm's text field.
const RateField = "puzzle"

// RateForm asks for a paste that may have several lines.
func RateForm() Form {
	return Form{
		ID:    CustomID{Action: ActionRateForm}.String(),
		Title: "Rate a Sudoku",
		Fields: []discordgo.TextInput{{
			CustomID: RateField, Label: "Paste the puzzle", Style: discordgo.TextInputParagraph, Required: true,
			Placeholder: "A line of 81 cells, a grid, or a link. Write blanks as . or 0",
		}},
	}
}

// RatingUnderWay stands in for a slow rating. ahead counts the puzzles to be rated first.
func RatingUnderWay(givens engine.Grid, atLeast engine.Rating, ahead int) Message {
	title, status := "Rating…", "This one is hard, so I'm still working. The result will appear here."
	if atLeast > 0 {
		title = fmt.Sprintf("Rating… at least SE %v", atLeast)
	}
	if ahead > 0 {
		status = fmt.Sprintf("This one is hard, and waits behind %s. The result will appear here.", count(ahead, "other"))
	}
	m := card(title, neutralColour, status)
	m.showLine(readAs, givens)
	return m
}

// Rating reports how hard a puzzle is, at its peak and along the way. It gives away no digit.
func Rating(givens engine.Grid, profile game.Profile) Message {
	level := profile.Rating.Level()
	m := card(fmt.Sprintf("%s · SE %v", LevelName(level), profile.Rating), levels[level].colour, levels[level].meaning)
	hardest := "Hardest step"
	if !profile.Exact {
		hardest = "Hardest step so far"
		name := LevelName(level)
		if level < engine.Diabolical {
			name += " or harder"
		}
		m = card(fmt.Sprintf("%s · at least SE %v", name, profile.Rating), levels[level].colour,
			"I had to stop before the end, so the true rating may be higher.")
	}
	if profile.Hardest != "" {
		m.addField(hardest, plain(profile.Hardest))
	}
	m.showLine(readAs, givens)
	m.showBoard(render.Board{Givens: givens})
	m.setFooter(count(givens.Filled().Count(), "given") + " · one solution")
	m.Rows = [][]discordgo.Button{linksOut(givens)}
	if len(profile.Path) > 0 {
		m.addEffort(profile)
	}
	return m
}

func (m *Message) addEffort(profile game.Profile) {
	level := profile.Rating.Level()
	beyondSingles, inTopLevel := profile.Effort()
	title := "Effort"
	if !profile.Exact {
		title = "Effort so far"
	}
	summary := fmt.Sprintf("%s: **%d** beyond singles, **%d** at %v level.", count(len(profile.Path), "step"), beyondSingles, inTopLevel, level)
	var tally []string
	for _, use := range profile.Techniques() {
		tally = append(tally, fmt.Sprintf("`%v` %s ×%d", use.Highest, plain(use.Technique), use.Count))
	}
	m.Embeds = append(m.Embeds, card(title, levels[level].colour, summary, strings.Join(tally, "\n")).Embeds...)

	ratings := make([]engine.Rating, len(profile.Path))
	for i, step := range profile.Path {
		ratings[i] = step.Rating
	}
	m.show(Picture{
		Name: "effort.png",
		Alt:  fmt.Sprintf("A chart of the difficulty of each of the %s, with its peak at SE %v.", count(len(ratings), "step"), profile.Rating),
		PNG:  render.Chart(ratings),
	})
}
