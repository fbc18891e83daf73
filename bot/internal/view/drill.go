package view

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of a drill, with their arguments.
const (
	ActionDrill     Action = "drill"     // topic
	ActionDrillTap  Action = "drilltap"  // seed, position, tap
	ActionDrillShow Action = "drillshow" // seed, position
	ActionDrillNext Action = "drillnext" // seed, position
)

func drillButton(label string, style discordgo.ButtonStyle, l coach.Lesson) discordgo.Button {
	return button(label, style, ActionDrill, learn.Of(l).ID)
}

// Drill shows a drill's position. All that is said goes below the picture, by the buttons.
func (w Writer) Drill(d play.Drill, now time.Time) Message {
	p, v := d.Position, d.Verdict()
	m := w.card(tell.DrillTitle(d), [...]int{drill.Beside: neutralColour, drill.Wrong: neutralColour, drill.Right: rightColour}[v.Outcome])
	m.showBoard(render.Board{Rules: p.Rules, Givens: p.Grid, Pencil: p.Pencil, Marks: v.Marks})
	m.hasKeypad = true
	m = m.Noting(tell.DrillVerdict(d, v))
	switch {
	case d.Finished():
		m = m.Noting(tell.DrillScore(d, now))
		m.Rows = w.afterDrill(d)
	case d.Settled:
		m.Rows = [][]discordgo.Button{{w.button("drill.next", blue, ActionDrillNext, d.Seed, int64(d.Number))}}
	default:
		m = m.Noting(strong(p.Question))
		if p.InBox {
			m.setFooter(phrase.Of("drill.keys"))
		} else if !p.AsksDigit {
			m.setFooter(phrase.Of("drill.cells"))
		}
		m.Rows = append(answerKeys(d), []discordgo.Button{w.button("drill.show", grey, ActionDrillShow, d.Seed, int64(d.Number))})
	}
	return m
}

// answerKeys lays digits out as a keypad, and a box's cells as they lie.
func answerKeys(d play.Drill) [][]discordgo.Button {
	p, inRow := d.Position, 4
	if p.AsksDigit || p.InBox {
		inRow = 3
	}
	var keys []discordgo.Button
	for _, tap := range p.Choices {
		cell := engine.Cell(tap)
		key := button(cell.String(), blue, ActionDrillTap, d.Seed, int64(d.Number), int64(tap))
		switch {
		case p.AsksDigit:
			key.Label = engine.Digit(tap).String()
		case p.InBox && p.Grid[cell] == engine.Blank:
			key.Label = "□"
		case p.InBox:
			key.Label, key.Style, key.Disabled = p.Grid[cell].String(), grey, true
		}
		if d.Tapped && tap == d.Tap {
			key.Style = grey
		}
		keys = append(keys, key)
	}
	return slices.Collect(slices.Chunk(keys, inRow))
}

func (w Writer) afterDrill(d play.Drill) [][]discordgo.Button {
	onward := []discordgo.Button{drillButton(w.Say("drill.again"), blue, d.Lesson)}
	if next := d.Course.After(d.Lesson); tell.DrillPassed(d) && next != "" {
		onward = []discordgo.Button{w.lessonButton(next)}
	}
	return [][]discordgo.Button{onward, {w.fittingButton(green), w.button("course.back", grey, ActionCourse)}}
}
