package bot

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

const thirtyDays = 30 * 24 * time.Hour

// playedWorld is a server with a solved daily and a generated puzzle.
func playedWorld(t *testing.T) *world {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "shuffle": false, "level": "easy"})
	w.advance(time.Hour)
	solution := puzzleIn(t, w.awaitDaily("Mon 4 Jan")).Solution
	w.advance(5 * time.Minute)
	w.run(w.ann, "submit", args{"solution": solution.String()}, "Solved!")
	w.run(w.ann, "generate", nil)
	w.settle()
	return w
}

// awaitRows waits until some tables have so many rows between them.
func (w *world) awaitRows(want int, tables ...string) {
	w.t.Helper()
	db := must(sql.Open("sqlite", "file:"+w.path+"?mode=ro&_pragma=busy_timeout(5000)"))(w.t)
	defer db.Close()
	query := "SELECT 0"
	for _, table := range tables {
		query += " + (SELECT count(*) FROM " + table + ")"
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		var got int
		if err := db.QueryRowContext(w.t.Context(), query).Scan(&got); err == nil && got == want {
			return
		} else if time.Now().After(deadline) {
			w.t.Fatalf("%v have %d rows, want %d (%v)", tables, got, want, err)
		}
	}
}

// removeBot returns once the grace has started.
func (w *world) removeBot(offline bool) {
	if offline {
		w.stop()
	}
	w.guild.RemoveBot()
	if offline {
		w.start()
		w.provoked = 1 // only a refused post proves it
	}
	w.awaitRows(1, "departures")
}

func TestARemovedServerIsDeletedAfterTheGrace(t *testing.T) {
	for name, offline := range map[string]bool{"online": false, "offline": true} {
		t.Run(name, func(t *testing.T) {
			w := playedWorld(t)
			w.removeBot(offline)
			w.advance(thirtyDays)
			w.awaitRows(0, "guilds", "posts", "outbox", "results", "scores", "streaks", "served_forms", "departures")
			w.awaitRows(1, "records")
		})
	}
}

func TestComingBackWithinTheGraceRestoresAServer(t *testing.T) {
	for name, offline := range map[string]bool{"online": false, "offline": true} {
		t.Run(name, func(t *testing.T) {
			w := playedWorld(t)
			w.removeBot(offline)
			w.advance(thirtyDays - time.Hour/20)
			if offline {
				w.awaitRows(1, "tracks WHERE paused != ''")
			}
			w.start()
			w.guild.ReturnBot()
			w.awaitDaily("Wed 3 Feb")
			w.awaitRows(0, "departures")
			w.run(w.ann, "leaderboard", args{"period": "all"}, "1 solved")
			w.wantDailies(2)
		})
	}
}

func TestAReadyThatListsNoServersSilencesNone(t *testing.T) {
	w := playedWorld(t)
	w.discord.Advise(func(a *discordtest.Advice) { a.BareReady = true })
	w.start()
	w.awaitRows(1, "departures")
	w.run(w.ann, "daily", nil)
	w.awaitRows(0, "departures")

	w.start()
	w.awaitRows(1, "departures")
	w.advance(thirtyDays)
	w.awaitDaily("Wed 3 Feb")
	w.awaitRows(0, "departures")
	w.run(w.ann, "leaderboard", args{"period": "all"}, "1 solved")
}

func TestAShardSpeaksOnlyForItsOwnServers(t *testing.T) {
	w := playedWorld(t)
	w.stop()
	w.guild.SetUnavailable(true)
	w.discord.Advise(func(a *discordtest.Advice) { a.Shards, a.MaxConcurrency = 2, 2 })
	w.start()
	w.awaitLog("shards=2", 2)
	w.stop()
	w.awaitRows(0, "departures")
}

func TestForgetLeavesNoNameOrIDInTheDatabasesFiles(t *testing.T) {
	w := playedWorld(t)
	const name = "Zebulon Quixote"
	player := w.guild.Join(w.discord.AddUser(name), 0).In(w.channel)
	w.run(player, "submit", answer(puzzleIn(t, w.awaitDaily("Mon 4 Jan")).Solution), "Solved!")
	found := func() (count int) {
		id := uint64(player.User.ID)
		for _, file := range []string{w.path, w.path + "-wal", w.path + "-shm"} {
			for _, trace := range [][]byte{[]byte(name), fmt.Append(nil, id), binary.BigEndian.AppendUint64(nil, id)} {
				count += bytes.Count(must(os.ReadFile(file))(t), trace)
			}
		}
		return count
	}
	before := found()
	w.press(player, w.run(player, "forget", nil).Message, "forget:1", "Done")
	if after := found(); before == 0 || after > 0 {
		t.Errorf("the files named them %d times, and now %d", before, after)
	}
}
