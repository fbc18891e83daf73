package notation

import (
	"context"
	"io"
	"iter"
	"strings"

	"github.com/sudokubot/sudokubot/engine"
)

// Batch streams the puzzles of a file: one a line, or whole grids apart by
// blank or title lines, or both. A bad line or grid yields one *engine.Refusal
// and the batch goes on; so does input with no puzzle at all. Any other error
// is from r, and is the last item.
func Batch(r io.Reader) iter.Seq2[Paste, error] {
	return func(yield func(Paste, error) bool) {
		b := batch{results: results{yield: yield}}
		lines := scanLines(decoded(&waitingReader{source: r, waiting: b.waiting}))
		var p Paste
		for wasClean := false; !b.stopped && lines.Scan(); {
			line := lines.Bytes()
			if len(line) > MaxBytes || !readCleanLine(line, &p.Grid) {
				wasClean = false
				b.take(string(line))
				continue
			}
			if !wasClean {
				b.endGrid()
				b.amongGrids, b.amongCells, wasClean = false, true, true
				b.start()
			}
			b.add(&p, nil)
		}
		if err := lines.Err(); err != nil {
			b.emit(Paste{}, err)
			return
		}
		b.endGrid()
		if !b.emitted {
			b.emitUnread()
		}
		b.release()
	}
}

type batch struct {
	results
	emitted bool
	saved   *savedFile
	// paragraph is the lines since the last blank one; grid is the earlier paragraphs that still lack rows.
	grid, paragraph block
	// cutLine is most of a puzzle, which the next line may finish.
	cutLine string
	// unread keeps the input until something is yielded, for a lone paste that no line gives away.
	unread strings.Builder
	// spoilt holds back lines meanwhile, since one such as "null" may be a cell of that paste.
	spoilt []string
	// amongGrids says that the last puzzle had rows. Beside those, a scrap is a title or a dotted rule.
	amongGrids bool
	// amongCells says that the last line with a puzzle was no link. Beside those, a link is their source.
	amongCells bool
	columns    cellColumns
}

// waiting lets go of a grid between paragraphs, unless its frame says that more is on the way.
func (b *batch) waiting() {
	if b.held != nil && !b.held.saved && b.grid.rows+b.paragraph.rows == 0 {
		b.release()
	}
}

func (b *batch) emit(p Paste, err error) {
	b.start()
	b.add(&p, err)
}

// start settles that the input is a batch.
func (b *batch) start() {
	if !b.emitted {
		b.emitHeldBack()
	}
}

func (b *batch) emitHeldBack() {
	b.emitted = true
	for _, line := range b.spoilt {
		if spoiltValue(line) != nil || b.standsForPuzzle(line) {
			b.emit(Read(line))
		}
	}
}

func (b *batch) emitSpoilt(line string) {
	if !b.emitted && b.unread.Len() <= MaxBytes {
		b.spoilt = append(b.spoilt, line)
		return
	}
	b.emit(Read(line))
}

func (b *batch) emitUnread() {
	if len(b.spoilt) > 0 {
		if _, err := readAll(context.Background(), b.unread.String()); err != nil {
			b.start()
			return
		}
	}
	b.spoilt = nil
	b.emitAll(b.unread.String())
}

func (b *batch) emitAll(text string) {
	finds, err := readAll(context.Background(), text)
	if err != nil {
		b.emit(Paste{}, err)
	}
	for _, f := range finds {
		b.start()
		b.addGrid(f.Paste, text)
	}
}

func (b *batch) take(line string) {
	if !b.emitted && b.unread.Len() <= MaxBytes {
		b.unread.WriteString(line)
	}
	if !b.gather(line) {
		b.takeUnsaved(line)
	}
}

func (b *batch) takeUnsaved(line string) {
	if columns, isHeader := cellColumnsOf(line); isHeader {
		b.endGrid()
		b.columns = columns
		return
	}
	line = b.columns.cellsOf(line)
	kind, rows := puzzleLine, side
	if len(line) <= MaxBytes {
		kind, rows = roleOf(line)
		kind, rows = b.roleBeside(line, kind, rows)
	}
	next := block{lines: []string{line}, rows: rows, bytes: len(line)}
	if b.cutLine != "" && (kind == rowLine || kind == frameLine) {
		if p, err := Read(b.cutLine + line); err == nil {
			b.cutLine = ""
			b.emit(p, nil)
			return
		}
	}
	b.endCutLine()
	if kind == spoiltLine && b.paragraph.isOpenList() {
		kind = frameLine
	}
	switch kind {
	case cutLine:
		b.endGrid()
		b.cutLine = line
	case puzzleLine:
		b.endGrid()
		b.amongGrids, b.amongCells = false, !strings.Contains(line, "://")
		b.readLine(line)
	case movesLine:
		b.endGrid()
		_, items := openFormats(line)
		for _, item := range items {
			b.addMoves(item.Moves)
		}
	case spoiltLine:
		b.endGrid()
		b.emitSpoilt(line)
	case blankLine:
		b.endParagraph()
	case titleLine:
		b.endGrid()
		// It may label the columns, or be a first row with chat before it, unless it comments a puzzle out.
		if len(line) < engine.CellCount || !comment().MatchString(line) {
			b.paragraph = next
		}
	case rowLine:
		next.long = min(rows-1, 1)
		b.paragraph.join(next)
		b.paragraph.dropRules(line)
		b.splitStack()
		b.splitSheet()
	case frameLine, headerLine:
		b.paragraph.join(next)
	}
}

func (b *batch) endCutLine() {
	if b.cutLine != "" {
		b.emit(Read(b.cutLine))
		b.cutLine = ""
	}
}

func (b *batch) endGrid() {
	if b.saved != nil {
		b.endSaved()
	}
	b.endCutLine()
	if b.grid.lines != nil || b.paragraph.lines != nil {
		b.endParagraph()
		b.emitGrid()
	}
}
