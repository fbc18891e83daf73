package bot

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func TestLearnWalksThroughAnExampleAndOpensAPracticeBoard(t *testing.T) {
	w := startWorld(t)
	alone := w.bob.User.InDM()
	choices := must(alone.Autocomplete(t.Context(), "learn", "technique", "wing"))(t)
	if len(choices) != 3 || !slices.ContainsFunc(choices, func(c discordtest.Choice) bool { return c.Name == "X-Wing" }) {
		t.Errorf("the suggestions are %v", choices)
	}
	page := w.run(alone, "learn", args{"technique": "xwing"}, "X-Wing", "opposite corners", "Example.")
	w.start() // The buttons outlive a restart.
	page = w.press(alone, page.Message, "Next", "So remove")
	if !page.Updated || page.Picture() == nil {
		t.Errorf("Next did not redraw the page:\n%s", page.Text())
	}
	topic, _ := view.FindTopic("x-wing")
	board := w.press(alone, page.Message, "Practise", "Practice: X-Wing", topic.Practice().Grid.String())
	where := w.press(alone, board.Message, "Hint", "Where to look")
	w.press(alone, where.Message, "More", "X-Wing")
}

func TestLearnListsTheTopicsUnlessOneIsNamed(t *testing.T) {
	w := startWorld(t)
	all := w.run(w.ann, "learn", nil, "Pencil marks", "Nested Forcing Chains")
	w.press(w.ann, all.Message, "Start with scanning", "Pick the digit")
	w.run(w.ann, "learn", args{"technique": "@everyone **x**"}, "I don't know that one", "Swordfish")
	w.run(w.ann, "learn", args{"technique": "pair"}, "Which one", "Naked Pair", "Hidden Pair")
}
