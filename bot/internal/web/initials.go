package web

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// initials gives each name a short sign that no other has, so that players can be told apart without colour:
// its first letter or, where several begin alike, that and the first in which it differs from them, or else a number.
func initials(names []string) []string {
	letters := make([][]rune, len(names))
	for i, name := range names {
		letters[i] = slices.DeleteFunc([]rune(strings.ToUpper(name)), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
		// A digit in a cell's corner would pass for a pencil mark.
		if first := slices.IndexFunc(letters[i], unicode.IsLetter); first >= 0 {
			letters[i] = letters[i][first:]
		} else {
			letters[i] = slices.Insert(letters[i], 0, '#')
		}
	}
	signs := make([]string, len(names))
	for i, own := range letters {
		alike := 0
		for j, other := range letters {
			if j != i {
				alike = max(alike, commonStart(own, other))
			}
		}
		if signs[i] = string(own[0]); alike > 0 && alike < len(own) {
			signs[i] += strings.ToLower(string(own[alike]))
		}
		for n := 2; slices.Contains(signs[:i], signs[i]); n++ {
			signs[i] = string(own[0]) + strconv.Itoa(n)
		}
	}
	return signs
}

func commonStart(a, b []rune) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
