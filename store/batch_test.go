package store

import (
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
)

func TestActsThatWaitShareACommitAndFailAlone(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "bot.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	names := func() []int {
		stored, err := fetch(t.Context(), s, func(t tx) ([]int, error) { return collect(t, scanOne[int], `SELECT user_id FROM names ORDER BY 1`) })
		if err != nil {
			t.Error(err)
		}
		return stored
	}
	cancelled, cancel := context.WithCancel(t.Context())
	refused := errors.New("refused")
	want := []error{nil, refused, context.Canceled, nil}
	got := make([]error, len(want))

	var acts sync.WaitGroup
	_ = s.writer.withPlace(t.Context(), func() error {
		for i, ctx := range []context.Context{t.Context(), t.Context(), cancelled, t.Context()} {
			acts.Go(func() {
				got[i] = s.act(ctx, Act{}, func(in tx) error {
					if len(names()) > 0 {
						t.Errorf("act %d came after a commit", i)
					}
					if err := in.exec(`INSERT INTO names (guild_id, user_id, name) VALUES (1, ?, '')`, i); err != nil || i != 1 {
						return err
					}
					return refused
				})
			})
			for queued := 0; queued <= i; runtime.Gosched() {
				s.batch.mu.Lock()
				queued = len(s.batch.waiting)
				s.batch.mu.Unlock()
			}
		}
		cancel()
		return nil
	})
	acts.Wait()
	if !slices.EqualFunc(got, want, errors.Is) || !slices.Equal(names(), []int{0, 3}) {
		t.Errorf("the acts gave %v and stored %v", got, names())
	}
}
