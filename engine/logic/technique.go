package logic

// Technique is a kind of Step. The numbers may change: store names.
type Technique uint8

// The techniques, in the order in which they are tried.
const (
	HiddenSingle Technique = iota + 1
	DirectPointing
	DirectClaiming
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriplet
	Pointing
	Claiming
	NakedPair
	XWing
	HiddenPair
	NakedTriplet
	Swordfish
	HiddenTriplet
	XYWing
	XYZWing
	UniqueRectangle
	UniqueLoop
	NakedQuad
	Jellyfish
	HiddenQuad
	BUG
	AlignedPair
	XCycle
	YCycle
	TurbotFish
	XChain
	Cycle
	ForcingChain
	AlignedTriplet
	Nishio
	CellChains
	RegionChains
	DynamicChains
	DynamicPlus
	NestedChains
)

// techniques holds each one's name and the least that a step of it is worth.
var techniques = [...]struct {
	name string
	base rating
}{
	HiddenSingle:        {"Hidden Single", 10},
	DirectPointing:      {"Direct Pointing", 17},
	DirectClaiming:      {"Direct Claiming", 19},
	DirectHiddenPair:    {"Direct Hidden Pair", 20},
	NakedSingle:         {"Naked Single", 23},
	DirectHiddenTriplet: {"Direct Hidden Triplet", 25},
	Pointing:            {"Pointing", 26},
	Claiming:            {"Claiming", 28},
	NakedPair:           {"Naked Pair", 30},
	XWing:               {"X-Wing", 32},
	HiddenPair:          {"Hidden Pair", 34},
	NakedTriplet:        {"Naked Triplet", 36},
	Swordfish:           {"Swordfish", 38},
	HiddenTriplet:       {"Hidden Triplet", 40},
	XYWing:              {"XY-Wing", 42},
	XYZWing:             {"XYZ-Wing", 44},
	UniqueRectangle:     {"Unique Rectangle", 45},
	UniqueLoop:          {"Unique Loop", 46},
	NakedQuad:           {"Naked Quad", 50},
	Jellyfish:           {"Jellyfish", 52},
	HiddenQuad:          {"Hidden Quad", 54},
	BUG:                 {"BUG", 56},
	AlignedPair:         {"Aligned Pair Exclusion", 62},
	XCycle:              {"Bidirectional X-Cycle", 65},
	YCycle:              {"Bidirectional Y-Cycle", 65},
	TurbotFish:          {"Turbot Fish", 66},
	XChain:              {"Forcing X-Chain", 66},
	Cycle:               {"Bidirectional Cycle", 70},
	ForcingChain:        {"Forcing Chain", 70},
	AlignedTriplet:      {"Aligned Triplet Exclusion", 75},
	Nishio:              {"Nishio Forcing Chains", 75},
	CellChains:          {"Cell Forcing Chains", 80},
	RegionChains:        {"Region Forcing Chains", 80},
	DynamicChains:       {"Dynamic Forcing Chains", 85},
	DynamicPlus:         {"Dynamic Forcing Chains (+)", 90},
	NestedChains:        {"Nested Forcing Chains", 95},
}

// String returns the technique's name, such as "X-Wing".
func (t Technique) String() string { return techniques[t].name }

// IsSingle reports whether t is a hidden or a naked single.
func (t Technique) IsSingle() bool { return t == HiddenSingle || t == NakedSingle }

func (t Technique) base() rating { return techniques[t].base }
