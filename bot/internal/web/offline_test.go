package web_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

// surface ends a tunnel, and waits until the page has nothing left to send.
func (s *seat) surface(p *tab) {
	s.tunnel.Store(false)
	p.until(`!$("#news", "Offline") && !JSON.stringify(localStorage).includes("outbox")`)
}

func TestAnOfflineUndoTakesBackItsOwnMoveAndNotTheChats(t *testing.T) {
	for _, marks := range []bool{true, false} {
		t.Run(fmt.Sprint("marks ", marks), func(t *testing.T) {
			t.Parallel()
			p, s := sitDown(t)
			undone, typed := s.empty()[0], s.empty()[1]
			if s.byLink(p); marks {
				p.tap("#fill", "")
			}
			p.enter(undone, s.Solution[undone])
			s.await("the digit", func() bool { return s.stored().entry(undone) != engine.Blank })
			s.surface(p)

			s.tunnel.Store(true)
			p.tap("#undo", "")
			s.typeInChat(typed)
			s.surface(p)
			p.hear(typed, ": %v", s.Solution[typed])
			var want engine.Grid
			want[typed] = s.Solution[typed]
			if got := s.stored(); got.Entries != want.String() || got.Centres[undone].Has(s.Solution[undone]) != marks {
				t.Errorf("the server has %s, and the marks %v", got.Entries, got.Centres[undone])
			}
			p.tap("#redo", "")
			p.hear(undone, ": %v", s.Solution[undone])
		})
	}
}

func TestAnOfflineMoveYieldsToALaterOneAndThePageSaysSo(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	contested, own, withdrawn := s.empty()[0], s.empty()[1], s.empty()[2]
	s.byLink(p)
	s.tunnel.Store(true)
	p.enter(contested, s.wrongDigit(contested))
	p.enter(own, s.Solution[own])
	p.enter(withdrawn, s.wrongDigit(withdrawn))
	p.tap("#undo", "")
	s.advance(time.Hour)
	s.typeInChat(contested)
	s.typeInChat(withdrawn)

	t.Log("the first answer is lost, too")
	s.deaf.Store(true)
	s.tunnel.Store(false)
	s.await("the moves to be sent", func() bool { return s.lostAnswers.Load() > 0 })
	s.deaf.Store(false)
	p.see("#news", fmt.Sprintf("Your move in %v gave way to a later one", contested))
	p.hear(contested, ": %v", s.Solution[contested])
	if got := s.stored(); got.entry(contested) != s.Solution[contested] || got.entry(own) != s.Solution[own] {
		t.Errorf("the server has %s", got.Entries)
	}
}

func TestStrokesThatAnEarlierPageLeftAreSent(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	a, b := s.empty()[0], s.empty()[1]
	old := fmt.Sprintf(`{"writer":"old","first":3,"strokes":[{"kind":"undo","cells":[80],"at":1},{"kind":"play","moves":[[0,%d,1]],"at":2},
		{"kind":"play","moves":[[0,%d,2]],"at":3},{"kind":"undo","cells":[%[2]d],"at":4}]}`, a, b)
	s.wantStatus(s.request(s.key, "POST", "api/games/"+s.game+"/strokes", old), http.StatusConflict, "Reload")

	s.byLink(p)
	evaluate[bool](p, `localStorage["sudoku:outbox:old"] = JSON.stringify({ ...%s, player: "%v", game: %q, begun: Date.now() });
		return dispatchEvent(new Event("online"))`, old, s.ann.User.ID, s.game)
	p.see("#news", "an undo or redo was left out")
	if got := s.stored(); got.entry(a) != 1 || got.entry(b) != engine.Blank {
		t.Errorf("the server has %s", got.Entries)
	}
}

func TestAPageIsSentOnlyTheEventsThatItLacks(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	s := c.playDaily(c.ann)
	type tail struct {
		From   int
		Events []any
		Cursor string
	}
	a := s.empty()[0]
	known := decode[tail](s.ask("POST", "/strokes", batch("page", 1, placing(a, 1), placing(a, 2))))
	s.ask("POST", "/strokes", batch("page", 3, placing(a, 3)))
	for cursor, from := range map[string]int{known.Cursor: 2, "": 0, "2:other:2": 0, "9:page:9": 0, "-1": 0} {
		if got := decode[tail](s.ask("GET", "?cursor="+cursor, "")); got.From != from || len(got.Events) != 3-from {
			t.Errorf("%q gave %+v", cursor, got)
		}
	}
}

func TestAFullBoardSaysHowToFinish(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	a, b := s.empty()[0], s.empty()[1]
	moves := slices.Repeat([]string{fmt.Sprintf("[0,%d,%d]", a, s.Solution[a])}, board.MostMoves/board.DigitWeight)
	s.ask("POST", "/strokes", batch("flood", 1, `{"kind":"play","moves":[`+strings.Join(moves, ",")+`]}`))
	s.byLink(p)
	p.enter(b, s.Solution[b])
	p.see("#news", "/submit")
	p.hear(b, ": empty")
	s.typeInChat(b)
	if wantText(t, s.board.Text(), "/submit"); s.stored().entry(b) != engine.Blank {
		t.Error("the chat's move was taken")
	}
}

// The page folds the log ahead of the server, with rules of its own.
func TestThePageFoldsALogAsTheServerDoes(t *testing.T) {
	t.Parallel()
	p, s := sitDown(t)
	s.byLink(p)
	random, g := rand.New(rand.NewPCG(1, 1)), game.NewOwn(1, game.Pasted, game.Puzzle{Puzzle: s.Puzzle}, game.Position{}, s.now())
	kinds, names := []board.Kind{board.FillMarks, board.Undo, board.Undo, board.Redo}, []string{"play", "fill", "undo", "redo", board.Echo: "echo"}
	var events []map[string]any
	var want []string
	for n := range 600 {
		now := s.now().Add(time.Duration(n) * time.Second)
		stroke := board.Stroke{ID: board.ID{Source: uint64(1 + n%2), Number: int64(n + 1)}, Made: now.Add(-time.Duration(random.IntN(5)) * time.Second)}
		if i := random.IntN(12); i < len(kinds) && n > 0 && (n > 200 || kinds[i] != board.FillMarks) {
			stroke.Kind, stroke.Target = kinds[i], g.Board.Log[max(0, len(g.Board.Log)-1-random.IntN(6))].ID
		}
		for range 4 {
			stroke.Moves = append(stroke.Moves, board.Move{Kind: board.MoveKind(random.IntN(8)), Cell: engine.Cell(random.IntN(12)), Digit: engine.Digit(random.IntN(10))})
		}
		if must(g.Take([]board.Stroke{stroke}, now)); n%50 == 49 {
			marks := g.Board.Grid().Candidates()
			g.Admit(game.ActID(1000 + n))
			must(0, g.Edit(now, func(b *game.Board) error {
				return b.Import(game.Position{Grid: []engine.Grid{b.Grid(), b.Givens}[n/50%2], Marks: &marks})
			}))
		}
		for tap := 0; tap < 2 && n%10 == 5; tap++ { // the second is an echo
			g.Admit(game.ActID(2000 + 2*n + tap))
			must(0, g.Edit(now, func(b *game.Board) error {
				return b.Play(board.Move{Kind: board.Colour, Cell: 80, Digit: engine.Digit(1 + n/10%9)})
			}))
		}
		for b := &g.Board; len(events) < len(b.Log); {
			log := b.Log[:len(events)+1]
			e, w, moves := log[len(events)], log.Fold(&b.Puzzle), [][3]int{}
			for _, m := range e.Moves {
				moves = append(moves, [3]int{int(m.Kind), int(m.Cell), int(m.Digit)})
			}
			latest, _ := log.Undoable(1)
			events = append(events, map[string]any{"id": e.ID.Number, "kind": names[e.Kind], "moves": moves, "target": log[e.Target].ID.Number})
			want = append(want, string(must(json.Marshal([]any{w.Entries, w.Marks, w.Corners, w.Colours, w.MarksFilled, w.Noted, latest.Number}))))
		}
	}
	got := evaluate[[]string](p, `const { EMPTY_BOARD, after, targetOf } = await import(all("script[src]")[0].src.replace("entry.js", "board.js"));
		let b = { ...EMPTY_BOARD, givens: %s };
		return %s.map((event) => (b = after(b, [event]), JSON.stringify([b.entries, b.centres, b.corners, b.colours, b.filled, b.noted.map(Boolean), targetOf(b, "undo") ?? 0])))`,
		must(json.Marshal(s.Givens)), must(json.Marshal(events)))
	for n := range want {
		if got[n] != want[n] {
			t.Fatalf("after event %d, %v, the page has\n%s\nand the server\n%s", n, events[n], got[n], want[n])
		}
	}
}

// restless makes a page's network drop, repeat and delay, and gives it a seeded player who keeps to a few cells.
const restless = `const module = (name) => import(all("script[src]")[0].src.replace("entry.js", name));
	const [{ make, refresh }, { targetOf }, { state }] = await Promise.all(["sync.js", "board.js", "state.js"].map(module));
	let seed = %d;
	const cells = %s, roll = (n) => (seed = (seed * 48271) %% 2147483647) %% n, pause = (n) => new Promise((done) => setTimeout(done, n)), send = fetch;
	window.fetch = async (...request) => {
		const fate = window.calm ? 9 : roll(8);
		if (fate < 2) pause(roll(200)).then(() => send(...request)).catch(() => {});
		if (fate == 0 || fate == 2) throw new Error("dropped");
		const answer = await send(...request);
		if (fate == 3) throw new Error("dropped");
		return pause(roll(40)).then(() => answer);
	};
	window.play = async (count) => {
		while (count > 0) {
			const kind = ["undo", "undo", "redo", "fill"][roll(12)] ?? "play", travels = kind == "undo" || kind == "redo";
			const target = travels ? targetOf(state.board, kind) : undefined;
			const moves = kind == "play" ? [[[0, 0, 0, 1, 3, 4][roll(6)], cells[roll(cells.length)], 1 + roll(9)]] : undefined;
			if ((target || !travels) && make({ kind, target, moves })) count--;
			await pause(roll(20));
		}
	};
	window.settled = async () => (await refresh(), state.unsent == 0 ? [state.board.entries, state.board.centres, state.board.corners] : null);
	return true`

func TestPagesOnABadNetworkEndOnTheServersPosition(t *testing.T) {
	t.Parallel()
	const rounds, each = 4, 25
	phone, s := sitDown(t)
	pages, cells := []*tab{phone, openBrowser(t)}, []int{int(s.empty()[0]), int(s.empty()[1]), int(s.empty()[2])}
	for n, p := range pages {
		s = s.playDaily(s.ann)
		s.byLink(p)
		evaluate[bool](p, restless, n+1, must(json.Marshal(cells)))
	}
	for round := range rounds {
		for _, p := range pages {
			evaluate[bool](p, `window.playing = play(%d); return true`, each)
		}
		s.advance(time.Minute)
		s.typeInChat(s.empty()[3+round])
		for _, p := range pages {
			evaluate[bool](p, `await playing; return true`)
		}
	}
	for _, p := range pages {
		p.until(`(window.calm = true) && await settled()`)
	}
	want := s.stored()
	if len(want.Events) != rounds*(len(pages)*each+1) {
		t.Errorf("the log has %d events", len(want.Events))
	}
	for _, p := range pages {
		p.until(`JSON.stringify(await settled()) == %q`, must(json.Marshal([]any{must(engine.ParseGrid(want.Entries)), want.Centres, want.Corners})))
	}
}
