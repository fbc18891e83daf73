package web

import (
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// screen is a sheet of the course, in words and with all that can be done from it. The page only lays it out.
type screen struct {
	Title string `json:"title"`
	// Intro goes above the diagram, and Text and Question below it.
	Intro    string   `json:"intro,omitempty"`
	Diagram  *diagram `json:"diagram,omitempty"`
	Text     string   `json:"text,omitempty"`
	Question string   `json:"question,omitempty"`
	// Keys are a drill's digits, Entries a list, and Buttons the row at the foot.
	Keys    []control `json:"keys,omitempty"`
	Entries []control `json:"entries,omitempty"`
	Buttons []control `json:"buttons,omitempty"`
}

// control leads to the screen at a path that it gets or posts to, or opens a game. With none of those it does nothing.
type control struct {
	Label   string `json:"label"`
	Detail  string `json:"detail,omitempty"`
	Primary bool   `json:"primary,omitempty"`
	Get     string `json:"get,omitempty"`
	Post    string `json:"post,omitempty"`
	// Game is a kind and a text, as openGame takes them.
	Game []string `json:"game,omitempty"`
}

// diagram is a whole board, with a control for each cell in the order of a Rules.Line.
type diagram struct {
	Size   int           `json:"size"`
	Shapes []shape.Shape `json:"shapes"`
	Margin shape.Margin  `json:"margin"`
	Cells  []control     `json:"cells"`
}

func (r *request) diagram(b *shape.Board) *diagram {
	d := &diagram{Size: b.Rules.Size(), Shapes: b.Shapes()}
	d.Margin = shape.MarginOf(d.Size, shape.Draw(b.Rules).Shapes)
	for c := range b.Rules.Cells().All() {
		label := phrase.Of("drill.cell.empty", "Cell", c)
		if digit := max(b.Givens[c], b.Entries[c]); digit != engine.Blank {
			label = phrase.Of("drill.cell.filled", "Cell", c, "Digit", digit)
		} else if b.Pencil != nil {
			label = phrase.Of("drill.cell.marked", "Cell", c, "Digits", phrase.Commas(b.Pencil[c].All()))
		}
		d.Cells = append(d.Cells, control{Label: r.words.Tell(label)})
	}
	return d
}
