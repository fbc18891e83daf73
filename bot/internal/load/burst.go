package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
)

type burst struct {
	Servers int           `help:"How many are due." default:"10000"`
	Tracks  bool          `help:"Give each three tracks with threads, which is six requests."`
	Playing int           `help:"In how many of a hundred someone presses Play at once, so that its post is edited." default:"20"`
	Latency time.Duration `help:"How long Discord takes over each request." default:"100ms"`
}

func (b *burst) Validate() error {
	return errors.Join(within("servers", b.Servers, 1, 20_000), within("playing", b.Playing, 0, 100), within("latency (in ms)", int(b.Latency.Milliseconds()), 0, 2000))
}

const requestsPerSecond = 50

// addServers returns their dailies, and how many requests those take.
func (b *burst) addServers(s *site) (dailies []server, requests int) {
	for range b.Servers {
		if b.Tracks {
			dailies = append(dailies, s.addTracks()...)
		} else {
			dailies = append(dailies, s.addServer())
		}
	}
	if b.Tracks {
		return dailies, 2 * len(dailies)
	}
	return dailies, len(dailies)
}

func (b *burst) Run(ctx context.Context, l *lab) error {
	zone, err := zoneFarFromMidnight()
	if err != nil {
		return err
	}
	s, err := l.newSite(discordtest.Options{Lean: true})
	if err != nil {
		return err
	}
	if err := l.build(ctx); err != nil { // before the minute is chosen
		return err
	}
	s.discord.SetGlobalLimit(true)
	s.discord.SetRouteLimit(5, 5*time.Second)
	servers, requests := b.addServers(s)
	birds := newEarlyBirds(servers, b.Playing)
	var lastThread atomic.Int64
	s.discord.SetFaults(func(a discordtest.Arrival) discordtest.Fault {
		if a.Route == discordtest.ThreadRoute {
			lastThread.Store(time.Now().Add(b.Latency).UnixMilli())
		}
		return discordtest.Fault{Delay: b.Latency, Done: birds.see(a)}
	})

	const timeToStart = 10 * time.Second
	due := time.Now().Add(timeToStart + time.Minute).Truncate(time.Minute).In(zone)
	schedule := game.Schedule{At: game.TimeOfDay(60*due.Hour() + due.Minute()), Zone: zone}
	levels := generator.Levels()
	random := l.random(0)
	if err := s.prefill(ctx, func(db *script) {
		for i := range servers {
			settings := servers[i].settings(schedule, game.DayOf(due)-1)
			settings.Level = levels[random.IntN(len(levels))]
			db.addGuild(settings)
		}
	}); err != nil {
		return err
	}
	bot, err := s.start(ctx)
	if err != nil {
		return err
	}
	floor := time.Duration(requests) * time.Second / requestsPerSecond
	limit := due.Add(2*floor + time.Minute)
	playing, cancel := context.WithDeadline(ctx, limit)
	defer cancel()
	if err := errors.Join(birds.play(playing), s.awaitOutbox(ctx, servers, time.Until(limit))); err != nil {
		return err
	}

	var waits []time.Duration
	puzzles := map[engine.Grid]bool{}
	for _, server := range servers {
		for _, post := range server.dailies() {
			grid, err := gridIn(post)
			if err != nil || post.Picture() == nil {
				return fmt.Errorf("a post lacks its grid or its picture: %q", post.Text())
			}
			puzzles[grid], waits = true, append(waits, post.Posted.Sub(due))
		}
	}
	l.checkPosts(countToday(servers))
	first := percentile(waits, 1e-9)
	l.check("from due to the first post", rounded(first), "not early", first >= 0)
	l.inTime("from due to the last post", percentile(waits, 100), floor*13/10)
	if b.Tracks {
		l.checkThreads(servers)
		l.inTime("from due to the last thread", time.UnixMilli(lastThread.Load()).Sub(due), floor*13/10)
	}
	if err := birds.check(ctx, &l.report); err != nil {
		return err
	}
	l.none("answers of 429", s.discord.Counts().RateLimited)
	drawn := l.log.count(drawnLine)
	l.check("pictures drawn", drawn, fmt.Sprint(len(puzzles), ", one for each puzzle"), drawn == len(puzzles))
	return l.checkPeakMemory(bot)
}
