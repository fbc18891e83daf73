package coach

import (
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/technique"
)

// Advice is the one thing to practise.
type Advice struct {
	Technique technique.ID
	Why       Reason
}

// Reason is why something is worth practising. The values are stored.
type Reason string

// The reasons.
const (
	// Stalled is for the way on from where time went.
	Stalled Reason = "stalled"
	// Hinted is for what a hint had to show.
	Hinted Reason = "hinted"
	// Guessed is for what would have spared a wrong guess.
	Guessed Reason = "guessed"
	// Slipped is for what shows a wrong digit to be wrong, and Unmarked for keeping marks.
	Slipped  Reason = "slipped"
	Unmarked Reason = "unmarked"
	// Leapt is for what the player may have seen or guessed.
	Leapt Reason = "leapt"
	// Next is for what comes after all that the player showed.
	Next Reason = "next"
	// Needed is for the hardest that the puzzle takes, where the log shows nothing.
	Needed Reason = "needed"
)

// troubles are the reasons that find a fault.
var troubles = [...]Reason{Stalled, Hinted, Guessed, Slipped, Unmarked}

// Hints and wrong guesses weigh at least this much beside a stall's lost time.
const (
	hintWeight  = 2 * time.Minute
	guessWeight = time.Minute
)

// account is a Use in the making, with what each kind of trouble has cost.
type account struct {
	Use
	times []time.Duration
	lost  [len(troubles)]time.Duration
}

type ledger map[technique.ID]*account

func (l ledger) of(id technique.ID) *account {
	if l[id] == nil {
		l[id] = &account{Use: Use{Technique: id}}
	}
	return l[id]
}

func (l ledger) found(id technique.ID, took spell) {
	a := l.of(id)
	if a.Found++; !took.untimed && took.spent > 0 {
		a.times = append(a.times, took.spent)
	}
}

func (l ledger) missed(id technique.ID) { l.of(id).Missed++ }

func (l ledger) leapt(id technique.ID) { l.of(id).Leapt++ }

func (l ledger) hinted(id technique.ID) {
	l.of(id).Hinted++
	l.blame(id, Hinted, hintWeight)
}

func (l ledger) slipped(m *Moment) {
	switch id := m.Technique(); {
	case m.Unmarked:
		l.blame(technique.Pointing, Unmarked, m.Cost)
	case m.Brief:
	case m.Guess:
		l.missed(id)
		l.blame(id, Guessed, m.Cost+guessWeight)
	default:
		l.blame(id, Slipped, m.Cost)
	}
}

func (l ledger) blame(id technique.ID, why Reason, cost time.Duration) {
	l.of(id).lost[slices.Index(troubles[:], why)] += cost
}

func (l ledger) uses() (uses []Use) {
	for _, id := range slices.Sorted(maps.Keys(l)) {
		if a := l[id]; a.Use != (Use{Technique: id}) {
			a.Time = median(a.times)
			uses = append(uses, a.Use)
		}
	}
	return uses
}

// advice names what cost most, or else what was leapt over most, or else what comes next. With nothing to go by, it has no technique.
func (l ledger) advice(kind Lesson) (advice Advice) {
	var worst time.Duration
	var leapt Use
	var hardest technique.ID
	for _, id := range slices.Sorted(maps.Keys(l)) {
		a, sum := l[id], time.Duration(0)
		for _, lost := range a.lost {
			sum += lost
		}
		if sum > worst {
			worst, advice = sum, Advice{id, troubles[slices.Index(a.lost[:], slices.Max(a.lost[:]))]}
		}
		if a.Leapt > leapt.Leapt {
			leapt = a.Use
		}
		if a.Found > 0 && id.Rank() > hardest.Rank() {
			hardest = id
		}
	}
	switch {
	case worst > 0:
		return advice
	case leapt.Leapt > 0:
		return Advice{leapt.Technique, Leapt}
	case hardest > 0:
		return Advice{after(hardest, kind), Next}
	}
	return Advice{}
}

// after returns the next technique of note, first of those of a kind of puzzle. Past the last of them, there is only more of the same.
func after(id technique.ID, kind Lesson) technique.ID {
	for _, next := range kinds[kind.Kind()] {
		if id.Rank() < next.Rank() {
			return next
		}
	}
	if id.Variant() {
		return id
	}
	for _, next := range []technique.ID{
		technique.NakedSingle, technique.Pointing, technique.Claiming, technique.NakedPair, technique.HiddenPair, technique.NakedTriplet,
		technique.HiddenTriplet, technique.XWing, technique.Skyscraper, technique.Kite, technique.XYWing, technique.XYZWing, technique.WWing,
		technique.Swordfish, technique.Rectangle1, technique.FinnedXWing, technique.XChain, technique.XYChain, technique.AIC, technique.ALSXZ,
		technique.ALSChain, technique.ForcingChain,
	} {
		if id < next {
			return next
		}
	}
	return id
}
