package main

import (
	"database/sql"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// limitFiles makes every write of the program past a size fail, as a full disk would.
func (s *served) limitFiles(size uint64) {
	var limit unix.Rlimit
	s.check(unix.Prlimit(s.program.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	s.check(unix.Prlimit(s.program.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

// awaitQuery waits until a query of the program's database gives true.
func (s *served) awaitQuery(query string) {
	s.t.Helper()
	db, err := sql.Open("sqlite", "file:sudokubot.db?mode=ro&_pragma=busy_timeout(5000)")
	s.check(err)
	defer db.Close()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var holds bool
		if s.check(db.QueryRow(query).Scan(&holds)); holds {
			return
		}
	}
	s.t.Fatalf("%s never held:\n%s", query, s.log())
}

func TestAFullDiskIsOwnedUpToAndRecoveredFrom(t *testing.T) {
	s := serve(t, "")
	board, first, second, _ := s.openGame()
	s.enter(board, first, first)

	// The disk fills at the worst moment: Discord has the daily, and the bot has yet to note that.
	s.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Route == discordtest.PostRoute {
			s.discord.SetFaults(nil)
			s.limitFiles(0)
		}
		return fault
	})
	s.run("setup", discordtest.Args{"channel": s.player.Channel, "time": "00:00"}, "00:00")
	s.awaitLog("the disk is full", 1)
	filled := time.Now()
	s.enter(board, second, "nothing was saved")
	s.run("daily", nil, "SE ")
	s.run("leaderboard", nil, "Nobody")
	s.run("rate", discordtest.Args{"puzzle": hardPuzzle}, "SE ")
	s.awaitLog("the disk is full", 6)
	if failures := strings.Count(s.log(), "the disk is full"); failures > 10+3*int(time.Since(filled).Seconds()) {
		t.Errorf("%d failures in %v:\n%s", failures, time.Since(filled), s.log())
	}

	s.limitFiles(unix.RLIM_INFINITY)
	s.run("play", nil, first)
	s.enter(board, second, second)
	s.awaitQuery(`SELECT NOT EXISTS (SELECT 1 FROM outbox)`)
	s.check(s.stop(syscall.SIGTERM))
	s.awaitQuery(`SELECT integrity_check = 'ok' FROM pragma_integrity_check`)

	dailies := 0
	for _, m := range s.player.Messages() {
		if m.Asker == nil {
			dailies++
		}
	}
	if dailies != 1 {
		t.Errorf("the channel has %d dailies", dailies)
	}
}
