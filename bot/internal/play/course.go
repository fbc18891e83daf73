package play

import (
	"context"
	"log/slog"
	"math/rand/v2"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/drill"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/store"
)

// ErrNoneInTime says that no position for a drill, or no puzzle to fit a player, was found in time.
const ErrNoneInTime Refusal = "none-in-time"

// mostPositions is how many drills can be under way before a tap has to make its position again.
const mostPositions = 256

// Courses keeps each player's skills, and gives them drills and puzzles to suit.
type Courses struct {
	db        *store.Store
	games     *Games
	people    *People
	reviews   *Reviews
	log       *slog.Logger
	positions *lru.Cache[DrillPlace, *drill.Position]
}

func newCourses(c Config, s *Services) *Courses {
	positions, _ := lru.New[DrillPlace, *drill.Position](mostPositions) // only a size below 1 fails
	return &Courses{db: c.DB, games: s.Games, people: s.People, reviews: s.Reviews, log: c.Log, positions: positions}
}

// Course returns where anyone stands, with their latest games counted.
func (s *Courses) Course(ctx context.Context, c Caller, whose game.UserID) (coach.Course, error) {
	s.catchUp(ctx, whose)
	return s.stored(ctx, c, whose)
}

func (s *Courses) stored(ctx context.Context, c Caller, whose game.UserID) (coach.Course, error) {
	skills, err := s.db.Skills(ctx, whose)
	return skills.Course(c.At), err
}

// OpenFitting deals a private puzzle that needs what the caller knows, and the one lesson that it returns.
func (s *Courses) OpenFitting(ctx context.Context, c Caller) (t Table, learning coach.Lesson, err error) {
	t, err = attend(ctx, s.people, c, func(ctx context.Context) (Table, error) {
		course, err := s.Course(ctx, c, c.User)
		if err != nil {
			return Table{}, err
		}
		learning = course.Learning()
		seed := rand.Uint64()
		made, err := search(ctx, s, c, func(limited context.Context) (generator.Rated, error) { return course.Fit(limited, seed) })
		if err != nil {
			return Table{}, err
		}
		return s.games.addDealt(ctx, c, game.Puzzle{Puzzle: made.Puzzle, Rating: made.Rating.ER})
	})
	return t, learning, err
}

// OpenFresh deals a private puzzle of a level and a kind.
func (s *Games) OpenFresh(ctx context.Context, c Caller, asked generator.Request) (Table, error) {
	return attend(ctx, s.people, c, func(ctx context.Context) (Table, error) {
		p, err := s.posts.fresh(ctx, c, asked)
		if err != nil {
			return Table{}, err
		}
		return s.addDealt(ctx, c, p)
	})
}

// addDealt reads the clock now, so the time that the search took is not the player's.
func (s *Games) addDealt(ctx context.Context, c Caller, p game.Puzzle) (Table, error) {
	return s.add(ctx, c, game.NewOwn(c.User, game.Pasted, p, game.Position{}, s.now()))
}
