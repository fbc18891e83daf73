package main

import (
	"cmp"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// sheet is a puzzle to print, with what its setter wrote.
type sheet struct {
	generator.Rated
	notation.About
}

func (p *sheet) printed() render.Printed {
	printed := render.Printed{Rules: p.Rules, Givens: p.Givens, Solution: p.Solution}
	if p.Rules.Classic() {
		printed.Title = printedRating(&p.Rating)
		printed.Caption = speaker.Say("cli.print.caption", "Count", p.Givens.Filled().Count(), "Technique", logic.Name(p.Rating.Hardest))
		return printed
	}
	if g := guest.Of(p.Rules); g != nil {
		printed.Title, printed.Caption, printed.Link = speaker.Say("guest.print-title"), speaker.Say("guest.print-caption"), cmp.Or(p.ShortLink, g.Link)
		return printed
	}
	printed.Title = p.title()
	printed.Caption = speaker.Say("sheet.lower-bound", "Level", p.Level().Heading())
	if p.Grade.Finished {
		printed.Caption = speaker.Say("sheet.caption", "Level", p.Level().Heading(), "Technique", p.Grade.Hardest)
	}
	// A link of this program's begins with the rules that are printed anyway.
	printed.Remark = strings.TrimSpace(strings.Replace(p.Ruleset, statedRules(p.Rules), "", 1))
	return printed
}

// title leaves out a setter's words if the font cannot print them.
func (p *sheet) title() string {
	prints := func(text string) bool { return strings.TrimSpace(text) != "" && render.CheckTitle(text) == nil }
	title := speaker.Say("sheet.rules", "Rules", variant.Summary(p.Rules))
	if prints(p.Title) {
		title = p.Title
	} else if kind, known := generator.KindOf(p.Rules); known {
		title = speaker.Tell(kind.Heading())
	}
	if prints(p.Author) {
		return speaker.Say("sheet.by", "Title", title, "Setter", p.Author)
	}
	return title
}

func printedRating(rating *logic.Result) string {
	level := rating.ER.Level().Heading()
	if !rating.Exact {
		return speaker.Say("cli.print.lower-bound", "Level", level, "Rating", rating.ER)
	}
	return speaker.Say("cli.print.rating", "Level", level, "Rating", rating.ER)
}

// appendUnrated lists a guest that is printed.
func appendUnrated(text []byte, p *sheet, asJSON bool) ([]byte, error) {
	g := guest.Of(p.Rules)
	if !asJSON {
		return append(text, speaker.Say("guest.listed", "Link", cmp.Or(p.ShortLink, g.Link))+"\n"...), nil
	}
	return appendJSON(text, struct {
		Puzzle string `json:"puzzle"`
		Guest  bool   `json:"guest"`
		Size   int    `json:"size"`
		Title  string `json:"title"`
		Author string `json:"author"`
		Link   string `json:"link"`
	}{p.Rules.Line(p.Givens), true, p.Rules.Size(), g.Title, g.Author, cmp.Or(p.ShortLink, g.Link)})
}
