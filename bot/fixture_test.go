package bot

import (
	"database/sql"
	"flag"
	"fmt"
	"net"
	"path/filepath"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/store"
)

var writeDatabase = flag.Bool("write-database", false, "save the played database in testdata/databases, if its format is new")

// This is how the databases in testdata are made. A new table needs some play here that fills it.
func TestPlayingFillsADatabase(t *testing.T) {
	w := newWorld(t)
	w.settings.Web = Web{Listener: must(net.Listen("tcp", "127.0.0.1:0"))(t), PublicURL: "https://sudoku.example.org"}
	w.goTo(time.January, 0)
	w.start()
	w.crownDecember()
	post := w.withDaily()
	daily := w.sit(w.ann, post)
	w.advance(3 * time.Minute)
	w.run(w.ann, "submit", args{"solution": daily.puzzle.Solution.String()}, "Solved!")

	w.run(w.bob, "remind", args{"when": "streak"}, "I will message you")

	unfinished := w.ownGame(w.bob)
	unfinished.send("r1c2=5")
	unfinished.tap("Hint")
	w.drill(w.bob, "scanning", 0)
	w.run(w.bob, "rate", args{"puzzle": examplePuzzle}, "SE 3.2")
	w.run(w.bob, "generate", args{"level": "easy"}, "Easy")

	w.run(w.admin, "manage queue", args{"puzzle": memberPuzzle(t, 1).Givens.String(), "title": "For tomorrow"}, "Queued")

	shared := w.seat(w.ann, w.press(w.ann, w.run(w.bob, "together", args{"level": "easy"}).Message, "Join"))
	shared.typeIn(engine.CellsOf(shared.empty().First()))

	_, duellist, _ := w.duel(w.challenge())
	duellist.concede()

	leaver := w.guild.Join(w.discord.AddUser("Cy"), 0).In(w.channel)
	w.sit(leaver, post)
	w.press(leaver, w.run(leaver, "forget", nil).Message, "Delete everything", "Done")

	// One more server has a daily that Discord will not take, and another removes the bot.
	w.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Route == discordtest.PostRoute {
			fault.Status = 503
		}
		return fault
	})
	for name, postTime := range map[string]string{"Waiting": "8:00", "Leaving": "20:00"} {
		guild := w.discord.AddGuild(name)
		channel := guild.AddChannel("daily")
		w.run(guild.Join(w.admin.User, discordtest.ManageServer).In(channel), "setup", args{"channel": channel, "time": postTime})
		if name == "Leaving" {
			guild.RemoveBot()
		}
	}

	db := must(sql.Open("sqlite", "file:"+w.path+"?mode=ro&_pragma=busy_timeout(5000)"))(t)
	defer db.Close()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if table := emptyTable(t, db); table == "" {
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("nothing here fills the table %s", table)
		}
	}
	if *writeDatabase {
		var format int
		if err := db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&format); err != nil {
			t.Fatal(err)
		}
		if err := store.Backup(t.Context(), w.path, filepath.Join("..", "testdata", "databases", fmt.Sprintf("%03d.db", format))); err != nil {
			t.Fatal(err)
		}
	}
}

// crownDecember plays its last day in a server of its own, and goes on to the day on which other tests begin.
func (w *world) crownDecember() {
	guild := w.discord.AddGuild("Crowning")
	channel := guild.AddChannel("daily")
	channel.SetBotPermissions(discordtest.Everyday | discordtest.ManageRoles)
	champion := guild.Join(w.discord.AddUser("Champion"), discordtest.ManageServer).In(channel)
	w.run(champion, "setup", args{"channel": channel, "time": "8:00", "level": "easy", "language": "en", "champion": guild.AddRole("Champion", false)})
	w.solveAfter(time.Minute, champion, must(champion.Await(w.t.Context(), func(m discordtest.Message) bool { return m.Asker == nil }))(w.t))
	w.goTo(time.January, 4)
	w.awaitLog("announced a season's end", 1)
}

// emptyTable passes over the tables that list long jobs under way.
func emptyTable(t *testing.T, db *sql.DB) (name string) {
	var query string
	err := db.QueryRow(`
		SELECT 'SELECT coalesce(' || group_concat(format('iif(EXISTS (SELECT 1 FROM %s), NULL, %Q)', name, name)) || ', '''')'
		FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('unsplit_scores', 'purges', 'forgettings', 'unstudied')`).Scan(&query)
	if err == nil {
		err = db.QueryRow(query).Scan(&name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return name
}
