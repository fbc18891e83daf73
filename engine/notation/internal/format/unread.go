package format

import "strings"

// The forms here are not read. Each is named, so that nobody is told of a miscount or of damage instead.

// unreadLink is a link that packs a whole puzzle.
var unreadLink = format{
	clue: containing("penpa", "lisudoku", "sudokumaker"),
	signature: Pattern(`(?:(penpa)[\w./-]*[?#]+(?:\w+=\w*&)*p=|(lisudoku|sudokumaker)\.[\w./-]+\?(?:\w+=\w*&)*\w+=N4)` +
		`[\w+/=%&$-]{8,}`),
	read: func(match []string) (Item, bool) {
		return unread("paste.unread.link", "Program", unreadSites[match[1]+match[2]])
	},
}

var unreadSites = map[string]string{"penpa": "Penpa+", "lisudoku": "lisudoku", "sudokumaker": "Sudoku Maker"}

// gnomeSave is GNOME Sudoku's saved game, which is JSON with an object for each cell that is not empty.
var gnomeSave = format{
	verbatim:  true,
	clue:      containing(`"earmarks"`),
	signature: Pattern(`(?s)"(?:difficulty_category|time_elapsed|cells)".*"earmarks"[^}]*`),
	read: func([]string) (Item, bool) {
		return unread("paste.unread.gnome-save")
	},
	opens: opensJSON(`"difficulty_category"`, `"time_elapsed"`),
}

// tathamSave is a saved game of Simon Tatham's puzzles, whose every line is a key of eight characters, a length and a value.
var tathamSave = format{
	verbatim:  true,
	clue:      containing(tathamHeading),
	signature: Pattern(tathamHeading + `[^:]*(?:\s*[A-Z ]*:\d+:\S*)*`),
	read: func([]string) (Item, bool) {
		return unread("paste.unread.tatham-save")
	},
	opens: func(line string) Continues {
		if !strings.HasPrefix(line, tathamHeading) {
			return nil
		}
		return func(next string) bool {
			return !strings.HasPrefix(next, tathamHeading) && tathamLine().MatchString(next)
		}
	},
}

const tathamHeading = "SAVEFILE:41:"

var tathamLine = Pattern(`^[A-Z ]{8}:\d+:`)
