package store

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"modernc.org/sqlite"

	"github.com/sudokubot/sudokubot/engine/game"
)

// The first release played a fortnight in two servers into this database, and wrote the text beside it with standingsIn.
const firstRelease = "../testdata/databases/001-fortnight"

// standingsIn writes out every leaderboard, streak and open game.
func standingsIn(t *testing.T, s *Store) string {
	var text strings.Builder
	ctx, players := t.Context(), column[game.UserID](t, s, `SELECT DISTINCT user_id FROM games ORDER BY 1`)
	writeBoard := func(board game.Leaderboard, err error) {
		check(t, err)
		for _, line := range board.Lines {
			fmt.Fprintf(&text, " | %d. %d: ", line.Place, line.User%1000)
			if byPoints := line.Solves > 0; byPoints {
				fmt.Fprintf(&text, "%d points, %d solves", line.Points, line.Solves)
			} else {
				fmt.Fprintf(&text, "%v, status %d", line.Time, line.Status)
			}
		}
		text.WriteString("\n")
	}
	for _, guild := range column[game.GuildID](t, s, `SELECT id FROM guilds ORDER BY 1`) {
		days := column[game.Day](t, s, fmt.Sprint(`SELECT day FROM posts WHERE day IS NOT NULL AND guild_id = `, int64(guild), ` ORDER BY 1`))
		for _, day := range days {
			post, err := s.DailyOnTrack(ctx, guild, 0, day)
			check(t, err)
			fmt.Fprint(&text, day)
			writeBoard(s.Fastest(ctx, post.ID, 0, 0))
		}
		for _, period := range []game.Period{game.Week, game.Month, game.AllTime} {
			for _, day := range []game.Day{days[0], days[len(days)-1]} {
				fmt.Fprintf(&text, "%s with %v", period, day)
				writeBoard(s.TopScorers(ctx, guild, period, day, 0, 0))
			}
		}
		for _, player := range players {
			stats, err := s.Stats(ctx, player, guild)
			check(t, err)
			fmt.Fprintf(&text, "%d: streak %d, best %d\n", player%1000, stats.Streak, stats.BestStreak)
		}
	}
	for _, player := range players {
		g := lastGame(t, s, player)
		fmt.Fprintf(&text, "%d: open since %v, %v of penalties, %v\n", player%1000, g.OpenedAt, g.Penalty, g.Board.Grid())
	}
	return text.String()
}

func copyOf(t *testing.T, database string) (path string) {
	content, err := os.ReadFile(database + ".db")
	check(t, err)
	path = filepath.Join(t.TempDir(), "old.db")
	check(t, os.WriteFile(path, content, ownerOnly))
	return path
}

func wantFirstReleasesStandings(t *testing.T, s *Store) {
	want, err := os.ReadFile(firstRelease + ".txt")
	check(t, err)
	wantSound(t, s)
	if diff := cmp.Diff(string(want), standingsIn(t, s)); diff != "" {
		t.Error(diff)
	}
}

func TestAPlayedDailyBecomesTheFirstTrack(t *testing.T) {
	s := openAt(t, copyOf(t, firstRelease))
	wantFirstReleasesStandings(t, s)

	ctx, server := t.Context(), column[game.GuildID](t, s, `SELECT id FROM guilds`)[0]
	latest, err := s.LatestOnTrack(ctx, server, 0)
	check(t, err)
	_, _, err = s.SetUpTrack(ctx, server, "Experts", latest.PostedAt, func(*game.Track) {})
	check(t, err)
	wantFirstReleasesStandings(t, s)
	first := firstTrack(t, s, server)
	total, err := s.TopScorers(ctx, server, game.AllTime, latest.Day, 0, 0)
	check(t, err)
	share, err := s.TopScorersOnTrack(ctx, first, game.AllTime, latest.Day, 0, 0)
	check(t, err)
	if diff := cmp.Diff(total, share); diff != "" {
		t.Errorf("the first track has not all the points so far:\n%s", diff)
	}
}

const doomed = "SUDOKUBOT_TEST_DOOMED_DATABASE"

func TestAKilledMigrationLosesNothing(t *testing.T) {
	if path := os.Getenv(doomed); path != "" {
		sqlite.MustRegisterScalarFunction("die", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
			self, _ := os.FindProcess(os.Getpid())
			return nil, self.Kill()
		})
		openAt(t, path)
		return
	}
	current, err := currentFormat()
	check(t, err)
	for database, itsFormat := range map[string]int64{firstRelease: 1, "../testdata/databases/003-midday": 3} {
		undisturbed := openAt(t, copyOf(t, database))
		for format := itsFormat + 1; format <= current; format++ {
			path := copyOf(t, database)
			killIn(t, path, format)
			s := openAt(t, path)
			wantSound(t, s)
			if diff := cmp.Diff(standingsIn(t, undisturbed), standingsIn(t, s)) + cmp.Diff(gamesIn(t, undisturbed), gamesIn(t, s)); diff != "" {
				t.Errorf("%s, killed in migration %d:\n%s", database, format, diff)
			}
		}
	}
}

func gamesIn(t *testing.T, s *Store) []game.Game {
	games, err := fetch(t.Context(), s, func(t tx) ([]game.Game, error) { return collect(t, scanGame, selectGames+`ORDER BY games.id`) })
	check(t, err)
	return games
}

// killIn has another process upgrade a database, and die when a migration has done its work and is about to be recorded.
func killIn(t *testing.T, path string, format int64) {
	withFile := func(use func(*sql.DB) error) {
		db, err := sql.Open("sqlite", uri(path))
		check(t, err)
		check(t, errors.Join(use(db), db.Close()))
	}
	withFile(func(db *sql.DB) error {
		_, err := db.Exec(fmt.Sprintf(`CREATE TRIGGER doom BEFORE INSERT ON goose_db_version WHEN new.version_id = %d BEGIN SELECT die(); END`, format))
		return err
	})
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), doomed+"="+path)
	if output, err := child.CombinedOutput(); err == nil || len(output) > 0 {
		t.Fatalf("migration %d was not killed: %v %s", format, err, output)
	}
	withFile(func(db *sql.DB) error {
		left, err := formatOf(t.Context(), db)
		if left != format-1 {
			t.Errorf("a kill in migration %d left format %d", format, left)
		}
		_, dropping := db.Exec(`DROP TRIGGER doom`)
		return errors.Join(err, dropping)
	})
}

func TestUpgradedScoresHaveTheirTotalTimes(t *testing.T) {
	for _, database := range []string{firstRelease, "../testdata/databases/003-midday"} {
		s, want := openAt(t, copyOf(t, database)), map[string]int64{}
		for _, guild := range column[game.GuildID](t, s, `SELECT id FROM guilds`) {
			check(t, s.EachResult(t.Context(), guild, 0, func(post game.Post, solves []game.Standing) bool {
				for _, solve := range solves {
					for _, period := range game.PointPeriods() {
						for _, name := range []string{string(period), periodOnTrack(period, post.Track)} {
							if solve.Points > 0 {
								want[fmt.Sprintf("%d %s %d %d", guild, name, period.First(post.Day), solve.User)] += secondsValue(solve.TallyTime(post))
							}
						}
					}
				}
				return true
			}))
		}
		keys := column[string](t, s, `SELECT concat_ws(' ', guild_id, period, first_day, user_id) FROM scores ORDER BY 1`)
		for i, got := range column[int64](t, s, `SELECT seconds FROM scores ORDER BY concat_ws(' ', guild_id, period, first_day, user_id)`) {
			if got == 0 || got != want[keys[i]] {
				t.Errorf("%s: %s has %d seconds, want %d", database, keys[i], got, want[keys[i]])
			}
		}
	}
}

func TestAnUpgradeMakesTheRunningDailyLiveAndKnowsTheRaces(t *testing.T) {
	var races int
	for _, database := range []string{"003-midday", "006"} {
		s := openAt(t, copyOf(t, "../testdata/databases/"+database))
		running := column[int64](t, s, `SELECT max(id) FROM posts WHERE day IS NOT NULL AND message_id IS NOT NULL GROUP BY guild_id, track ORDER BY 1`)
		live := column[int64](t, s, `SELECT subject FROM live_messages WHERE message_id != 0 ORDER BY 1`)
		if diff := cmp.Diff(running, live); diff != "" || len(live) == 0 {
			t.Errorf("%s has %d live posts: %s", database, len(live), diff)
		}
		for _, id := range column[game.PostID](t, s, `SELECT id FROM posts WHERE day IS NULL AND guild_id != 0`) {
			race, err := s.Post(t.Context(), id)
			check(t, err)
			_, err = s.RaceWith(t.Context(), race.Guild, game.Fingerprint(race.Puzzle.Puzzle), race.PostedAt)
			check(t, err)
			races++
		}
	}
	if races == 0 {
		t.Error("no race was tried")
	}
}
