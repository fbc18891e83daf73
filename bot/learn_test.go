package bot

import (
	"regexp"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

func TestLearnWalksThroughAnExampleAndOpensAPracticeBoard(t *testing.T) {
	w := startWorld(t)
	alone := w.bob.User.InDM()
	choices := must(alone.Autocomplete(t.Context(), "learn", "technique", "wing"))(t)
	if len(choices) < 4 || !slices.ContainsFunc(choices, func(c discordtest.Choice) bool { return c.Name == "X-Wing" }) {
		t.Errorf("the suggestions are %v", choices)
	}
	page := w.run(alone, "learn", args{"technique": "xwing"}, "X-Wing", "opposite corners", "Example.")
	w.start() // The buttons outlive a restart.
	page = w.press(alone, page.Message, "Next", "So remove")
	if !page.Updated || page.Picture() == nil {
		t.Errorf("Next did not redraw the page:\n%s", page.Text())
	}
	w.press(alone, page.Message, "Next lesson: Skyscraper", "two *roofs*")
}

func TestAPracticeBoardSaysWhenItsMoveIsMade(t *testing.T) {
	w := startWorld(t)
	s := w.seat(w.ann, w.press(w.ann, w.run(w.ann, "learn", args{"technique": "skyscraper"}).Message, "Practise", "Practice: Skyscraper"))
	first := s.grid()
	s.tap("Hint", "Where to look")
	s.tap("More", "Skyscraper")
	s.tap("More", "Skyscraper", "In Eureka notation")
	removal := regexp.MustCompile(`=> (r.c.)<>(.)`).FindStringSubmatch(s.board.Text())
	s.tap("Board")
	w.start()
	s.send(removal[1]+"-"+removal[2], "That is the lesson's move")
	s.typeIn(s.empty(), "Solved!")
	if again := w.seat(w.ann, w.press(w.ann, s.board, "Practise again", "Practice: Skyscraper")); again.grid() == first {
		t.Errorf("it is %v again", first)
	}
	w.run(w.ann, "stats", nil, "Learn next", "/learn skyscraper")
}

func TestLearnListsTheTopicsUnlessOneIsNamed(t *testing.T) {
	w := startWorld(t)
	all := w.press(w.ann, w.run(w.ann, "learn", nil).Message, "All lessons", "Pencil marks", "Nested Forcing Chains")
	w.press(w.ann, all.Message, "Start with Full House", "count from 1 to 9")
	wantNoText(t, w.run(w.ann, "learn", args{"technique": "@everyone **x**"}, "I don't know that one").Message, "everyone")
	w.press(w.ann, w.run(w.ann, "learn", args{"technique": "swrodfish"}).Message, "Swordfish", "An X-Wing with three lines")
	w.run(w.ann, "learn", args{"technique": "pair"}, "Which one", "Naked Pair", "Hidden Pair")
}
