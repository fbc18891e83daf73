package bot

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/solver"
)

func screenshot(givens, entries engine.Grid) discordtest.File {
	return discordtest.File{Name: "screenshot.png", Data: render.PNG(render.Board{Givens: givens, Entries: entries})}
}

// begun returns a puzzle's givens with its first few open cells filled in.
func begun(p engine.Puzzle, cells int) engine.Grid {
	position := p.Givens
	for range cells {
		c := engine.AllCells().AndNot(position.Filled()).First()
		position[c] = p.Solution[c]
	}
	return position
}

func theExample(t *testing.T) engine.Puzzle {
	return must(solver.Solve(must(engine.ParseGrid(examplePuzzle))(t)))(t)
}

func (w *world) runOn(p discordtest.Player, command string, m discordtest.Message, wanted ...string) discordtest.Reply {
	w.t.Helper()
	reply, err := p.RunOn(w.t.Context(), command, m)
	return w.check(p, reply, err, wanted)
}

func (w *world) say(text string, files ...discordtest.File) discordtest.Message {
	w.t.Helper()
	return must(w.admin.Say(text, files...))(w.t)
}

func TestAFileIsRatedByItsGivensAndPlayedFromItsPosition(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	position := begun(p, 4)
	saved := "[Puzzle]\n" + nineRows(p.Givens) + "[State]\n" + nineRows(position)
	for _, file := range []discordtest.File{screenshot(p.Givens, position), {Name: "game.sdk", Data: []byte(saved)}} {
		player := w.guild.Join(w.discord.AddUser(file.Name), 0).In(w.channel)
		rating := w.run(player, "rate", args{"file": file}, "SE 3.2", p.Givens.String())
		w.run(player, "hint", args{"file": file}, position.String())
		board := w.run(player, "play", args{"file": file}, position.String(), "SE 3.2")
		for _, reply := range []discordtest.Reply{rating, board} {
			if offered, want := reply.Control("Correct") != nil, file.Name == "screenshot.png"; offered != want {
				t.Errorf("%s: Correct is offered: %v", file.Name, offered)
			}
		}
	}
}

func nineRows(g engine.Grid) (rows string) {
	for row := range 9 {
		rows += g.String()[9*row:9*row+9] + "\n"
	}
	return rows
}

func TestAMisreadCellIsCorrectedInAFewTaps(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	misread, first := p.Givens, p.Givens.Filled().First()
	misread[first] = p.Givens[p.Givens.Filled().And(first.Peers()).First()]
	question := w.say("Stuck, any ideas?", screenshot(misread, engine.Grid{}))

	shown := w.runOn(w.ann, "Rate", question, "has a problem", misread.String(), first.String())
	if !shown.Private() {
		t.Error("the channel saw a refused grid")
	}
	key := func(i int) string { return shown.Components[i/3].Components[i%3].CustomID }
	shown = w.press(w.ann, shown.Message, key(int(first.Houses()[0])), "Pick the cell")
	shown = w.press(w.ann, shown.Message, key(first.Row()%3*3+first.Column()%3), "What is in "+first.String())
	w.press(w.ann, shown.Message, "Hint", "has a problem")
	shown = w.press(w.ann, shown.Message, p.Givens[first].String(), examplePuzzle)

	if rating := w.press(w.ann, shown.Message, "Rate", "SE 3.2"); rating.Private() {
		t.Error("the corrected rating is private")
	}
	if hint := w.press(w.ann, shown.Message, "Hint", examplePuzzle); !hint.Updated || hint.Control("More") == nil {
		t.Errorf("want a hint in the keypad's place, got:\n%s", hint.Text())
	}
	w.start()
	w.press(w.ann, shown.Message, "Play", "Send the picture again")
}

func TestCorrectingAPublicRatingChangesItForNobodyElse(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	rating := w.run(w.ann, "rate", args{"file": screenshot(p.Givens, engine.Grid{})})
	keypad := w.press(w.admin, rating.Message, "Correct", examplePuzzle)
	if !keypad.Private() {
		t.Fatal("the keypad is public")
	}
	for range 2 {
		keypad = w.press(w.admin, keypad.Message, keypad.Controls()[0].CustomID)
	}
	w.press(w.admin, keypad.Message, "9", "9"+examplePuzzle[1:])
	w.press(w.ann, rating.Message, "Correct", examplePuzzle)
}

func TestMessageCommandsFindThePuzzle(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	position, other := begun(p, 3), puzzleIn(t, w.run(w.admin, "generate", nil).Message)
	text := discordtest.File{Name: "message.txt", Data: []byte(examplePuzzle)}
	for name, c := range map[string]struct {
		message discordtest.Message
		want    []string
	}{
		"among words":           {w.say("Spent 40 minutes on " + examplePuzzle + " and got nowhere!"), []string{examplePuzzle}},
		"a link":                {w.say("see " + notation.ExchangeLink(p.Givens)), []string{examplePuzzle}},
		"a text file":           {w.say("", text), []string{examplePuzzle}},
		"after another picture": {w.say("my cat helps", blank(t), screenshot(p.Givens, position)), []string{position.String()}},
		"text and its position": {w.say(examplePuzzle, screenshot(position, engine.Grid{})), []string{position.String()}},
		"two puzzles":           {w.say("", text, screenshot(other.Givens, engine.Grid{})), []string{examplePuzzle, "more than one"}},
		"the bot's own":         {w.run(w.admin, "rate", args{"puzzle": examplePuzzle}).Message, []string{examplePuzzle}},
	} {
		if reply := w.runOn(w.ann, "Hint", c.message, c.want...); !reply.Private() || reply.Control("More") == nil {
			t.Errorf("%s: want a private hint, got:\n%s", name, reply.Text())
		}
	}
	question := w.say(examplePuzzle)
	if w.runOn(w.ann, "Rate", question, "SE 3.2").Private() || !w.runOn(w.ann, "Play", question, "to go").Private() {
		t.Error("want a public rating and a private board")
	}
}

func blank(t *testing.T) discordtest.File {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, 300, 300))); err != nil {
		t.Fatal(err)
	}
	return discordtest.File{Name: "cat.png", Data: data.Bytes()}
}

func TestAMessageWithNoPuzzleGetsAPrivateNote(t *testing.T) {
	w := startWorld(t)
	// A slow download has the answer deferred in public first.
	w.discord.SetDownloadTime(700 * time.Millisecond)
	heic := discordtest.File{Name: "IMG_0001.HEIC", Data: append([]byte("\x00\x00\x00\x18ftypheic"), make([]byte, 2*notation.MaxBytes)...)}
	for want, message := range map[string]discordtest.Message{
		"no puzzle in that message": w.say("See you at 10, @everyone"),
		"No 9×9 Sudoku":             w.say("look", blank(t)),
		"HEIC":                      w.say("", heic),
		"80 cells":                  w.say(examplePuzzle[1:]),
	} {
		w.runOn(w.ann, "Rate", message, want)
	}
	if public := w.channel.Messages(); len(public) > 0 {
		t.Errorf("the channel saw:\n%s", public[0].Text())
	}
}

func TestAHintIsPostedOnceAsASpoiler(t *testing.T) {
	w := startWorld(t)
	page := w.runOn(w.ann, "Hint", w.say(examplePuzzle))
	page = w.press(w.ann, page.Message, "More")
	posted := w.press(w.ann, page.Message, "Post as spoiler", page.Embeds[0].Title)
	_, hidden, _ := strings.Cut(posted.Content, "\n")
	if posted.Private() || len(posted.Embeds) > 0 || !strings.HasPrefix(posted.Picture().Filename, "SPOILER_") ||
		!strings.HasPrefix(hidden, "||") || !strings.HasSuffix(hidden, "||") || strings.Count(hidden, "||") != 2 {
		t.Errorf("want it public and all hidden, got %s and:\n%s", posted.Picture().Filename, posted.Text())
	}
	w.press(w.ann, page.Message, "Post as spoiler", "already posted")
}

func TestAScreenshotOfOnesCopyFollowsTheContestsRules(t *testing.T) {
	w := startWorld(t)
	s := w.sit(w.ann, w.withDaily())
	position := begun(s.puzzle, 5)
	question := must(w.ann.Say("", screenshot(s.puzzle.Givens, position)))(t)

	rating := w.runOn(w.ann, "Rate", question, s.puzzle.Givens.String())
	w.press(w.admin, rating.Message, "Correct", s.puzzle.Givens.String())
	if hint := w.runOn(w.ann, "Hint", question, "1 hint"); hint.Control("Post as spoiler") != nil {
		t.Error("a daily's hint can be posted")
	}
	w.runOn(w.ann, "Play", question, "one try", "1 hint")
}

func TestAPersonsOwnInstallWorksWhereTheBotIsNot(t *testing.T) {
	w := startWorld(t)
	w.guild.RemoveBot()
	w.admin.User.AddApp()
	w.runOn(w.admin, "Hint", w.say(examplePuzzle), examplePuzzle)
	w.sit(w.admin, w.run(w.admin, "generate", args{"level": "easy"}).Message).typeIn(engine.AllCells(), "Solved!")
	w.run(w.admin, "stats", nil, "1 solve")
	var offered []string
	for _, command := range w.admin.Commands() {
		offered = append(offered, command.Name)
	}
	if got, want := strings.Join(offered, " "), "play submit hint learn review stats remind generate rate forget help"; got != want {
		t.Errorf("offered %q, want %q", got, want)
	}
}

func TestCommandsAreRegisteredWhereUserInstallsAreOff(t *testing.T) {
	w := newWorld(t)
	w.discord.ForbidUserInstalls()
	w.provoked = 1
	w.start()
	w.runOn(w.ann, "Rate", w.say(examplePuzzle), "SE 3.2")
	w.awaitLog("tick User Install", 1)
}

func TestAHelperIsAskedBeforePayingForAnothersDaily(t *testing.T) {
	w := startWorld(t)
	post := w.withDaily()
	question := w.say(w.sit(w.admin, post).grid().String())
	own := w.sit(w.ann, post)
	asked := w.runOn(w.ann, "Hint", question, "add to your own time")
	if own.tap("Fill marks"); strings.Contains(own.board.Text(), "So far") {
		t.Error("the question was charged")
	}
	w.press(w.ann, asked.Message, "Hint anyway", "1 hint")
}

func TestACorrectionReachesTheBoardAndKeepsThePosition(t *testing.T) {
	w, p := startWorld(t), theExample(t)
	file := screenshot(p.Givens, begun(p, 3))
	w.press(w.ann, w.run(w.ann, "rate", args{"file": file}).Message, "Correct", begun(p, 3).String())

	keypad := w.press(w.ann, w.run(w.ann, "play", args{"file": file}).Message, "Correct")
	for _, key := range []int{0, 2} {
		keypad = w.press(w.ann, keypad.Message, keypad.Controls()[key].CustomID)
	}
	keypad = w.press(w.ann, keypad.Message, "Empty")
	w.press(w.ann, keypad.Message, "Play", "Your position\n`"+begun(p, 2).String())
}

func TestOneServersRaceLeavesItsPuzzleToOutsiders(t *testing.T) {
	w, p := startWorld(t), memberPuzzle(t, 1)
	other := w.discord.AddGuild("Other")
	help := other.AddChannel("help")
	w.sit(w.admin, w.run(w.ann, "race", paste(p.Givens)).Message)
	w.run(other.Join(w.admin.User, 0).In(help), "hint", paste(p.Givens), "1 hint")
	w.run(w.discord.AddUser("Di").InDM(), "play", paste(p.Givens), "Your puzzle")

	outsider := other.Join(w.bob.User, 0).In(help)
	if hint := w.run(outsider, "hint", paste(p.Givens)); hint.Control("Post as spoiler") == nil {
		t.Errorf("the hint was not free:\n%s", hint.Text())
	}
	w.advance(5 * time.Minute)
	w.run(w.bob, "submit", answer(p.Solution), "had it beforehand")
	w.run(other.Join(w.discord.AddUser("Cy"), 0).In(help), "play", paste(begun(p, 3)), "Your puzzle", begun(p, 3).String())
}

func TestARaceIsNotVoidedByANameThatFitsTwo(t *testing.T) {
	w := startWorld(t)
	s := w.sit(w.bob, w.run(w.ann, "race", paste(memberPuzzle(t, 1).Givens)).Message)
	w.run(w.ann, "race", args{"puzzle": memberPuzzle(t, 2).Givens.String(), "title": "Race 1"})
	w.advance(3 * time.Minute)
	s.typeIn(s.empty())
	w.run(w.admin, "manage void", args{"user": w.bob.User, "race": "Race 1"})
	w.press(w.bob, s.board, "Ranking", "Bob · 3m")
}

func TestADailyFromTheArchiveHasNoTimeWithoutABoard(t *testing.T) {
	w := startWorld(t)
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8:00", "shuffle": false})
	p := puzzleIn(t, w.awaitDaily("Mon 4 Jan"))
	w.advance(5 * 24 * time.Hour)
	w.run(w.bob, "submit", answer(p.Solution))
	if stats := w.run(w.bob, "stats", nil, "1 puzzle").Text(); strings.Contains(stats, "120h") {
		t.Errorf("it was timed from its post:\n%s", stats)
	}
}

func TestAPictureOfAVariantIsRefusedAndNotOfferedForCorrection(t *testing.T) {
	w := startWorld(t)
	file := discordtest.File{Name: "x.png", Data: must(os.ReadFile("../engine/picture/testdata/diagonal.png"))(t)}
	for _, command := range []string{"rate", "hint", "play"} {
		if reply := w.run(w.ann, command, args{"file": file}, "a variant with a marked diagonal"); len(reply.Components) > 0 {
			t.Errorf("/%s offers buttons with its refusal", command)
		}
	}
}
