package web

import (
	"slices"
	"strings"
	"testing"
)

func TestNoTwoPlayersShareAnInitial(t *testing.T) {
	for names, want := range map[string]string{
		"ann,Bob":                    "A,B",
		"Ann,Alex,Bob":               "An,Al,B",
		"Player 1,Player 2,Player 3": "P1,P2,P3",
		"Ann,Ann,Ann":                "A,A2,A3",
		"42,7up,9":                   "#4,U,#9",
		"Ann,Anna":                   "A,Aa",
		"<b>,_élan,太郎":               "B,É,太",
		"🙂,🙃":                        "#,#2",
		"A2,Ann,Ann":                 "A2,A,A3",
	} {
		if got := initials(strings.Split(names, ",")); !slices.Equal(got, strings.Split(want, ",")) {
			t.Errorf("%s have %q, want %s", names, got, want)
		}
	}
}
