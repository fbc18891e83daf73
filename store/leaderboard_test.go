package store

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
)

func TestPlacesAndPagesFollowEveryChangeOfPoints(t *testing.T) {
	s, random := openTemporary(t), rand.New(rand.NewPCG(1, 1))
	track := setUp(t, s, 1, at(monday, 8), defaults)
	points, times := map[game.UserID]int{}, map[game.UserID]time.Duration{}
	for range 6 {
		check(t, s.write(t.Context(), func(t tx) (err error) {
			for i := 0; i < 60 && err == nil; i++ {
				user := game.UserID(1 + random.IntN(70))
				change := max(-points[user], 4*random.IntN(15)-12+random.IntN(2)*3) // many tie, some at a band's edge
				took := time.Duration(random.IntN(2)) * time.Minute
				points[user] += change
				times[user] += took
				err = addToScores(t, game.Post{Guild: track.Guild, Day: monday}, user, game.Result{Points: change, Time: took}, 1)
			}
			return err
		}))
		leaver := slices.Sorted(maps.Keys(points))[random.IntN(len(points))]
		check(t, s.Forget(t.Context(), leaver, at(monday, 9)))
		delete(points, leaver)
		delete(times, leaver)
		wantRanking(t, s, track.Guild, points, times)
	}

	_, err := s.writer.Exec(`DELETE FROM guilds`)
	check(t, err)
	var left int
	if check(t, s.reader.QueryRow(`SELECT count(*) FROM score_bands`).Scan(&left)); left > 0 {
		t.Errorf("%d bands outlive their server", left)
	}
}

func wantRanking(t *testing.T, s *Store, guild game.GuildID, points map[game.UserID]int, times map[game.UserID]time.Duration) {
	t.Helper()
	order := slices.SortedFunc(maps.Keys(points), func(a, b game.UserID) int {
		return cmp.Or(points[b]-points[a], cmp.Compare(times[a], times[b]), int(a-b))
	})
	for i, user := range order {
		board, err := s.TopScorers(t.Context(), guild, game.AllTime, monday, user, i/game.PageLines)
		check(t, err)
		place := 1 + slices.IndexFunc(order, func(other game.UserID) bool { return points[other] == points[user] && times[other] == times[user] })
		if line := board.Lines[i%game.PageLines]; line.User != user || line.Place != place || *board.Own != line || board.Players != len(order) {
			t.Fatalf("line %d of %d is %+v and their own is %+v, want user %d in place %d of %d", i, board.Players, line, board.Own, user, place, len(order))
		}
	}
}

func BenchmarkLastPageOfPoints(b *testing.B) {
	for _, players := range []int{2000, 20_000} {
		b.Run(strconv.Itoa(players), func(b *testing.B) {
			s := openTemporary(b)
			_, _, err := s.SetUpTrack(b.Context(), 1, "", at(monday, 8), defaults)
			check(b, err)
			_, err = s.writer.Exec(`
				WITH RECURSIVE users (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM users WHERE id < ?)
				INSERT INTO scores SELECT 1, ?, 0, id, 3000 - id * 7 % 3000, 1, id FROM users`, players, game.AllTime)
			check(b, err)
			for b.Loop() {
				_, err := s.TopScorers(b.Context(), 1, game.AllTime, monday, 428, players)
				check(b, err)
			}
		})
	}
}
