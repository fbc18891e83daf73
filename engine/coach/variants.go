package coach

import (
	"cmp"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// kinds has the key techniques of each kind of puzzle that has a lesson, easiest first.
var kinds = map[generator.Kind][]technique.ID{
	generator.Mini:      {technique.HiddenSingle, technique.Pointing},
	generator.Killer:    {technique.CageCombination, technique.RuleOf45, technique.RequiredDigit, technique.InniesAndOuties, technique.CombinationClash},
	generator.Thermo:    {technique.ThermoBounds, technique.CommonEffect},
	generator.Arrow:     {technique.ArrowBounds, technique.RequiredDigit, technique.CommonEffect},
	generator.Kropki:    {technique.DotPair, technique.SharedPartner, technique.CommonEffect},
	generator.Whispers:  {technique.HighsAndLows, technique.CommonEffect},
	generator.Renban:    {technique.RenbanRun, technique.RequiredDigit, technique.CombinationClash},
	generator.Diagonals: {technique.HiddenSingle, technique.Pointing},
	generator.Jigsaw:    {technique.HiddenSingle, technique.Pointing, technique.Leftovers},
	generator.Knight:    {technique.HiddenSingle, technique.Pointing},
}

// mostToured is how many of a kind's techniques its own lesson shows. The rest have only theirs.
const mostToured = 3

// KindLessons returns a lesson for each kind of puzzle that is made.
func KindLessons() (all []Lesson) {
	for _, word := range generator.KindWords() {
		if l := Lesson(word); l.Kind() != generator.Classic {
			all = append(all, l)
		}
	}
	return all
}

// VariantLessons returns each kind, followed by those of its techniques that are new, and then the techniques of other rules.
// They stand beside the course, for those who want them.
func VariantLessons() (all []Lesson) {
	add := func(ids []technique.ID) {
		for _, id := range ids {
			if id.Variant() && !slices.Contains(all, LessonOn(id)) {
				all = append(all, LessonOn(id))
			}
		}
	}
	for _, l := range KindLessons() {
		all = append(all, l)
		add(kinds[l.Kind()])
	}
	add(technique.OfVariants())
	return all
}

// AllLessons returns the Lessons, and then the VariantLessons.
func AllLessons() []Lesson { return append(Lessons(), VariantLessons()...) }

// Kind returns the kind of puzzle that the lesson introduces, or else Classic.
func (l Lesson) Kind() generator.Kind {
	for kind := range kinds {
		if kind.String() == string(l) {
			return kind
		}
	}
	return generator.Classic
}

// Variant reports whether the lesson is one of VariantLessons.
func (l Lesson) Variant() bool { return l.Technique().Variant() || l.Kind() != generator.Classic }

// Shows returns the techniques of which one of VariantLessons has examples, easiest first.
func (l Lesson) Shows() []technique.ID {
	if ids := kinds[l.Kind()]; ids != nil {
		return ids[:min(len(ids), mostToured)]
	}
	return []technique.ID{l.Technique()}
}

// LessonOnKind returns the lesson that introduces a kind of variant. A mini with a rule goes by the rule.
func LessonOnKind(kind generator.Kind) Lesson { return Lesson(cmp.Or(kind.Rule(), kind).String()) }

// lessonFor returns the lesson on a puzzle's kind. It is empty for a classic puzzle, a mixture, or a rule that is not made here.
func lessonFor(rules engine.Rules) Lesson {
	if rules.Classic() {
		return ""
	}
	if kind, known := generator.KindOf(rules); known {
		return LessonOnKind(kind)
	}
	return ""
}

// Lesson returns the one that the review's advice leads to. It is empty if there is no advice.
func (r *Review) Lesson() Lesson {
	switch a := r.Advice; {
	case a.Technique == 0:
		return ""
	case a.Why == Unmarked:
		return PencilMarks
	case a.Technique <= technique.Claiming && r.Kind.Shows()[0] == technique.HiddenSingle:
		return r.Kind // where they are taught under its rule
	case a.Why == Slipped && a.Technique == technique.HiddenSingle:
		return Scanning
	}
	return LessonOn(r.Advice.Technique)
}

// playedVariant keeps a variant out of the classic skills, as the same move is quicker on a small grid and slower among cages.
// Its own techniques count for themselves, and the game as a whole for its kind.
func (s Skills) playedVariant(r *Review, ended time.Time) (changed Skills) {
	games := map[Lesson]Showing{}
	for _, use := range r.Uses {
		if use.Technique.Variant() {
			l := LessonOn(use.Technique)
			games[l] = games[l].with(use, use.Time)
		}
		if r.Kind != "" && use.Technique.Ordinary() {
			games[r.Kind] = games[r.Kind].with(use, 0)
		}
	}
	if l := r.Lesson(); l.Variant() && s.isHabit(r.Advice) {
		game := games[l]
		game.Habit = r.Advice.Why
		games[l] = game
	}
	changed = Skills{}
	for l, game := range games {
		skill := s[l]
		skill.played(game, ended)
		changed[l] = skill
	}
	return changed
}

func (s Showing) with(use Use, took time.Duration) Showing {
	return Showing{Found: s.Found + use.Found, Missed: s.Missed + use.Missed, Hinted: s.Hinted + use.Hinted, Leapt: s.Leapt + use.Leapt, Time: took}
}

// nextVariant goes through the kinds that the player has played or drilled, the most played first.
func (s Skills) nextVariant() Lesson {
	met := slices.DeleteFunc(KindLessons(), func(l Lesson) bool { return len(s[l].Games) == 0 && s[l].Boards == 0 })
	slices.SortStableFunc(met, func(a, b Lesson) int { return len(s[b].Games) - len(s[a].Games) })
	for _, kind := range met {
		if !s[kind].Learned() {
			return kind
		}
		for _, id := range kinds[kind.Kind()] {
			if id.Variant() && !s[LessonOn(id)].Learned() {
				return LessonOn(id)
			}
		}
	}
	return ""
}
