package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/coach/typical"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// addTypical is a field, since a post that an earlier release may have sent is looked for by its description.
func (m *Message) addTypical(t typical.Time) {
	if t.Duration > 0 {
		m.addField(m.w.Say("typical.label"), m.w.Tell(tell.Typical(t)))
	}
}

// NotingOwnTime says how long the asker is likely to take, if that is known.
func (m Message) NotingOwnTime(t typical.Time, asker Asker) Message {
	switch {
	case t.Duration == 0:
		return m
	case asker.Alone:
		return m.Noting(phrase.Of("typical.yours", "Time", tell.Typical(t)))
	}
	return m.Noting(phrase.Of("typical.theirs", "Player", asker.name(), "Time", tell.Typical(t)))
}
