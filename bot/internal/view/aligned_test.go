package view

import (
	"slices"
	"testing"
)

func TestColumnsLineUpInAnyScript(t *testing.T) {
	got := aligned([][]string{{"初級", "5分"}, {"Mittel", "10min"}})
	if want := []string{"初級     5分", "Mittel 10min"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
