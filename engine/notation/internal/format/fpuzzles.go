package format

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/pad"
	"github.com/sudokubot/sudokubot/engine/variant"
)

const fPuzzlesName = "f-puzzles"

// fPuzzles is JSON under LZString, in a link to f-puzzles or SudokuPad or alone. It starts with "N4I",
// as any JSON object does. A plus in it may have become a space.
var fPuzzles = format{
	clue:      containing("N4I"),
	signature: Pattern(`(?:fpuz(?:zles)?|\b)(N4I[A-Za-z0-9+/-]{8,}(?: +[A-Za-z0-9+/]+\b)*)[=$]*`),
	read:      readFPuzzles,
}

// fPuzzlesFile is that JSON as it is. Its grid is rows of objects.
var fPuzzlesFile = format{
	verbatim:  true,
	clue:      containing(`"grid"`),
	signature: Pattern(`(?s)\{\s*(?:".*)?"grid"\s*:\s*\[\s*\[\s*\{.*`),
	read:      readFPuzzlesFile,
	opens: func(line string) Continues {
		// Its keys come in any order, so any object may turn out to be one.
		if start := strings.Trim(line, "\ufeff \t\r\n"); start != "{" && !strings.HasPrefix(start, `{"`) || strings.HasSuffix(start, "}") && !strings.Contains(line, `"grid"`) {
			return nil
		}
		return opensJSON("{")(line)
	},
}

func readFPuzzles(match []string) (Item, bool) {
	return readPacked(fPuzzlesName, match[1], mostExpanded, func(text string) (Item, bool) { return readFPuzzlesJSON(text, "") })
}

func readFPuzzlesFile(match []string) (Item, bool) {
	var whole Item
	for whole.text = match[0]; strings.HasPrefix(whole.text, "{"); {
		var object json.RawMessage
		if json.NewDecoder(strings.NewReader(whole.text)).Decode(&object) != nil {
			return damaged(fPuzzlesName, aFile)
		}
		if len(object) > mostExpanded {
			return refused(engine.CauseTooLarge, "paste.too-large", "Limit", mostExpanded>>10)
		}
		item, ok := readFPuzzlesJSON(string(object), "")
		if !ok || item.Unread {
			// Another program's rows of objects are left to the heuristics.
			if !strings.Contains(string(object), `"size"`) {
				return whole, whole.several != nil
			}
			item, _ = damaged(fPuzzlesName, aFile)
		}
		whole.several, whole.text = append(whole.several, item), strings.TrimLeft(whole.text[len(object):], ", \t\r\n")
	}
	return whole, true
}

// readFPuzzlesJSON is given the short link that the text came by, if any. What its keys do not account for makes it a guest.
func readFPuzzlesJSON(text, short string) (Item, bool) {
	keyed, ok := readFPuzzlesKeys([]byte(text))
	if !ok || keyed.Unread || keyed.beyond == nil && !containing(`"ruleset"`, "solution", "bgimage")(text) {
		return keyed.Item, ok
	}
	return later(short+text, func(ctx context.Context) Item {
		d := drawing{program: fPuzzlesName, prefix: "fpuzzles", text: text, short: short}
		sheet, err := d.sheet(pad.ReadFPuzzles)
		beyond := keyed.beyond
		switch {
		case keyed.Refusal != nil && (err != nil || !sheet.StatesMore() || keyed.Refusal.Cause != variant.CauseBadRule):
			return keyed.Item
		case err != nil:
			return d.refuse(err)
		case keyed.Refusal != nil:
			beyond = sheet.Unfollowed()
		case beyond == nil:
			keyed.Game.Rules, beyond = sheet.Complete(ctx, keyed.Game.Rules)
		}
		if beyond == nil {
			return keyed.Item
		}
		return d.asGuest(sheet, beyond)
	}), true
}
