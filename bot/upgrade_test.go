package bot

import (
	"encoding/json"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/store"
)

// upgraded starts the bot on the database that a release left at midday.
func upgraded(t *testing.T, format string) (*world, []discordtest.Player, midday) {
	w, name := newWorld(t), "../testdata/databases/"+format+"-midday"
	var left midday
	if err := json.Unmarshal(must(os.ReadFile(name+".json"))(t), &left); err != nil {
		t.Fatal(err)
	}
	players := w.middayPlayers()
	w.advance(leftAt + time.Minute)
	w.restore(name + ".db")
	w.settle()
	w.provoked = 1 // the running daily's post is edited, and this stand-in never had it
	return w, players, left
}

func TestPlayCarriesOnAfterAnUpgradeAsItWouldHave(t *testing.T) {
	for _, format := range []string{"001", "003"} {
		t.Run(format, func(t *testing.T) {
			w, players, left := upgraded(t, format)
			if diff := cmp.Diff(left.Then, w.carryOn(players, left.Buttons)); diff != "" {
				t.Errorf("(-the release +now):\n%s", diff)
			}
		})
	}
}

func TestAnOlderRatingsPlayButtonSaysWhatToDo(t *testing.T) {
	w, players, left := upgraded(t, "003")
	wantText(t, w.pressOld(players[5], left.Buttons[5]["Play the rated puzzle"]), "Run the command again")
}

func TestARatingsPlayButtonLastsNinetyDaysFromTheLatestRating(t *testing.T) {
	w := startWorld(t)
	restartAfter := func(days int) {
		w.stop()
		w.advance(time.Duration(days) * 24 * time.Hour)
		db := must(store.Open(t.Context(), w.path))(t)
		if err := errors.Join(db.Prune(t.Context(), w.now()), db.Close()); err != nil {
			t.Fatal(err)
		}
		w.start()
	}
	w.run(w.ann, "rate", args{"puzzle": examplePuzzle})
	restartAfter(80)
	rated := w.run(w.ann, "rate", args{"puzzle": examplePuzzle}).Message
	restartAfter(89)
	w.press(w.bob, rated, "Play", examplePuzzle)
	restartAfter(2)
	w.press(w.ann, rated, "Play", "Run the command again")
}
