package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

// mostGathered is the most text that one saved file may have. A backup holds every game that was ever played.
const mostGathered = 16 << 20

// A savedFile is the lines so far of a format that has several.
type savedFile struct {
	lines     []string
	bytes     int
	continues format.Continues
}

// gather keeps a line that belongs to a format of several lines, and reports whether it did.
func (b *batch) gather(line string) bool {
	if b.saved != nil && (b.saved.bytes > mostGathered || !b.saved.continues(line)) {
		b.endSaved()
	}
	if b.saved == nil {
		continues := format.Opens(line)
		if continues == nil {
			return false
		}
		b.saved = &savedFile{continues: continues}
	}
	b.saved.lines, b.saved.bytes = append(b.saved.lines, line), b.saved.bytes+len(line)
	return true
}

func (b *batch) endSaved() {
	lines := b.saved.lines
	b.saved = nil
	text := strings.Join(lines, "")
	_, items := format.Open(text, clean)
	if items = slices.DeleteFunc(items, func(item format.Item) bool { return !isPuzzleItem(item) }); len(items) == 0 {
		// It only began as such a format does.
		for _, line := range lines {
			b.takeUnsaved(line)
		}
		return
	}
	b.endGrid()
	b.amongGrids = len(lines) > 1
	if len(items) == 1 && len(text) <= MaxBytes {
		b.emit(Read(text))
		return
	}
	for _, item := range items {
		if item = item.Settled(context.Background()); item.Refusal != nil {
			b.emit(Paste{}, item.Refusal)
		} else {
			b.emit(pasteOfGame(item.Game), nil)
		}
	}
}

// isPuzzleItem reports whether an item is a game, or the refusal of one.
func isPuzzleItem(item format.Item) bool { return item.Moves == nil }
