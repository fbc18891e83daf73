package play

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

const (
	// refereeRound is how often the database is asked what is due.
	refereeRound  = 250 * time.Millisecond
	noticesAtOnce = 8
	// mostNoticeTries keep a notice going for some hours of an outage.
	mostNoticeTries = 100
)

// The first tries are close enough for Discord to know a repeat by its nonce.
var noticeBackoff = work.Backoff{First: time.Second, Longest: 2 * time.Minute}

// Herald posts a duel's Notice in its channel, unless it was tried before and has arrived.
// An error is retried, unless it is a *daily.Failure that says otherwise.
type Herald func(ctx context.Context, d *game.Duel, tried bool) (game.MessageID, error)

// Run ends the duels whose time has come and posts their notices, until ctx ends. The database says what is due, so a restart loses nothing.
func (s *Duels) Run(ctx context.Context, herald Herald) {
	var loops sync.WaitGroup
	loops.Go(func() {
		work.Repeat(ctx, s.log, "ending the duels", func() (time.Duration, error) { return refereeRound, s.games.db.EndDueDuels(ctx, s.games.now()) })
	})
	work.Repeat(ctx, s.log, "posting the duels' notices", func() (time.Duration, error) {
		owed, err := s.games.db.OwedNotices(ctx, s.games.now(), noticesAtOnce)
		return refereeRound, errors.Join(err, work.Each(owed, func(notice store.OwedNotice) error { return s.post(ctx, herald, notice) }))
	})
	loops.Wait()
}

func (s *Duels) post(ctx context.Context, herald Herald, notice store.OwedNotice) error {
	// The try is on record before it is made, so that after a crash it is looked for.
	if err := s.games.db.PutOffNotice(ctx, notice, s.games.now()); err != nil {
		return err
	}
	message, err := herald(ctx, &notice.Duel, notice.Tries > 0)
	if err != nil {
		failure := &daily.Failure{}
		if errors.As(err, &failure); ctx.Err() != nil || failure.Halted {
			return nil
		}
		s.log.Warn("could not post a duel's notice", "guild", notice.Guild, "error", err)
		if failure.Pause == "" && failure.Final == "" && notice.Tries < mostNoticeTries {
			return s.games.db.PutOffNotice(ctx, notice, s.games.now().Add(max(failure.RetryAfter, noticeBackoff.After(notice.Tries))))
		}
	}
	return s.games.db.EndNotice(context.WithoutCancel(ctx), notice, message, s.games.now())
}
