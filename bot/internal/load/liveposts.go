package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// earlyBirds press Play in some servers as soon as a post appears, so that edits wait all through a burst.
type earlyBirds struct {
	servers map[discordtest.ID]server
	posted  chan server
	edits   atomic.Int64
}

// newEarlyBirds spreads them over the servers, one to a channel.
func newEarlyBirds(servers []server, percent int) *earlyBirds {
	e := &earlyBirds{servers: map[discordtest.ID]server{}, posted: make(chan server, len(servers))}
	for i, s := range servers {
		if i*percent%100 < percent {
			e.servers[s.ID] = s
		}
	}
	return e
}

// see returns what is to be done once Discord has acted on a request, or nil.
func (e *earlyBirds) see(a discordtest.Arrival) func() {
	if a.Route == discordtest.EditRoute {
		e.edits.Add(1)
	}
	s, plays := e.servers[a.Channel]
	if !plays || a.Route != discordtest.PostRoute || !strings.Contains(string(a.Body), s.track) {
		return nil
	}
	return func() { e.posted <- s }
}

// play returns when each has a board.
func (e *earlyBirds) play(ctx context.Context) error {
	var group errgroup.Group
	for range e.servers {
		select {
		case <-ctx.Done():
			return errors.Join(ctx.Err(), group.Wait())
		case s := <-e.posted:
			group.Go(func() error {
				p := player{Player: s.join(0)}
				return p.see(p.Press(ctx, s.dailies()[0], "Play"))
			})
		}
	}
	return group.Wait()
}

// check waits for every post that is being played to say so.
func (e *earlyBirds) check(ctx context.Context, r *report) error {
	stale := 0
	_, err := poll(ctx, 250*time.Millisecond, time.Minute+2*time.Duration(len(e.servers))*time.Second/requestsPerSecond, func() (bool, error) {
		stale = 0
		for _, s := range e.servers {
			if !slices.ContainsFunc(s.dailies(), func(m discordtest.Message) bool { return strings.Contains(m.Content, "1 playing") }) {
				stale++
			}
		}
		return stale == 0, nil
	})
	r.none("live posts left stale", stale)
	edits := int(e.edits.Load())
	r.check("live edits", edits, "one for each post that was played", edits == len(e.servers))
	return err
}
