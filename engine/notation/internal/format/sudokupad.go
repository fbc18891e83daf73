package format

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation/internal/pad"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const (
	sudokuPadName = "SudokuPad"
	// SudokuPad is where its links lead.
	SudokuPad = "https://sudokupad.app/"
)

// sudokuPad is a drawing under LZString, as JSON that may be shortened. Settings may follow it.
var sudokuPad = format{
	clue:      containing("sclN4", "ctcN4"),
	signature: Pattern(`(?:\b|_)(?:scl|ctc)(N4[A-Za-z0-9+/-]{8,}(?: +[A-Za-z0-9+/]+)*)[=$]*(?:[?&][\w=&%-]+)?`),
	read: func(match []string) (Item, bool) {
		return readPacked(sudokuPadName, match[1], MostUnpacked, func(text string) (Item, bool) { return readSudokuPad(text, ""), true })
	},
}

// sudokuPadFile is that JSON as it is.
var sudokuPadFile = format{
	verbatim:  true,
	clue:      containing(`"cellSize"`, `"wayPoints"`, `"cages"`, "ce:[["),
	signature: Pattern(`(?s)\{.*(?:"cells"\s*:\s*\[\s*\[\s*\{|\bce:\[\[).*\}`),
	read: func(match []string) (Item, bool) {
		o, err := pad.Parse(match[0])
		if errors.Is(err, pad.ErrDamaged) && strings.Count(match[0], `"cellSize"`) == 1 {
			return damaged(sudokuPadName, aFile)
		} else if errors.Is(err, pad.ErrDamaged) || err == nil && o["regions"] == nil && o["cellSize"] == nil {
			return Item{}, false
		}
		return readSudokuPad(match[0], ""), true
	},
}

// readSudokuPad is given the short link that the text came by, if any.
func readSudokuPad(text, short string) Item {
	return later(short+text, func(ctx context.Context) Item {
		d := drawing{program: sudokuPadName, prefix: "scl", text: text, short: short}
		sheet, err := d.sheet(pad.Read)
		if err != nil {
			return d.refuse(err)
		}
		rules, beyond := sheet.Believe(ctx)
		if beyond != nil {
			return d.asGuest(sheet, beyond)
		}
		about := &About{Title: guest.Name(sheet.Title), Author: guest.Name(sheet.Author), Ruleset: sheet.Ruleset}
		return Item{Game: &Game{Rules: rules, About: about, Givens: sheet.Givens, Marks: sheet.Marks}}
	})
}

// A drawing is the JSON of either form that SudokuPad opens.
type drawing struct {
	program, prefix, text, short string
	object                       pad.Object
}

func (d *drawing) sheet(read func(pad.Object) (*pad.Sheet, error)) (sheet *pad.Sheet, err error) {
	if d.object, err = pad.Parse(d.text); err != nil {
		return nil, err
	}
	return read(d.object)
}

func (d *drawing) link(text string) string { return SudokuPad + d.prefix + packLZString(text) }

func (d *drawing) asGuest(sheet *pad.Sheet, beyond []guest.Rule) Item {
	rules, err := sheet.Guest(guest.Guest{Link: d.link(pad.WithoutSolution(d.object)), Beyond: beyond})
	if err != nil {
		return d.refuse(err)
	}
	shown := guest.Of(rules)
	about := &About{Title: shown.Title, Author: shown.Author, Ruleset: shown.Ruleset, ShortLink: d.short}
	return Item{Game: &Game{Rules: rules, About: about, Givens: sheet.Givens, Solution: sheet.Solution}}
}

// refuse says where the puzzle can be played. A link that would not fit in a message is the one that its sender has.
func (d *drawing) refuse(err error) Item {
	const longestLink = 1500
	refusal, is := errors.AsType[*engine.Refusal](err)
	if !is {
		item, _ := damaged(d.program, aLink)
		return item
	}
	link := d.short
	if link == "" && len(d.text) < 32*longestLink {
		link = d.link(d.text)
	}
	where := phrase.Of("guest.play-there", "Link", link)
	if link == "" || len(link) > longestLink {
		where = phrase.Of("guest.play-your-link", "Site", SudokuPad)
	}
	return Item{Refusal: &engine.Refusal{Cause: refusal.Cause, Why: refusal.Why.Then(where)}}
}

// ReadAnswer reads what SudokuPad's host holds for a short link: a long form with its prefix, or bare JSON.
func ReadAnswer(ctx context.Context, answer, short string) Item {
	answer = strings.TrimSpace(strings.TrimPrefix(answer, "\ufeff"))
	readJSON := func(text string) (Item, bool) {
		if o, _ := pad.Parse(text); o["grid"] != nil {
			return readFPuzzlesJSON(text, short)
		}
		return readSudokuPad(text, short), true
	}
	var item Item
	switch match := packedAnswer().FindStringSubmatch(unescaped(answer)); {
	case strings.HasPrefix(answer, "{"):
		item, _ = readJSON(answer)
	case match != nil:
		item, _ = readPacked(sudokuPadName, match[1], MostUnpacked, readJSON)
	case strings.HasPrefix(answer, "pack"):
		item = (&drawing{short: short}).refuse(engine.Refuse(engine.CauseAmbiguous, "guest.pack"))
	case strings.HasPrefix(answer, "scf"):
		if match := scf.signature().FindStringSubmatch(answer); match != nil {
			item, _ = scf.read(match)
		}
	}
	if item = item.Settled(ctx); item.Game == nil && (item.Refusal == nil || item.Refusal.Cause == engine.CauseCellCount) {
		return (&drawing{short: short}).refuse(engine.Refuse(engine.CauseCellCount, "guest.unread-answer"))
	}
	return item
}

var packedAnswer = Pattern(`^"?(?:scl|ctc|fpuz(?:zles)?)?(N4[A-Za-z0-9+/ -]+)[=$]*"?$`)
