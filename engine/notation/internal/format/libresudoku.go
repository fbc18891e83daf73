package format

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// libreSudoku is a backup of LibreSudoku: JSON with all its boards, and then the games that were begun on them.
var libreSudoku = format{
	verbatim:  true,
	clue:      containing(`"initialBoard"`, libreSudokuScheme),
	signature: Pattern(`(?s)(?:\{[\s>]*)?("(?:appVersion\w+|backupSchemeVersion|createdAt|boards|savedGames)".*)`),
	read:      readLibreSudoku,
	opens:     opensJSON(`"appVersion`, libreSudokuScheme, `"boards"`, `"savedGames"`),
}

const (
	libreSudokuScheme = `"backupSchemeVersion"`
)

type libreBoard struct {
	UID                             json.Number
	InitialBoard, Type, KillerCages string
}

// A libreGame has its board's UID.
type libreGame struct {
	UID          json.Number
	CurrentBoard string
	// Notes is "row,column,digit;" for each mark, with rows and columns from 0.
	Notes string
}

var (
	libreType = Pattern(`^[A-Z][a-z]+\d+x\d+$`)
	libreNote = Pattern(`\b([0-8]),([0-8]),([1-9])\b`)
)

func readLibreSudoku(match []string) (Item, bool) {
	var backup struct {
		Boards     []libreBoard
		SavedGames []libreGame
	}
	text := "{" + strings.NewReplacer("\n>", "\n", "\r>", "\r").Replace(match[1])
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&backup)
	switch isLibre := len(backup.Boards) > 0 && libreType().MatchString(backup.Boards[0].Type); {
	case !isLibre && !strings.Contains(text, libreSudokuScheme):
		return Item{}, false
	case err != nil:
		return damaged("LibreSudoku", aBackup)
	case len(backup.Boards) == 0:
		return refused(engine.CauseCellCount, "paste.empty-backup")
	}
	games := map[float64]libreGame{}
	for _, game := range backup.SavedGames {
		uid, _ := game.UID.Float64()
		games[uid] = game
	}
	all := Item{text: text[decoder.InputOffset():]}
	for _, board := range backup.Boards {
		uid, _ := board.UID.Float64()
		item, _ := board.read(games[uid])
		all.several = append(all.several, item)
	}
	return all, true
}

func (b libreBoard) read(saved libreGame) (Item, bool) {
	size := int(math.Sqrt(float64(len(b.InitialBoard))))
	switch {
	case strings.HasPrefix(b.Type, "Killer") || len(b.KillerCages) > len("[]"):
		return unreadVariant("killer")
	case b.Type != "Default9x9" && size != side && size*size == len(b.InitialBoard) && size > 0:
		return otherSize(size)
	case b.Type != "Default9x9":
		return unreadVariant(b.Type)
	}
	var g Game
	blanks := strings.NewReplacer("-", ".", "_", ".")
	var ok bool
	if g.Givens, ok = parseCells(blanks.Replace(b.InitialBoard)); ok && saved.CurrentBoard != "" {
		g.Entries, ok = parseCells(blanks.Replace(saved.CurrentBoard))
	}
	if !ok {
		return damaged("LibreSudoku", aBackup)
	}
	for _, note := range libreNote().FindAllStringSubmatch(saved.Notes, -1) {
		g.Marks[engine.CellAt(int(note[1][0]-'0'), int(note[2][0]-'0'))] |= digitsIn(note[3])
	}
	return Item{Game: &g}, true
}
