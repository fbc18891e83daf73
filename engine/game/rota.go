package game

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Rota is the varieties that a track takes by turns, a day each, with commas between. The zero value is all Classic. It is stored.
type Rota string

// RotaOf returns the rota of some varieties.
func RotaOf(varieties ...Variety) Rota {
	spelt := make([]string, len(varieties))
	for i, v := range varieties {
		spelt[i] = string(v)
	}
	return Rota(strings.Join(spelt, ","))
}

// Varieties lists at least one.
func (r Rota) Varieties() (all []Variety) {
	for spelt := range strings.SplitSeq(string(r), ",") {
		all = append(all, Variety(spelt))
	}
	return all
}

// On returns a day's variety. A rota of seven runs from Monday to Sunday.
func (r Rota) On(day Day) Variety {
	const firstMonday Day = 4
	all := r.Varieties()
	return all[int(day-firstMonday)%len(all)]
}

// LongestRota is the most days that a rota can have.
const LongestRota = 12

// Rotating is what to type for a rota of the mini and of every rule.
const Rotating = "rotating"

// ParseRota reads Rotating, a kind, or several with commas between. The error has a Phrase.
func ParseRota(text string) (Rota, error) {
	var kinds []Variety
	if slices.Contains([]string{Rotating, "rotate", "rotation", "all", Mixed}, strings.ToLower(strings.TrimSpace(text))) {
		for _, kind := range generator.Kinds() {
			if kind == generator.Mini || kind != generator.Classic && !kind.IsMini() {
				kinds = append(kinds, VarietyOf(kind))
			}
		}
		return RotaOf(kinds...), nil
	}
	for _, typed := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;/，、", r) }) {
		if strings.TrimSpace(typed) == "" {
			continue
		}
		kind, err := generator.ParseKind(typed)
		if err != nil {
			return "", err
		}
		kinds = append(kinds, VarietyOf(kind))
	}
	if len(kinds) == 0 || len(kinds) > LongestRota {
		return "", phrase.Of("variant.rota-length", "Count", LongestRota)
	}
	return RotaOf(kinds...), nil
}
