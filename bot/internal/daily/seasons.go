package daily

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Announcement is a season's end on its way to a channel.
type Announcement = store.Announcement

// Herald does in Discord what a season's end calls for, in turns that no daily wants.
type Herald interface {
	// Announce posts a season's result, making no second message if an earlier try arrived. Its errors are like Post's.
	Announce(ctx context.Context, a Announcement, result game.SeasonResult, crown game.Crown) error
	// SetRole gives or takes a role. An error may pass, and a refusal will not.
	SetRole(ctx context.Context, w game.Wearer, worn bool) (game.CrownRefusal, error)
}

// seasons ends each server's months, moves its champion's role and announces the result.
type seasons struct {
	*Scheduler
}

// serversAtOnce hide the time that Discord takes to answer.
const serversAtOnce = 8

func (s seasons) run(ctx context.Context) {
	work.Repeat(ctx, s.log, "ending the seasons", func() (time.Duration, error) {
		more, err := s.advance(ctx)
		if err == nil && !more {
			select {
			case <-ctx.Done():
			case <-s.seasonDue:
			}
		}
		return 0, err
	})
}

// advance moves roles first, so that an announcement can say how that went.
func (s seasons) advance(ctx context.Context) (more bool, err error) {
	if err := s.db.CloseSeasons(ctx, s.now()); err != nil {
		return false, err
	}
	if due, err := s.db.Coronations(ctx, s.now(), serversAtOnce); err != nil || len(due) > 0 {
		return true, cmp.Or(err, work.Each(due, func(c store.Coronation) error { return s.crown(ctx, c) }))
	}
	due, err := s.db.Announcements(ctx, s.now(), serversAtOnce)
	return len(due) > 0, cmp.Or(err, work.Each(due, func(a Announcement) error { return s.announce(ctx, a) }))
}

func (s seasons) announce(ctx context.Context, a Announcement) error {
	result, err := s.db.SeasonResult(ctx, a.Guild, a.Season)
	switch {
	case err != nil:
		return err
	case result.Players == 0 || a.Season.Stale(s.now()):
		return s.db.EndAnnouncement(ctx, a)
	case a.Channel == 0: // the daily that ends the pause brings this forward
		return s.db.KeepAnnouncement(ctx, a, s.now().Add(24*time.Hour))
	}
	crown, err := s.db.Crown(ctx, a.Guild)
	if err != nil {
		return err
	}
	// The try is on record before it is made, so that after a crash it is looked for.
	tried := a
	if tried.Tries++; a.DoubtIn == 0 {
		tried.DoubtIn, tried.DoubtSince = a.Channel, s.now()
	}
	moved := a.Channel != tried.DoubtIn
	a.Channel = tried.DoubtIn
	if err := s.db.KeepAnnouncement(ctx, tried, s.now()); err != nil {
		return err
	}
	err = s.Herald.Announce(ctx, a, result, crown)
	ctx, log := context.WithoutCancel(ctx), s.log.With("guild", a.Guild, "season", a.Season.First().String())
	failure := &Failure{}
	if errors.As(err, &failure); err == nil {
		log.Info("announced a season's end")
		return s.db.EndAnnouncement(ctx, a)
	}
	log.Warn("could not announce a season's end", "error", err)
	wait := failure.wait(a.Tries)
	switch {
	case failure.Final != "":
		return s.db.EndAnnouncement(ctx, a)
	case failure.Pause != "" && moved: // the next try goes where the track is now
		tried.DoubtIn = 0
	case failure.Pause == game.PausedNoChannel:
		tried.DoubtIn, wait = 0, time.Hour
	case failure.Pause != "":
		wait = time.Hour
	}
	if failure.Unsent && a.DoubtIn == 0 {
		tried.DoubtIn = 0
	}
	return s.db.KeepAnnouncement(ctx, tried, s.now().Add(wait))
}
