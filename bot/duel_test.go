package bot

import (
	"database/sql"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// The names as a duel's messages have them.
const (
	annInBold = "**" + annAsText + "**"
	bobInBold = "**Bob**"
)

// challenge has Ann challenge Bob at the easy level, where a unit of help is 30 seconds.
func (w *world) challenge() discordtest.Message {
	w.t.Helper()
	return w.run(w.ann, "duel", args{"opponent": w.bob.User, "level": "easy"}, annInBold+" challenges "+bobInBold).Message
}

// duel has Bob accept a challenge, and both take their boards as the clock starts.
func (w *world) duel(challenge discordtest.Message) (post discordtest.Message, ann, bob *sitting) {
	w.t.Helper()
	post = w.press(w.bob, challenge, "Accept", "Get ready!").Message
	w.advance(game.Countdown)
	return post, w.sit(w.ann, post), w.sit(w.bob, post)
}

// awaitEdit lets time pass until a post says something, since its edits are some seconds apart.
func (w *world) awaitEdit(post discordtest.Message, text string) discordtest.Message {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; w.advance(2 * time.Second) {
		for _, m := range w.channel.Messages() {
			if m.ID == post.ID && strings.Contains(m.Text(), text) {
				return m
			} else if m.ID == post.ID && time.Now().After(deadline) {
				w.t.Fatalf("no %q in:\n%s", text, m.Text())
			}
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// awaitResult waits for the result that follows a duel's post.
func (w *world) awaitResult(post discordtest.Message, wanted ...string) discordtest.Message {
	w.t.Helper()
	result := must(w.admin.Await(w.t.Context(), func(m discordtest.Message) bool { return m.ID > post.ID && m.Control("Rematch") != nil }))(w.t)
	if wantText(w.t, result, wanted...); !result.Pings.Nobody() {
		w.t.Errorf("a result pinged %+v", result.Pings)
	}
	return result
}

// refuse presses a button that must change nothing for anyone else.
func (w *world) refuse(p discordtest.Player, m discordtest.Message, button, why string) {
	w.t.Helper()
	if reply := w.press(p, m, button, why); !reply.Private() || reply.Updated {
		w.t.Errorf("the channel saw the refusal %q", reply.Text())
	}
}

func (s *sitting) concede(wanted ...string) {
	s.t.Helper()
	s.tap("Give up", "your rival wins")
	s.tap(s.board.Controls()[1].CustomID, wanted...)
}

func (w *world) countRows(from string) (n int) {
	w.t.Helper()
	db := must(sql.Open("sqlite", "file:"+w.path+"?mode=ro&_pragma=busy_timeout(5000)"))(w.t)
	defer db.Close()
	if err := db.QueryRow(`SELECT count(*) FROM ` + from).Scan(&n); err != nil {
		w.t.Fatal(err)
	}
	return n
}

func lacks(t *testing.T, m discordtest.Message, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(m.Text(), text) {
			t.Errorf("%q is in:\n%s", text, m.Text())
		}
	}
}

func TestADuelIsPlayedToItsRematch(t *testing.T) {
	w := startWorld(t)
	challenge := w.challenge()
	wantText(t, challenge, "lapses <t:", "open for 10m", "adds 30s")
	accepted := w.press(w.bob, challenge, "Accept", "Get ready!")
	if post := accepted.Message; !accepted.Updated || post.Control("Accept") != nil {
		t.Errorf("the challenge was not replaced:\n%s", post.Text())
	}

	// Nothing shows a board during the countdown.
	w.run(w.bob, "play", nil, "Start")
	w.run(w.bob, "hint", nil, "no daily")
	w.refuse(w.ann, accepted.Message, "Play", "still counting down")

	w.advance(game.Countdown)
	ann := w.sit(w.ann, accepted.Message, "Duel · Easy", bobInBold+" has filled 0 of")
	w.advance(time.Minute)
	bob := w.seat(w.bob, w.run(w.bob, "play", nil, "Duel · Easy"))
	if game.Fits(ann.puzzle.Givens, bob.puzzle.Solution) || ann.puzzle.Canonical() != bob.puzzle.Canonical() {
		t.Fatalf("%v and %v are not disguises of one puzzle", ann.puzzle.Givens, bob.puzzle.Givens)
	}
	w.refuse(w.admin, accepted.Message, "Play", "between two others")

	// A wrong digit counts as a right one does, and what a check costs is not told.
	bob.typeIn(engine.CellsOf(bob.empty().First()))
	slip := bob.empty().First()
	bob.send(slip.String() + "=" + (bob.puzzle.Solution[slip]%9 + 1).String())
	bob.tap("Check", annInBold+" has filled 0 of")
	lacks(t, w.press(w.ann, accepted.Message, "Play", bobInBold+" has filled 2 of").Message, "1 check", "+1m")

	w.advance(time.Minute)
	ann.typeIn(ann.empty(), "Solved!", "**2m**", "You won the duel!")
	result := w.awaitResult(challenge, "🏆 "+annInBold+" won", "solved it in **2m**", bobInBold+" had filled 2 of")
	lacks(t, result, "Wins between them")
	w.awaitEdit(challenge, annInBold+" won")
	bob.typeIn(engine.CellsOf(slip), "You can still finish")
	bob.typeIn(bob.empty(), "Solved!", annInBold+" won")

	w.refuse(w.admin, result, "Rematch", "between two others")
	again := w.press(w.bob, result, "Rematch", bobInBold+" challenges "+annInBold, "Easy")
	w.refuse(w.bob, bob.board, "Rematch", "You have offered")
	on := w.press(w.ann, ann.board, "Rematch", "The rematch is on")
	w.advance(game.Countdown)
	second := w.sit(w.ann, on.Message)
	if second.puzzle.Canonical() == ann.puzzle.Canonical() {
		t.Error("the rematch has the same puzzle")
	}
	w.awaitEdit(again.Message, annInBold+" has filled 0 of")
	second.concede(bobInBold + " won")
	w.awaitResult(again.Message, annInBold+" gave up", "Wins between them: "+bobInBold+" 1, "+annInBold+" 1")

	_, third, _ := w.duel(w.challenge())
	third.typeIn(third.empty())
	w.run(w.ann, "stats", nil, "Against "+bobInBold+": 2 won, 1 lost", "2 puzzles")
	w.run(w.ann, "stats", args{"user": w.bob.User}, "Against "+annInBold+": 1 won, 2 lost")
	lacks(t, w.run(w.admin, "stats", nil).Message, "Duels")
	w.run(w.ann.User.InDM(), "stats", nil, "2 won, 1 lost")
	elsewhere := w.discord.AddGuild("Elsewhere")
	annThere := elsewhere.Join(w.ann.User, 0).In(elsewhere.AddChannel("chat"))
	lacks(t, w.run(annThere, "stats", nil).Message, "Bob")
}

func TestARematchAskedForElsewhereIsPostedInTheDuelsChannel(t *testing.T) {
	w := startWorld(t)
	_, ann, _ := w.duel(w.challenge())
	alone := w.ann.User.InDM()
	finish := w.run(alone, "submit", args{"solution": ann.puzzle.Solution.String()}, "You won")
	w.refuse(alone, finish.Message, "Rematch", "You have offered")
	offer := must(w.bob.Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil && m.Control("Accept") != nil }))(t)
	w.start()
	w.advance(game.ChallengeLife)
	w.awaitEdit(offer, "lapsed")
}

// tourDuels reads a duel's messages at each stage.
func (u tourist) tourDuels() {
	u.try(u.ann, "duel", args{"opponent": u.ann.User})
	u.try(u.ann, "duel", nil)
	post := u.press(u.bob, u.run(u.ann, "duel", args{"opponent": u.bob.User, "level": "easy"}).Message, wordstest.Garble("Accept")).Message
	u.readMessage(post)
	u.advance(game.Countdown)
	ann := u.seat(u.ann, u.press(u.ann, post, wordstest.Garble("Play")))
	u.readMessage(ann.board)
	u.try(u.ann, "submit", args{"solution": ann.puzzle.Solution.String()})
	u.explore(u.bob, post)
	u.readMessage(must(u.admin.Await(u.t.Context(), func(m discordtest.Message) bool { return m.Control(wordstest.Garble("Rematch")) != nil }))(u.t))
}

func TestAChallengeIsAnsweredOnlyByThoseItConcerns(t *testing.T) {
	w := startWorld(t)
	for opponent, why := range map[*discordtest.User]string{w.ann.User: "can't duel yourself", w.discord.Bot(): "Bots can't duel"} {
		if !w.run(w.ann, "duel", args{"opponent": opponent}, why).Private() || w.countRows("duels") != 0 {
			t.Errorf("a duel with %s was not simply refused", opponent.Name)
		}
	}

	declined := w.challenge()
	w.refuse(w.ann, declined, "Accept", "your own challenge")
	w.refuse(w.admin, declined, "Accept", "for someone else")
	w.refuse(w.admin, declined, "Decline", "for someone else")
	if left := w.press(w.bob, declined, "Decline", bobInBold+" declined").Controls(); len(left) > 0 {
		t.Errorf("a declined challenge has %v", left)
	}
	w.refuse(w.bob, declined, "Accept", "called off")

	withdrawn := w.run(w.ann, "duel", nil, "Anyone may accept", "Medium").Message
	w.refuse(w.bob, withdrawn, "Decline", "open to all")
	w.press(w.ann, withdrawn, "Decline", "withdrawn")
	w.refuse(w.bob, withdrawn, "Accept", "called off")

	lapsed := w.challenge()
	w.advance(game.ChallengeLife)
	w.refuse(w.bob, lapsed, "Accept", "has lapsed")
	w.awaitEdit(lapsed, "lapsed")
	if n := w.countRows("games"); n != 0 {
		t.Errorf("%d games were dealt", n)
	}

	begun := w.challenge()
	w.advance(game.ChallengeLife - time.Second)
	w.duel(begun)
	w.press(w.bob, begun, "Accept", "The clock started")
	w.refuse(w.ann, begun, "Decline", "has begun")
	if n := w.countRows("games"); n != 2 {
		t.Errorf("%d games were dealt, want 2", n)
	}
}

func TestOfManyWhoAcceptAtOnceOneDuels(t *testing.T) {
	w := startWorld(t)
	open := w.run(w.ann, "duel", args{"level": "easy"}).Message
	eager := []discordtest.Player{w.bob, w.admin, w.guild.Join(w.discord.AddUser("Cy"), 0).In(w.channel)}
	replies, errs := make([]discordtest.Reply, len(eager)), make([]error, len(eager))
	var presses sync.WaitGroup
	for i, p := range eager {
		presses.Go(func() { replies[i], errs[i] = p.Press(t.Context(), open, "Accept") })
	}
	presses.Wait()
	var accepted int
	for i, p := range eager {
		if reply := w.check(p, replies[i], errs[i], nil); reply.Private() {
			wantText(t, reply.Message, "already been accepted")
		} else {
			accepted++
			wantText(t, reply.Message, "against **"+p.User.Name+"**")
		}
	}
	if games := w.countRows("games"); accepted != 1 || games != 2 {
		t.Errorf("%d accepted, and there are %d games", accepted, games)
	}
}

func TestPenaltiesDecideADuelAfterTheFirstFinish(t *testing.T) {
	w := startWorld(t)
	// Ann finishes first, after 2 minutes, but with a check and a wrong answer.
	lead := func() (discordtest.Message, *sitting) {
		post, ann, bob := w.duel(w.challenge())
		ann.typeIn(engine.CellsOf(ann.empty().First()))
		ann.tap("Check")
		w.run(w.ann, "submit", args{"solution": ann.grid().String()}, "1m")
		w.advance(2 * time.Minute)
		w.run(w.ann, "submit", args{"solution": ann.puzzle.Solution.String()}, "Solved!", "they win if they beat 3m 30s")
		return post, bob
	}

	post, bob := lead()
	bob.typeIn(engine.CellsOf(bob.empty().First()), "solved it in **3m 30s**", "Beat that time")
	w.advance(89 * time.Second)
	bob.typeIn(bob.empty(), "You won")
	w.awaitResult(post, "🏆 "+bobInBold, "**3m 29s**", "**3m 30s**, with +1m 30s for 1 check, 1 wrong")

	// His own hint leaves him until 3 minutes, and the result comes though nobody acts.
	post, bob = lead()
	bob.tap("Hint")
	w.advance(59 * time.Second)
	w.press(w.bob, post, "Play", "Beat that time")
	w.start()
	w.advance(time.Second)
	w.awaitResult(post, "🏆 "+annInBold, bobInBold+" had filled 0 of")
}

func TestADuelSurvivesARestartAtEachStage(t *testing.T) {
	w := startWorld(t)
	challenge := w.challenge()
	w.start()
	post := w.press(w.bob, challenge, "Accept").Message
	w.start()
	w.advance(game.Countdown)
	ann := w.sit(w.ann, post)
	ann.typeIn(engine.CellsOf(ann.empty().First()))
	w.start()
	w.awaitEdit(post, annInBold+" has filled 1 of")

	// The result cannot be posted before the next restart.
	w.discord.SetFaults(func(a discordtest.Arrival) (fault discordtest.Fault) {
		if a.Route == discordtest.PostRoute {
			fault.Status = 503
		}
		return fault
	})
	ann.typeIn(ann.empty(), "You won")
	w.awaitLog("could not post a duel's notice", 1)
	w.stop()
	w.discord.SetFaults(nil)
	w.advance(time.Minute)
	w.start()
	result := w.awaitResult(post, annInBold+" won")

	again := w.press(w.bob, result, "Rematch").Message
	w.stop()
	w.advance(game.ChallengeLife)
	w.start()
	w.awaitEdit(again, "lapsed")
	w.wantDailies(1) // the one message that answers nobody is the result
	w.press(w.ann, result, "Rematch", annInBold+" challenges")
}

func TestAnAbandonedDuelEndsByItself(t *testing.T) {
	w := startWorld(t)
	post, ann, bob := w.duel(w.challenge())
	w.advance(29 * time.Minute)
	ann.typeIn(engine.CellsOf(ann.empty().First()))
	w.advance(29 * time.Minute)
	w.run(w.admin, "hint", args{"puzzle": bob.puzzle.Givens.String()}, "in a duel")
	w.advance(time.Minute)
	ended := w.awaitEdit(post, "Neither played for 30m")
	ann.typeIn(ann.empty(), "Solved!", "no winner")
	lacks(t, w.run(w.ann, "stats", nil).Message, "Against")
	lacks(t, w.run(w.admin, "hint", args{"puzzle": bob.puzzle.Givens.String()}).Message, "in a duel")
	w.press(w.bob, ended, "Rematch", bobInBold+" challenges")
}

func TestADuelsResultStaysInItsPostWhereTheBotCannotSend(t *testing.T) {
	w := startWorld(t)
	post, _, bob := w.duel(w.challenge())
	w.channel.SetBotPermissions(discordtest.Everyday &^ discordtest.SendMessages)
	w.provoked = 1
	bob.concede()
	w.press(w.bob, w.awaitEdit(post, "🏆 "+annInBold), "Rematch", "challenges")
}

func TestNoDoorGivesFreeHelpWithADuel(t *testing.T) {
	w := startWorld(t)
	post, ann, bob := w.duel(w.challenge())
	cell := ann.empty().First()
	right, wrong := ann.puzzle.Givens, ann.puzzle.Givens
	right[cell] = ann.puzzle.Solution[cell]
	for cell := range ann.empty().All() {
		for digit := engine.Digit(1); digit <= 9 && wrong == ann.puzzle.Givens; digit++ {
			if wrong[cell] = digit; digit == ann.puzzle.Solution[cell] || !wrong.Clashes().Empty() {
				wrong[cell] = engine.Blank
			}
		}
	}
	var relabelled engine.Grid
	for c := range right.Filled().All() {
		relabelled[c] = right[c]%9 + 1
	}
	refused := func(p discordtest.Player, command, option string, grids ...engine.Grid) {
		t.Helper()
		for _, grid := range grids {
			w.advance(time.Second)
			if reply := w.run(p, command, args{option: grid.String()}, "being played in a duel"); reply.Picture() != nil {
				t.Errorf("/%s drew the grid", command)
			}
		}
	}
	for _, command := range []string{"rate", "race", "together"} {
		refused(w.ann, command, "puzzle", right, wrong, relabelled, bob.puzzle.Givens)
	}
	refused(w.ann.User.InDM(), "hint", "puzzle", relabelled, bob.puzzle.Givens)
	refused(w.ann, "play", "puzzle", relabelled, bob.puzzle.Givens)
	refused(w.ann, "submit", "solution", bob.puzzle.Solution)
	for _, friend := range []discordtest.Player{w.admin, w.admin.User.InDM()} {
		for _, command := range []string{"hint", "play", "rate"} {
			refused(friend, command, "puzzle", right, wrong, relabelled)
		}
		refused(friend, "submit", "solution", ann.puzzle.Solution, wrong)
	}

	// Her own copy leads to her own board, as it is, and its hints are paid for.
	for _, grid := range []engine.Grid{right, wrong} {
		if resumed := w.seat(w.ann, w.run(w.ann, "play", args{"puzzle": grid.String()}, "one try")); resumed.grid() != ann.puzzle.Givens {
			t.Errorf("the paste changed her board to %v", resumed.grid())
		}
	}
	hint := w.run(w.ann.User.InDM(), "hint", args{"puzzle": wrong.String()})
	for _, control := range hint.Controls() {
		if strings.HasPrefix(control.CustomID, "spoiler") {
			t.Error("a duel's hint can be posted")
		}
	}
	w.press(w.ann, post, "Play", "+1m for 1 hint")
	w.run(w.bob, "hint", nil)
	w.press(w.bob, post, "Play", "+30s for 1 hint")
	if n := w.countRows("games"); n != 2 {
		t.Errorf("there are %d games, want the duel's 2", n)
	}

	bob.concede()
	w.run(w.admin, "rate", args{"puzzle": ann.puzzle.Givens.String()}, "SE ")
}

func TestForgettingADuellist(t *testing.T) {
	w := startWorld(t)
	first, ann, _ := w.duel(w.challenge())
	ann.concede()
	result := w.awaitResult(first)
	running, ann, _ := w.duel(w.challenge())
	waiting := w.challenge()
	w.press(w.bob, w.run(w.bob, "forget", nil).Message, "Delete everything", "Done")

	lacks(t, w.awaitEdit(waiting, "withdrawn"), "Bob")
	lacks(t, w.awaitEdit(running, annInBold+" won"), "Bob")
	ann.typeIn(ann.empty(), "Solved!", "A former player", "You won")
	w.refuse(w.ann, result, "Rematch", "deleted their data")
	lacks(t, w.run(w.ann, "stats", nil).Message, "Against")
	id := w.bob.User.ID.String()
	if n := w.countRows(`duels WHERE sides LIKE '%Bob%' OR instr(sides, '` + id + `') OR ` + id + ` IN (challenger_id, opponent_id, winner_id)`); n != 0 {
		t.Errorf("%d duels still name him", n)
	}
}

func TestNobodyRacesOnTwoClocksOrHeapsUpChallenges(t *testing.T) {
	w := startWorld(t)
	first, second := w.challenge(), w.challenge()
	open := w.run(w.ann, "duel", args{"level": "easy"}).Message
	if !w.run(w.ann, "duel", nil, "3 challenges waiting").Private() || w.countRows("duels") != game.MostChallenges {
		t.Error("a fourth challenge was not simply refused")
	}
	_, ann, _ := w.duel(first)
	w.refuse(w.bob, second, "Accept", "You are in another duel")
	w.refuse(w.admin, open, "Accept", "The challenger is in another duel")
	w.challenge()

	// She need not wait while he tries to beat her penalty.
	ann.tap("Hint")
	w.run(w.ann, "submit", args{"solution": ann.puzzle.Solution.String()}, "they win if")
	w.press(w.admin, open, "Accept", "Get ready!")
	w.challenge()
	w.run(w.ann, "duel", nil, "3 challenges waiting")
	w.advance(game.ChallengeLife)
	w.challenge()
}

func TestAResultWhoseAnswerWasLostIsNotPostedAgain(t *testing.T) {
	w := startWorld(t)
	post, _, bob := w.duel(w.challenge())
	w.failOnce(discordtest.PostRoute, discordtest.Fault{Status: 502, Accept: true})
	bob.concede()
	w.awaitLog("could not post a duel's notice", 1)
	w.stop()
	w.advance(time.Hour) // which outlasts the nonce
	w.start()
	w.awaitRows(0, "duels WHERE notice != 0")
	w.awaitResult(post)
	w.wantDailies(1)
}
