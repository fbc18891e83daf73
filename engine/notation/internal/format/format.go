// Package format reads the forms of a puzzle that have a signature, before any guess is made about a text.
package format

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/engine"
)

// formats are tried in order, each on what the earlier ones left.
var formats = []format{
	libreSudoku,
	gnomeSave,
	tathamSave,
	fPuzzlesFile,
	sudokuPadFile,
	latex,
	gnome,
	coach,
	unreadLink,
	sudokuPad,
	fPuzzles,
	scf,
	solo,
	puzzLink,
	pzprFile,
	sudokuWiki,
	hodoku,
	openSudoku,
	openSudokuFolder,
	sadMan,
	simpleSudokuMoves,
	adjoiningFrames,
	sudoCue,
	pencilString,
	bracketedMarks,
	markedRow,
	indexList,
	link,
}

type format struct {
	// verbatim says that any punctuation may be data, so the format must see the text before it is cleaned.
	verbatim bool
	// clue is a quick test that spares most texts the signature.
	clue      func(text string) bool
	signature func() *regexp.Regexp
	// read gets a match and its groups. It returns false for one that is not of this format after all.
	read func(match []string) (Item, bool)
	// opens is for a format of several lines. It returns nil unless the line may be the first.
	opens func(line string) Continues
}

// Continues is shown each line after a format's first, until it reports that one does not belong.
type Continues func(next string) bool

// An Item is what a format makes of a match. At most one of Game, Moves and Refusal is set, and perhaps none until it is Settled.
type Item struct {
	Game *Game
	// Moves were made in the grid that comes before them.
	Moves   []Move
	Refusal *engine.Refusal
	// Unread says that the refusal is of a form that is not read, so a grid beside it may stand in.
	Unread bool
	// text is left for the heuristics to read.
	text string
	// several stands in for the item, where a match holds many puzzles.
	several []Item
	pending *pending
}

// Item i stands in the text as the character firstMarker+i, of a plane that is kept for private use.
const firstMarker = 0xF0000

// ItemAt returns the index of the item that a character of an opened text stands for.
func ItemAt(r rune) (int, bool) { return int(r - firstMarker), r >= firstMarker }

// Open replaces each match of a format with a word that marks its item, or with the cells that it
// carries. clean undoes what editors and chat programs do to text.
func Open(raw string, clean func(string) string) (string, []Item) {
	if isBareRow(raw) {
		return raw, nil
	}
	o := opener{clean: clean}
	text := o.cleaned(raw)
	if strings.Contains(text, "%") {
		text = percentEncoded().ReplaceAllStringFunc(text, o.openEncoded)
	}
	return o.apply(text, false), o.items
}

// isBareRow reports whether a text is too short and plain for any format, as most lines of a batch of grids are.
func isBareRow(text string) bool {
	return len(text) < engine.CellCount && (strings.Trim(text, "0123456789. |,;\"\t\n") == "" || strings.Trim(text, "+-| \n") == "")
}

// Opens returns nil unless a line of a file may be the first of a format that has several.
func Opens(line string) Continues {
	for _, f := range formats {
		if f.opens == nil {
			continue
		}
		if continues := f.opens(line); continues != nil {
			return continues
		}
	}
	return nil
}

type opener struct {
	clean func(string) string
	items []Item
}

func (o *opener) cleaned(raw string) string {
	raw = strings.Map(func(r rune) rune {
		if r >= firstMarker {
			return '\uFFFD'
		}
		return r
	}, raw)
	return o.clean(o.apply(raw, true))
}

var percentEncoded = Pattern(`[\w.~:/?#@!$&*+,;=()'-]*(?:%[0-9A-Fa-f]{2}[\w.~:/?#@!$&*+,;=()'-]*)+`)

// openEncoded decodes a word, if that brings an item to light.
func (o *opener) openEncoded(word string) string {
	decoded, err := url.PathUnescape(word)
	if err != nil {
		return word
	}
	before := len(o.items)
	if opened := o.apply(o.cleaned(decoded), false); len(o.items) > before {
		return opened
	}
	return word
}

func (o *opener) apply(text string, verbatim bool) string {
	for _, f := range formats {
		if f.verbatim == verbatim && f.clue(text) {
			text = o.replace(text, f)
		}
	}
	return text
}

func (o *opener) replace(text string, f format) string {
	var out strings.Builder
	copied := 0
	for _, at := range f.signature().FindAllStringSubmatchIndex(text, -1) {
		var match []string
		for group := range slices.Chunk(at, 2) {
			match = append(match, text[max(group[0], 0):max(group[1], 0)])
		}
		item, ok := f.read(match)
		if !ok {
			continue
		}
		out.WriteString(text[copied:at[0]])
		for _, one := range append(item.several, item) {
			if one.Game != nil || one.Moves != nil || one.Refusal != nil || one.pending != nil {
				out.WriteString(" saved" + string(rune(firstMarker+len(o.items))) + " ")
				o.items = append(o.items, one)
			}
		}
		out.WriteString(item.text)
		copied = at[1]
	}
	return out.String() + text[copied:]
}

// Pattern puts off compiling a pattern until its first use, since a run needs few of them.
func Pattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// containing returns a clue that looks for any of some strings.
func containing(parts ...string) func(string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
}

// hasRun reports whether a text has so many bytes of a kind in a row.
func hasRun(text string, length int, is func(byte) bool) bool {
	run := 0
	for i := 0; run < length && length-run <= len(text)-i; i++ {
		if run++; !is(text[i]) {
			run = 0
		}
	}
	return run == length
}
