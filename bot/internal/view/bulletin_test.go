package view

import (
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
)

func TestABulletinFitsWhateverItsNames(t *testing.T) {
	for name, others := range map[string]string{"Ann": "and 5 others", strings.Repeat("@", 31) + "א": "10 others"} {
		const long = 23*time.Hour + 59*time.Minute + 59*time.Second
		b := game.Bulletin{Day: 20900, Role: 1 << 62, Recap: game.Recap{Day: 20890}, Tally: game.Tally{Solved: 99999, Playing: 99999}}
		for range game.PageLines {
			b.Podium = append(b.Podium, game.Standing{Place: 1, Name: name, Result: game.Result{Time: long}})
			b.Recap.Bests = append(b.Recap.Bests, game.Feat{Name: name, Time: long, Streak: 1000})
		}
		b.Recap.Tally, b.Recap.Streaks = b.Tally, b.Recap.Bests
		text := NewWriter(words.English).Bulletin(b).Content
		if length := len(utf16.Encode([]rune(text))); length > 2000 || !strings.Contains(text, others) {
			t.Errorf("%d characters, or no %q:\n%s", length, others, text)
		}
	}
}
