package bot

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/store"
)

func (w *world) restore(backup string) {
	w.t.Helper()
	w.stop()
	if err := os.WriteFile(w.path, must(os.ReadFile(backup))(w.t), 0o600); err != nil {
		w.t.Fatal(err)
	}
	w.start()
}

func TestAfterARestoreAnOldButtonSaysThatItsPuzzleIsGone(t *testing.T) {
	w := startWorld(t)
	backup := w.path + ".backup"
	if err := store.Backup(t.Context(), w.path, backup); err != nil {
		t.Fatal(err)
	}
	race := w.run(w.ann, "generate", args{"level": "easy"}).Message
	board := w.ownGame(w.ann).board
	w.restore(backup)

	other := w.run(w.ann, "generate", args{"level": "easy"}).Message
	w.sit(w.ann, other)
	w.press(w.bob, race, "Play", "That puzzle is gone")
	w.press(w.ann, board, "Check", "is gone")
}

func TestWhatIsAbandonedIsPrunedAndResultsStay(t *testing.T) {
	w := startWorld(t)
	w.run(w.bob, "submit", answer(puzzleIn(t, w.withDaily()).Solution), "10 points")
	abandoned := w.ownGame(w.ann).board
	w.advance(91 * 24 * time.Hour)
	w.start()
	for deadline := time.Now().Add(20 * time.Second); w.press(w.ann, abandoned, "Print").Attachments != nil; time.Sleep(50 * time.Millisecond) {
		if w.advance(time.Second); time.Now().After(deadline) {
			t.Fatal("the abandoned game is still there")
		}
	}
	w.run(w.bob, "leaderboard", args{"period": "all"}, "10 points")
}

// The first release wrote 001.db, in a world like this one, and gave its buttons these IDs.
func TestTheFirstReleasesDatabaseAndButtonsStillWork(t *testing.T) {
	w := newWorld(t)
	presses := []struct {
		byAnn    bool
		id, want string
	}{
		{true, "daily:20822", "Solved!"},
		{true, "solution:20822", "Solution · Daily Sudoku #369"},
		{true, "times:20822:0", "3m"},
		{true, "points:2:20822:0", "20 points"},
		{true, "steps:1:0:0:0", "This step is SE"},
		{true, "share:1:0:0", "solved"},
		{false, "daily:0", "shuffled copy"},
		{false, "race:2", "A fresh Sudoku"},
		{false, "ranking:2:0", "This puzzle"},
		{false, "hint:1:1", "The 5 in r1c2"},
		{false, "board:2:0:0", ".5..2.1."},
		{false, "pick:2:0:0:0", "Pick a cell in box 1"},
		{false, "check:2:0:0", "Your puzzle"},
		{false, "undo:2:0:0:1", examplePuzzle},
		{false, "marks:2:0:0", examplePuzzle},
		{false, "ask:2:0:0", "Where to look"},
		{false, "print:2:0:0", "ready to print"},
		{false, "giveup:2:0:0:0", "Give up?"},
		{false, "new", "Your open games"},
		{false, "draft", "0 givens"},
		{false, "learn:1:0", "Scanning"},
		{false, "practise:1", "Practice: Scanning"},
		{false, "help:1", "SE"},
		{false, "example", "SE 3.2"},
		{false, "forget:0", "Nothing was deleted"},
	}
	var buttons []discordgo.Button
	for _, p := range presses {
		buttons = append(buttons, discordgo.Button{Label: p.id, CustomID: p.id})
	}
	w.addCommand("old", discord.Public, always(view.Message{Content: "Old buttons", Rows: slices.Collect(slices.Chunk(buttons, 5))}))
	waiting := w.discord.AddGuild("Waiting").AddChannel("daily")
	w.advance(time.Hour)
	w.restore("../testdata/databases/001.db")
	w.settle()
	w.provoked = 1 // the running daily's post is edited, and this stand-in never had it
	old := w.run(w.ann, "old", nil).Message
	for _, p := range presses {
		player := w.bob
		if p.byAnn {
			player = w.ann
		}
		w.press(player, old, p.id, p.want)
	}
	w.run(w.ann, "stats", nil, "1 puzzle", "best 3m")
	if w.awaitLog("posted the daily", 1); len(waiting.Messages()) != 1 {
		t.Error("the daily that was waiting to be posted is not there once")
	}
}
