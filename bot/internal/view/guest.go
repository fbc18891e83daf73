package view

import (
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// These are in bytes of a description, of which Discord takes 4096 characters.
const longestGuestRules, longestGuestText = 2200, 3500

// addGuest gives a guest's rules and its link, if it may have one. What does not fit is attached whole.
func (m *Message) addGuest(rules engine.Rules, url string) {
	w, g := m.w, guest.Of(rules)
	said := shape.GuestStatement(g)
	for _, in := range render.StandIns(rules) {
		said = append(said, phrase.Of("guest.stands-for", "Shown", phrase.Quoted(in.Shown), "Symbol", phrase.Quoted(in.Symbol)))
	}
	var shown, whole []string
	for _, line := range said {
		shown, whole = append(shown, w.Tell(line)), append(whole, w.plain.Tell(line))
	}
	text, fits := cutShort(strings.Join(shown, "\n"), min(longestGuestRules, longestGuestText-len(m.lastEmbed().Description)))
	m.addParagraph(w.labelled("variant.rules", text))
	if !fits {
		m.addLine(w.Say("guest.rules-attached"))
	}
	if url != "" && !m.addOriginal(url) {
		fits = false
		m.addLine(w.Say("variant.link-attached"))
	}
	if !fits || max(utf8.RuneCountInString(g.Title), utf8.RuneCountInString(g.Author)) > game.LongestTitle {
		parts := w.told([]any{g.Title, g.Author, strings.Join(whole, "\n"), url})
		m.Files = append(m.Files, File{
			Name: "rules.txt", ContentType: "text/plain; charset=utf-8", Description: w.Say("guest.rules-file"), Data: []byte(strings.Join(parts, "\n\n")),
		})
	}
}

// inAddress keeps an address from ending its own link.
var inAddress = strings.NewReplacer("(", "%28", ")", "%29", "<", "%3C", ">", "%3E", " ", "%20", `\`, "%5C")

// addOriginal adds a guest's link, and reports whether it fits.
func (m *Message) addOriginal(url string) bool {
	line := m.w.Say("variant.open", "Site", link(m.w.Say("chat.post.sudokupad"), inAddress.Replace(url)))
	fits := len(m.lastEmbed().Description)+len(line) <= longestGuestText
	if fits {
		m.addLine(line)
	}
	return fits
}

// cutShort ends escaped text within some bytes, and reports whether all of it fits.
func cutShort(text string, room int) (string, bool) {
	if len(text) <= room {
		return text, true
	}
	text = strings.ToValidUTF8(text[:max(0, room)], "")
	if space := strings.LastIndexAny(text, " \n"); space > room/2 {
		text = text[:space]
	}
	return strings.TrimRight(text, `\`) + "…", false
}

// addRulesOf states those of a game's variant, with its link.
func (m *Message) addRulesOf(g *game.Game) {
	if b := &g.Board; b.Rules.IsGuest() {
		m.addGuest(b.Rules, g.Link())
	} else {
		m.addRules(b.Rules)
		m.addLink(b.Puzzle, g.Original.About)
	}
}
