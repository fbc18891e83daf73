package notation

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
)

var (
	// structured matches JSON, Python or XML.
	structured = format.Pattern(`[{\[]\s*["'{\[]|<[\w/?][^<>]*>|^\s*["'][^"']*["']\s*,|^\s*\[[\d, ]*\],`)
	// recordEnds are what may close a puzzle's record, from the widest kind to the narrowest.
	recordEnds = []string{"},", "/>", "]],", "</", `",`, "',", "],"}
)

// readLine gives the results of a line, which are several only if it is a list of records.
// Example: [{"puzzle": "8.54…"}, {"puzzle": "1.83…"}].
func (b *batch) readLine(line string) {
	p, err := Read(line)
	if err != nil && len(line) <= MaxBytes && structured().MatchString(line) && b.readRecords(line) {
		return
	}
	b.start()
	b.addLine(p, err, line)
}

// readRecords reports whether it found several records, and read them.
func (b *batch) readRecords(line string) bool {
	// A puzzle's own JSON is one record, whatever lists it holds.
	if text, items := openFormats(line); len(items) == 1 && countDigits([]rune(text)) == 0 {
		return false
	}
	for _, end := range recordEnds {
		records := slices.DeleteFunc(strings.SplitAfter(line, end), func(record string) bool {
			kind, _ := roleOf(record)
			return kind != puzzleLine && kind != cutLine
		})
		// Beside a damaged puzzle, its solution would pass for a record.
		puzzles := slices.DeleteFunc(slices.Clone(records), func(record string) bool {
			p, err := Read(record)
			return err == nil && isFull(&p.Grid)
		})
		if len(puzzles) > 0 {
			records = puzzles
		}
		if len(records) > 1 {
			for _, record := range records {
				b.readLine(record)
			}
			return true
		}
	}
	return false
}

// recordsWithin returns how many bytes of an overlong line are whole records within the limit, or 0.
func recordsWithin(line []byte) int {
	line = line[:MaxBytes]
	if !structured().Match(line[:1<<10]) {
		return 0
	}
	for _, end := range recordEnds {
		if at := bytes.LastIndex(line, []byte(end)); at > MaxBytes/2 {
			return at + len(end)
		}
	}
	return 0
}
