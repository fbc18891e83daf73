package bot

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// party is an invitation, with Ann's board and Bob's. Ann started it.
type party struct {
	*world
	post     discordtest.Message
	host, to *sitting
	cells    []engine.Cell
}

func (w *world) startParty() party {
	w.t.Helper()
	invitation := w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "Sudoku together", annAsText+"** invites you", "no points")
	if invitation.Private() {
		w.t.Fatal("the invitation is private")
	}
	p := party{world: w, post: invitation.Message}
	p.host, p.to = p.join(w.ann), p.join(w.bob, "Playing: "+annAsText+", Bob")
	p.cells = slices.Collect(p.host.empty().All())
	return p
}

func (p party) join(who discordtest.Player, wanted ...string) *sitting {
	p.t.Helper()
	return p.seat(who, p.press(who, p.post, "Join", wanted...))
}

func (w *world) newcomer(name string) discordtest.Player {
	return w.guild.Join(w.discord.AddUser(name), 0).In(w.channel)
}

// awaitPost lets time pass until the invitation has a text.
func (p party) awaitPost(text string) (m discordtest.Message) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		all := p.channel.Messages()
		if m = all[slices.IndexFunc(all, func(m discordtest.Message) bool { return m.ID == p.post.ID })]; strings.Contains(m.Text(), text) {
			return m
		}
		p.advance(2 * time.Second)
	}
	p.t.Fatalf("the invitation never had %q:\n%s", text, m.Text())
	return m
}

func TestFriendsSolveOneBoardThroughARestart(t *testing.T) {
	p := startWorld(t).startParty()
	total := len(p.cells)
	p.host.typeIn(engine.CellsOf(p.cells[:10]...))
	p.to.keyIn(engine.CellsOf(p.cells[10]))
	wantText(t, p.to.board, fmt.Sprint(total-11, " to go"))
	wantText(t, p.awaitPost(fmt.Sprint(total-11, " to go")), "▰▱▱", "Playing: "+annAsText+", Bob")

	p.start()
	p.to = p.seat(p.bob, p.run(p.bob, "play", nil, "Sudoku together"))
	placed := []string{fmt.Sprintf("**Bob** placed %d digits", total-10), annAsText + "** placed 10 digits"}
	p.to.typeIn(p.to.empty(), append(placed, "Solved together in", "no points")...)
	p.host.tap("Refresh", placed...)
	finished := p.awaitPost("Solved together in")
	if wantText(t, finished, placed...); finished.Control("Join") != nil || p.to.board.Control("Share") != nil {
		t.Error("a finished board can be joined, or shown off as one's own")
	}
	p.press(p.admin, p.post, "Join", "is over")
	wantNoText(t, p.run(p.bob, "stats", nil).Message, "Hard")
	p.seat(p.bob, p.run(p.bob, "play", args{"puzzle": examplePuzzle})).typeIn(engine.CellsOf(p.cells...), "Solved!", "seen")
}

func TestUndoIsOnesOwnAndAnOverwriteIsTold(t *testing.T) {
	p := startWorld(t).startParty()
	first, second := p.cells[0], p.cells[1]
	p.host.send(first.String() + "=1")
	p.to.send(second.String() + "=2")
	if p.host.tap("Undo"); p.host.grid()[first] != engine.Blank || p.host.grid()[second] != 2 {
		t.Errorf("Ann's undo left %v", p.host.grid())
	}
	p.host.send(second.String() + "=3")
	p.to.tap("Refresh", annAsText+"** changed your 2 in "+second.String()+" to 3")
	wantNoText(t, p.host.board, "changed your")
	if p.to.tap("Undo"); p.to.grid()[second] != 3 {
		t.Error("Bob's undo took Ann's digit")
	}
	p.to.send(second.String() + "=0")
	p.host.tap("Refresh", "**Bob** erased your 3 in "+second.String())

	p.to.send("nonsense")
	if form := p.press(p.ann, p.host.board, "Type").Modal; strings.Contains(fmt.Sprint(*form.Components[0].Component), "nonsense") {
		t.Error("Bob's typing is in Ann's form")
	}
	if own := p.seat(p.bob, p.run(p.bob, "play", args{"puzzle": examplePuzzle})); own.board.Control("Players") != nil {
		t.Error("a paste opened the shared board")
	}
}

func TestAHintIsShownToAllWithWhoAsked(t *testing.T) {
	p := startWorld(t).startParty()
	asked := p.press(p.bob, p.to.board, "Hint")
	p.host.tap("Refresh", "**Bob** asked for a hint")
	seen := p.press(p.ann, p.host.board, "See hint", "**Bob** asked for a hint", asked.Embeds[0].Description)
	p.host.board = p.press(p.ann, seen.Message, "Board", "**Bob** asked for a hint").Message
	p.host.tap("Hint")
	p.host.tap("Board", "**Bob** asked for a hint")

	stale := p.host.board
	p.to.board = p.press(p.bob, asked.Message, "Board").Message
	p.to.typeIn(engine.CellsOf(p.cells[:len(p.cells)/2]...))
	p.to.send(fmt.Sprint(p.cells[len(p.cells)-1], "=", p.to.puzzle.Solution[p.cells[len(p.cells)-1]]%9+1))
	p.to.typeIn(engine.CellsOf(p.cells[len(p.cells)/2 : len(p.cells)-1]...))
	wantNoText(t, p.press(p.ann, stale, "See hint", "moved on").Message, "asked for a hint")
}

func TestTheHostRemovesAPlayerAndTakesBackTheirMoves(t *testing.T) {
	p := startWorld(t).startParty()
	cy := p.join(p.newcomer("Cy"))
	p.host.typeIn(engine.CellsOf(p.cells[0]))
	cy.typeIn(engine.CellsOf(p.cells[1]))
	sound := cy.grid()
	p.to.send(fmt.Sprintf("%v=0 %v=0 %v=9 %v+12", p.cells[0], p.cells[1], p.cells[2], p.cells[3]))
	if list := p.press(p.bob, p.to.board, "Players"); list.Control("Remove Cy") != nil || list.Control("Give up") != nil {
		t.Error("a guest is offered what only the host may do")
	}

	p.host.tap("Players", "**Bob** placed 1 digit")
	p.host.tap("Remove Bob", "will not be able to join")
	if p.host.tap("Remove, and take back their moves", "their moves are taken back"); p.host.grid() != sound {
		t.Errorf("the board is %v, want %v", p.host.grid(), sound)
	}
	p.press(p.bob, p.to.board, "Refresh", "removed you")
	p.press(p.bob, p.post, "Join", "removed you")
	wantNoText(t, p.run(p.bob, "play", nil).Message, "together")

	p.host.tap("Players")
	p.host.tap("Remove Cy")
	if p.host.tap("Remove, and keep their moves", "Their moves stay"); p.host.grid() != sound {
		t.Error("Cy's digit is gone")
	}
	guest := p.join(p.admin)
	p.host.tap("Players")
	p.host.tap("Give up", "for everyone")
	p.host.tap(p.host.board.Components[0].Components[1].CustomID)
	guest.tap("Refresh", "The host gave up")
	p.awaitPost("gave up")
}

func TestEightPlayAndOneWhoLeavesMakesRoom(t *testing.T) {
	p := startWorld(t).startParty()
	for i := 2; i < game.MostPlayers; i++ {
		p.join(p.newcomer(fmt.Sprint("Friend ", i)))
	}
	p.press(p.admin, p.post, "Join", "full")
	board := p.host.board
	p.host.tap("Players")
	p.host.tap("Leave", "You have left")
	p.press(p.ann, board, "Refresh", "You have left this board")
	p.to.tap("Players", "**Bob** is the host")
	p.join(p.admin)
	p.press(p.ann, p.host.board, "Join again", "full")
	p.to.tap("Leave")
	p.host.tap("Join again")
	p.host.tap("Players", annAsText+"** is the host")
}

func TestNoLiveContestCanBeShared(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	daily, race := puzzleIn(t, post), puzzleIn(t, w.run(w.bob, "generate", args{"level": "easy"}).Message)
	late := party{world: w, post: w.run(w.bob, "together", args{"puzzle": memberPuzzle(t, 1).Givens.String()}).Message}
	w.run(w.admin, "race", args{"puzzle": memberPuzzle(t, 1).Givens.String()})
	w.press(w.ann, late.post, "Join", "still being played")

	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range []engine.Puzzle{daily, race, memberPuzzle(t, 1), w.sit(w.ann, post).puzzle} {
		disguised := new(engine.RandomTransform(random)).Apply(p)
		helped, spoilt := disguised.Givens, p.Givens
		open := engine.AllCells().AndNot(helped.Filled()).First()
		helped[open] = disguised.Solution[open]
		open = engine.AllCells().AndNot(spoilt.Filled()).First()
		spoilt[open] = p.Solution[open]%9 + 1
		for _, grid := range []engine.Grid{p.Givens, disguised.Givens, helped, spoilt} {
			w.advance(10 * time.Second)
			if reply := w.run(w.ann, "together", args{"puzzle": grid.String()}, "still being played"); reply.Picture() != nil {
				t.Error("the refusal shows the grid")
			}
		}
	}
	w.run(w.ann, "together", args{"puzzle": examplePuzzle, "level": "easy"}, "not both")
	wantNoText(t, w.run(w.ann, "play", nil).Message, "together")
}

func TestAPuzzleSolvedTogetherEarnsNoPlaceInALaterRace(t *testing.T) {
	p := startWorld(t).startParty()
	race := p.run(p.admin, "race", args{"puzzle": examplePuzzle}).Message
	alone := p.sit(p.bob, race)
	p.advance(20 * time.Minute)
	alone.typeIn(alone.empty(), "Solved!")
	wantNoText(t, alone.board, "1st")
}

func TestForgettingLeavesTheOthersTheirBoard(t *testing.T) {
	w := startWorld(t)
	const name = "Quillfeather"
	w.ann = w.newcomer(name)
	p := party{world: w, post: w.run(w.ann, "together", args{"level": "easy"}, "Easy").Message}
	p.host, p.to = p.join(w.ann), p.join(w.bob)
	p.host.typeIn(engine.CellsOf(p.host.empty().First()))
	p.host.send("nonsense")
	grid := p.host.grid()
	p.host.tap("Hint")
	forget := func(who discordtest.Player) {
		w.press(who, w.run(who, "forget", nil).Message, "Delete everything", "Done")
	}

	forget(w.ann)
	wantNoText(t, p.awaitPost("A former player"), name)
	if p.to.tap("Refresh"); p.to.grid() != grid || p.to.board.Control("See hint") != nil {
		t.Errorf("Bob is left with:\n%s", p.to.board.Text())
	}
	p.to.tap("Players", "**A former player** placed 1 digit", "**Bob** is the host")
	w.stop()
	stored := must(os.ReadFile(w.path))(t)
	for _, trace := range []string{name, fmt.Sprint(w.ann.User.ID), "nonsense"} {
		if bytes.Contains(stored, []byte(trace)) {
			t.Errorf("the database still has %q", trace)
		}
	}

	w.start()
	forget(w.bob)
	wantNoText(t, p.awaitPost("not here any more"), "Bob")
	w.press(w.admin, p.post, "Join", "not here any more")
	w.awaitRows(0, "games", "parties", "seats")
}

func TestToBeForgottenIsNoWayBackOntoABoard(t *testing.T) {
	p := startWorld(t).startParty()
	p.host.tap("Players")
	p.host.tap("Remove Bob")
	p.host.tap("Remove, and keep their moves")
	p.press(p.bob, p.run(p.bob, "forget", nil, "keeps a mark").Message, "Delete everything", "Done")
	p.press(p.bob, p.post, "Join", "removed you")
	p.join(p.admin).typeIn(engine.CellsOf(p.cells[0]))
	p.press(p.bob, p.post, "Join", "removed you")
	if p.countRows(fmt.Sprintf(`games WHERE instr(work, '%v') OR instr(work, '"Bob"')`, p.bob.User.ID)) != 0 {
		t.Error("the board still names him")
	}
	const marked = `games WHERE instr(work, '"trace"')`
	before := p.countRows(marked)
	p.host.tap("Refresh")
	if p.host.typeIn(p.host.empty(), "Solved together"); before != 1 || p.countRows(marked) != 0 {
		t.Error("the mark did not last just as long as the board")
	}
}

func TestNobodyFillsAChannelWithBoards(t *testing.T) {
	w := startWorld(t)
	p := w.startParty()
	for range game.MostNewParties - 1 {
		w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "invites you")
	}
	if !w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "started 5 boards").Private() {
		t.Error("the channel saw the refusal")
	}
	w.run(w.bob, "together", args{"puzzle": examplePuzzle}, "invites you")
	p.to.typeIn(p.to.empty(), "Solved together")
	w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "invites you")
	w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "started 5 boards")
	w.advance(time.Hour)
	w.run(w.ann, "together", args{"puzzle": examplePuzzle}, "invites you")
}

func TestAnInvitationIsLiveForAsLongAsItsBoard(t *testing.T) {
	p := startWorld(t).startParty()
	p.stop()
	p.advance(60 * 24 * time.Hour)
	db := must(store.Open(t.Context(), p.path))(t)
	if err := errors.Join(db.Prune(t.Context(), p.now()), db.Close()); err != nil {
		t.Fatal(err)
	}
	p.start()
	p.to.typeIn(p.to.empty(), "Solved together")
	p.awaitPost("Solved together")
}

func TestASharedBoardIsKeptNinetyDays(t *testing.T) {
	p := startWorld(t).startParty()
	p.to.typeIn(p.to.empty(), "Solved together")
	p.advance(89 * 24 * time.Hour)
	p.start()
	p.press(p.ann, p.post, "Join", "Solved together")
	p.advance(91 * 24 * time.Hour)
	p.start()
	p.awaitRows(0, "games", "parties", "seats")
}

func TestASharedBoardGoesWithItsServer(t *testing.T) {
	p := startWorld(t).startParty()
	p.awaitPost("Bob")
	p.advance(time.Minute)
	p.settle()
	p.stop()
	p.guild.RemoveBot()
	p.start()
	p.awaitRows(1, "departures")
	p.advance(thirtyDays)
	p.awaitRows(0, "games", "parties", "seats")
}

func TestASharedBoardCanBeHandedInWhole(t *testing.T) {
	p := startWorld(t).startParty()
	p.host.typeIn(engine.CellsOf(p.cells[0]))
	p.run(p.bob, "submit", answer(p.to.puzzle.Solution), fmt.Sprintf("**Bob** placed %d digits", len(p.cells)-1), "placed 1 digit")
}

func TestAPictureIsSharedFromItsPositionOnceItIsReadRightly(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	position := begun(p, 4)
	post := w.run(w.ann, "together", args{"file": screenshot(p.Givens, position)}, p.Givens.String())
	w.press(w.bob, post.Message, "Join", position.String())

	misread, first := p.Givens, p.Givens.Filled().First()
	misread[first] = p.Givens[p.Givens.Filled().And(first.Peers()).First()]
	reply := w.run(w.bob, "together", args{"file": screenshot(misread, engine.Grid{})}, "clash")
	if !reply.Private() {
		t.Error("the correction is public")
	}
	s := sitting{world: w, player: w.bob, board: reply.Message}
	s.tap(s.key(first.Box()))
	s.tap(s.key(first.Row()%3*3 + first.Column()%3))
	s.tap(p.Givens[first].String())
	corrected := party{world: w, post: w.press(w.bob, s.board, "Play together", "**Bob** invites you", p.Givens.String()).Message}
	corrected.join(w.admin)
	corrected.awaitPost("Playing: Bob, Admin")
}
