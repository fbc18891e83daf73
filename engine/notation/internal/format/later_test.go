package format_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
	"github.com/sudokubot/sudokubot/engine/pace"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

func TestASearchForRulesMakesWayAndIsForgottenIfCutShort(t *testing.T) {
	rows, texts := drawnRows(t)
	late := func(_ notation.Paste, err error) bool {
		refusal, is := errors.AsType[*engine.Refusal](err)
		return is && refusal.Cause == search.CauseTimeLimit
	}
	for i, row := range rows {
		link := scl + format.Packed(strings.Replace(texts[i], "{", `{"unread":1,`, 1))
		ctx, cancel := context.WithCancel(t.Context())
		cut := late(notation.ReadWithin(pace.WithHook(ctx, cancel), link))
		if cancel(); !cut {
			continue // it took no guess
		}
		if !late(notation.ReadQuickly(link)) {
			t.Error("a quick reading searched, or a cut one was remembered")
		}
		wantRow(t, row, "after a cut", link)
		if late(notation.ReadQuickly(link)) {
			t.Error("a whole reading was not remembered")
		}
		return
	}
	t.Error("no search made way")
}

func TestAGuestIsTheSameByEitherLink(t *testing.T) {
	long := mini(0, `metadata:{rules:'Digits on the snake are prime.'}`)
	_, err := notation.Read("sudokupad.app/abc")
	link, _ := errors.AsType[*notation.ShortLink](err)
	byShort, shortErr := link.Read(t.Context(), strings.TrimPrefix(long, format.SudokuPad))
	byLong, longErr := notation.Read(long)
	if err := errors.Join(shortErr, longErr); err != nil || !byLong.Rules.IsGuest() || byShort.Rules != byLong.Rules || byShort.About.ShortLink != link.String() {
		t.Errorf("got %v and %v, %v", byShort.Rules, byLong.Rules, err)
	}
}

func TestDigitsThatMayRepeatAreNoClash(t *testing.T) {
	const unsolved, repeating = `solution:'',`, `solution:'113456456123231564564231312645645312',`
	for more, repeats := range map[string]bool{
		`metadata:{rules:'Digits on the snake are prime.'}`:             false,
		`metadata:{norowcol:t}`:                                         true,
		repeating + `metadata:{rules:'Digits on the snake are prime.'}`: true,
		unsolved + `metadata:{rules:'Digits may repeat in a row.'}`:     true,
	} {
		p, err := notation.Read(mini(0, more))
		if err != nil || !p.Rules.IsGuest() {
			t.Fatalf("%s: %v, %v", more, p.Rules, err)
		}
		p.Grid[0] = p.Grid[engine.CellAt(1, 0)]
		if clashes := variant.Clashing(p.Rules, p.Grid); guest.Of(p.Rules).Repeats != repeats || clashes.Empty() != repeats {
			t.Errorf("%s: the clashes are %v", more, clashes)
		}
	}
}
