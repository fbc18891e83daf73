package play

import (
	"context"
	"hash/crc32"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/store"
)

// Posts finds the puzzles that a server has been given, and makes more to order.
type Posts struct {
	db        *store.Store
	scheduler *daily.Scheduler
	searches  *work.Queue
	people    *People
	now       func() time.Time
}

// Ref names a post in the caller's server: a race by its ID, or a daily by its track and day. With neither it is the current daily of the caller's place.
type Ref struct {
	Race  game.PostID
	Track game.TrackID
	Day   game.Day
	// Seal, unless it is 0, tells the daily from another that was given its day after a restore from a backup.
	Seal uint32
	// Seen, if set, is when the post appeared before the caller, which proves one that Discord has not confirmed. Message is what they saw.
	Seen    time.Time
	Message game.MessageID
}

// Seal returns the seal of a post's puzzle.
func Seal(post game.Post) uint32 { return crc32.ChecksumIEEE([]byte(post.Puzzle.Statement())) }

func (s *Posts) find(ctx context.Context, c Caller, ref Ref) (post game.Post, err error) {
	switch {
	case ref.Race != 0:
		post, err = s.db.Post(ctx, ref.Race)
	case ref.Day != 0 && !ref.Seen.IsZero():
		post, err = s.db.PressedOnTrack(ctx, c.act(), ref.Track, ref.Day, ref.Message, ref.Seen)
	case ref.Day != 0:
		post, err = s.db.DailyOnTrack(ctx, c.Guild, ref.Track, ref.Day)
	default:
		return s.current(ctx, c)
	}
	if err == nil && (post.Guild != c.Guild || ref.Seal != 0 && ref.Seal != Seal(post)) {
		err = ErrGone
	}
	return post, ifAbsent(err, ErrGone)
}

// CatchUp waits a moment for news of a post in flight to the caller's server, since players may see it before the bot hears of that.
func (s *Posts) CatchUp(c Caller) { s.scheduler.CatchUp(c.Guild) }

func (s *Posts) current(ctx context.Context, c Caller) (game.Post, error) {
	track, err := findTrack(ctx, s.db, c, "")
	if err != nil {
		return game.Post{}, err
	}
	return s.currentOn(ctx, c, track)
}

func (s *Posts) latestOn(ctx context.Context, track game.Track) (game.Post, error) {
	if post, ok := s.scheduler.Unrecorded(track.Guild, track.ID); ok {
		return post, nil
	}
	return s.db.LatestOnTrack(ctx, track.Guild, track.ID)
}

func (s *Posts) currentOn(ctx context.Context, c Caller, track game.Track) (game.Post, error) {
	post, err := s.latestOn(ctx, track)
	heldUp := track.Paused != "" && post.Day < track.Day(c.At)
	missed := track.Trouble != "" && track.TroubleDay > post.Day && post.Over(post.Day, c.At)
	if err == nil && (heldUp || missed) {
		err = store.ErrNotFound
	}
	return post, ifAbsent(err, &NoDaily{track})
}

// Solution returns a daily whose solution the caller may see. If they solve it after that, it counts for nothing.
func (s *Posts) Solution(ctx context.Context, c Caller, ref Ref) (game.Post, error) {
	post, err := s.find(ctx, c, ref)
	if err != nil {
		return post, err
	}
	g, err := s.db.Attempt(ctx, c.User, post)
	switch {
	case err != nil || g.Ended():
	case !post.ShowsSolution(g.Attempt, c.At):
		return game.Post{}, &Withheld{post.Day}
	default:
		_, err = s.db.Enter(ctx, c.act(), post, func(g *game.Game) { g.Spoilt = g.Spoilt || !g.Ended() })
	}
	return post, err
}

// Generate makes a race of a fresh puzzle. If it finds none, the error is ErrHadThemAll or a *generator.Error.
func (s *Posts) Generate(ctx context.Context, c Caller, asked generator.Request) (game.Post, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (post game.Post, err error) {
		post = game.Post{Guild: c.Guild, Channel: c.home()}
		if post.Puzzle, err = s.fresh(ctx, c, asked); err != nil {
			return post, err
		}
		post.PostedAt = s.now()
		return s.db.AddPost(ctx, post)
	})
}
