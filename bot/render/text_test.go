package render

import (
	"bytes"
	"strings"
	"sync"
	"testing"
)

func TestAnyCharacterIsDrawnOrHasAStandIn(t *testing.T) {
	card := func(title string) []byte { return CardPNG(Card{Title: title}) }
	blank, standIn := card(" "), card("한")
	if bytes.Equal(standIn, blank) || !bytes.Equal(standIn, card("😀")) {
		t.Error("the characters that the font lacks should share one visible stand-in")
	}
	var all sync.WaitGroup
	for _, known := range []string{"é", "·", "Ж", "Ω", "数", "ぷ"} {
		all.Go(func() {
			if got := card(known); bytes.Equal(got, blank) || bytes.Equal(got, standIn) {
				t.Errorf("%s is not drawn", known)
			}
		})
	}
	all.Wait()
	if bytes.Equal(card("\x00\n\x7f\xff\U0010ffff"+strings.Repeat("é", 200)), blank) {
		t.Error("a spoilt line is not drawn")
	}
}
