package store

import (
	"context"
	"errors"
	"sync"
)

// batch holds the acts that wait for the writer. The first to get it commits them all at once,
// or a disk that takes 5 ms to sync would hold everyone together to 200 moves a second.
type batch struct {
	mu      sync.Mutex
	waiting []*queued
}

// queued is one change in a batch. Whoever has the writer may touch taken and err.
type queued struct {
	ctx    context.Context
	change func(tx) error
	taken  bool
	err    error
}

// errCutShort is what the rest of a batch get if one of its changes panics.
var errCutShort = errors.New("the transaction was cut short")

func (b *batch) add(q *queued) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = append(b.waiting, q)
}

func (b *batch) take() (all []*queued) {
	b.mu.Lock()
	defer b.mu.Unlock()
	all, b.waiting = b.waiting, nil
	for _, q := range all {
		q.taken, q.err = true, errCutShort
	}
	return all
}

// writeInBatch is write for a short change, which may share its commit with others. It is still stored whole or not at all.
// Once begun it is not cancelled, since interrupting a statement would undo the others' changes too.
func (s *Store) writeInBatch(ctx context.Context, change func(tx) error) error {
	defer s.folding.ask()
	defer takeTurn(ctx)()
	own := &queued{ctx: ctx, change: change}
	s.batch.add(own)
	ctx = context.WithoutCancel(ctx)
	return s.explain(s.writer.withPlace(ctx, func() error {
		if !own.taken {
			s.commitAll(ctx, s.batch.take())
		}
		return own.err
	}))
}

func (s *Store) commitAll(ctx context.Context, all []*queued) {
	refusals := make([]error, len(all))
	err := s.writer.transactNow(ctx, func(t tx) (err error) {
		for i := 0; i < len(all) && err == nil; i++ {
			if refusals[i] = all[i].ctx.Err(); refusals[i] == nil {
				refusals[i], err = tryChange(t, all[i].change)
			}
		}
		return err
	})
	for i, q := range all {
		// A refusal may rest on a change before it, so it does not stand if that was lost.
		if q.err = refusals[i]; err != nil {
			q.err = err
		}
	}
}

// tryChange undoes a change that fails, and returns why as refusal. err ends the whole transaction.
func tryChange(t tx, change func(tx) error) (refusal, err error) {
	if err := t.exec(`SAVEPOINT change`); err != nil {
		return nil, err
	}
	if refusal = change(t); refusal != nil {
		err = t.exec(`ROLLBACK TO change`)
	}
	switch {
	case err != nil && resultCode(refusal) != 0:
		return nil, refusal // SQLite has rolled back by itself, as it may for a full disk
	case err != nil:
		return nil, err
	}
	return refusal, t.exec(`RELEASE change`)
}
