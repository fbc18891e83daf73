package bot

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/words/wordstest"
	"github.com/sudokubot/sudokubot/engine/game"
)

// tourist uses the bot in the pseudo-language, and complains of any English.
type tourist struct {
	*world
	// ran holds commands, and pressed each label of each action.
	ran, pressed map[string]bool
}

var pseudoUnderWay = regexp.MustCompile(wordstest.Garble(underWay.String()))

func (u tourist) read(texts ...string) {
	u.t.Helper()
	text := strings.Join(texts, "\n")
	// These are the names of the world's people, and of its time zone.
	if found := wordstest.Bypassing(text, "Admin", "everyone", "Bob", "UTC"); len(found) > 0 {
		u.t.Errorf("%q bypass the catalogue in:\n%s", found, text)
	}
}

func (u tourist) readMessage(m discordtest.Message) {
	u.t.Helper()
	texts := []string{m.Text()}
	for _, control := range m.Controls() {
		texts = append(texts, control.Label)
	}
	for _, file := range m.Attachments {
		texts = append(texts, file.Description)
	}
	u.read(texts...)
}

func (u tourist) readOptions(options []discordtest.Option) {
	u.t.Helper()
	for _, option := range options {
		u.read(option.Description)
		for _, choice := range option.Choices {
			if option.Name != "language" || choice.Value == "auto" { // each language goes by its own name
				u.read(choice.Name)
			}
		}
		u.readOptions(option.Options)
	}
}

// follow reads a reply, sends any form back with nonsense in it, and explores what comes.
func (u tourist) follow(p discordtest.Player, reply discordtest.Reply, err error) {
	u.t.Helper()
	if u.advance(10 * time.Second); err != nil {
		u.t.Fatal(err)
	}
	if form := reply.Modal; form != nil {
		field := form.Components[0]
		u.read(form.Title, field.Label, field.Component.Placeholder)
		reply, err = p.Submit(u.t.Context(), form, "r1c1=77?")
		u.follow(p, reply, err)
		return
	}
	if pseudoUnderWay.MatchString(reply.Text()) {
		u.readMessage(reply.Message)
		reply.Message = must(p.Await(u.t.Context(), func(m discordtest.Message) bool {
			return m.ID == reply.ID && !pseudoUnderWay.MatchString(m.Text())
		}))(u.t)
	}
	u.explore(p, reply.Message)
}

// explore presses each button that it has not met before, and so in the end gives up games and deletes things.
func (u tourist) explore(p discordtest.Player, m discordtest.Message) {
	u.t.Helper()
	u.readMessage(m)
	for _, button := range m.Controls() {
		id, _ := view.ParseCustomID(button.CustomID)
		name := string(id.Action) + " " + strings.Trim(button.Label, "123456789")
		if button.URL == "" && !button.Disabled && !u.pressed[name] {
			u.pressed[name] = true
			reply, err := p.Press(u.t.Context(), m, button.CustomID)
			u.follow(p, reply, err)
		}
	}
}

func (u tourist) try(p discordtest.Player, command string, options args) {
	u.t.Helper()
	u.ran[command] = true
	reply, err := p.Run(u.t.Context(), command, options)
	u.follow(p, reply, err)
}

func fullNames(command discordtest.Command) (names []string) {
	for _, option := range command.Options {
		if option.Type != discordtest.SubcommandOption {
			break
		}
		names = append(names, command.Name+" "+option.Name)
	}
	if names == nil {
		return []string{command.Name}
	}
	return names
}

func TestNoCommandBypassesTheCatalogue(t *testing.T) {
	u := tourist{newWorld(t), map[string]bool{}, map[string]bool{}}
	u.settings.Words = wordstest.Pseudo()
	u.channel.SetBotPermissions(discordtest.Everyday | discordtest.UseThreads)
	u.start()
	u.try(u.ann, "daily", nil)
	for _, bad := range []args{{"time": "25:99"}, {"timezone": "???"}, {"role": u.guild.Everyone()}} {
		bad["channel"] = u.channel
		u.try(u.admin, "setup", bad)
	}
	u.try(u.admin, "setup", args{"channel": u.channel, "time": "8:00", "track": "数独", "thread": true, "role": u.guild.AddRole("数", false)})
	daily := must(u.ann.Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil }))(t)
	solution := u.seat(u.ann, u.press(u.ann, daily, wordstest.Garble("Play"))).puzzle.Solution
	u.advance(5 * time.Minute)
	u.try(u.ann, "submit", args{"solution": solution.String()})
	u.explore(u.bob, daily)

	picture := discordtest.File{Name: "grid.png", Data: view.NewWriter(u.settings.Words).Drawing(game.Post{Puzzle: game.Puzzle{Puzzle: example(t)}}).PNG}
	for _, command := range []string{"rate", "hint", "play"} {
		for _, options := range []args{nil, {"puzzle": examplePuzzle}, {"file": picture}, {"puzzle": "12"}, {"puzzle": "22" + examplePuzzle[2:]}} {
			u.try(u.ann, command, options)
		}
	}
	for _, command := range u.bob.MessageCommands() {
		u.read(command.Name)
		for _, text := range []string{examplePuzzle, "!"} {
			reply, err := u.bob.RunOn(t.Context(), command.Name, must(u.ann.Say(text))(t))
			u.follow(u.bob, reply, err)
		}
	}
	u.try(u.ann, "generate", args{"technique": "hidden-pair", "symmetry": "half-turn", "givens": "20-40"})
	u.try(u.ann, "generate", args{"rating": "99"})
	u.try(u.admin, "manage queue", args{"puzzle": examplePuzzle, "title": "数"})
	u.try(u.ann, "race", args{"puzzle": examplePuzzle, "title": "独"})
	for _, options := range []args{nil, {"technique": "x-wing"}, {"technique": "wing"}, {"technique": "zzz"}} {
		u.try(u.ann, "learn", options)
	}
	for _, period := range []string{"today", "week", "month", "all"} {
		u.try(u.ann, "leaderboard", args{"period": period})
	}
	for command, option := range map[string]string{"learn": "technique", "generate": "technique", "manage void": "race"} {
		choices := must(u.admin.Autocomplete(t.Context(), command, option, ""))(t)
		u.read(choices[0].Name, choices[len(choices)-1].Name)
	}
	u.try(u.ann, "together", args{"level": "easy", "puzzle": examplePuzzle})
	u.try(u.ann, "together", args{"puzzle": examplePuzzle})
	invitation := u.run(u.ann, "together", args{"level": "easy"}).Message
	u.press(u.bob, u.press(u.bob, invitation, wordstest.Garble("Join")).Message, wordstest.Garble("Hint"))
	u.explore(u.ann, invitation)
	u.try(u.ann, "review", nil)
	u.tourDuels()
	u.tourVariants()
	u.try(u.ann, "stats", nil)
	for _, options := range []args{nil, {"track": "数独"}} {
		u.try(u.bob, "remind", options)
	}
	u.try(u.admin, "manage void", args{"user": u.ann.User})
	for _, command := range []string{"daily", "help", "manage status", "manage export", "manage pause", "manage resume", "manage remove", "forget"} {
		u.try(u.admin, command, nil)
	}

	thread := u.channel.Threads()[0]
	u.read(thread.Name)
	u.readMessage(thread.Messages()[0])
	for _, command := range u.admin.Commands() {
		u.read(command.Description)
		u.readOptions(command.Options)
		for _, name := range fullNames(command) {
			if !u.ran[name] {
				t.Errorf("/%s was not tried", name)
			}
		}
	}
	if strings.Contains(u.log.String(), "level=ERROR") {
		t.Error("a handler failed")
	}
}
