package view

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine"
)

// Help explains the game, the commands and the ratings.
func Help() Message {
	m := card("How to play", neutralColour,
		"Fill the grid so that every row, column and 3×3 box holds 1 to 9. Solve on paper or through a puzzle's links, then /submit the grid. Cells have names: r1c2 is row 1, column 2.")
	m.addField("Commands", strings.Join([]string{
		"**/daily** today's puzzle",
		"**/submit** send your solution",
		"**/hint** the next step, and why",
		"**/leaderboard** times and points",
		"**/generate** a fresh puzzle",
		"**/rate** how hard is any puzzle?",
		"**/setup** start the daily (managers)",
	}, "\n"))
	bands := []string{"A rating is the Sudoku Explainer (SE) value of the hardest step that a puzzle forces on you."}
	for level := engine.Easy; level <= engine.Diabolical; level++ {
		bands = append(bands, fmt.Sprintf("**%s**, %s: %s", LevelName(level), LevelBand(level), levels[level].meaning))
	}
	m.addField("What the ratings mean", strings.Join(bands, "\n"))
	m.addField("What they miss", strings.Join([]string{
		"**Effort.** One hard step rates the same as ten, so /rate counts them too.",
		"**Spotting.** The same pattern can leap out or hide well.",
		"**Fine shades.** Close ratings, such as 7.3 and 7.6, feel alike.",
	}, "\n"))
	m.Rows = [][]discordgo.Button{{button("Rate an example", discordgo.PrimaryButton, ActionRateExample)}}
	return m
}
