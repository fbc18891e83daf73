package game

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/engine"
)

// Profile is how hard a puzzle is, step by step. It names no cell and no digit.
type Profile struct {
	// Rating is a lower bound unless Exact is set.
	Rating  engine.Rating
	Exact   bool
	Hardest string
	Path    []PathStep
}

// PathStep is one step of the solving path.
type PathStep struct {
	Technique string        `json:"technique"`
	Rating    engine.Rating `json:"rating"`
	Single    bool          `json:"single,omitempty"`
}

// Effort counts the steps that go beyond singles, and those in the puzzle's own level.
func (p Profile) Effort() (beyondSingles, inTopLevel int) {
	for _, step := range p.Path {
		if !step.Single {
			beyondSingles++
		}
		if step.Rating.Level() == p.Rating.Level() {
			inTopLevel++
		}
	}
	return beyondSingles, inTopLevel
}

// TechniqueUse is how often a path uses a technique.
type TechniqueUse struct {
	Technique string
	Count     int
	Highest   engine.Rating
}

// Techniques tallies the path, hardest technique first.
func (p Profile) Techniques() []TechniqueUse {
	var uses []TechniqueUse
	for _, step := range p.Path {
		i := slices.IndexFunc(uses, func(u TechniqueUse) bool { return u.Technique == step.Technique })
		if i < 0 {
			i, uses = len(uses), append(uses, TechniqueUse{Technique: step.Technique})
		}
		uses[i].Count++
		uses[i].Highest = max(uses[i].Highest, step.Rating)
	}
	slices.SortStableFunc(uses, func(a, b TechniqueUse) int { return cmp.Compare(b.Highest, a.Highest) })
	return uses
}
