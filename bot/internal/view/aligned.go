package view

import (
	"strings"

	"golang.org/x/text/width"
)

// aligned sets rows out for a monospaced font: the first column to the left, the others to the right, each no wider than it needs.
func aligned(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		widest := 0
		for _, row := range rows {
			widest = max(widest, monospacedWidth(row[column]))
		}
		for i, row := range rows {
			padding := strings.Repeat(" ", widest-monospacedWidth(row[column]))
			if column == 0 {
				lines[i] = row[column] + padding
			} else {
				lines[i] += " " + padding + row[column]
			}
		}
	}
	return lines
}

// monospacedWidth counts a Japanese character as two.
func monospacedWidth(text string) (total int) {
	for _, r := range text {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}
