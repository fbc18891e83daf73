package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// WithoutFiles returns the message for a server whose uploads Discord has limited: a board is
// written out, and any other picture described. Titles, descriptions and buttons stay as they are.
func (m Message) WithoutFiles() Message {
	m.Embeds = slices.Clone(m.Embeds)
	for i, embed := range m.Embeds {
		// The original may be shared between servers.
		text := new(*embed)
		text.Image, text.Thumbnail, text.Fields = nil, nil, slices.Clone(embed.Fields)
		m.Embeds[i] = text
		if shown := slices.IndexFunc(m.Pictures, func(p Picture) bool { return embed.Image != nil && embed.Image.URL == "attachment://"+p.Name }); shown >= 0 {
			upToHere := Message{w: m.w, Embeds: m.Embeds[:i+1]}
			upToHere.addField(m.Pictures[shown].inWords(m.w))
			if board := m.Pictures[shown].board; board != nil && !board.Rules.Classic() {
				upToHere.addClues(board.Rules)
			}
		}
	}
	if len(m.Files) > 0 || len(m.Embeds) == 0 && len(m.Pictures) > 0 {
		m = m.Noting(phrase.Of("chat.picture.no-uploads"))
	}
	m.Pictures, m.Files = nil, nil
	return m
}

func (p Picture) inWords(w Writer) (heading, text string) {
	if p.board == nil {
		return w.Say("chat.picture.in-words"), p.Alt
	}
	if !p.board.Rules.Classic() {
		return w.Say("chat.picture.written-out"), codeBlock(plainRows(p.board))
	}
	lines := []string{"  c1 2 3   4 5 6   7 8 9"}
	for i, row := range rowsOf(p.board, ".") {
		if i%3 == 0 {
			lines = append(lines, "   ------+-------+------")
		}
		lines = append(lines, fmt.Sprintf("r%d %s | %s | %s", i+1, strings.Join(row[:3], " "), strings.Join(row[3:6], " "), strings.Join(row[6:], " ")))
	}
	return w.Say("chat.picture.written-out"), codeBlock(lines)
}

// plainRows draws no boxes, which a variant may not have.
func plainRows(board *render.Board) []string {
	const columns = "  c1 2 3 4 5 6 7 8 9"
	lines := []string{columns[:2+2*board.Rules.Size()]}
	for i, row := range rowsOf(board, ".") {
		lines = append(lines, fmt.Sprintf("r%d %s", i+1, strings.Join(row, " ")))
	}
	return lines
}
