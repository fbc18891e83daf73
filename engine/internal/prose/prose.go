// Package prose joins values into English lists.
package prose

import (
	"fmt"
	"iter"
	"strings"
)

// And writes "a, b and c".
func And[T any](items iter.Seq[T]) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or[T any](items iter.Seq[T]) string { return list(items, " or ") }

// Clauses writes "a; b; c".
func Clauses(clauses []string) string { return strings.Join(clauses, "; ") }

func list[T any](items iter.Seq[T], conjunction string) string {
	var words []string
	for item := range items {
		words = append(words, fmt.Sprint(item))
	}
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + conjunction + words[last]
}
