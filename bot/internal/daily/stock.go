package daily

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/logic"
	"github.com/sudokubot/sudokubot/store"
)

const (
	stockPerLevel = 8
	// keptForDailies is how many of a level players cannot take.
	keptForDailies = 1
	// The refill rests for shortestRest and restFactor times as long as it worked.
	shortestRest = time.Second
	restFactor   = 3
	// longestSearch is when a search that nobody waits for starts again from another seed.
	longestSearch = time.Minute
	// drawsPerRepeat is how often each known puzzle turns up, on average, before a search
	// concludes that there are no others. An unseen one escapes it less than once in 1,000 times.
	drawsPerRepeat = 12
)

// ErrHadThemAll says that a search found only puzzles that the place has had.
var ErrHadThemAll = errors.New("every such puzzle has been served here")

// Place is a server, or a direct-message channel if Guild is 0.
type Place struct {
	Guild   game.GuildID
	Channel game.ChannelID
}

// Stock hands out puzzles, never the same one to a place twice, in disguise or not.
type Stock struct {
	db    *store.Store
	log   *slog.Logger
	taken signal

	// Tests replace these.
	generate func(context.Context, uint64, generator.Request) (generator.Rated, error)
	rest     func(context.Context, time.Duration) bool
}

func newStock(db *store.Store, log *slog.Logger) *Stock {
	return &Stock{db: db, log: log, taken: make(signal, 1), generate: generateEvenly, rest: work.Sleep}
}

// claim records a puzzle's use, or returns store.ErrRepeat.
type claim func(game.Puzzle) error

func (s *Stock) serving(ctx context.Context, to Place) claim {
	// A puzzle that was found in time is not lost to the search's deadline.
	ctx = context.WithoutCancel(ctx)
	return func(p game.Puzzle) error { return s.db.MarkServed(ctx, to.Guild, to.Channel, p.Puzzle) }
}

// Take returns a ready puzzle, or store.ErrNotFound. Only bare classic levels are stocked, as a variant is quick to make.
func (s *Stock) Take(ctx context.Context, to Place, asked generator.Request) (game.Puzzle, error) {
	return s.take(ctx, asked, keptForDailies, s.serving(ctx, to))
}

// Search makes a puzzle now. If it finds none, the error is ErrHadThemAll or a *generator.Error.
func (s *Stock) Search(ctx context.Context, to Place, asked generator.Request) (game.Puzzle, error) {
	return s.search(ctx, asked, s.serving(ctx, to))
}

// fixDaily gives an edition its puzzle, if it has none.
func (s *Stock) fixDaily(ctx context.Context, e edition) error {
	if fixed, err := s.db.HasEdition(ctx, e.day, e.variety, e.level, e.number); fixed || err != nil {
		return err
	}
	fix := func(p game.Puzzle) error { return s.db.FixEdition(ctx, e.day, e.number, p) }
	asked := generator.Request{Kind: e.variety.Kind(), Level: e.level}
	_, err := s.take(ctx, asked, 0, fix)
	if errors.Is(err, store.ErrNotFound) {
		err = s.searchLevel(ctx, asked, fix)
	}
	return err
}

func (s *Stock) take(ctx context.Context, asked generator.Request, leave int, use claim) (game.Puzzle, error) {
	if asked != (generator.Request{Level: asked.Level}) {
		return game.Puzzle{}, store.ErrNotFound
	}
	for {
		p, err := s.db.TakeStock(ctx, asked.Level, logic.Version, leave)
		if err != nil {
			return p, err
		}
		s.taken.send()
		if err := use(p); !errors.Is(err, store.ErrRepeat) {
			return p, err
		}
	}
}

func (s *Stock) searchLevel(ctx context.Context, asked generator.Request, use claim) error {
	ctx, cancel := context.WithTimeout(ctx, longestSearch)
	defer cancel()
	_, err := s.search(ctx, asked, use)
	return err
}

// search tries seed after seed, since rare puzzles are disguises of the generator's few embedded ones.
func (s *Stock) search(ctx context.Context, asked generator.Request, use claim) (game.Puzzle, error) {
	repeats := map[engine.Grid]bool{}
	for draws := 0; draws == 0 || draws < drawsPerRepeat*len(repeats); draws++ {
		// A seed derived from the date would let players work ahead.
		rated, err := s.generate(ctx, rand.Uint64(), asked)
		if errors.Is(err, context.DeadlineExceeded) && draws > 0 {
			break
		} else if err != nil {
			return game.Puzzle{}, err
		}
		p := game.Puzzle{Puzzle: rated.Puzzle, Rating: rated.Rating.ER}
		if !p.Rules.Classic() {
			p.Graded = rated.Level()
		}
		if err := use(p); !errors.Is(err, store.ErrRepeat) {
			return p, err
		}
		if p.Rules.Classic() {
			repeats[p.Canonical()] = true
		} else {
			repeats[p.Solution] = true
		}
	}
	return game.Puzzle{}, ErrHadThemAll
}

// refill keeps every level full until ctx ends. Go has no priorities, so it makes room by resting.
func (s *Stock) refill(ctx context.Context) {
	for worked := time.Duration(0); s.rest(ctx, shortestRest+restFactor*worked); {
		began, full := time.Now(), false
		succeeded := attempt(ctx, s.log, "refilling the stock", func() (err error) {
			full, err = s.addOne(ctx)
			return err
		})
		if worked = time.Since(began); !succeeded {
			worked = max(worked, firstRetry)
		}
		if full {
			select {
			case <-ctx.Done():
			case <-s.taken:
			}
		}
	}
}

// addOne adds to the level that has fewest, and among equals to the easiest.
func (s *Stock) addOne(ctx context.Context) (full bool, err error) {
	counts, err := s.db.PruneStock(ctx, logic.Version)
	if err != nil {
		return false, err
	}
	level := slices.MinFunc(generator.Levels(), func(a, b engine.Level) int { return counts[a] - counts[b] })
	if counts[level] >= stockPerLevel {
		return true, nil
	}
	return false, s.searchLevel(ctx, generator.Request{Level: level}, func(p game.Puzzle) error { return s.db.AddStock(ctx, p, logic.Version) })
}
