package view

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// named finds a name in the asker's language, or else in the one that the channel shows them.
func named[T phrase.Phraser](w Writer, typed string, among []T) (T, bool) {
	if found, ok := words.Named(w.Own().plain, typed, among); ok {
		return found, true
	}
	return words.Named(w.plain, typed, among)
}

// like puts the things whose names in the asker's language fit what has been typed before those whose English ones do.
func like[T phrase.Phraser](w Writer, typed string, among, inEnglish []T) []T {
	if w = w.Own(); w.Language == words.English.Language {
		return inEnglish
	}
	own := words.Like(w.plain, typed, among)
	if _, ok := words.Named(w.plain, typed, own); !ok {
		if _, ok := words.Named(words.English, typed, inEnglish); ok {
			own, inEnglish = inEnglish, own // a whole English name leads
		}
	}
	return append(own, slices.DeleteFunc(inEnglish, func(thing T) bool {
		return slices.ContainsFunc(own, func(other T) bool { return other.Phrase().Code == thing.Phrase().Code })
	})...)
}

func (w Writer) topicsLike(typed string) []learn.Topic {
	return like(w, typed, learn.All(), learn.Matching(typed))
}

// TechniqueInEnglish returns the English name of a technique or a lesson, or else what was typed.
func (w Writer) TechniqueInEnglish(typed string) string {
	typed = norm.NFKC.String(typed)
	if topic, ok := named(w, typed, learn.All()); ok {
		return words.English.Tell(topic)
	} else if id, ok := named(w, typed, technique.All()); ok {
		return words.English.Tell(id)
	}
	if some := words.Like(w.Own().plain, typed, learn.All()); len(some) == 1 && len(learn.Matching(typed)) == 0 {
		return words.English.Tell(some[0])
	}
	return typed
}

// KindsInEnglish does the same for a kind, or a list of them.
func (w Writer) KindsInEnglish(typed string) string {
	kinds := strings.FieldsFunc(norm.NFKC.String(typed), func(r rune) bool { return strings.ContainsRune(",;/、", r) })
	for i, name := range kinds {
		if kind, ok := named(w, name, generator.Kinds()); ok {
			kinds[i] = kind.String()
			continue
		}
		// The words may come in any order.
		parts := strings.Fields(name)
		for j, part := range parts {
			if kind, ok := named(w, part, generator.Kinds()); ok {
				parts[j] = kind.String()
			}
		}
		kinds[i] = strings.Join(parts, " ")
	}
	if len(kinds) == 0 {
		return typed
	}
	return strings.Join(kinds, ",")
}

var yearPattern = regexp.MustCompile(`(\d{4})年?`)

// SeasonInEnglish turns a month's name, and any year, into figures such as "3 2027".
func (w Writer) SeasonInEnglish(typed string) string {
	var months []phrase.Phrase
	for m := time.January; m <= time.December; m++ {
		first := time.Date(0, m, 1, 0, 0, 0, 0, time.UTC)
		months = append(months, month(first), shortMonth(first))
	}
	text, year := norm.NFKC.String(typed), ""
	if found := yearPattern.FindStringSubmatch(text); found != nil {
		text, year = strings.Replace(text, found[0], " ", 1), found[1]
	}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
		if name, ok := named(w, word, months); ok {
			place := slices.IndexFunc(months, func(other phrase.Phrase) bool { return other.Code == name.Code })
			return strconv.Itoa(place/2+1) + " " + year
		}
	}
	return typed
}

// TimeInEnglish knows the words for times of day.
func (w Writer) TimeInEnglish(typed string) string {
	if word, ok := named(w, typed, []phrase.Phrase{phrase.Of("when.word.noon"), phrase.Of("when.word.midnight")}); ok {
		return words.English.Tell(word)
	}
	return typed
}

// rangeSigns are those that a Japanese keyboard gives.
var rangeSigns = strings.NewReplacer("ー", "-", "〜", "-", "~", "-", "。", ".")

// RangeInEnglish narrows a full-width number or range.
func (Writer) RangeInEnglish(typed string) string { return rangeSigns.Replace(norm.NFKC.String(typed)) }
