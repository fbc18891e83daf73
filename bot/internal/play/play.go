// Package play is what a person can do, whichever front end they use. Values go in, and values or
// typed refusals come out. It owns the queues and the transactions, and has no words for anyone.
package play

import (
	"context"
	"log/slog"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Caller is who asks for something, where and when.
type Caller struct {
	// Act names the request, which acts once however often it is delivered.
	Act  game.ActID
	User game.UserID
	// Called is their name in the server, if the request brought it.
	Called string
	// Unnamed is what their language calls a track that was given no name.
	Unnamed string
	// Guild is 0 in a direct message.
	Guild   game.GuildID
	Channel game.ChannelID
	// Parent is the channel that a thread belongs to, and 0 outside threads.
	Parent game.ChannelID
	At     time.Time
	// Waiting, if set, hears how a slow request is getting on.
	Waiting func(Wait)
	// page is the board in a browser that asks, or empty.
	page string
}

// Wait is news of a request that is queued or under way.
type Wait struct {
	// Ahead counts the jobs that go first.
	Ahead int
	// Givens and AtLeast are set for a rating.
	Givens  engine.Grid
	AtLeast engine.Rating
}

func (c Caller) act() store.Act {
	return store.Act{ID: c.Act, User: c.User, Name: c.Called, Guild: c.Guild, At: c.At, Page: c.page}
}

// home is the channel that a post is filed under. Direct messages go under
// the person's own ID, so that forgetting them finds those from anywhere.
func (c Caller) home() game.ChannelID {
	if c.Guild == 0 {
		return game.ChannelID(c.User)
	}
	return c.Channel
}

func (c Caller) tell(news Wait) {
	if c.Waiting != nil {
		c.Waiting(news)
	}
}

// Config is what the services are built from.
type Config struct {
	DB        *store.Store
	Scheduler *daily.Scheduler
	Now       func() time.Time
	Log       *slog.Logger
	Fetcher   Fetcher
	// Glance is how long a job may compute before it must queue.
	Glance time.Duration
	// ThinkTime is the limit of a rating or a hint, and SearchTime that of a search for a puzzle.
	ThinkTime, SearchTime time.Duration
}

// Services is all that a person can do.
type Services struct {
	Games     *Games
	Lessons   *Lessons
	Reviews   *Reviews
	Ratings   *Ratings
	Files     *Files
	Texts     *Texts
	Posts     *Posts
	People    *People
	Standings *Standings
	Servers   *Servers
	Sessions  *Sessions
	Courses   *Courses
	Parties   *Parties
	Duels     *Duels

	queues []*work.Queue
}

// mostLiveDailies is above the number of all kinds and levels over the days that are live.
const mostLiveDailies = 512

// New returns services whose slow work is cut short when running ends.
func New(running context.Context, c Config) *Services {
	s, boards := &Services{}, &live{}
	c.DB.Watch(func(act store.Act) {
		boards.changed(act.User, act.Page)
		for _, other := range act.Others {
			boards.changed(other, "")
		}
	})
	cores := work.NewCores(spareCores())
	// Each kind of slow work has its own queue, so that a hint never waits for a rating.
	queue := func(timeout time.Duration, jobs int) *work.Queue {
		s.queues = append(s.queues, work.NewQueue(running, cores, work.Limits{Glance: c.Glance, Timeout: timeout, Jobs: jobs}))
		return s.queues[len(s.queues)-1]
	}
	s.People = &People{db: c.DB, scheduler: c.Scheduler, allowances: work.NewAllowances(), requests: map[game.UserID]map[*request]bool{}}
	s.Sessions = newSessions(c.DB, s.People, boards)
	s.People.sessions = s.Sessions
	s.Posts = &Posts{db: c.DB, scheduler: c.Scheduler, searches: queue(c.SearchTime, 10), people: s.People, now: c.Now}
	fingerprints, _ := lru.New[engine.Grid, engine.Grid](mostLiveDailies) // only a size below 1 fails
	door := &door{db: c.DB, solutions: newSolutions(queue(min(c.ThinkTime, longestSolve), 10)), fingerprints: fingerprints}
	// Everyone presses Play in the same minute, and a copy is quick to deal but for the hardest dailies.
	s.Games = &Games{db: c.DB, door: door, posts: s.Posts, deals: queue(time.Minute, 200), people: s.People, now: c.Now}
	s.Parties = &Parties{games: s.Games}
	s.Duels = &Duels{games: s.Games, log: c.Log}
	s.Lessons = &Lessons{
		db: c.DB, door: door, games: s.Games, posts: s.Posts, queue: queue(c.ThinkTime, 10), people: s.People,
		recent: newCache[question, taught](), spoilers: newCache[spoiler, bool](),
	}
	s.Reviews = newReviews(s.Games, s.Lessons, queue(c.ThinkTime, 30))
	s.Ratings = &Ratings{db: c.DB, door: door, games: s.Games, queue: queue(c.ThinkTime, 10), log: c.Log}
	readings, _ := lru.New[ReadingID, Reading](mostReadings) // only a size below 1 fails
	s.Files = &Files{queue: queue(30*time.Second, 30), recent: readings}
	s.Texts = &Texts{fetcher: c.Fetcher, queue: queue(c.ThinkTime, 30)}
	s.Games.texts = s.Texts
	s.Standings = &Standings{db: c.DB, posts: s.Posts, games: s.Games}
	s.Servers = &Servers{db: c.DB, scheduler: c.Scheduler}
	s.Courses = newCourses(c, s)
	return s
}

// SlowJobs counts the jobs that are queued or running.
func (s *Services) SlowJobs() (jobs int) {
	for _, queue := range s.queues {
		jobs += queue.Len()
	}
	return jobs
}

// spareCores leaves one free for moves.
func spareCores() int { return max(1, runtime.GOMAXPROCS(0)-1) }

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](32) // only a size below 1 fails
	return cache
}
