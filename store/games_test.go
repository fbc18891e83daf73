package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

var acts atomic.Int64

func actOn(p game.Post, user game.UserID, after time.Duration) Act {
	return Act{ID: game.ActID(acts.Add(1)), User: user, Guild: p.Guild, At: p.PostedAt.Add(after)}
}

func unshuffled(track *game.Track) { track.Shuffle = false }

func solve(t *testing.T, s *Store, p game.Post, user game.UserID, after time.Duration) game.Game {
	t.Helper()
	g, _, err := s.Submit(t.Context(), actOn(p, user, after), p, p.Puzzle.Solution)
	check(t, err)
	return g
}

func TestAGameComesBackWholeAndOnlyToItsOwner(t *testing.T) {
	s := openTemporary(t)
	daily := post(t, s, monday, setUp(t, s, 1, at(monday, 8), defaults))
	want, err := s.Enter(t.Context(), actOn(daily, 7, 0), daily, func(g *game.Game) {
		g.Open(puzzle(1).Puzzle, at(monday, 10))
		check(t, g.Board.Play(board.Move{Cell: 80, Digit: 1}, board.Move{Kind: board.Mark, Cell: 79, Digit: 9}))
		g.Check()
		g.Typed = "'; DROP TABLE games"
	})
	check(t, err)
	got := lastGame(t, s, 7)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if _, err := s.Change(t.Context(), actOn(daily, 8, 0), want.ID, nil); !errors.Is(err, ErrNotFound) {
		t.Errorf("another player got %v", err)
	}
}

func TestRacingAndRepeatedActsCountOnce(t *testing.T) {
	s := openTemporary(t)
	daily := post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled))
	unfinished := daily.Puzzle.Solution
	unfinished[engine.AllCells().AndNot(daily.Puzzle.Givens.Filled()).First()] = engine.Blank
	for _, answer := range []engine.Grid{unfinished, daily.Puzzle.Solution} {
		var players sync.WaitGroup
		for range 4 {
			act := actOn(daily, 7, time.Minute)
			for range 2 {
				players.Go(func() {
					if _, _, err := s.Submit(t.Context(), act, daily, answer); err != nil {
						t.Error(err)
					}
				})
			}
		}
		players.Wait()
	}
	var all, right int
	check(t, s.reader.QueryRow("SELECT count(*), sum(correct) FROM submissions").Scan(&all, &right))
	board, err := s.TopScorers(t.Context(), 1, game.AllTime, monday, 7, 0)
	check(t, err)
	stats, err := s.Stats(t.Context(), 7, 1)
	check(t, err)
	if got := fmt.Sprint(all, right, board.Own.Points, board.Own.Solves, stats.Levels); got != "8 4 20 1 [{ easy 1 2m0s 2m0s {0s 0s}}]" {
		t.Errorf("got %s", got)
	}

	act, draft := actOn(daily, 7, time.Hour), game.NewOwn(7, game.Draft, game.Puzzle{}, game.Position{}, at(monday, 10))
	first, err := s.AddGame(t.Context(), act, draft)
	check(t, err)
	if again, err := s.AddGame(t.Context(), act, draft); again.ID != first.ID || err != nil {
		t.Errorf("one act made games %d and %d: %v", first.ID, again.ID, err)
	}
}

func TestTiesRunAcrossPages(t *testing.T) {
	s := openTemporary(t)
	daily := post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled))
	for i, minutes := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 10} {
		solve(t, s, daily, game.UserID(i+1), time.Duration(minutes)*time.Minute)
	}
	places := func(board game.Leaderboard, err error) (text string) {
		check(t, err)
		for _, line := range board.Lines {
			text += fmt.Sprintf("%d:%d ", line.User, line.Place)
		}
		return fmt.Sprint(text, "own ", board.Own.Place, " of ", board.Players)
	}
	if got, want := places(s.Fastest(t.Context(), daily.ID, 10, 99)), "12:9 13:12 1:0 own 9 of 13"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := places(s.TopScorers(t.Context(), 1, game.Week, monday, 4, 1)), "12:9 13:12 1:13 own 3 of 13"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestForgettingLeavesNoRowOfThePlayer(t *testing.T) {
	s := openTemporary(t)
	daily := post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled))
	tables, err := fetch(t.Context(), s, func(t tx) ([]string, error) {
		return collect(t, scanOne[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND (sql LIKE '%user_id%' OR sql LIKE '%game_id%')`)
	})
	check(t, err)
	rows := func() (counts []int) {
		for _, table := range tables {
			counts = append(counts, 0)
			check(t, s.reader.QueryRow(`SELECT count(*) FROM `+table).Scan(&counts[len(counts)-1]))
		}
		return counts
	}
	var before [][]int
	for _, user := range []game.UserID{8, 7} {
		g := solve(t, s, daily, user, time.Hour)
		_, _, err := s.TakeHint(t.Context(), actOn(daily, user, 0), game.Hint{Game: g.ID, Grade: 1})
		check(t, err)
		check(t, s.RememberName(t.Context(), daily.Guild, user, "Ann"))
		check(t, s.AddSession(t.Context(), fmt.Sprint(user), Session{User: user}))
		check(t, s.SetReminder(t.Context(), game.Reminder{User: user, Guild: daily.Guild, Occasion: game.OnPost}))
		check(t, s.SetWearing(t.Context(), game.Wearer{Guild: daily.Guild, User: user, Role: 1}, true))
		_, err = s.AddParty(t.Context(), actOn(daily, user, 0), game.NewTogether(user, "Ann", daily.Guild, 1, daily.Puzzle, game.Position{}, at(monday, 9)))
		check(t, err)
		s.mustExec(t, `INSERT INTO skills VALUES (?, 'scanning', 1, 0, NULL, 0, '[]')`, user)
		s.mustExec(t, `INSERT INTO drills VALUES (?, 'scanning', 1, 0, 0, 0, 0, 0, 0, 0, 0)`, user)
		before = append(before, rows())
	}
	check(t, s.Forget(t.Context(), 7, at(monday, 12)))
	for i, count := range rows() {
		if count != before[0][i] || count == before[1][i] {
			t.Errorf("%s had %d rows, then %d, and now %d", tables[i], before[0][i], before[1][i], count)
		}
	}
}

func TestAServersRowsCanGoWithoutTheGames(t *testing.T) {
	s := openTemporary(t)
	g := solve(t, s, post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled)), 7, time.Hour)
	_, err := s.writer.Exec(`DELETE FROM posts WHERE guild_id = 1; DELETE FROM guilds WHERE id = 1`)
	check(t, err)
	var left int
	check(t, s.reader.QueryRow(`SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM scores) + (SELECT count(*) FROM streaks)`).Scan(&left))
	if outcome, err := s.Outcome(t.Context(), g, 0); err != nil || left > 0 || outcome.Result.Time != time.Hour {
		t.Errorf("%d rows are left, and the outcome is %+v, %v", left, outcome, err)
	}
}

func TestLeaderboardsAndStatisticsNeitherScanNorSort(t *testing.T) {
	s := openTemporary(t)
	for _, query := range []string{byTime(1).pageQuery(), byPoints(1, game.Week, monday).pageQuery(), latestSolves, latestTimes, latestHints} {
		plan, err := fetch(t.Context(), s, func(t tx) ([]string, error) {
			return collect(t, func(row scanner) (detail string, err error) {
				err = row.Scan(new(int), new(int), new(int), &detail)
				return detail, err
			}, "EXPLAIN QUERY PLAN "+query, make([]any, strings.Count(query, "?"))...)
		})
		plan = slices.DeleteFunc(plan, func(step string) bool { return strings.HasPrefix(step, "CORRELATED SCALAR SUBQUERY") })
		if check(t, err); strings.Count(strings.Join(plan, "\n"), "SEARCH") != max(1, len(plan)) {
			t.Errorf("%s has the plan %q", query, plan)
		}
	}
}
