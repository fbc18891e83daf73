package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/search"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

var variantLink = regexp.MustCompile(`https://sudokupad\.app/fpuzzles[^)\s]+`)

// variantIn opens a message's link, as a player who solves elsewhere would.
func variantIn(t *testing.T, m discordtest.Message) engine.Puzzle {
	t.Helper()
	link := variantLink.FindString(m.Text())
	if link == "" {
		t.Fatalf("no link in:\n%s", m.Text())
	}
	read := must(notation.Read(link))(t)
	return must(search.Solve(t.Context(), read.Rules, read.Givens()))(t)
}

func (w *world) seatAtVariant(p discordtest.Player, opened discordtest.Reply) *sitting {
	w.t.Helper()
	return &sitting{world: w, player: p, board: opened.Message, puzzle: variantIn(w.t, opened.Message)}
}

func madeVariant(t *testing.T, kind generator.Kind, seed uint64) engine.Puzzle {
	t.Helper()
	return must(generator.Generate(t.Context(), seed, generator.Request{Kind: kind, Level: engine.Easy}))(t).Puzzle
}

func linkTo(p engine.Puzzle) args {
	return args{"puzzle": notation.FPuzzlesLink(p.Rules, p.Givens, notation.About{Title: "Tea *for* two", Author: "@here"})}
}

const aboutAsText = `**Tea \*for\* two** · By \@` + "\u200b" + `here`

func toFill(p engine.Puzzle) engine.Cells { return p.Rules.Cells().AndNot(p.Givens.Filled()) }

func digitsOf(p engine.Puzzle) args { return args{"solution": p.Rules.Line(p.Solution)} }

// wantHidden fails if a message has a picture, a link or a line of digits.
func wantHidden(t *testing.T, m discordtest.Message) {
	t.Helper()
	linked := slices.ContainsFunc(m.Controls(), func(c discordtest.Component) bool { return c.URL != "" })
	if linked || len(m.Attachments) > 0 || regexp.MustCompile(`https:|[.1-9]{36}|r\dc\d`).MatchString(m.Text()) {
		t.Errorf("the grid shows in:\n%s", m.Text())
	}
}

func TestAPastedVariantIsRatedHintedPlayedAndPrinted(t *testing.T) {
	w := startWorld(t)
	p := madeVariant(t, generator.Mini|generator.Killer, 1)
	rated := w.run(w.ann, "rate", linkTo(p), "Easy · mini killer", aboutAsText, "no SE number", "**Rules:**", "cage")
	if variantIn(t, rated.Message) != p || !rated.Pings.Nobody() {
		t.Errorf("the link opens another puzzle, or it pinged:\n%s", rated.Text())
	}
	w.press(w.bob, w.run(w.bob, "hint", linkTo(p)).Message, "More")
	w.runOn(w.bob, "Play", rated.Message, "mini killer")

	s := w.seatAtVariant(w.ann, w.press(w.ann, rated.Message, "Play", aboutAsText, "**Rules:**", "Pick a box"))
	lacks(t, s.board, "SE ")
	clues := variant.Of(p.Rules).Clues
	cage := clues[slices.IndexFunc(clues, func(c *variant.Clue) bool { return c.Cells.Count() == 2 && c.Cells.And(toFill(p)) == c.Cells })]
	a, b := cage.Cells.First(), cage.Cells.Without(cage.Cells.First()).First()
	s.send(fmt.Sprintf("%v=%v %v=%v", a, p.Solution[a], b, p.Solution[b]%6+1), "Clashes:", "cage at "+a.String())
	s.tap("Check", b.String())
	s.tap("Undo")
	lacks(t, s.board, "Clashes:")
	s.send("r7c1=1", "go from 1 to 6")
	s.send(a.String()+"=7", "go from 1 to 6")
	s.send(examplePuzzle, "another puzzle")
	s.tap("Fill marks")
	s.tap("Hint")
	s.tap("Board")
	w.press(w.ann, s.board, "Print")

	w.advance(2 * time.Minute)
	s.send("r1: " + p.Rules.Line(p.Solution)[:6])
	s.send(p.Rules.Line(p.Solution), "Solved!", "mini killer")
	w.press(w.ann, s.board, "Share", "mini killer")
	w.press(w.ann, s.board, "Key steps")
	w.run(w.ann, "stats", nil, "**Easy · mini killer** · 1 solve")
}

func TestEverySampleVariantIsPlayedToItsEnd(t *testing.T) {
	w := startWorld(t)
	seen := map[string]bool{}
	for _, row := range varianttest.Sample(t) {
		if kinds := fmt.Sprint(row.Kinds); row.Count != 1 || row.Rules.Classic() || seen[kinds] || testing.Short() && len(seen) > 2 {
			continue
		}
		seen[fmt.Sprint(row.Kinds)] = true
		w.advance(time.Minute)
		w.run(w.ann, "play", linkTo(row.Puzzle), "**Rules:**")
		w.run(w.ann, "submit", digitsOf(row.Puzzle), "Solved!")
	}
	if len(seen) < 3 {
		t.Errorf("only %v were played", seen)
	}
}

func TestTheKeypadFitsAMiniAndAJigsaw(t *testing.T) {
	w := startWorld(t)
	for kind, picks := range map[generator.Kind]func(engine.Cell) (box, cell [2]int){
		generator.Mini: func(c engine.Cell) (box, cell [2]int) {
			return [2]int{c.Row() / 2, c.Column() / 3}, [2]int{c.Row() % 2, c.Column() % 3}
		},
		generator.Mini | generator.Jigsaw: func(c engine.Cell) (row, cell [2]int) {
			return [2]int{c.Row() / 3, c.Row() % 3}, [2]int{c.Column() / 3, c.Column() % 3}
		},
	} {
		s := w.seatAtVariant(w.ann, w.run(w.ann, "play", linkTo(madeVariant(t, kind, 2))))
		c := toFill(s.puzzle).First()
		box, cell := picks(c)
		if s.tap(s.board.Components[box[0]].Components[box[1]].CustomID); !strings.Contains(s.board.Text(), "for "+c.String()) {
			s.tap(s.board.Components[cell[0]].Components[cell[1]].CustomID, "for "+c.String())
		}
		if s.board.Control("6") == nil || s.board.Control("7") != nil {
			t.Errorf("the digits of a %v are %+v", kind, s.board.Controls())
		}
		s.tap(s.puzzle.Solution[c].String(), fmt.Sprintf("%d to go", toFill(s.puzzle).Count()-1))
	}
}

func TestAVariantDailyIsHiddenUntilPlay(t *testing.T) {
	for _, shuffle := range []bool{true, false} {
		t.Run(fmt.Sprint("shuffle ", shuffle), func(t *testing.T) { playHiddenDaily(t, shuffle) })
	}
}

func playHiddenDaily(t *testing.T, shuffle bool) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "kind": "Killer mini", "shuffle": shuffle}, "**Kind:** mini killer", "hidden until Play")
	post := w.awaitDaily("Mon 4 Jan")
	wantText(t, post, "Easy · mini killer", "**Rules:**", "hidden until you press", "8 points")
	wantHidden(t, post)
	wantHidden(t, w.run(w.bob, "daily", nil).Message)
	wantHidden(t, w.press(w.bob, post, "Solution").Message)
	wantHidden(t, w.run(w.bob, "hint", nil, "stays hidden").Message)

	w.advance(time.Hour)
	ann := w.seatAtVariant(w.ann, w.press(w.ann, post, "Play", "Your clock has started"))
	for _, turn := range variant.Of(ann.puzzle.Rules).Turns() {
		link := linkTo(turn.Apply(ann.puzzle))
		w.advance(10 * time.Second)
		wantHidden(t, w.run(w.ann, "rate", link, "stays hidden").Message)
		wantHidden(t, w.run(w.bob.User.InDM(), "hint", link, "stays hidden").Message)
		wantHidden(t, w.run(w.ann, "race", link, "still being competed on").Message)
		wantHidden(t, w.run(w.ann, "together", link).Message)
		wantHidden(t, w.run(w.admin, "manage queue", link, "still being competed on").Message)
	}
	lacks(t, w.run(w.bob, "submit", digitsOf(ann.puzzle)).Message, "Solved", "cage")

	w.run(w.ann, "hint", linkTo(ann.puzzle), "+25s for 1 hint")
	wrong, c := ann.puzzle, toFill(ann.puzzle).First()
	wrong.Solution[c] = wrong.Solution[c]%6 + 1
	w.run(w.ann, "submit", digitsOf(wrong), "Clashes:", "adds 50s")
	w.advance(20 * time.Second)
	done := w.run(w.ann, "submit", digitsOf(ann.puzzle), "**2m 15s**", "1st", "16 points")
	w.press(w.ann, done.Message, "Share", "mini killer")
	w.press(w.ann, post, "Solution", "before any turning")

	bob := w.seatAtVariant(w.bob, w.run(w.bob, "play", linkTo(ann.puzzle), "one try"))
	if !shuffle && bob.puzzle != ann.puzzle {
		t.Error("a grid was turned with shuffle off")
	}
	w.advance(5 * time.Second)
	bob.typeIn(toFill(bob.puzzle), "⚡", "8 points")
}

func TestATrackTakesItsKindsByTurns(t *testing.T) {
	w := startWorld(t)
	setup := args{"channel": w.channel, "time": "8:00", "level": "expert", "kind": "mini, nonsense"}
	w.run(w.admin, "setup", setup, "killer")
	w.wantSuggested("setup", "kind", "mini, mini therm", "mini, mini thermo")
	w.wantSuggested("play", "kind", "kill", "killer", "mini killer")
	setup["kind"], setup["level"] = "mini thermo, classic, mini, mini, mini, mini, mini", "easy"
	w.run(w.admin, "setup", setup, "from Monday to Sunday: mini thermo, classic, mini")
	wantText(t, w.awaitDaily("Mon 4 Jan"), "Easy · mini thermo")
	w.advance(24 * time.Hour)
	wantText(t, w.awaitDaily("Tue 5 Jan"), "Easy · SE")
	w.run(w.admin, "setup", args{"channel": w.channel, "level": "diabolical", "kind": "mini killer"}, "Not every kind is made at diabolical")
	w.advance(24 * time.Hour)
	wantText(t, w.awaitDaily("Wed 6 Jan"), " · mini killer")

	old := w.run(w.ann, "daily", args{"number": game.DayOf(monday).Number()}, "mini thermo")
	wantHidden(t, old.Message)
	late := w.seatAtVariant(w.ann, w.press(w.ann, old.Message, "Play"))
	w.advance(time.Minute)
	late.typeIn(toFill(late.puzzle), "Solved!", "**1m**")

	other := w.guild.AddChannel("other")
	w.run(w.admin, "setup", args{"channel": other, "track": "Second", "time": "23:00"})
	third := w.guild.AddChannel("third")
	which := w.run(w.admin.User.In(third), "setup", args{"channel": third, "kind": "rotating", "time": "23:59", "timezone": "Europe/Paris", "level": "rising", "shuffle": false})
	w.press(w.admin.User.In(third), which.Message, "Move Second", "mini, killer, thermo, arrow", "23:59, Europe/Paris", "rising", "**Shuffle:** off")
}

func TestKindsAreMadeForRacesBoardsAndDuels(t *testing.T) {
	w := startWorld(t)
	w.run(w.ann, "generate", args{"kind": "mini", "level": "diabolical"}, "hard")
	w.run(w.ann, "play", args{"kind": "chess"}, "killer")
	w.run(w.ann, "play", args{"kind": "mini kropki"}, "Medium · mini", "dot")

	race := w.run(w.ann, "generate", args{"kind": "mini arrow", "level": "easy"}, "Easy · mini arrow", "clock runs from this post")
	p := variantIn(t, race.Message)
	w.advance(time.Minute)
	w.run(w.bob, "hint", linkTo(variant.Of(p.Rules).Turns()[1].Apply(p)), "for 1 hint")
	w.run(w.ann, "submit", digitsOf(p), "**1m**", "1st")

	shared := w.seatAtVariant(w.bob, w.press(w.bob, w.run(w.ann, "together", args{"kind": "mini renban", "level": "easy"}, "**Rules:**").Message, "Join"))
	shared.typeIn(toFill(shared.puzzle), "Solved!")

	challenge := w.run(w.ann, "duel", args{"opponent": w.bob.User, "kind": "mini whispers", "level": "easy"}, "Easy · mini")
	post := w.press(w.bob, challenge.Message, "Accept").Message
	w.advance(game.Countdown)
	ann, bob := w.seatAtVariant(w.ann, w.press(w.ann, post, "Play")), w.seatAtVariant(w.bob, w.press(w.bob, post, "Play"))
	w.run(w.admin, "hint", linkTo(bob.puzzle), "in a duel")
	w.advance(time.Minute)
	w.run(w.ann, "submit", digitsOf(ann.puzzle), "Solved!")
	w.press(w.bob, w.awaitResult(post), "Rematch", "Easy · mini")
}

func TestAMembersVariantIsRacedAndQueued(t *testing.T) {
	w := startWorld(t)
	w.withDaily()
	raced, queued := madeVariant(t, generator.Thermo, 3), madeVariant(t, generator.Mini|generator.Knight, 4)
	race := w.run(w.ann, "race", linkTo(raced), aboutAsText, "thermo")
	lacks(t, race.Message, "Set by")
	w.run(w.admin, "manage queue", linkTo(queued), "Queued", aboutAsText, "Easy · mini")
	w.run(w.admin, "race", linkTo(variant.Of(queued.Rules).Turns()[1].Apply(queued)), "already")
	w.advance(3 * time.Minute)
	w.run(w.bob, "submit", digitsOf(raced), "1st")

	w.advance(24 * time.Hour)
	post := w.awaitDaily("Tue 5 Jan")
	wantText(t, post, aboutAsText)
	wantHidden(t, post)
	bob := w.seatAtVariant(w.bob, w.press(w.bob, post, "Play", aboutAsText))
	w.advance(time.Minute)
	bob.typeIn(toFill(bob.puzzle), "**1m**", "1st")

	w.guild.SetUploadsLimited(true)
	w.provoked = 1
	w.run(w.bob, "rate", linkTo(madeVariant(t, generator.Killer, 5)), "The clues", "cage at r1c1: r1c1")
}

func TestAnExtraRuleIsNoWayRoundAClassicDaily(t *testing.T) {
	w := startWorld(t)
	daily := puzzleIn(t, w.withDaily())
	daily.Rules = must(engine.NewRules(engine.ClassicSize, nil, engine.Constraint{Kind: variant.Killer, Cells: engine.CellsOf(0, 1)}))(t)
	w.run(w.ann, "hint", linkTo(daily), "+30s for 1 hint")
}

func TestAVariantsSearchSaysThatItReachedItsLimit(t *testing.T) {
	w := newWorld(t)
	w.settings.RateTimeout, w.settings.glance = time.Nanosecond, time.Nanosecond
	w.start()
	// These rules take a long search to meet at all.
	rules := must(engine.NewRules(engine.ClassicSize, nil,
		engine.Constraint{Kind: variant.Knight}, engine.Constraint{Kind: variant.Nonconsecutive}, variant.RisingDiagonal(9), variant.FallingDiagonal(9)))(t)
	w.run(w.ann, "play", linkTo(engine.Puzzle{Rules: rules}), "reached its time limit")
}

// tourVariants reads the messages that only a variant has.
func (u tourist) tourVariants() {
	p := madeVariant(u.t, generator.Mini|generator.Jigsaw, 1)
	link := args{"puzzle": notation.FPuzzlesLink(p.Rules, p.Givens, notation.About{Author: "Bob"})}
	u.readMessage(u.run(u.ann, "rate", link).Message)
	u.readMessage(u.run(u.ann, "play", link).Message)
	u.readMessage(u.run(u.ann, "generate", args{"kind": "mini killer"}).Message)
	u.readMessage(u.run(u.admin, "setup", args{"channel": u.channel, "kind": "rotating", "level": "diabolical"}).Message)
}

func TestAVariantComesAsASoloIDAFileOrAMessage(t *testing.T) {
	const solo = "2x3k:zj,__aa__a___a______a___a_cca__aa___b__a_aa_,9_10_3a11c7_4a6a5a10b12a14_12_3_6g5b9a"
	w := startWorld(t)
	rated := w.run(w.ann, "rate", args{"puzzle": solo}, "mini killer")
	file := discordtest.File{Name: "puzzle.txt", Data: []byte(variantLink.FindString(rated.Text()))}
	w.run(w.ann, "play", args{"file": file}, "mini killer")
	w.run(w.ann, "play", args{"puzzle": solo}, "mini killer")
	w.runOn(w.bob, "Play", w.say("Try this: "+solo), "mini killer")
	if open := w.countRows("games"); open != 2 {
		t.Errorf("two players have %d games of it", open)
	}

	p := madeVariant(t, generator.Diagonals, 1)
	w.run(w.bob, "play", args{"puzzle": notation.SudokuPadLink(p.Givens) + "*x"}, "Easy · diagonal")
	w.run(w.bob, "rate", linkTo(engine.Puzzle{Rules: p.Rules}), "solution")
}
