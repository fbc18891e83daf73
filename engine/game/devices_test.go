package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// device is a page: it shows the confirmed events, and then its own unconfirmed ones.
type device struct {
	source    uint64
	confirmed board.Log
	unsent    []board.Stroke
	made      int64
	offline   bool
}

func (d *device) shown() board.Log {
	log := slices.Clip(d.confirmed)
	for _, s := range d.unsent {
		s.Seen = len(log)
		log, _ = log.Take(s)
	}
	return log
}

func (d *device) hear(log board.Log) {
	if len(log) > len(d.confirmed) {
		d.confirmed, d.unsent = log, slices.DeleteFunc(d.unsent, func(s board.Stroke) bool { return log.Has(s.ID) })
	}
}

// household is one player's devices and chat, and a network that drops, repeats, delays and reorders.
type household struct {
	*testing.T
	random   *rand.Rand
	now      time.Time
	game     game.Game
	devices  []*device
	inFlight []func()
	// meant holds all that the player did, by its name.
	meant map[board.ID]board.Stroke
}

// The moves crowd into a few cells, so that they meet.
func (h *household) move() board.Move {
	return board.Move{
		Kind: []board.MoveKind{board.Mark, board.Unmark, board.MarkCorner, board.Colour, 9: board.Place}[h.random.IntN(10)],
		Cell: engine.Cell(h.random.IntN(3) + 18*h.random.IntN(2)), Digit: engine.Digit(1 + h.random.IntN(9)),
	}
}

func (h *household) playOn(d *device) {
	d.made++
	s := board.Stroke{ID: board.ID{Source: d.source, Number: d.made}, Made: h.now, Seen: len(d.confirmed)}
	shown := d.shown()
	target, undoable := shown.Undoable(0)
	switch roll := h.random.IntN(12); {
	case roll < 3 && undoable:
		s.Kind, s.Target = board.Undo, target
	case roll < 9 && len(shown) > 0 && shown[len(shown)-1].Kind == board.Undo:
		s.Kind, s.Target = board.Redo, shown[shown[len(shown)-1].Target].ID
	case roll == 11:
		s.Kind = board.FillMarks
	default:
		s.Moves = []board.Move{h.move()}
	}
	d.unsent, h.meant[s.ID] = append(d.unsent, s), s
}

func (h *household) playInChat() {
	s := board.Stroke{ID: board.ID{Number: h.random.Int64()}, Made: h.now, Moves: []board.Move{h.move()}}
	if target, ok := h.game.Undoable(); ok && h.random.IntN(4) == 0 {
		s.Kind, s.Target, s.Moves = board.Undo, target, nil
	}
	deliver := func() {
		switch {
		case !h.game.Admit(game.ActID(s.ID.Number)):
		case s.Kind == board.Undo:
			_, _ = h.game.Undo(s.Target, h.now)
		default:
			_ = h.game.Edit(h.now, func(b *game.Board) error { return b.Play(s.Moves...) }) // a mark on a digit is refused
		}
	}
	if deliver(); h.game.Board.Log.Has(s.ID) {
		h.meant[s.ID], h.inFlight = s, append(h.inFlight, deliver)
	}
}

func (h *household) send(d *device) {
	batch := slices.Clone(d.unsent[:min(len(d.unsent), 1+h.random.IntN(8))])
	h.inFlight = append(h.inFlight, func() {
		stale, err := h.game.Take(batch, h.now)
		stored, damage := board.Unpack(h.game.Board.Log.Pack())
		if stale || err != nil || damage != nil {
			h.Fatal(stale, err, damage)
		}
		h.game.Board.Replay(stored)
		h.inFlight = append(h.inFlight, func() { d.hear(stored) })
	})
}

func (h *household) carry() {
	if len(h.inFlight) == 0 {
		return
	}
	i, fate := h.random.IntN(len(h.inFlight)), h.random.IntN(5)
	deliver := h.inFlight[i]
	if repeated := fate == 0; !repeated {
		h.inFlight = slices.Delete(h.inFlight, i, i+1)
	}
	if dropped := fate == 1; !dropped {
		deliver()
	}
}

// audit works the digits out from what the player meant and was told, without the fold. It returns how many moves yielded.
func (h *household) audit() (yields int) {
	log, undone := h.game.Board.Log, map[board.ID]bool{}
	var want engine.Grid
	for i, e := range log {
		s, meant := h.meant[e.ID]
		if !meant || log.Index(e.ID) != i || !e.Made().Equal(s.Made) || i > 0 && e.At.Before(log[i-1].At) {
			h.Fatalf("event %d is not what was made, or is there twice, or is out of order: %+v", i, e)
		}
		if s.Kind.HasTarget() {
			undone[s.Target] = s.Kind == board.Undo
		}
		if s.Kind != board.Play {
			continue
		}
		m := s.Moves[0]
		var met, overruled bool
		for _, earlier := range log[:i] {
			if other := h.meant[earlier.ID]; other.Kind == board.Play && other.Moves[0].Cell == m.Cell && other.Made.After(s.Made) && !undone[other.ID] {
				if met = true; other.Moves[0].Kind == board.Place && earlier.Yielded().Empty() {
					overruled = m.Kind == board.Place && m != other.Moves[0]
				}
			}
		}
		if yielded := e.Yielded().Has(m.Cell); yielded && met {
			yields++
		} else if yielded || overruled || !slices.Equal(e.Moves, s.Moves) {
			h.Fatalf("%+v became %+v, where a later move was there: %v", s, e, met)
		}
	}
	for _, e := range log {
		if s := h.meant[e.ID]; s.Kind == board.Play && s.Moves[0].Kind == board.Place && !undone[s.ID] && e.Yielded().Empty() {
			want[s.Moves[0].Cell] = s.Moves[0].Digit
		}
	}
	if len(log) != len(h.meant) || h.game.Board.Entries != want {
		h.Fatalf("%d of %d strokes came to %v, want %v", len(log), len(h.meant), h.game.Board.Entries, want)
	}
	return yields
}

func TestSeveralDevicesEndOnOnePositionAndLoseNoMove(t *testing.T) {
	var yields int
	for seed := range uint64(100) {
		h := &household{
			T: t, random: rand.New(rand.NewPCG(seed, 1)), now: minute(1), meant: map[board.ID]board.Stroke{},
			game: game.NewOwn(0, game.Pasted, example(t), game.Position{}, minute(1)), devices: []*device{{source: 1}, {source: 2}, {source: 3}},
		}
		for range 500 {
			h.now = h.now.Add(time.Duration(1+h.random.IntN(3000)) * time.Millisecond)
			switch d, roll := h.devices[h.random.IntN(len(h.devices))], h.random.IntN(20); {
			case roll < 5:
				h.playOn(d)
			case roll == 5:
				h.playInChat()
			case roll == 6:
				d.offline = !d.offline
			case roll < 11 && !d.offline:
				h.send(d)
			default:
				h.carry()
			}
		}
		behind := func(d *device) bool { return len(d.unsent) > 0 || len(d.confirmed) < len(h.game.Board.Log) }
		for i := 0; i >= 0; i = slices.IndexFunc(h.devices, behind) {
			for h.send(h.devices[i]); len(h.inFlight) > 0; {
				h.carry()
			}
		}
		for _, d := range h.devices {
			if d.shown().Fold(&h.game.Board.Puzzle) != h.game.Board.Work {
				t.Fatalf("seed %d: device %d shows another position", seed, d.source)
			}
		}
		yields += h.audit()
	}
	if yields < 100 {
		t.Errorf("only %d moves met a later one", yields)
	}
}
