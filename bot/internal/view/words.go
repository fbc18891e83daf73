package view

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	neutralColour = 0x5865f2
	rightColour   = 0x3ba55c
	wrongColour   = 0xed4245
)

var levels = [...]struct {
	colour  int
	meaning string
}{
	engine.Easy:       {0x3ba55c, "Scanning for a digit's only place solves it."},
	engine.Medium:     {0x3f8fd0, "It needs a closer look, but no pencil marks."},
	engine.Hard:       {0xe08a00, "It needs pencil marks and patterns such as pairs, triples or wings."},
	engine.Expert:     {0xd4451e, "It needs rare patterns, such as unique rectangles or quads."},
	engine.Master:     {0x932ca8, "Patterns are not enough: it needs chains of reasoning."},
	engine.Diabolical: {0x5b2a86, "It needs long chains that branch. Few people solve these by hand."},
}

// sentence gives an error's text a capital and a full stop. A leading cell name keeps its case.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	if startsWithCell := first == 'r' && len(text) > 1 && unicode.IsDigit(rune(text[1])); !startsWithCell {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	return text
}

// LevelName writes a level as a heading would.
func LevelName(level engine.Level) string {
	return strings.ToUpper(level.String()[:1]) + level.String()[1:]
}

// LevelBand writes a level's ratings as "SE 2.6–4.4".
func LevelBand(level engine.Level) string {
	lowest, highest := level.Band()
	if highest == engine.MaxRating {
		return fmt.Sprintf("SE %v and up", lowest)
	}
	return fmt.Sprintf("SE %v–%v", lowest, highest)
}

var markup = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`")

// plain keeps the engine's sentences and zone names from being read as Markdown.
func plain(text string) string { return markup.Replace(text) }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// list writes "a, b and c".
func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// cellList names the first few cells and counts the rest.
func cellList(cells engine.Cells) string {
	const most = 8
	var names []string
	for c := range cells.All() {
		names = append(names, c.String())
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	return list(names)
}

// stopwatch writes "4:07" or "1:04:07".
func stopwatch(d time.Duration) string {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// moment is shown by Discord in each reader's own zone.
func moment(t time.Time) string { return fmt.Sprintf("<t:%[1]d:f> (<t:%[1]d:R>)", t.Unix()) }

func channelLink(id game.ChannelID) string { return fmt.Sprintf("<#%d>", id) }

func roleMention(id game.RoleID) string { return fmt.Sprintf("<@&%d>", id) }
