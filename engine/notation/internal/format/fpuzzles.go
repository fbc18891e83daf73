package format

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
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
	text, used, err := expandJSON(strings.NewReplacer(" ", "+", "-", "/").Replace(match[1]))
	switch {
	case errors.Is(err, errOvergrown):
		return refused(engine.CauseTooLarge, "paste.overgrown-link", "Program", fPuzzlesName, "Limit", mostExpanded>>10)
	case err != nil:
		return damaged(fPuzzlesName, aLink)
	}
	item, ok := readFPuzzlesJSON([]byte(text))
	if !ok {
		item, ok = damaged(fPuzzlesName, aLink)
	}
	// What follows the data and its padding is someone's words.
	if _, words, spaced := strings.Cut(match[1][used:], " "); spaced {
		item.text = words
	}
	return item, ok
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
		item, ok := readFPuzzlesJSON(object)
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

// expandJSON also mends data in which a chat program or a server made one slash of two.
func expandJSON(data string) (text string, used int, err error) {
	// It is expanded again for each slash.
	const longestMended, mostSlashes = 4 << 10, 64
	text, used, err = expandLZString(data)
	if json.Valid([]byte(text)) || errors.Is(err, errOvergrown) || len(data) > longestMended || strings.Count(data, "/") > mostSlashes {
		return text, used, err
	}
	for at, symbol := range data {
		if symbol != '/' {
			continue
		}
		if mended, length, _ := expandLZString(data[:at] + "/" + data[at:]); json.Valid([]byte(mended)) {
			return mended, length - 1, nil
		}
	}
	return text, used, err
}
