package daily

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

const (
	// editRound is how often stale messages are looked for, and the outcomes of edits recorded.
	editRound = 250 * time.Millisecond
	// editsAtOnce is for each kind of message. In a round, it is more than Discord takes.
	editsAtOnce = 16
)

// LiveMessage is a message that is edited as its subject changes.
type LiveMessage = store.LiveMessage

// Edit is how a look at a live message went.
type Edit = store.Edit

// Editor brings live messages up to date.
type Editor interface {
	// LiveKinds lists what it can edit.
	LiveKinds() []game.LiveKind
	// Edit changes the message if it is out of date. An error is retried, after a *Failure's RetryAfter at least.
	Edit(ctx context.Context, m LiveMessage) (Edit, error)
}

// edits is the state of RunEdits. A channel has one edit under way at most, as its limit is only learnt from an answer.
type edits struct {
	*Scheduler
	editor Editor
	busy   map[game.ChannelID]game.LiveKind
	ended  chan Edit
	done   []Edit
}

// RunEdits keeps live messages up to date until ctx ends. The database says which are stale, so a restart loses no change.
func (s *Scheduler) RunEdits(ctx context.Context, editor Editor) {
	e := &edits{Scheduler: s, editor: editor, busy: map[game.ChannelID]game.LiveKind{}, ended: make(chan Edit, editsAtOnce*len(editor.LiveKinds()))}
	work.Repeat(ctx, s.log, "editing the live posts", func() (time.Duration, error) { return editRound, e.round(ctx) })
	for len(e.done) < len(e.busy) {
		e.done = append(e.done, <-e.ended)
	}
	if err := e.record(context.WithoutCancel(ctx)); err != nil {
		s.log.Error("could not record the last edits; the next start will repeat them", "error", err)
	}
}

func (e *edits) round(ctx context.Context) error {
	if err := e.record(ctx); err != nil {
		return err
	}
	room := map[game.LiveKind]int{}
	for _, kind := range e.busy {
		room[kind]--
	}
	for _, kind := range e.editor.LiveKinds() {
		stale, err := e.db.StaleMessages(ctx, kind, e.now(), editsAtOnce+room[kind], slices.Collect(maps.Keys(e.busy)))
		if err != nil {
			return err
		}
		for _, m := range stale {
			if e.busy[m.Channel] == "" {
				e.busy[m.Channel] = kind
				go func() { e.ended <- e.edit(ctx, m) }()
			}
		}
	}
	return nil
}

func (e *edits) record(ctx context.Context) error {
	for len(e.ended) > 0 {
		e.done = append(e.done, <-e.ended)
	}
	if len(e.done) == 0 {
		return nil
	}
	if err := e.db.EndEdits(ctx, e.done); err != nil {
		return err
	}
	for _, edit := range e.done {
		delete(e.busy, edit.Channel)
	}
	e.done = nil
	return nil
}

func (e *edits) edit(ctx context.Context, m LiveMessage) (edit Edit) {
	err := work.Safely(func() (err error) {
		edit, err = e.editor.Edit(ctx, m)
		return err
	})
	if err == nil {
		edit.Failures = 0
		return edit
	}
	failure := &Failure{}
	errors.As(err, &failure)
	edit = Edit{LiveMessage: m, RestUntil: e.now().Add(failure.RetryAfter), Again: e.now()}
	if !failure.Unsent {
		edit.Shown = 0 // there is no telling what it says now
	}
	if ctx.Err() == nil && !failure.Halted {
		edit.RestUntil = e.now().Add(failure.wait(m.Failures))
		edit.Failures++
		e.log.Warn("could not edit a live post", "kind", m.Kind, "guild", m.Guild, "error", err, "retry_at", edit.RestUntil)
	}
	return edit
}
