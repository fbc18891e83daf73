package batch

import (
	"io"
	"sync"
	"time"
)

const (
	flushBytes    = 64 << 10
	flushInterval = 100 * time.Millisecond
)

// Output gathers answers into few writes, yet holds none back for long. It
// writes only whole answers, so an interrupted run leaves no half line.
type Output struct {
	stop   chan struct{}
	ticker sync.WaitGroup

	mutex    sync.Mutex
	writer   io.Writer
	progress *Progress
	pending  []byte
	answered int
	err      error
}

// NewOutput starts an Output, which must be closed. The progress may be nil.
func NewOutput(writer io.Writer, progress *Progress) *Output {
	o := &Output{writer: writer, progress: progress, stop: make(chan struct{})}
	o.ticker.Go(func() {
		for ticks := time.Tick(flushInterval); ; {
			select {
			case <-ticks:
				o.tick()
			case <-o.stop:
				return
			}
		}
	})
	return o
}

// Close writes what is left and returns the first error of any write.
func (o *Output) Close() error {
	close(o.stop)
	o.ticker.Wait()
	o.flush()
	o.progress.erase()
	return o.err
}

// Answered returns the number of answers so far.
func (o *Output) Answered() int {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.answered
}

func (o *Output) write(text []byte, answers int) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.pending = append(o.pending, text...)
	o.answered += answers
	if len(o.pending) >= flushBytes {
		o.flushLocked()
	}
	return o.err
}

func (o *Output) tick() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.flushLocked()
	o.progress.draw(o.answered)
}

func (o *Output) flush() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.flushLocked()
}

func (o *Output) flushLocked() {
	if len(o.pending) > 0 && o.err == nil {
		o.progress.makeRoom()
		_, o.err = o.writer.Write(o.pending)
	}
	o.pending = o.pending[:0]
}
