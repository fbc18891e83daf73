package tell

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Card draws a solve to show off, with no digit of the grid. here is the server that it is shown in.
func Card(s *words.Speaker, t play.Table, here game.GuildID) (png []byte, alt string) {
	g, o := &t.Game, t.Outcome
	var facts []any
	if o.Place > 0 && o.Post.Guild == here && here != 0 {
		facts = append(facts, phrase.Of("brag.place", "Place", phrase.Ordinal(o.Place)))
	}
	if streak := Streak(t); streak.Code != "" {
		facts = append(facts, streak)
	}
	c := render.Card{
		Title: s.Tell(phrase.Commas(slices.Values(Game(g).Items))), Headline: s.Tell(Headline(t)),
		Level: g.Original.Level(), Rules: g.Original.Rules, Givens: g.Original.Givens.Filled(),
	}
	if !c.Rules.Classic() && g.Day != 0 { // others may have yet to press Play
		c.Rules, _ = engine.NewRules(c.Rules.Size(), nil) // it is a size that rules have
		c.Givens = engine.Cells{}
	}
	for _, fact := range append(facts, HelpOrNone(g.Help).Items...) {
		c.Lines = append(c.Lines, s.Tell(fact))
	}
	var spoken phrase.Text
	for _, fact := range append([]string{c.Title, c.Headline}, c.Lines...) {
		spoken = append(spoken, phrase.Of("brag.spoken", "Fact", fact))
	}
	return render.CardPNG(c), s.Tell(spoken)
}

// Headline is a solve's time, or "Solved" if it has none.
func Headline(t play.Table) any {
	if t.Timed() && t.Outcome.Result.Status != game.Untimed {
		return t.Outcome.Result.Time
	}
	return phrase.Of("brag.solved")
}

// Streak is "3-day streak", or nothing if the solve is part of none.
func Streak(t play.Table) phrase.Phrase {
	if t.Day == 0 || t.Outcome.Streak == 0 {
		return phrase.Phrase{}
	}
	return phrase.Of("brag.streak", "Count", t.Outcome.Streak)
}

// HelpOrNone is HelpUsed, or "No help".
func HelpOrNone(h game.Help) phrase.List {
	used := HelpUsed(h)
	if len(used.Items) == 0 {
		used.Items = []any{phrase.Of("brag.no-help")}
	}
	return used
}
