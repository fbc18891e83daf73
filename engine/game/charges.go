package game

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Charge is one payment for help. A player pays once, for help that they asked for and got.
type Charge struct {
	Act  ActID `json:"act"`
	Help Help  `json:"help"`
	// Facts are what it bought, which is free from then on.
	Facts []uint32 `json:"facts"`
	// Shown are the grades of a hint that it bought, by the very position. They stay free even if it is waived.
	Shown []uint32 `json:"shown,omitempty"`
	// Lead is set for a hint that leads to a digit.
	Lead *Lead `json:"lead,omitempty"`
	// FreeLook marks a hint that judged a new position and cost nothing.
	FreeLook bool `json:"look,omitempty"`
	// Early marks help with the posted grid that a private copy does not inherit.
	Early bool `json:"early,omitempty"`
	// Refunded says that its answer never arrived.
	Refunded bool `json:"refunded,omitempty"`
}

// fact names something that help told about a puzzle, which it takes by its Statement. The names are stored.
func fact(kind string, about ...any) uint32 {
	return crc32.ChecksumIEEE(fmt.Appendln([]byte(kind), about...))
}

// The kinds of fact.
const (
	// checkedFact is an entry that Check judged, and askedFact a position that a hint did.
	checkedFact = "checked"
	askedFact   = "asked"
	faultFact   = "fault"
	gradeFact   = "grade"
	answerFact  = "answer"
	formFact    = "form"
)

func cellFacts(kind string, p engine.Puzzle, entries engine.Grid, cells engine.Cells) (facts []uint32) {
	statement := p.Statement()
	for c := range cells.All() {
		facts = append(facts, fact(kind, statement, uint8(c), uint8(entries[c])))
	}
	return facts
}

func (g *Game) knows(fact uint32) bool {
	return slices.ContainsFunc(g.Charges, func(c Charge) bool { return !c.Refunded && slices.Contains(c.Facts, fact) })
}

func (g *Game) knowsAll(facts []uint32) bool { return len(facts) > 0 && len(g.unknown(facts...)) == 0 }

func (g *Game) unknown(facts ...uint32) []uint32 { return slices.DeleteFunc(facts, g.knows) }

// PenaltyUnit returns what a unit of help costs now.
func (g *Game) PenaltyUnit() time.Duration {
	if !g.Competes() || g.Ended() {
		return 0
	}
	return g.Original.Stakes().Penalty
}

func (g *Game) charge(units int, c Charge) {
	c.Act, c.Help.Penalty = g.Act, time.Duration(units)*g.PenaltyUnit()
	g.Charges = append(slices.Clip(g.Charges), c)
	g.tally(c.Help, 1)
}

func (h *Help) tally(other Help, times int) {
	h.Hints += times * other.Hints
	h.Checks += times * other.Checks
	h.Wrong += times * other.Wrong
	h.Penalty += time.Duration(times) * other.Penalty
}

// Check charges for pointing out the board's mistakes. Each one found costs extra, so that
// guessing and checking is slower than solving. Entries that were checked before are free.
func (g *Game) Check() {
	b := &g.Board
	fresh, checked := g.unchecked()
	if g.Ended() || len(checked) == 0 {
		return
	}
	g.Checked = b.Entries
	faults := g.unknown(cellFacts(faultFact, b.Puzzle, b.Entries, b.Mistakes().And(fresh))...)
	g.charge(1+len(faults), Charge{Help: Help{Checks: 1}, Facts: slices.Concat(checked, faults)})
}

// CheckPrice returns what a check adds now, before any mistake that it finds.
func (g *Game) CheckPrice() time.Duration {
	if _, facts := g.unchecked(); len(facts) == 0 {
		return 0
	}
	return g.PenaltyUnit()
}

// unchecked returns the entries made since the latest check, and the facts about them that no check has told.
func (g *Game) unchecked() (fresh engine.Cells, facts []uint32) {
	b := &g.Board
	fresh = ChangedGivens(b.Entries, g.Checked)
	return fresh, g.unknown(cellFacts(checkedFact, b.Puzzle, b.Entries, fresh)...)
}

func (g *Game) chargeWrong(answer engine.Grid) {
	if facts := g.unknown(fact(answerFact, answer.String())); len(facts) > 0 {
		g.charge(WrongAnswerUnits, Charge{Help: Help{Wrong: 1}, Facts: facts, Early: !g.Opened()})
	}
}

func (g *Game) waiveEarlyCharges() {
	var kept []Charge
	for _, c := range g.Charges {
		if c.Early && !c.Refunded {
			g.tally(c.Help, -1)
			c = Charge{Shown: c.Shown}
		}
		if !c.Early {
			kept = append(kept, c)
		}
	}
	g.Charges = kept
}

// Settle takes the news that the answer to an act was lost, or that it has arrived after all,
// and reports whether that changes the game. Lost help is refunded, and an unseen copy's clock waits.
func (g *Game) Settle(act ActID, arrived bool, now time.Time) bool {
	if g.Ended() {
		return false
	}
	clock := g.settleClock(act, arrived, now)
	return g.settleCharge(act, arrived) || clock
}

func (g *Game) settleCharge(act ActID, arrived bool) bool {
	i := slices.IndexFunc(g.Charges, func(c Charge) bool { return c.Act == act && c.Refunded == arrived })
	if i < 0 || arrived && slices.ContainsFunc(g.Charges[i].Facts, g.knows) {
		return false
	}
	g.Charges = slices.Clone(g.Charges)
	if g.Charges[i].Refunded = !arrived; arrived {
		g.tally(g.Charges[i].Help, 1)
	} else {
		g.tally(g.Charges[i].Help, -1)
		g.Checked = engine.Grid{}
	}
	return true
}
