package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
)

var delimiters = [...]string{"\t", ",", ";", "|"}

// tablesIn returns each block of delimited lines, and each way to fold a very long line into rows.
func tablesIn(text []rune) []table {
	var tables []table
	whole := string(text)
	for _, delimiter := range delimiters {
		if strings.Count(whole, delimiter) >= side-1 {
			tables = append(tables, delimitedTables(text, delimiter)...)
		}
	}
	return tables
}

func delimitedTables(text []rune, delimiter string) []table {
	var tables []table
	var rows []tableRow
	finish := func() {
		if len(rows) > 0 {
			tables = append(tables, table{rows: restoreTrimmed(rows, text, delimiter)})
		}
		rows = nil
	}
	belowRule, belowBlank := false, false
	for at := range linesOf(text) {
		line := string(text[at.start:at.end])
		count := strings.Count(line, delimiter)
		switch {
		case strings.Trim(line, " >") == "":
			belowBlank = true
		case isTableRule(line):
			belowRule = true
		case count >= side*(side-1):
			finish()
			tables = append(tables, foldedTables(strings.Split(line, delimiter), delimiter, at)...)
		case count > 0 || len(rows) > 0 && len(line) == 1 && isDigit(rune(line[0])):
			if belowBlank && len(rows) >= side {
				finish()
			}
			rows = append(rows, tableRow{splitRow(line, delimiter), at, belowRule})
			belowRule, belowBlank = false, false
		default:
			finish()
		}
	}
	finish()
	return tables
}

// isTableRule tells a border from a row with dashes for blanks.
func isTableRule(line string) bool {
	drawn := strings.Contains(line, "--") || strings.Contains(line, ":-") || strings.Contains(line, "==") ||
		strings.Contains(line, "|-|") || strings.ContainsFunc(line, isBoxDrawing)
	return drawn && !strings.ContainsFunc(line, func(r rune) bool { return isDigit(r) || unicode.IsLetter(r) })
}

func splitRow(line, delimiter string) []field {
	parts := strings.Split(line, delimiter)
	last := len(parts) - 1
	if delimiter == "|" {
		if last == 4 {
			parts = slices.Concat(parts[:1], boxFields(parts[1:last]), parts[last:])
			last = len(parts) - 1
		}
		// The frame is no cell. Nine bars are a frame on one side, or a row that lost one.
		if last > side && !fieldOf(parts[last]).written {
			parts = parts[:last]
		}
		if last >= side && !fieldOf(parts[0]).written {
			parts = parts[1:]
		}
		if last == side && !fieldOf(parts[len(parts)-1]).written {
			parts = parts[:len(parts)-1]
		}
	} else if len(parts) == side {
		parts[0], parts[last] = afterChat(parts[0], parts[1:]), beforeChat(parts[last], parts[:last])
	}
	return fieldsOf(parts)
}

func fieldsOf(parts []string) []field {
	fields := make([]field, len(parts))
	for i, part := range parts {
		fields[i] = fieldOf(part)
	}
	return fields
}

// boxFields cuts boxes of a fixed width, with spaces for blanks, into three fields each.
func boxFields(boxes []string) []string {
	var parts []string
	for _, box := range boxes {
		if len(box) != len(boxes[0]) || len(box) != 3 && len(box) != 7 && len(box) != 9 {
			return boxes
		}
		third := len(box) / 3
		parts = append(parts, box[:third], box[third:2*third], box[2*third:])
	}
	return parts
}

// afterChat returns the cell that ends a row's first field, when words come before it.
func afterChat(first string, rest []string) string {
	if !fieldOf(first).text || rest != nil && !(tableRow{fields: fieldsOf(rest)}).hasDigits() {
		return first
	}
	return first[strings.LastIndexAny(first, " :`")+1:]
}

// beforeChat returns the cell that starts a row's last field, when words come after it.
func beforeChat(last string, rest []string) string {
	if !fieldOf(last).text || rest != nil && !(tableRow{fields: fieldsOf(rest)}).hasDigits() {
		return last
	}
	if end := strings.IndexAny(last, " `"); end >= 0 {
		return last[:end]
	}
	return last
}

// restoreTrimmed puts back empty fields where the text shows that they were trimmed, not lost.
func restoreTrimmed(rows []tableRow, text []rune, delimiter string) []tableRow {
	width, short, endsEmpty, spellsBlanks := side, 0, false, false
	for _, row := range rows {
		if !row.isHeading() || len(row.fields) >= side {
			width = max(width, len(row.fields))
		}
	}
	for _, row := range rows {
		if row.isHeading() && slices.ContainsFunc(row.fields, func(f field) bool { return f.text }) {
			continue
		}
		if len(row.fields) < width {
			short++
		}
		endsEmpty = endsEmpty || !row.fields[len(row.fields)-1].written
		spellsBlanks = spellsBlanks || slices.ContainsFunc(row.fields, func(f field) bool { return f.written && !f.text && f.digits == 0 })
	}
	if spellsBlanks || delimiter == "|" || width > 4*side {
		return rows
	}
	missing := func(row *tableRow) []field { return make([]field, max(width-len(row.fields), 0)) }
	first, last := &rows[0], &rows[len(rows)-1]
	switch {
	case !endsEmpty && short > 1:
		for i := range rows {
			rows[i].fields = append(rows[i].fields, missing(&rows[i])...)
		}
	case delimiter == "\t" && !unicode.IsSpace(text[0]) && !unicode.IsSpace(text[len(text)-1]):
		// Chat programs trim white space, tabs too, from both ends of a message.
		if first.start == 0 && !first.isHeading() || first.start == 0 && !first.fields[0].text {
			first.fields = append(missing(first), first.fields...)
		}
		if last.end == len(text) {
			last.fields = append(last.fields, missing(last)...)
		}
	}
	return rows
}

// foldedTables cuts a line into rows, at each width that its number of fields allows.
func foldedTables(parts []string, delimiter string, at span) []table {
	// Sentences around the table may have its delimiter in them.
	for len(parts) > 1 && isChat(parts[1]) {
		parts = parts[1:]
	}
	for len(parts) > 1 && isChat(parts[len(parts)-2]) {
		parts = parts[:len(parts)-1]
	}
	count := len(parts) - 1
	var tables []table
	for width := side - 1; width <= side+3; width++ {
		if count%width == 0 && count/width >= side {
			if t, ok := fold(parts, width, delimiter == "|" && width > side, at); ok {
				tables = append(tables, t)
			}
		}
	}
	if len(parts) == engine.CellCount && !slices.ContainsFunc(tables, func(t table) bool { return t.grids() != nil }) {
		parts[0], parts[count] = afterChat(parts[0], nil), beforeChat(parts[count], nil)
		var t table
		for row := range slices.Chunk(fieldsOf(parts), side) {
			t.rows = append(t.rows, tableRow{fields: row, span: at})
		}
		return []table{t}
	}
	return tables
}

func isChat(part string) bool {
	return len(strings.Trim(part, padding+"-:=")) > len("c9 r1") && fieldOf(part).text ||
		strings.ContainsFunc(part, unicode.IsLower) && len(strings.Trim(part, padding)) > len("c9")
}

// fold makes rows of width delimiters each. The field where two rows meet has
// the last cell of one and the first of the next, unless the rows are framed.
func fold(parts []string, width int, framed bool, at span) (table, bool) {
	var t table
	head, belowRule := afterChat(parts[0], nil), false
	for ; len(parts) > 1; parts = parts[width:] {
		inner, joint := parts[1:width], parts[width]
		if isTableRule("|" + strings.Join(inner, "|")) {
			belowRule = true
			continue
		}
		row := inner
		if !framed {
			tail, next, spaced := strings.Cut(joint, " ")
			switch {
			case len(parts) == width+1:
				tail = beforeChat(joint, nil)
			case spaced && strings.HasPrefix(inner[0], " "):
				return t, false
			case !spaced && len(joint) == 2:
				tail, next = joint[:1], joint[1:]
			case !spaced && fieldOf(joint).digits != 0:
				t.joined = true
			}
			row, head = slices.Concat([]string{head}, inner, []string{tail}), next
		}
		t.rows = append(t.rows, tableRow{fieldsOf(row), at, belowRule})
		belowRule = false
	}
	return t, true
}
