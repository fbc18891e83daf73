package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"modernc.org/sqlite"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	crowd = 1500
	// mostRows is the most that one commit may change. Triggers change two more for each score.
	mostRows = 4 * rowsAtOnce
)

func (s *Store) mustExec(t *testing.T, query string, args ...any) {
	t.Helper()
	check(t, s.write(t.Context(), func(t tx) error { return t.exec(query, args...) }))
}

func (s *Store) onWriter(t *testing.T, use func(connection any)) {
	t.Helper()
	connection, err := s.writer.Conn(t.Context())
	check(t, err)
	check(t, errors.Join(connection.Raw(func(raw any) error {
		use(raw)
		return nil
	}), connection.Close()))
}

// wantSmallCommits fails the test if any later commit changes more than mostRows.
func wantSmallCommits(t *testing.T, s *Store) {
	var rows, most atomic.Int64
	s.onWriter(t, func(connection any) {
		hooks := connection.(sqlite.HookRegisterer)
		hooks.RegisterPreUpdateHook(func(sqlite.SQLitePreUpdateData) { rows.Add(1) })
		hooks.RegisterCommitHook(func() int32 {
			most.Store(max(most.Load(), rows.Swap(0)))
			return 0
		})
	})
	t.Cleanup(func() {
		if most.Load() == 0 || most.Load() > mostRows {
			t.Errorf("the largest commit changed %d rows, want 1 to %d", most.Load(), mostRows)
		}
	})
}

// upTo counts from 1 to the first parameter.
const upTo = `WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?1) `

// addGames stores copies of a solved game, with the owner and the puzzle that two expressions give.
func addGames(t *testing.T, s *Store, count int, like game.ID, user, puzzle string) {
	s.mustExec(t, upTo+`INSERT INTO games (user_id, puzzle_id, kind, title, day, rating, givens, solution, work, ended_at, used_at, racing, ending, hints, checks, wrong, penalty)
		SELECT `+user+`, `+puzzle+`, kind, title, day, rating, givens, n, work, ended_at, used_at, racing, ending, 0, 0, 0, 0 FROM counted, games WHERE id = ?2`, count, like)
}

// crowdedServer has a daily that players 1 to crowd have solved.
func crowdedServer(t *testing.T, s *Store) (daily game.Post, points map[game.UserID]int) {
	daily = post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled))
	addGames(t, s, crowd-1, solve(t, s, daily, 1, time.Hour).ID, `n + 1`, `puzzle_id`)
	s.mustExec(t, `INSERT INTO results (post_id, user_id, game_id, status, seconds, points)
		SELECT ?, user_id, id, 0, 4000 + user_id, 10 + user_id % 50 FROM games WHERE user_id > 1`, daily.ID)
	s.mustExec(t, `INSERT INTO scores SELECT guild_id, period, first_day, results.user_id, results.points, 1, 60 FROM scores, results WHERE results.user_id > 1`)
	s.mustExec(t, `INSERT INTO streaks SELECT 1, user_id, 1, 1, day FROM games WHERE user_id > 1`)
	s.mustExec(t, `INSERT INTO names SELECT 1, user_id, 'Player' FROM games`)
	s.mustExec(t, `INSERT INTO served_forms SELECT user_id, 1 FROM games`)
	return daily, everyonesPoints(t, func(page int) (game.Leaderboard, error) {
		return s.TopScorers(t.Context(), 1, game.AllTime, monday, 1, page)
	})
}

func everyonesPoints(t *testing.T, read func(page int) (game.Leaderboard, error)) map[game.UserID]int {
	points := map[game.UserID]int{}
	for page, pages := 0, 1; page < pages; page++ {
		board, err := read(page)
		check(t, err)
		pages = board.Pages()
		for _, line := range board.Lines {
			points[line.User] = line.Points
		}
	}
	return points
}

// reopen stands for a kill between two steps.
func reopen(t *testing.T, s *Store) *Store {
	path := filepath.Join(t.TempDir(), "reopened.db")
	check(t, s.Backup(t.Context(), path))
	return openAt(t, path)
}

func (s *Store) stopJobs() {
	s.stop()
	s.running.Wait()
}

func TestAPurgeTakesSmallStepsAndShowsNoHalfOfARanking(t *testing.T) {
	for _, interruption := range []string{"none", "a kill", "a return", "a return and a set-up"} {
		t.Run(interruption, func(t *testing.T) {
			s, ctx, now := openTemporary(t), t.Context(), at(monday+40, 0)
			daily, _ := crowdedServer(t, s)
			wantSmallCommits(t, s)
			sight := func(removed bool) {
				_, err := s.RecordSightings(ctx, now, map[game.GuildID]Sighting{1: {Removed: removed}})
				check(t, err)
			}
			sight(true)
			check(t, s.DeleteDeparted(ctx, now))
			if begun := column[int](t, s, `SELECT count(*) FROM purges`)[0]; begun != 1 {
				t.Fatal("the purge is not midway")
			}
			wantLeft := 0
			switch interruption {
			case "a kill":
				s = reopen(t, s)
			case "a return":
				sight(false)
				_, err := s.AddPost(ctx, game.Post{Guild: 1, Puzzle: puzzle(1), PostedAt: now})
				check(t, err)
				wantLeft = 1
			case "a return and a set-up":
				sight(false)
				_, _, err := s.SetUpTrack(ctx, 1, "", now, defaults)
				check(t, err)
				wantLeft = 2
			}
			for purging := error(nil); !errors.Is(purging, ErrNotFound); purging = s.DeleteDeparted(ctx, now) {
				points, err := s.TopScorers(ctx, 1, game.Week, monday, 1, 0)
				times, timesErr := s.Fastest(ctx, daily.ID, 1, 0)
				if check(t, errors.Join(purging, err, timesErr)); points.Players+times.Players > 0 {
					t.Fatalf("midway, %d have points and %d a time", points.Players, times.Players)
				}
			}
			left := 0
			for _, table := range []string{"guilds", "tracks", "posts", "results", "scores", "score_bands", "streaks", "names", "served_forms", "departures", "purges"} {
				left += column[int](t, s, `SELECT count(*) FROM `+table)[0]
			}
			if games := column[int](t, s, `SELECT count(*) FROM games`)[0]; left != wantLeft || games != crowd {
				t.Errorf("%d of the server's rows are left, want %d; and %d games", left, wantLeft, games)
			}
			wantSound(t, s)
		})
	}
}

func TestASecondTrackTakesSmallStepsAndEveryRankingStaysRight(t *testing.T) {
	for _, killed := range []bool{false, true} {
		t.Run(fmt.Sprint("killed: ", killed), func(t *testing.T) {
			s, ctx := openTemporary(t), t.Context()
			daily, first := crowdedServer(t, s)
			s.stopJobs()
			wantSmallCommits(t, s)
			track, _, err := s.SetUpTrack(ctx, 1, "Second", at(monday, 10), defaults)
			check(t, errors.Join(err, stepOnce(ctx, s, anyUnsplit, splitSome)))

			// These are behind the copying, ahead of it, and new to the server.
			second := map[game.UserID]int{2: 7, crowd - 2: 7, crowd + 1: 7}
			for user, points := range second {
				check(t, s.write(ctx, func(t tx) error {
					return errors.Join(addToScores(t, game.Post{Guild: 1, Day: monday, Track: track.ID}, user, game.Result{Points: points}, 1),
						addToScores(t, daily, user+1, game.Result{Points: 5}, 1))
				}))
				first[user+1] += 5
			}
			for _, user := range []game.UserID{9, crowd - 9, crowd - 2} {
				_, err := s.Void(ctx, daily, user)
				check(t, err)
				delete(first, user)
			}
			if killed {
				s = reopen(t, s)
				<-s.finishing.ask()
				if left := column[int](t, s, `SELECT count(*) FROM unsplit_scores`)[0]; left > 0 {
					t.Errorf("%d rankings were not taken up again", left)
				}
			}
			for _, period := range []game.Period{game.Week, game.Month, game.AllTime} {
				for id, want := range []map[game.UserID]int{first, second} {
					if diff := cmp.Diff(want, everyonesPoints(t, func(page int) (game.Leaderboard, error) {
						return s.TopScorersOnTrack(ctx, game.Track{Guild: 1, ID: game.TrackID(id)}, period, monday, 1, page)
					})); diff != "" {
						t.Errorf("%s on track %d: %s", period, id, diff)
					}
				}
			}
		})
	}
}

func TestPruningAndLongListsOfServersTakeSmallSteps(t *testing.T) {
	s, now := openTemporary(t), at(monday+100, 0)
	kept := solve(t, s, post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled)), 7, time.Hour)
	addGames(t, s, 300, kept.ID, `n`, `NULL`)
	s.mustExec(t, `UPDATE games SET ending = 0 WHERE id != ?`, kept.ID)
	s.mustExec(t, upTo+`INSERT INTO submissions (game_id, grid, correct, submitted_at) SELECT ?2 + 1, '', 0, 0 FROM counted`, crowd, kept.ID)
	wantSmallCommits(t, s)
	check(t, s.Prune(t.Context(), now))
	if left := column[game.ID](t, s, `SELECT id FROM games UNION ALL SELECT game_id FROM submissions`); !cmp.Equal(left, []game.ID{kept.ID, kept.ID}) {
		t.Errorf("%d games and submissions are left", len(left))
	}

	var guilds []game.GuildID
	present := map[game.GuildID]Sighting{}
	for id := range game.GuildID(crowd) {
		guilds, present[id] = append(guilds, id), Sighting{}
	}
	check(t, s.MarkMissing(t.Context(), now, guilds))
	missing := column[int](t, s, `SELECT count(*) FROM departures`)[0]
	news, err := s.RecordSightings(t.Context(), now, present)
	if still := column[int](t, s, `SELECT count(*) FROM departures`)[0]; err != nil || !news || missing != crowd || still > 0 {
		t.Errorf("%d were missing, and then %d: %v, %v", missing, still, news, err)
	}
}

// veteran gives player 7 a history, and returns a daily that they have solved.
func veteran(t *testing.T, s *Store, size int) game.Post {
	daily := post(t, s, monday, setUp(t, s, 1, at(monday, 8), unshuffled))
	solved := solve(t, s, daily, 7, time.Hour)
	addGames(t, s, size, solved.ID, `7`, `NULL`)
	s.mustExec(t, upTo+`INSERT INTO submissions (game_id, grid, correct, submitted_at) SELECT ?2, '', 0, 0 FROM counted`, size, solved.ID)
	s.mustExec(t, upTo+`INSERT INTO hints (user_id, game_id, hash, givens, entries, marks, technique, grade) SELECT 7, 0, n, '', '', '', '', 1 FROM counted`, size)
	s.mustExec(t, upTo+`INSERT INTO times (user_id, level, seconds) SELECT 7, 1, n FROM counted`, size)
	s.mustExec(t, upTo+`INSERT INTO scores SELECT 1, ?2, n, 7, 10, 1, 60 FROM counted`, size, game.Week)
	s.mustExec(t, upTo+`INSERT INTO posts (guild_id, channel_id, puzzle_id, posted_at, race) SELECT n % 2, 7, id, 1, n FROM counted, puzzles`, size)
	s.mustExec(t, `INSERT INTO member_puzzles (guild_id, post_id, puzzle_id, form, fingerprint, title, setter_id, setter_name, sender_id)
		SELECT 1, id, puzzle_id, id, id, 'Mine', 7, 'Ann', 7 FROM posts WHERE guild_id = 1 AND day IS NULL`)
	return daily
}

func TestForgettingTakesSmallStepsAndOutlastsAKill(t *testing.T) {
	for _, killed := range []bool{false, true} {
		t.Run(fmt.Sprint("killed: ", killed), func(t *testing.T) {
			s, now := openTemporary(t), at(monday, 12)
			daily := veteran(t, s, mostRows+1)
			s.stopJobs()
			wantSmallCommits(t, s)
			if killed {
				ctx, kill := context.WithCancel(t.Context())
				if err := s.Forget(InTurn(ctx, func() func() { return kill }), 7, now); !errors.Is(err, context.Canceled) {
					t.Fatalf("after one step, got %v", err)
				}
				s = reopen(t, s)
				<-s.finishing.ask()
			} else {
				check(t, s.Forget(t.Context(), 7, now))
			}
			for _, rows := range []string{"games", "results", "submissions", "hints", "times", "scores", "forgettings", "posts WHERE guild_id = 0", "member_puzzles WHERE setter_id + sender_id > 0"} {
				if left := column[int](t, s, `SELECT count(*) FROM `+rows)[0]; left > 0 {
					t.Errorf("%d are left in %s", left, rows)
				}
			}
			if kind, err := fetch(t.Context(), s, func(t tx) (game.Trace, error) { return tracedAs(t, 7, daily.Puzzle) }); err != nil || kind != game.HadTheirGo {
				t.Errorf("the daily has the trace %d, %v", kind, err)
			}
		})
	}
}

func TestNoWriteReadsThroughAHistory(t *testing.T) {
	// pages counts how often each kind of write looks at a page.
	pages := func(size int) map[string]int {
		s, ctx, now := openTemporary(t), t.Context(), at(monday+1, 12)
		veteran(t, s, size)
		next := post(t, s, monday+1, setUp(t, s, 1, at(monday+1, 8), unshuffled))
		s.stopJobs()
		looks := func() (sum int) {
			s.onWriter(t, func(connection any) {
				for _, counter := range []sqlite.DBStatusOp{sqlite.DBStatusCacheHit, sqlite.DBStatusCacheMiss} {
					count, _, err := connection.(sqlite.DBStatus).Status(counter, true)
					check(t, err)
					sum += count
				}
			})
			return sum
		}
		counts := map[string]int{}
		looks()
		count := func(what string) func(any, error) {
			return func(_ any, err error) {
				check(t, err)
				counts[what] = looks()
			}
		}
		count("a solve")(solve(t, s, next, 7, time.Hour), nil)
		count("a lost answer")(nil, s.Settle(ctx, actOn(next, 7, time.Hour), false))
		count("a name")(nil, s.RememberName(ctx, 1, 7, "Ann"))
		count("a race")(s.AddPost(ctx, game.Post{Guild: 1, Puzzle: puzzle(1), PostedAt: now}))
		count("a queued puzzle")(s.Enqueue(ctx, 1, 0, generated(t, 1, engine.Easy), game.Credit{Setter: 8, Sender: 8}))
		count("a set-up")(setUp(t, s, 1, now, defaults), nil)
		count("a removed track")(s.RemoveTrack(ctx, 1, 0, now))
		count("pruning")(nil, s.Prune(ctx, at(0, 0)))
		count("forgetting a newcomer")(nil, s.Forget(ctx, 8, now))
		return counts
	}
	short, long := pages(500), pages(10_000)
	for what, count := range long {
		if count > 2*short[what]+10 {
			t.Errorf("%s looks at %d pages, and at %d with 20 times the history", what, short[what], count)
		}
	}
}
