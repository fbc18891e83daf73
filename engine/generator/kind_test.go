package generator

import (
	"errors"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestKindsKeepTheirNumbersAndSlugs(t *testing.T) {
	stored := []string{"classic", "killer", "thermo", "arrow", "kropki", "whispers", "renban", "diagonal", "jigsaw", "knight"}
	for i, slug := range stored {
		if k := Kind(2 * i); k.String() != slug || !slices.Contains(Kinds(), k) || !slices.Contains(Kinds(), k|Mini) {
			t.Errorf("kind %d is %v, and was %s", 2*i, k, slug)
		}
	}
}

func TestKindsAreReadAsPeopleTypeThem(t *testing.T) {
	typed := map[string]Kind{
		"mini killer": Mini | Killer, " Killer  Mini ": Mini | Killer, "minikiller": Mini | Killer, "mini_killer": Mini | Killer,
		"6×6": Mini, "Killer Sudoku": Killer, "Sudoku X": Diagonals, "anti-knight": Knight, "German whispers": Whispers,
		"thermos": Thermo, "mini, arrows": Mini | Arrow, "kropki dots": Kropki,
	}
	for _, k := range Kinds() {
		typed[k.String()] = k
	}
	for text, want := range typed {
		if got, err := ParseKind(text); got != want || err != nil {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}

func TestWhatAKindCannotTakeIsRefused(t *testing.T) {
	for order, want := range map[Order]phrase.Code{
		{Kind: "sandwich"}:                    "kind.unknown",
		{Kind: "little killer"}:               "kind.unknown",
		{Kind: "-"}:                           "kind.unknown",
		{Kind: "killer thermo"}:               "kind.two-rules",
		{Kind: "killer", Rating: "7.2"}:       "kind.no-rating",
		{Kind: "mini", Technique: "x-wing"}:   "kind.no-technique",
		{Kind: "arrow", Givens: "5"}:          "kind.no-givens",
		{Kind: "arrow", Symmetry: "mirror"}:   "kind.no-givens",
		{Kind: "arrow", Minimal: true}:        "kind.no-givens",
		{Kind: "mini", Level: "expert"}:       "kind.no-such-level",
		{Kind: "killer", Level: "diabolical"}: "kind.no-such-level",
	} {
		_, err := order.Request()
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Why.Code != want {
			t.Errorf("%+v got %v, not %s", order, err, want)
		}
	}
	if err := (Request{Kind: kindLimit}).Check(); err == nil {
		t.Error("a kind that does not exist was taken")
	}
}

func TestOtherRulesAreOfNoKind(t *testing.T) {
	for size, clues := range map[int][]engine.Constraint{
		4: nil,
		6: {{Kind: variant.King}},
		9: {{Kind: variant.Knight}, variant.RisingDiagonal(9)},
	} {
		rules, err := engine.NewRules(size, nil, clues...)
		if kind, known := KindOf(rules); known || err != nil {
			t.Errorf("%v is of the kind %v: %v", rules, kind, err)
		}
	}
}
