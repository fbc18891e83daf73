package hint

import (
	"slices"

	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// Summary lists what a person will meet in the steps, but not where: "a Skyscraper and two XY-Chains".
// It names the basics only if there is nothing else, and singles only if there is nothing but them.
func Summary(steps []*Step) phrase.List {
	counts := map[technique.ID]int{}
	onlyBasics := true
	for i := range steps {
		switch id := steps[i].Technique; {
		case id >= technique.Nishio && !id.Variant():
			counts[technique.ForcingChain]++
		case technique.UniqueRectangle.Covers(id):
			counts[technique.UniqueRectangle]++
		default:
			counts[id]++
		}
		onlyBasics = onlyBasics && steps[i].Technique.Basic()
	}
	var met []phrase.Phrase
	for _, id := range slices.Concat(technique.All(), technique.OfVariants()) {
		switch n := counts[id]; {
		case n == 0 || id < technique.Pointing || id.Basic() && !onlyBasics:
		case id.Variant():
			met = append(met, say("deduce.counted", "Count", n, "Number", number(n), "Technique", id))
		default:
			met = append(met, say("technique.counted."+phrase.Code(id.Slug()), "Count", n, "Number", number(n)))
		}
	}
	if met == nil {
		met = append(met, say("guide.summary.singles"))
	}
	return phrase.And(slices.Values(met))
}
