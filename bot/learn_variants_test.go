package bot

import (
	"strings"
	"testing"
)

func TestAKillerIsLearnedDrilledAndPractisedInTheChat(t *testing.T) {
	w := startWorld(t)
	course := w.run(w.bob, "learn", nil, "**Full House**").Message
	if strings.Contains(course.Text(), "Killer") {
		t.Errorf("a newcomer's course is:\n%s", course.Text())
	}
	lesson := w.press(w.bob, w.press(w.bob, course, "Variants", "Learn a variant").Message, "Killer", "dashed cage", "Rule of 45").Message
	w.press(w.bob, lesson, "Practise", "Practice: Killer", "Digits in a cage do not repeat")
	w.drill(w.bob, "killer", 1, "**Killer** is learned")
	w.run(w.bob, "learn", nil, "Next: **Full House**", "In variants, next is **Cage Combination**")
	w.press(w.bob, w.run(w.bob, "learn", args{"technique": "sandwich"}).Message, "Practise", "Practice: Sandwich Filling")
}
