package daily

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

const (
	// grace is how long a server's data outlasts the bot's removal. The privacy notice states it.
	grace = 30 * 24 * time.Hour
	// rosterRest lets sightings gather, as every interaction is one.
	rosterRest = 100 * time.Millisecond
)

// Shard is one of the connections that share the servers between them. It must be comparable.
type Shard interface {
	Covers(game.GuildID) bool
	// Of returns how many there are.
	Of() int
}

// Roster follows which servers have the bot, and deletes the data of those
// that have not for the grace period. Its methods never block.
type Roster struct {
	scheduler *Scheduler
	wake      signal
	// listed holds the shards whose lists are on record. It belongs to run.
	listed map[Shard]bool

	mu        sync.Mutex
	lists     map[Shard][]game.GuildID
	sightings map[game.GuildID]store.Sighting
	members   map[game.GuildID]bool
	// locales are those that Discord has given since the start, and newLocales are not yet on record.
	locales, newLocales map[game.GuildID]string
}

func newRoster(s *Scheduler) *Roster {
	return &Roster{
		scheduler: s, wake: make(signal, 1), listed: map[Shard]bool{},
		lists: map[Shard][]game.GuildID{}, sightings: map[game.GuildID]store.Sighting{}, members: map[game.GuildID]bool{},
		locales: map[game.GuildID]string{}, newLocales: map[game.GuildID]string{},
	}
}

// Listed takes all the servers of a shard. One that is missing starts its grace but
// keeps its posts, since a proxy may list too few: any sign of life ends the grace.
func (r *Roster) Listed(shard Shard, guilds []game.GuildID) {
	r.note(func() {
		r.lists[shard] = slices.Sorted(slices.Values(guilds))
		maps.DeleteFunc(r.members, func(guild game.GuildID, _ bool) bool { return shard.Covers(guild) })
		for _, guild := range guilds {
			r.sightings[guild], r.members[guild] = store.Sighting{}, true
		}
	})
}

// Present notes that the bot is in a server. joined is the zero time if it is not known.
func (r *Roster) Present(guild game.GuildID, joined time.Time) {
	r.note(func() {
		if joined.IsZero() {
			joined = r.sightings[guild].Joined
		} else {
			r.members[guild] = true
		}
		r.sightings[guild] = store.Sighting{Joined: joined}
	})
}

// Removed notes that a server has removed the bot.
func (r *Roster) Removed(guild game.GuildID) {
	r.note(func() {
		r.sightings[guild] = store.Sighting{Removed: true}
		delete(r.members, guild)
		delete(r.locales, guild)
	})
}

// Lists reports whether the gateway has named a server as one that the bot has joined.
// An interaction does not show that, as commands can be installed with no bot user.
func (r *Roster) Lists(guild game.GuildID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.members[guild]
}

func (r *Roster) note(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
	r.wake.send()
}

func (r *Roster) run(ctx context.Context) {
	log := r.scheduler.log
	for ctx.Err() == nil {
		rest := rosterRest
		if !attempt(ctx, log, "keeping the list of servers", func() error { return r.update(ctx) }) {
			rest = firstRetry
			r.wake.send()
		}
		work.Sleep(ctx, rest)
		select {
		case <-ctx.Done():
		case <-r.wake:
		}
	}
	last := context.WithoutCancel(ctx)
	attempt(last, log, "keeping the list of servers", func() error { return r.record(last) })
}

func (r *Roster) update(ctx context.Context) error {
	if err := r.record(ctx); err != nil || !r.heardAll() {
		return err
	}
	s := r.scheduler
	err := s.db.DeleteDeparted(ctx, s.now().Add(-grace))
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	r.wake.send() // there may be more
	return err
}

// heardAll reports whether every shard has listed its servers. Until then, one may have come back unseen.
func (r *Roster) heardAll() bool {
	heard := map[int]int{}
	for shard := range r.listed {
		if heard[shard.Of()]++; heard[shard.Of()] == shard.Of() {
			return true
		}
	}
	return false
}

// record writes what has been noted, and forgets it only once that has worked.
func (r *Roster) record(ctx context.Context) error {
	r.mu.Lock()
	lists, sightings := maps.Clone(r.lists), maps.Clone(r.sightings)
	r.mu.Unlock()

	s := r.scheduler
	if err := errors.Join(r.recordLocales(ctx), r.markMissing(ctx, lists)); err != nil {
		return err
	}
	if news, err := s.db.RecordSightings(ctx, s.now(), sightings); err != nil {
		return err
	} else if news {
		s.log.Info("a server removed the bot, or has it again")
		s.Wake()
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	for shard, list := range lists {
		if r.listed[shard] = true; slices.Equal(r.lists[shard], list) {
			delete(r.lists, shard)
		}
	}
	maps.DeleteFunc(r.sightings, func(guild game.GuildID, latest store.Sighting) bool {
		recorded, ok := sightings[guild]
		return ok && recorded == latest
	})
	return nil
}

func (r *Roster) markMissing(ctx context.Context, lists map[Shard][]game.GuildID) error {
	if len(lists) == 0 {
		return nil
	}
	s := r.scheduler
	known, err := s.db.KnownGuilds(ctx)
	if err != nil {
		return err
	}
	var missing []game.GuildID
	for shard, list := range lists {
		for _, guild := range known {
			if _, found := slices.BinarySearch(list, guild); !found && shard.Covers(guild) {
				missing = append(missing, guild)
			}
		}
	}
	return s.db.MarkMissing(ctx, s.now(), missing)
}
