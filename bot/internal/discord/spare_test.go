package discord

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestSpareRequestsGiveWayAndThenGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const posts = 1000
		c := &Client{pace: newPacer(), waits: usualWaits}
		ctx, stop := context.WithCancel(t.Context())
		var spare atomic.Int64
		var editing, posting sync.WaitGroup
		for range 32 {
			editing.Go(func() {
				for ctx.Err() == nil {
					_, err := c.paced(ctx, Try{Spare: true}, func(context.Context) ([]byte, error) {
						spare.Add(1)
						return nil, nil
					})
					if err != nil && !errors.Is(err, ErrNoSpareTurn) {
						t.Error(err)
					}
				}
			})
		}
		time.Sleep(5 * time.Second)
		before := spare.Load()
		for range posts {
			posting.Go(func() { _, _ = c.paced(ctx, Try{}, func(context.Context) ([]byte, error) { return nil, nil }) })
		}
		posting.Wait()
		during := spare.Load() - before
		time.Sleep(5 * time.Second)
		after := spare.Load() - before - during
		stop()
		editing.Wait()
		if during > 2 || min(before, after) < 200 || max(before, after) > 5*globalLimit {
			t.Errorf("%d spare requests went before the posts, %d among them and %d after", before, during, after)
		}
		time.Sleep(2 * time.Second) // for the window's timers
	})
}
