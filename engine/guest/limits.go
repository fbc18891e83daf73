package guest

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant"
)

// The limits on a guest, well above what setters draw and write.
const (
	MostFigures = 5000
	MostPoints  = 50_000
	// Margin is how many cells a figure's points may lie outside the grid. No length is more than the grid with both margins.
	Margin = 12
	// These count characters. A longer title or name is cut.
	longestName    = 200
	longestLabel   = 1000
	longestRuleset = 20_000
)

// TooManyFigures refuses a drawing past MostFigures or MostPoints.
func TooManyFigures() *engine.Refusal {
	return engine.Refuse(engine.CauseTooLarge, "guest.too-many-shapes", "Shapes", MostFigures, "Points", MostPoints)
}

func (g *Guest) tidy(size int) error {
	g.Title, g.Author, g.Ruleset = Name(g.Title), Name(g.Author), strings.TrimSpace(Plain(g.Ruleset))
	g.Figures = slices.Clone(g.Figures)
	points, written := 0, utf8.RuneCountInString(g.Ruleset)
	for i := range g.Figures {
		f := &g.Figures[i]
		for _, line := range f.Lines {
			points += len(line)
		}
		if i == MostFigures || points > MostPoints {
			return TooManyFigures()
		}
		if !f.tidy(float64(size)) {
			return engine.Refuse(variant.CauseVariant, "guest.far-outside", "Cells", Margin)
		}
		if written += utf8.RuneCountInString(f.Text); utf8.RuneCountInString(f.Text) > longestLabel {
			written += longestRuleset
		}
	}
	if written > longestRuleset {
		return engine.Refuse(engine.CauseTooLarge, "guest.too-much-text", "Limit", longestRuleset, "Label", longestLabel)
	}
	over := slices.DeleteFunc(slices.Clone(g.Figures), func(f Figure) bool { return !f.Over })
	g.Figures = append(slices.DeleteFunc(g.Figures, func(f Figure) bool { return f.Over }), over...)
	return checkInk(size, g.Figures)
}

// tidy rounds the measures, and reports whether all are within bounds, which what is not a number never is.
func (f *Figure) tidy(size float64) bool {
	fits := true
	bound := func(least, most float64, measures ...*float64) {
		for _, m := range measures {
			*m = math.Round(*m*1000) / 1000
			fits = fits && *m >= least && *m <= most
		}
	}
	f.Text, f.Angle = Plain(f.Text), math.Mod(f.Angle, 360)
	bound(-360, 360, &f.Angle)
	bound(0, size+2*Margin, &f.Width, &f.Dash, &f.Gap, &f.Span.X, &f.Span.Y, &f.Radius, &f.Size, &f.Inset)
	bound(-Margin, size+Margin, &f.At.X, &f.At.Y)
	f.Lines = slices.Clone(f.Lines)
	for i := range f.Lines {
		f.Lines[i] = slices.Clone(f.Lines[i])
		for k := range f.Lines[i] {
			bound(-Margin, size+Margin, &f.Lines[i][k].X, &f.Lines[i][k].Y)
		}
	}
	// Finer dashes look solid, and would cost a painter without end.
	const finestDash = 0.02
	if f.Dash+f.Gap < finestDash || f.Gap == 0 {
		f.Dash, f.Gap = 0, 0
	} else {
		f.Dash = max(f.Dash, finestDash)
	}
	return fits
}

// Plain leaves out of a text what is not seen and could change how the text around it is shown.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
		case r == '\r' || r == '\u2028' || r == '\u2029':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Co, unicode.Bidi_Control):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Name makes a title or a setter's name one plain line, of a length that can be shown.
func Name(text string) string {
	name := []rune(strings.Join(strings.Fields(Plain(text)), " "))
	if len(name) > longestName {
		name = append(name[:longestName-1], '…')
	}
	return string(name)
}
