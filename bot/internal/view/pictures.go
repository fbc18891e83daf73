package view

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// show puts a picture in the last embed.
func (m *Message) show(picture Picture) {
	m.Pictures = append(m.Pictures, picture)
	m.lastEmbed().Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
}

// showBoard draws a board in the last embed.
func (m *Message) showBoard(board render.Board) { m.show(m.w.boardPicture(board)) }

// boardPicture draws a board, with alt text that spells out its rows.
func (w Writer) boardPicture(board render.Board) Picture {
	alt := phrase.Text{phrase.Of("chat.picture.grid")}
	if board.Rules.IsGuest() {
		alt[0] = phrase.Of("guest.grid", "Size", board.Rules.Size())
	} else if !board.Rules.Classic() {
		alt[0] = phrase.Of("variant.grid", "Size", board.Rules.Size(), "Rules", variant.Summary(board.Rules))
	}
	for i, row := range rowsOf(&board, w.Say("chat.picture.blank")) {
		alt = append(alt, phrase.Of("chat.picture.row", "Number", i+1, "Digits", strings.Join(row, " ")))
	}
	return Picture{Name: "sudoku.png", Alt: w.Tell(alt), PNG: render.PNG(board), board: &board}
}

// rowsOf gives what each cell of a board holds, row by row.
func rowsOf(board *render.Board, blank string) [][]string {
	var cells [engine.CellCount]string
	for c := range cells {
		if cells[c] = blank; max(board.Givens[c], board.Entries[c]) != engine.Blank {
			cells[c] = max(board.Givens[c], board.Entries[c]).String()
		}
	}
	return slices.Collect(slices.Chunk(engine.InLine(board.Rules, cells), board.Rules.Size()))
}
