package bot

import (
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func TestAFormThatIsEasilyMisreadIsReadOrNamedInTheChat(t *testing.T) {
	const drawn = "..5..6..9..1..5..3.97....6.5..31..4.......27..7..9.......7.94..4..23........4.69."
	const linked = ".2...8..5.....32..5..2..97..7....4..8..5.2.3.....6.....9....3.1....1..82..5......"
	w := startWorld(t)
	for name, want := range map[string]string{
		"libresudoku-backup.json":  linked,
		"solo-id.txt":              linked,
		"terminal-with-legend.txt": drawn,
		"scf-diagonal.txt":         "variant",
		"sudokupad-scl.txt":        linked,
		"frames-touching.txt":      "2 puzzles",
	} {
		data := must(os.ReadFile("../testdata/reports/" + name))(t)
		player := w.guild.Join(w.discord.AddUser(name), 0).In(w.channel)
		w.run(player, "rate", args{"file": discordtest.File{Name: name, Data: data}}, want)
		w.run(player, "rate", args{"puzzle": strings.ReplaceAll(string(data), "\n", " ")}, want)
		w.runOn(player, "Rate", w.say(string(data)), want)
	}
}
