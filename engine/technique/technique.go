// Package technique is the one table of what can be taught or asked for: slugs and
// aliases, in an order to learn them.
package technique

import (
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// ID is a technique. A lower one is learnt earlier. The numbers may change: store the Slug.
type ID uint8

// Limit is above every ID, for the size of an array.
const Limit = 96

// The techniques, in an order to learn them, each with what else people call it. Their names are in the catalogue.
var (
	HiddenSingle        = rung(logic.HiddenSingle, "full house", "last digit", "pinned digit")
	DirectPointing      = rung(logic.DirectPointing)
	DirectHiddenPair    = rung(logic.DirectHiddenPair)
	NakedSingle         = rung(logic.NakedSingle, "sole candidate", "obvious single")
	DirectHiddenTriplet = rung(logic.DirectHiddenTriplet)
	Pointing            = rung(logic.Pointing, "locked candidates", "locked candidates type 1", "pointing pair", "pointing triple", "intersection")
	Claiming            = rung(logic.Claiming, "box/line reduction", "line/box reduction", "locked candidates type 2", "claiming pair", "claiming triple")
	NakedPair           = rung(logic.NakedPair, "obvious pair", "locked pair", "naked set", "naked subset")
	HiddenPair          = rung(logic.HiddenPair, "hidden set", "hidden subset")
	NakedTriplet        = rung(logic.NakedTriplet, "obvious triple", "locked triple")
	HiddenTriplet       = rung(logic.HiddenTriplet)
	NakedQuad           = rung(logic.NakedQuad, "naked quadruple")
	HiddenQuad          = rung(logic.HiddenQuad, "hidden quadruple")
	XWing               = rung(logic.XWing)
	Skyscraper          = named("skyscraper", logic.TurbotFish)
	Kite                = named("2-string-kite", logic.TurbotFish, "kite", "two-string kite")
	TurbotFish          = rung(logic.TurbotFish, "turbot", "crane")
	EmptyRectangle      = named("empty-rectangle", logic.Nishio, "ER")
	XYWing              = rung(logic.XYWing, "Y-Wing")
	XYZWing             = rung(logic.XYZWing)
	WWing               = named("w-wing", logic.ForcingChain)
	RemotePair          = named("remote-pair", logic.XChain)
	Swordfish           = rung(logic.Swordfish)
	Rectangle1          = named("unique-rectangle-1", logic.UniqueRectangle, "UR 1", "uniqueness test 1")
	Rectangle2          = named("unique-rectangle-2", logic.UniqueRectangle, "UR 2", "uniqueness test 2")
	Rectangle3          = named("unique-rectangle-3", logic.UniqueRectangle, "UR 3", "uniqueness test 3")
	Rectangle4          = named("unique-rectangle-4", logic.UniqueRectangle, "UR 4", "uniqueness test 4")
	Rectangle5          = named("unique-rectangle-5", logic.UniqueRectangle, "UR 5", "uniqueness test 5")
	Rectangle6          = named("unique-rectangle-6", logic.UniqueRectangle, "UR 6", "uniqueness test 6")
	UniqueRectangle     = rung(logic.UniqueRectangle, "UR", "uniqueness", "deadly pattern")
	HiddenRectangle     = named("hidden-rectangle", logic.UniqueRectangle, "hidden unique rectangle", "hidden UR", "HUR")
	BUG                 = rung(logic.BUG, "BUG+1", "BUG plus 1", "bivalue universal grave")
	UniqueLoop          = rung(logic.UniqueLoop, "UL")
	FinnedXWing         = named("finned-x-wing", logic.Nishio, "finned fish")
	SashimiXWing        = named("sashimi-x-wing", logic.Nishio, "sashimi", "sashimi fish")
	SimpleColouring     = named("simple-colouring", logic.XChain, "colouring", "colours", "simple colours", "singles chain")
	Jellyfish           = rung(logic.Jellyfish)
	FinnedSwordfish     = named("finned-swordfish", logic.Nishio)
	SashimiSwordfish    = named("sashimi-swordfish", logic.Nishio)
	FinnedJellyfish     = named("finned-jellyfish", logic.Nishio)
	SashimiJellyfish    = named("sashimi-jellyfish", logic.Nishio)
	XChain              = rung(logic.XChain)
	XYChain             = named("xy-chain", logic.ForcingChain, "Y-Chain")
	AIC                 = named("aic", logic.ForcingChain, "alternating inference chain", "nice loop", "discontinuous nice loop", "grouped AIC")
	AICRing             = named("aic-ring", logic.Cycle, "ring", "continuous loop", "continuous nice loop")
	SueDeCoq            = named("sue-de-coq", logic.CellChains, "SdC")
	ALSXZ               = named("als-xz", logic.CellChains, "ALS", "almost locked set", "WXYZ-Wing", "doubly linked ALS-XZ")
	ALSXYWing           = named("als-xy-wing", logic.CellChains, "ALS-XY")
	ALSChain            = named("als-chain", logic.CellChains, "ALS-XY-Chain")
	DeathBlossom        = named("death-blossom", logic.CellChains)
	ComplexFish         = named("complex-fish", logic.Nishio, "Franken fish", "mutant fish", "Franken Swordfish")
	AlignedPair         = rung(logic.AlignedPair, "APE")
	XCycle              = rung(logic.XCycle)
	YCycle              = rung(logic.YCycle)
	Cycle               = rung(logic.Cycle)
	ForcingChain        = rung(logic.ForcingChain)
	AlignedTriplet      = rung(logic.AlignedTriplet, "ATE")
	Nishio              = rung(logic.Nishio)
	CellChains          = rung(logic.CellChains)
	RegionChains        = rung(logic.RegionChains, "unit forcing chain")
	DynamicChains       = rung(logic.DynamicChains, "forcing net")
	DynamicPlus         = rung(logic.DynamicPlus)
	NestedChains        = rung(logic.NestedChains)

	// Those of variants follow: first what one clue shows by itself, and then what takes more.
	MarkedCell       = named("marked-cell", logic.Pointing)
	CageCombination  = named("cage-combination", logic.Pointing)
	ThermoBounds     = named("thermometer-bounds", logic.Pointing)
	ArrowBounds      = named("arrow-bounds", logic.Pointing)
	DotPair          = named("dot-pair", logic.Pointing)
	XVPair           = named("xv-pair", logic.Pointing)
	Nonconsecutive   = named("non-consecutive", logic.Pointing)
	HigherOrLower    = named("higher-or-lower", logic.Pointing)
	TwinCells        = named("twin-cells", logic.Pointing)
	HighsAndLows     = named("highs-and-lows", logic.Pointing)
	RenbanRun        = named("renban-run", logic.Pointing)
	QuadrupleDigits  = named("quadruple-digits", logic.Pointing)
	BetweenBounds    = named("between-bounds", logic.Pointing)
	DiagonalSum      = named("diagonal-sum", logic.Pointing)
	EqualSums        = named("equal-sums", logic.Pointing)
	SandwichFilling  = named("sandwich-filling", logic.Pointing)
	RuleOf45         = named("rule-of-45", logic.NakedPair)
	RequiredDigit    = named("required-digit", logic.Pointing)
	SharedPartner    = named("shared-partner", logic.AlignedPair)
	Leftovers        = named("law-of-leftovers", logic.NakedTriplet)
	InniesAndOuties  = named("innies-and-outies", logic.NakedTriplet)
	CombinationClash = named("combination-clash", logic.AlignedPair)
	CommonEffect     = named("common-effect", logic.CellChains)
	Trial            = named("trial", logic.DynamicChains)
	Search           = named("search", logic.NestedChains)
)

// row has no slug of its own if the technique is a rung of Sudoku Explainer's ladder.
type row struct {
	slug    string
	kin     logic.Technique
	aliases []string
}

var (
	table [Limit]row
	last  ID
)

// named adds a technique that the ladder lacks, with its nearest kin there.
func named(slug string, kin logic.Technique, aliases ...string) ID {
	last++
	table[last] = row{slug, kin, aliases}
	return last
}

func rung(kin logic.Technique, aliases ...string) ID { return named("", kin, aliases...) }

// All returns the techniques of classic Sudoku, in an order to learn them.
func All() []ID {
	var all []ID
	for id := HiddenSingle; id <= NestedChains; id++ {
		all = append(all, id)
	}
	return all
}

// Of returns the technique that goes by the slug of a rung of the ladder, or 0 for
// Direct Claiming, which no puzzle needs.
func Of(rung logic.Technique) ID {
	for id := HiddenSingle; id <= last; id++ {
		if id.Rated() && id.Kin() == rung {
			return id
		}
	}
	return 0
}

// String returns the slug, for logs.
func (id ID) String() string { return id.Slug() }

// Phrase returns the technique's name for a person.
func (id ID) Phrase() phrase.Phrase { return phrase.Of("technique.name." + phrase.Code(id.Slug())) }

// Slug returns the name to type and to store, such as "w-wing".
func (id ID) Slug() string {
	if id.Rated() {
		return id.Kin().Slug()
	}
	return table[id].slug
}

// Kin returns the technique's nearest relative on Sudoku Explainer's ladder.
func (id ID) Kin() logic.Technique { return table[id].kin }

// Rated reports whether the technique is itself a rung of that ladder, and so can be a puzzle's hardest step.
func (id ID) Rated() bool { return table[id].slug == "" }

// Basic reports whether the technique is routine: a single, locked candidates, a naked or hidden set, or what one clue shows by itself.
func (id ID) Basic() bool { return id <= HiddenQuad || id.Variant() && id < RuleOf45 }

// Covers reports whether a step of the other technique counts as one of this.
func (id ID) Covers(other ID) bool {
	return id == other || id == UniqueRectangle && other >= Rectangle1 && other <= Rectangle6
}
