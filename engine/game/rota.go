package game

import "strings"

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
