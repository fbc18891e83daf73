package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

var german, spanish, french, japanese = words.English.For("de"), words.English.For("es-419"), words.English.For("fr"), words.English.For("ja")

func dailyIn(s *words.Speaker, number int) string { return s.Say("title.daily", "Number", number) }

func (w *world) awaitPost(text string) discordtest.Message {
	w.t.Helper()
	return must(w.ann.Await(w.t.Context(), func(m discordtest.Message) bool { return m.Asker == nil && strings.Contains(m.Text(), text) }))(w.t)
}

func TestPrivateRepliesFollowThePersonAndPostsTheServer(t *testing.T) {
	w := startWorld(t)
	w.guild.SetLocale("de")
	w.ann.User.SetLocale("ja")
	w.bob.User.SetLocale("ko")
	w.run(w.admin, "setup", args{"channel": w.channel, "time": "8 Uhr"}, words.English.Say("chat.settings.set-up"), "08:00")
	post := w.awaitPost(dailyIn(german, 369))
	if alt := post.Attachments[0].Description; !strings.HasPrefix(alt, german.Say("chat.picture.grid")) {
		t.Errorf("the picture is described as %q", alt)
	}
	board := w.press(w.ann, post, german.Say("chat.button.play"), dailyIn(japanese, 369))
	w.press(w.bob, post, german.Say("chat.button.play"), dailyIn(words.English, 369))
	w.advance(5 * time.Minute)
	w.run(w.ann, "submit", args{"solution": w.seat(w.ann, board).puzzle.Solution.String()}, japanese.Say("chat.finish.solved"))
	w.advance(time.Minute)
	if edited := w.awaitPost("5"); !strings.Contains(edited.Text(), dailyIn(german, 369)) {
		t.Errorf("the daily became:\n%s", edited.Text())
	}

	w.run(w.ann, "daily", nil, dailyIn(german, 369))
	w.run(w.ann, "generate", args{"level": "easy"}, german.Say("title.fresh"))
	w.run(w.ann.User.InDM(), "generate", args{"level": "easy"}, japanese.Say("title.fresh"))
	if refusal := w.run(w.ann, "together", args{"level": "easy", "puzzle": examplePuzzle}, japanese.Say("together.slip.level-and-puzzle")); !refusal.Private() {
		t.Error("a refusal is public")
	}
	w.run(w.ann, "generate", args{"givens": "１２"}, japanese.Say("order.too-few-givens", "Count", 17))
	if form := w.run(w.ann, "rate", nil).Modal; form.Title != japanese.Say("chat.rating.form-title") {
		t.Errorf("the form is called %q", form.Title)
	}

	w.run(w.ann, "remind", args{"when": "posted"})
	w.ann.User.SetLocale("es-419")
	w.run(w.ann, "help", nil)
	w.run(w.admin, "setup", args{"channel": w.channel, "language": "fr"}, "Français")
	w.start()
	w.advance(24 * time.Hour)
	w.awaitPost(dailyIn(french, 370))
	wantText(t, w.wantReminders(w.ann, 1), dailyIn(spanish, 370))
	w.run(w.admin, "setup", args{"channel": w.channel, "language": "auto"})
	w.run(w.ann, "daily", nil, dailyIn(german, 370))
}

func TestAServersLanguageIsKeptForAPostThatNothingPrecedes(t *testing.T) {
	w := startWorld(t)
	w.withDaily()
	w.guild.SetLocale("ja")
	w.awaitRows(1, "languages")
	w.discord.Advise(func(a *discordtest.Advice) { a.BareReady = true })
	w.start()
	w.advance(24 * time.Hour)
	w.awaitPost(dailyIn(japanese, 370))
}

func TestADailyInDoubtIsRecognisedAfterAChangeOfLanguage(t *testing.T) {
	w := startWorld(t)
	w.failFirstPost(acceptedWith502)
	w.start()
	w.run(w.admin, "setup", args{"channel": w.channel, "language": "de"})
	w.advance(time.Hour)
	w.awaitLog("posted the daily", 1)
	w.wantDailies(1)
}

func TestCommandsAreDescribedAndNamesAreReadInThePersonsLanguage(t *testing.T) {
	w := startWorld(t)
	w.ann.User.SetLocale("de")
	w.withDaily()
	for _, locale := range []string{"de", "es-ES", "es-419", "fr", "pt-BR", "ja"} {
		s, commands := words.English.For(locale), w.admin.Commands()
		setup := commands[slices.IndexFunc(commands, func(c discordtest.Command) bool { return c.Name == "setup" })].In(locale)
		level := setup.Options[slices.IndexFunc(setup.Options, func(o discordtest.Option) bool { return o.Name == "level" })]
		got := []any{setup.Description, level.Description, level.Choices[0].Name, level.Choices[0].Value, w.ann.MessageCommands()[0].Names[locale]}
		want := []any{s.Say("chat.command.setup.about"), s.Say("chat.command.setup.level"), s.Say("chat.choice.rising"), "rising", s.Say("chat.command.on-message.rate")}
		if !slices.Equal(got, want) || setup.Description == words.English.Say("chat.command.setup.about") {
			t.Errorf("%s has %q, want %q", locale, got, want)
		}
	}
	name := german.Tell(technique.HiddenPair)
	for _, typed := range []string{strings.ToUpper(name), "hidden pair"} {
		if choices := must(w.ann.Autocomplete(t.Context(), "learn", "technique", typed))(t); choices[0].Name != name {
			t.Errorf("%q suggests %v", typed, choices)
		}
		w.run(w.ann, "learn", args{"technique": typed}, name)
		w.run(w.ann, "generate", args{"technique": typed}, "Hidden Pair")
	}
	unnamed := german.Tell(phrase.Of("track.unnamed"))
	if choices := must(w.ann.Autocomplete(t.Context(), "daily", "track", unnamed[:1]))(t); len(choices) != 1 || choices[0].Name != unnamed {
		t.Errorf("the tracks are %v", choices)
	}
	for _, typed := range []string{unnamed, "daily"} {
		w.run(w.ann, "daily", args{"track": typed}, "#369")
	}
}

// The stand-in refuses a message that is over a limit, and the bot then logs that its handler failed.
func TestNoLanguageMakesAMessageTooLong(t *testing.T) {
	if testing.Short() {
		t.Skip("it presses every button")
	}
	u := tourist{newWorld(t), map[string]bool{}, map[string]bool{}}
	u.settings.Words = wordstest.Longest()
	u.channel.SetBotPermissions(discordtest.Everyday | discordtest.UseThreads)
	u.start()
	u.try(u.admin, "setup", args{"channel": u.channel, "time": "8:00", "thread": true, "language": "auto", "champion": u.guild.AddRole("Champion", false)})
	daily := u.awaitPost("369")
	solution := u.seat(u.ann, u.press(u.ann, daily, u.settings.Words.Say("chat.button.play"))).puzzle.Solution
	u.advance(5 * time.Minute)
	u.try(u.ann, "submit", args{"solution": solution.String()})
	u.explore(u.bob, daily)
	for _, command := range []string{"rate", "hint", "play", "race", "together"} {
		u.try(u.ann, command, args{"puzzle": examplePuzzle})
	}
	u.try(u.ann, "generate", args{"kind": "mini killer"})
	for _, command := range u.admin.Commands() {
		for _, name := range fullNames(command) {
			if !u.ran[name] && !slices.Contains([]string{"forget", "manage void", "manage remove"}, name) {
				u.try(u.admin, name, nil)
			}
		}
	}
	u.try(u.ann, "review", nil)
	if strings.Contains(u.log.String(), "level=ERROR") {
		t.Error("a message was refused")
	}
}
