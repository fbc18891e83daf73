package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Servers is what a manager can do. The front end decides who is one.
type Servers struct {
	db        *store.Store
	scheduler *daily.Scheduler
}

// Changes are new settings. A nil or zero field keeps the present one.
type Changes struct {
	// Track is the name of the track to start or change, or empty to go by the channels.
	Track   string
	Channel game.ChannelID
	At      *game.TimeOfDay
	Zone    *time.Location
	Level   *engine.Level
	Rota    *game.Rota
	Role    game.RoleID
	Shuffle *bool
	Thread  *bool
	// Champion is the whole server's role.
	Champion game.RoleID
	// Language is the whole server's too. An empty one is Discord's.
	Language *string
}

func (c Changes) apply(t *game.Track) {
	t.Channel = cmp.Or(c.Channel, t.Channel)
	t.Schedule.At = *cmp.Or(c.At, &t.Schedule.At)
	t.Schedule.Zone = cmp.Or(c.Zone, t.Schedule.Zone)
	t.Level = *cmp.Or(c.Level, &t.Level)
	t.Rota = *cmp.Or(c.Rota, &t.Rota)
	t.Role = cmp.Or(c.Role, t.Role)
	t.Shuffle = *cmp.Or(c.Shuffle, &t.Shuffle)
	t.Thread = *cmp.Or(c.Thread, &t.Thread)
}

// Track is one of a server's dailies as a manager is to see it.
type Track struct {
	game.Track
	// Others are the server's other tracks, but for those that were removed.
	Others []game.Track
	// Queue holds the members' puzzles that wait on it.
	Queue []game.Queued
	// Resumed says that new settings have ended its pause.
	Resumed bool
	Crown   game.Crown
	// Language is that of the server's posts, if a manager chose one.
	Language string
}

// describe takes the outcome of finding or changing a track.
func (s *Servers) describe(ctx context.Context, track game.Track, outcome error) (Track, error) {
	if outcome != nil {
		return Track{}, ifAbsent(outcome, ErrTrackRemoved)
	}
	tracks, err := s.db.Tracks(ctx, track.Guild)
	if err != nil {
		return Track{}, err
	}
	t := Track{Track: track, Others: slices.DeleteFunc(tracks, func(other game.Track) bool { return other.ID == track.ID || other.Removed() })}
	if t.Crown, err = s.db.Crown(ctx, track.Guild); err != nil {
		return Track{}, err
	}
	if _, t.Language, err = s.db.Language(ctx, track.Guild); err != nil {
		return Track{}, err
	}
	t.Queue, err = s.db.Queue(ctx, track.Guild, track.ID)
	return t, err
}

// WhichTrack refuses a set-up that names no track, and might move the wrong one from its channel.
type WhichTrack struct{ Tracks []game.Track }

func (*WhichTrack) Error() string { return "which-track" }

// SetUp starts or changes a track. It ends a pause that a refused post caused, but not a manager's.
func (s *Servers) SetUp(ctx context.Context, c Caller, changes Changes) (Track, error) {
	name, err := tidyUpTo(changes.Track, game.LongestTrackName, ErrBadTrackName)
	if err != nil {
		return Track{}, err
	}
	p, err := placeOf(ctx, s.db, c)
	if err != nil {
		return Track{}, err
	}
	if name = p.known(name); name == "" {
		if meant := p.toSetUp(changes.Channel); len(meant) > 1 {
			return Track{}, &WhichTrack{meant}
		} else if len(meant) == 1 {
			name = meant[0].TrackName()
		}
	}
	return s.setUp(ctx, c, name, changes)
}

// SetUpChosen is SetUp for the track that the manager chose after WhichTrack.
func (s *Servers) SetUpChosen(ctx context.Context, c Caller, track game.TrackID, changes Changes) (Track, error) {
	found, err := trackByID(ctx, s.db, c, track)
	if err != nil {
		return Track{}, err
	}
	return s.setUp(ctx, c, found.TrackName(), changes)
}

func (s *Servers) setUp(ctx context.Context, c Caller, name string, changes Changes) (Track, error) {
	defer s.scheduler.Wake()
	track, resumed, err := s.db.SetUpTrack(ctx, c.Guild, name, c.At, changes.apply)
	if err == nil && changes.Language != nil {
		err = s.db.ChooseLanguage(ctx, c.Guild, *changes.Language)
	}
	t, err := s.describe(ctx, track, err)
	if err == nil && (changes.Champion != 0 || t.Crown.Refusal != "") {
		t.Crown = game.Crown{Role: cmp.Or(changes.Champion, t.Crown.Role)}
		err = s.db.SetCrown(ctx, c.Guild, t.Crown.Role)
	}
	t.Resumed = resumed
	return t, err
}

// Locale returns that of a server's posts, which may be empty.
func (s *Servers) Locale(ctx context.Context, guild game.GuildID) (string, error) {
	return s.scheduler.Roster().Locale(ctx, guild)
}

// HasBot reports whether the bot is known to be a member of the caller's server.
func (s *Servers) HasBot(c Caller) bool { return s.scheduler.Roster().Lists(c.Guild) }

// Status returns the track with a name, or with "" that of the caller's place.
func (s *Servers) Status(ctx context.Context, c Caller, track string) (Track, error) {
	found, err := findTrack(ctx, s.db, c, track)
	return s.describe(ctx, found, err)
}

// Running is Status for a track that has not been removed.
func (s *Servers) Running(ctx context.Context, c Caller, track string) (Track, error) {
	t, err := s.Status(ctx, c, track)
	if err == nil && t.Removed() {
		err = ErrTrackRemoved
	}
	return t, err
}

// StatusOf is Status for a button.
func (s *Servers) StatusOf(ctx context.Context, c Caller, track game.TrackID) (Track, error) {
	found, err := trackByID(ctx, s.db, c, track)
	return s.describe(ctx, found, err)
}

// Pause stops a track's dailies. Its players' streaks wait.
func (s *Servers) Pause(ctx context.Context, c Caller, track string) (Track, error) {
	found, err := findTrack(ctx, s.db, c, track)
	if err == nil {
		found, err = s.db.PauseTrack(ctx, c.Guild, found.ID)
	}
	return s.describe(ctx, found, err)
}

// Resume ends any pause of a track, and tries a refused daily again.
func (s *Servers) Resume(ctx context.Context, c Caller, track string) (Track, error) {
	defer s.scheduler.Wake()
	found, err := findTrack(ctx, s.db, c, track)
	if err == nil {
		found, err = s.db.ResumeTrack(ctx, c.Guild, found.ID, c.At)
	}
	return s.describe(ctx, found, err)
}

// StopPinging takes the role out of a track's settings.
func (s *Servers) StopPinging(ctx context.Context, c Caller, track game.TrackID) (Track, error) {
	found, err := s.db.StopPingingTrack(ctx, c.Guild, track)
	return s.describe(ctx, found, err)
}

// Remove ends a track and empties its queue. Its results stay. A front end must ask first.
func (s *Servers) Remove(ctx context.Context, c Caller, track game.TrackID) (Track, error) {
	found, err := s.db.RemoveTrack(ctx, c.Guild, track, c.At)
	return s.describe(ctx, found, err)
}

// Dequeue takes a puzzle out of a track's queue, and reports whether it was still waiting.
func (s *Servers) Dequeue(ctx context.Context, c Caller, track game.TrackID, id game.QueuedID) (t Track, dropped bool, err error) {
	if dropped, err = s.db.Dequeue(ctx, c.Guild, id); err == nil {
		t, err = s.StatusOf(ctx, c, track)
	}
	return t, dropped, err
}
