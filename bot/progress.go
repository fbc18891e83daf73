package bot

import (
	"context"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// progressInterval is the least time between two edits of a reply that is under way.
const progressInterval = 2 * time.Second

// progress shows the latest of a series of interim messages, without making the work wait for Discord.
type progress struct {
	mu     sync.Mutex
	latest chan view.Message
	// stop returns once no interim message can overwrite the final one.
	stop func()
}

func (b *bot) showProgress(ctx context.Context, req *request) *progress {
	stopping := make(chan struct{})
	var sender sync.WaitGroup
	p := &progress{latest: make(chan view.Message, 1), stop: func() {
		close(stopping)
		sender.Wait()
	}}
	sender.Go(func() {
		for {
			select {
			case <-stopping:
				return
			case message := <-p.latest:
				if err := work.Safely(func() error { return req.responder.Send(ctx, message) }); err != nil {
					b.log.Warn("could not show progress", "name", req.Name, "error", err)
				}
			}
			select {
			case <-stopping:
				return
			case <-time.After(progressInterval):
			}
		}
	})
	return p
}

// set replaces any message that is still waiting to be shown.
func (p *progress) set(message view.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case <-p.latest:
	default:
	}
	p.latest <- message
}
