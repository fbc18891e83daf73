package variant

import (
	"sync"

	"github.com/sudokubot/sudokubot/engine"
)

// mostKnown bounds the models that are kept. Each takes about a millisecond to make again.
const mostKnown = 64

var known struct {
	sync.Mutex
	models map[engine.Rules]*Model
}

// Of returns the model of rules that have compiled before, as any puzzle's have. It keeps the latest few.
func Of(rules engine.Rules) *Model {
	known.Lock()
	defer known.Unlock()
	if m := known.models[rules]; m != nil {
		return m
	}
	m, err := Compile(rules)
	if err != nil {
		panic(err) // Rules that do not compile have no solution, and so are no puzzle's.
	}
	if known.models == nil || len(known.models) == mostKnown {
		known.models = map[engine.Rules]*Model{}
	}
	known.models[rules] = m
	return m
}

// Candidates is Grid.Candidates under any puzzle's rules.
func Candidates(rules engine.Rules, g engine.Grid) engine.PencilMarks {
	if rules.Classic() {
		return g.Candidates()
	}
	return Of(rules).Candidates(g)
}

// Peers is Cell.Peers under any puzzle's rules.
func Peers(rules engine.Rules, c engine.Cell) engine.Cells {
	if rules.Classic() {
		return c.Peers()
	}
	return Of(rules).Peers[c]
}

// Clashing is Grid.Clashes under any puzzle's rules.
func Clashing(rules engine.Rules, g engine.Grid) (cells engine.Cells) {
	if rules.Classic() {
		return g.Clashes()
	}
	for _, clash := range Of(rules).Clashes(g) {
		cells = cells.Or(clash.Cells)
	}
	return cells
}
