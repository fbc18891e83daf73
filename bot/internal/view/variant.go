package view

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
	"github.com/sudokubot/sudokubot/engine/variant"
)

const (
	// longestLink leaves room in an embed for all else. A button takes 512 characters, which is too few for most variants.
	longestLink = 2000
	// longestField is Discord's limit, and mostClueFields keeps a message with a link within that of its embeds.
	longestField, mostClueFields = 1024, 2
)

var noSE = phrase.Of("variant.no-se")

// meaningOf says what a puzzle's level asks of a player.
func meaningOf(p game.Puzzle) phrase.Phrase {
	if p.Rules.Classic() {
		return meaning(p.Level())
	} else if p.Rules.IsGuest() && p.Level() != 0 {
		return phrase.Of("guest.level-given")
	} else if p.Rules.IsGuest() {
		return phrase.Of("guest.meaning")
	}
	return phrase.Of("variant.meaning." + phrase.Code(p.Level().String()))
}

// addRules states a variant's rules.
func (m *Message) addRules(rules engine.Rules) {
	if !rules.Classic() {
		m.addParagraph(m.w.labelled("variant.rules", m.w.escaped(tell.Rules(rules))))
	}
}

func (w Writer) variantLink(p engine.Puzzle, about game.About) string {
	return notation.FPuzzlesLink(p.Rules, p.Givens, notation.About{Title: about.Title, Author: about.Author, Ruleset: w.plain.Tell(variant.Of(p.Rules).Sentences())})
}

// addLink adds the one that opens a variant in SudokuPad, and reports whether it fits.
func (m *Message) addLink(p engine.Puzzle, about game.About) bool {
	url := m.w.variantLink(p, about)
	if len(url) <= longestLink {
		m.addLine(m.w.Say("variant.open", "Site", link(m.w.Say("chat.post.sudokupad"), url)))
	}
	return len(url) <= longestLink
}

// addRulesAndLink attaches a link that does not fit.
func (m *Message) addRulesAndLink(p game.Puzzle) {
	if m.addRules(p.Rules); !m.addLink(p.Puzzle, p.About) {
		m.addLine(m.w.Say("variant.link-attached"))
		m.Files = append(m.Files, m.w.linkFile(p.Puzzle, p.About))
	}
}

func (w Writer) linkFile(p engine.Puzzle, about game.About) File {
	return File{Name: "sudokupad.txt", ContentType: "text/plain; charset=utf-8", Description: w.Say("variant.link-file"), Data: []byte(w.variantLink(p, about))}
}

// showGrid is showLine for a grid of any rules. A variant's digits alone are no puzzle, but they are an answer once it is full.
func (m *Message) showGrid(name phrase.Code, rules engine.Rules, g engine.Grid) {
	if rules.Classic() || g.Filled() == rules.Cells() {
		m.addField(m.w.Say(name), codeSpan(rules.Line(g)))
	}
}

// addClues writes out what a variant's picture would show, as far as there is room.
func (m *Message) addClues(rules engine.Rules) {
	if rules.IsGuest() {
		m.addField(m.w.Say("variant.clues"), m.w.Say("guest.no-clues"))
		return
	}
	model := variant.Of(rules)
	clues := slices.DeleteFunc(slices.Concat(model.Houses, model.Clues), func(c *variant.Clue) bool {
		return c.Area().Empty() || slices.Contains([]string{variant.Row, variant.Column, variant.Box}, c.Kind)
	})
	const roomToCount = 100
	for fields := 1; len(clues) > 0 && fields <= mostClueFields; fields++ {
		var text string
		for len(clues) > 0 && len(text)+len(m.w.clueLine(clues[0])) < longestField-roomToCount {
			text, clues = m.w.lines(text, m.w.clueLine(clues[0])), clues[1:]
		}
		if len(clues) > 0 && (fields == mostClueFields || text == "") {
			text, clues = m.w.lines(text, phrase.Of("variant.more-clues", "Count", len(clues))), nil
		}
		m.addField(m.w.Say("variant.clues"), text)
	}
}

func (w Writer) clueLine(c *variant.Clue) string {
	var parts []string
	for _, cells := range append([][]engine.Cell{slices.Collect(c.Cells.All())}, c.Lines...) {
		names := make([]string, len(cells))
		for i, cell := range cells {
			names[i] = cell.String()
		}
		if len(names) > 0 {
			parts = append(parts, strings.Join(names, " "))
		}
	}
	return w.Say("variant.clue", "Clue", w.escaped(c), "Cells", strings.Join(parts, " / "))
}

// variantPost presents a daily or a race that is a variant. Nothing in a hidden one's message depends on its grid but its rules' names.
func (w Writer) variantPost(m Message, post game.Post, drawing Picture) Message {
	p := post.Puzzle
	switch {
	case p.Rules.IsGuest():
		m.addGuest(p.Rules, post.Link())
	case post.Hidden():
		m.addRules(p.Rules)
	default:
		m.addRulesAndLink(p)
	}
	if !post.Hidden() {
		m.show(drawing)
		return m
	}
	stakes := p.Stakes()
	m.addParagraph(w.lines(phrase.Of("variant.hidden", "Play", term("chat.button.play")),
		phrase.Of("variant.stakes", "Points", tell.Points(stakes.Points), "Par", stakes.Par)))
	return m
}

// graded reports how hard a variant is. It gives away no digit.
func (w Writer) graded(g *play.Graded) Message {
	title, verdict, hardest := tell.LevelOf(g.Puzzle), meaningOf(g.Puzzle), phrase.Code("chat.rating.hardest")
	if !g.Result.Finished {
		title, verdict, hardest = phrase.Of("chat.rating.or-harder", "Level", g.Level().Heading()), phrase.Of("chat.rating.stopped"), "chat.rating.hardest-so-far"
	}
	var tally []any
	for id, count := range slices.Backward(g.Result.Uses[:]) {
		if count > 0 {
			tally = append(tally, phrase.Of("chat.rating.uses", "Technique", w.escaped(technique.ID(id)), "Count", count))
		}
	}
	m := w.card(title, levelColours[g.Level()],
		w.lines(tell.About(g.About), verdict, phrase.Of(hardest, "Technique", strong(w.escaped(g.Result.Hardest)))),
		w.lines(w.facts(strong(phrase.Of("chat.rating.effort")), phrase.Of("variant.steps", "Count", g.Result.Steps)), w.commas(tally...)))
	m.addRulesAndLink(g.Puzzle)
	m.showBoard(render.Board{Rules: g.Rules, Givens: g.Givens})
	m.setFooter(w.facts(givensCount(g.Givens), phrase.Of("chat.rating.one-solution")), noSE)
	return m
}

// scaleOf says what a puzzle's difficulty is measured by.
func scaleOf(p game.Puzzle) phrase.Phrase {
	if p.Rules.Classic() {
		return aboutSE
	} else if p.Rules.IsGuest() {
		return phrase.Of("guest.no-rating")
	}
	return noSE
}
