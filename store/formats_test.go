package store

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

var writeCounts = flag.Bool("write-counts", false, "record the row counts of the current format's database in testdata/databases")

// The databases come from TestPlayingFillsADatabase in the bot package, and never change once released.
// A release adds its format to this list.
func TestEveryFormatOpensWhole(t *testing.T) {
	current, err := currentFormat()
	check(t, err)
	for _, format := range []int64{1, 2, 3, 6, current} {
		name := fmt.Sprintf("../testdata/databases/%03d", format)
		t.Run(filepath.Base(name), func(t *testing.T) {
			content, err := os.ReadFile(name + ".db")
			check(t, err)
			path := filepath.Join(t.TempDir(), "old.db")
			check(t, os.WriteFile(path, content, ownerOnly))
			s := openAt(t, path)
			wantSound(t, s)
			if diff := cmp.Diff(schemaOf(t, openTemporary(t)), schemaOf(t, s)); diff != "" {
				t.Fatalf("the schema is not a new database's, so a migration was edited:\n%s", diff)
			}
			wantCounts(t, s, name+".json", *writeCounts && format == current)
			wantThePlay(t, s)
		})
	}
}

func column[T any](t *testing.T, s *Store, query string) []T {
	t.Helper()
	values, err := fetch(t.Context(), s, func(t tx) ([]T, error) { return collect(t, scanOne[T], query) })
	check(t, err)
	return values
}

// schemaOf leaves out comments and spacing.
func schemaOf(t *testing.T, s *Store) (schema []string) {
	for _, statement := range column[string](t, s, `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`) {
		var words []string
		for line := range strings.Lines(statement) {
			code, _, _ := strings.Cut(line, "--")
			words = append(words, strings.Fields(code)...)
		}
		schema = append(schema, strings.Join(words, " "))
	}
	return schema
}

// emptyAtRest are the tables that list long jobs under way.
var emptyAtRest = []string{"unsplit_scores", "purges", "forgettings"}

func wantCounts(t *testing.T, s *Store, path string, record bool) {
	got := map[string]int{}
	for _, table := range column[string](t, s, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`) {
		got[table] = column[int](t, s, `SELECT count(*) FROM `+table)[0]
	}
	if record {
		text, err := json.MarshalIndent(got, "", "  ")
		check(t, err)
		check(t, os.WriteFile(path, append(text, '\n'), 0o644))
	}
	text, err := os.ReadFile(path)
	check(t, err)
	var want map[string]int
	check(t, json.Unmarshal(text, &want))
	for table, rows := range want {
		if got[table] != rows || rows == 0 && !slices.Contains(emptyAtRest, table) {
			t.Errorf("%s has %d rows, and had %d", table, got[table], rows)
		}
	}
}

func wantThePlay(t *testing.T, s *Store) {
	ctx := t.Context()
	server := column[game.GuildID](t, s, `SELECT guild_id FROM streaks ORDER BY last_day DESC`)[0]
	winner := column[game.UserID](t, s, `SELECT user_id FROM streaks ORDER BY last_day DESC`)[0]
	learner := column[game.UserID](t, s, `SELECT user_id FROM hints`)[0]

	track := firstTrack(t, s, server)
	daily, err := s.LatestOnTrack(ctx, server, 0)
	check(t, err)
	times, err := s.Fastest(ctx, daily.ID, winner, 0)
	check(t, err)
	points, err := s.TopScorers(ctx, server, game.AllTime, daily.Day, winner, 0)
	check(t, err)
	stats, err := s.Stats(ctx, winner, server)
	check(t, err)
	open, err := s.Game(ctx, learner, column[game.ID](t, s, fmt.Sprint(`SELECT id FROM games WHERE kind = 1 AND user_id = `, int64(learner)))[0])
	check(t, err)
	rated, err := s.Profile(ctx, open.Board.ID(), column[int](t, s, `SELECT version FROM ratings`)[0])
	check(t, err)
	waiting, err := s.Deliveries(ctx, daily.PostedAt.Add(time.Hour), 10)
	check(t, err)

	for what, values := range map[string][2]any{
		"the daily's time":  {daily.PostedAt, time.Date(2027, time.January, 4, 8, 0, 0, 0, time.UTC)},
		"the last day":      {track.LastDay, daily.Day},
		"the daily's level": {daily.Puzzle.Rating.Level(), engine.Easy},
		"the solvers":       {times.Players, 1},
		"the winner's line": {[]any{times.Own.Place, points.Own.Points}, []any{1, 20}},
		"the streak":        {stats.Streak, 1},
		"the record":        {stats.Levels, []game.LevelStats{{Level: engine.Easy, Solves: 1, Best: 3 * time.Minute, Median: 3 * time.Minute}}},
		"the open move":     {open.Board.Grid()[1], engine.Digit(5)},
		"the rating":        {rated.Rating, engine.Rating(32)},
		"the outbox":        {len(waiting), 1},
	} {
		if !cmp.Equal(values[0], values[1]) {
			t.Errorf("%s: got %v, want %v", what, values[0], values[1])
		}
	}
}
