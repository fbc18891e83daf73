// Package batch answers a stream of items on several cores and writes the
// answers in order, in bounded memory.
package batch

import (
	"context"
	"iter"
	"sync/atomic"
	"time"
)

// Source makes the stream of items. It calls pause before anything that may
// block, such as a read, so that no answer waits for the next item.
type Source[T any] func(pause func()) iter.Seq[T]

// Answer appends the text for one item. It may run on many goroutines at once.
type Answer[T any] func(ctx context.Context, text []byte, item T) ([]byte, error)

const (
	// chunkTime is long enough to hide the cost of handing a chunk over.
	chunkTime = 2 * time.Millisecond
	// overdue is when a chunk turns out to hold slower items than those before it.
	overdue      = 25 * time.Millisecond
	largestChunk = 512
	// chunksPerJob bounds how far the work runs ahead of one slow item.
	chunksPerJob = 16
)

// Run answers every item, at most jobs at a time. It stops at the first error,
// after writing the answers that come before it.
func Run[T any](ctx context.Context, jobs int, source Source[T], answer Answer[T], out *Output) error {
	if jobs == 1 {
		return runInline(ctx, source, answer, out)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p := pool[T]{answer: answer, slots: make(chan struct{}, jobs), ordered: make(chan *chunk[T], jobs*chunksPerJob)}
	// Nothing waits for this goroutine, since a read cannot be interrupted.
	go p.deal(ctx, source)
	for c := range p.ordered {
		if err := c.writeTo(out); err != nil {
			return err
		}
		if len(p.ordered) == 0 {
			out.flush()
		}
	}
	return ctx.Err()
}

func runInline[T any](ctx context.Context, source Source[T], answer Answer[T], out *Output) (err error) {
	var text []byte
	for item := range source(out.flush) {
		if text, err = answer(ctx, text[:0], item); err != nil {
			return err
		}
		if err = out.write(text, 1); err != nil {
			return err
		}
		if err = ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

type pool[T any] struct {
	answer    Answer[T]
	slots     chan struct{} // Holds a token for each chunk at work.
	ordered   chan *chunk[T]
	chunkSize atomic.Int64
}

// chunk is a run of items for one goroutine.
type chunk[T any] struct {
	items []T
	done  chan struct{}

	text     []byte
	answered int
	err      error
	rest     []*chunk[T] // The items that it gave up when overdue.
}

func newChunk[T any](items []T) *chunk[T] {
	return &chunk[T]{items: items, done: make(chan struct{})}
}

func (p *pool[T]) deal(ctx context.Context, source Source[T]) {
	defer close(p.ordered)
	var items []T
	send := func() {
		if len(items) == 0 {
			return
		}
		c := newChunk(items)
		items = make([]T, 0, p.chunkSize.Load())
		select {
		case p.ordered <- c:
			p.start(ctx, c)
		case <-ctx.Done():
		}
	}
	for item := range source(send) {
		if items = append(items, item); len(items) >= int(p.chunkSize.Load()) {
			send()
		}
		if ctx.Err() != nil {
			return
		}
	}
	send()
}

func (p *pool[T]) start(ctx context.Context, c *chunk[T]) {
	p.slots <- struct{}{}
	go func() {
		p.work(ctx, c)
		<-p.slots
		close(c.done)
		for _, single := range c.rest {
			p.start(ctx, single)
		}
	}()
}

func (p *pool[T]) work(ctx context.Context, c *chunk[T]) {
	began := time.Now()
	var spent time.Duration
	for ; c.answered < len(c.items) && spent < overdue; c.answered++ {
		if c.err = ctx.Err(); c.err != nil {
			return
		}
		text, err := p.answer(ctx, c.text, c.items[c.answered])
		if c.err = err; err != nil {
			return
		}
		c.text, spent = text, time.Since(began)
	}
	for i := c.answered; i < len(c.items); i++ {
		c.rest = append(c.rest, newChunk(c.items[i:i+1]))
	}
	fits := int64(c.answered) * int64(chunkTime) / int64(spent+1)
	p.chunkSize.Store(min(fits, 2*p.chunkSize.Load()+1, largestChunk))
}

func (c *chunk[T]) writeTo(out *Output) error {
	<-c.done
	if err := out.write(c.text, c.answered); err != nil {
		return err
	}
	for _, single := range c.rest {
		if err := single.writeTo(out); err != nil {
			return err
		}
	}
	return c.err
}
