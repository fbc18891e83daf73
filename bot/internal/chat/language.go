package chat

import (
	"context"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Definitions returns the commands as Discord is to be told of them, in every language.
func (r *Router) Definitions() (all []discord.Command) {
	for _, command := range append(commands(view.NewWriter(r.Words)), r.Extra...) {
		all = append(all, command.Command)
	}
	for locale, written := range translatedCommands() {
		for i := range written {
			all[i].Localize(locale, written[i])
		}
	}
	return all
}

// translatedCommands lets each catalogue go again, as nobody may ever ask for its language.
var translatedCommands = sync.OnceValue(func() map[discordgo.Locale][]discord.Command {
	all := map[discordgo.Locale][]discord.Command{}
	for _, tag := range words.Languages[1:] {
		for _, written := range commands(view.NewWriter(words.New(tag, nil))) {
			for _, locale := range discord.Locales(tag.String()) {
				all[locale] = append(all[locale], written.Command)
			}
		}
	}
	debug.FreeOSMemory() // or an idle bot would go on holding what the reading took
	return all
})

// writerIn returns the writer of a server's posts.
func (r *Router) writerIn(ctx context.Context, guild game.GuildID) (view.Writer, error) {
	locale, err := r.Play.Servers.Locale(ctx, guild)
	return view.NewWriter(r.Words.For(locale)), err
}

// forChannel returns the writer of what the whole channel sees. Where that is no server's, it is the caller's own.
func (r *Request) forChannel(ctx context.Context) (view.Writer, error) {
	own := r.view.Own()
	switch {
	case r.PrivateOnly || r.Guild == 0 && r.GuildLocale == "":
		return own, nil
	case r.Guild == 0:
		return view.NewWriter(r.router.Words.For(r.GuildLocale)).AskedBy(own), nil
	}
	w, err := r.router.writerIn(ctx, r.Guild)
	return w.AskedBy(own), err
}

// seenByAll reports whether an answer goes to the channel, unless it is an aside.
func (r *Request) seenByAll(audience discord.Audience) bool {
	return r.Kind != discord.KindAutocomplete && (audience == discord.Public || audience == discord.InPlace && !r.FromPrivate)
}

// Text returns an option's value, with any name in it as the bot's parsers know it, and whether it was given.
func (r *Request) Text(name string) (string, bool) {
	typed, given := r.Interaction.Text(name)
	if read := inEnglish[name]; read != nil && given && r.Kind == discord.KindCommand {
		typed = read(r.view, typed)
	}
	return typed, given
}

// inEnglish is by the name of an option.
var inEnglish = map[string]func(view.Writer, string) string{
	"technique": view.Writer.TechniqueInEnglish, "kind": view.Writer.KindsInEnglish, "season": view.Writer.SeasonInEnglish,
	"time": view.Writer.TimeInEnglish, "rating": view.Writer.RangeInEnglish, "givens": view.Writer.RangeInEnglish,
}

// followDiscord is the choice of language that is no choice.
const followDiscord = "auto"

func languageOption(w view.Writer) *option {
	choices := []*choice{{Name: w.Say("language.automatic"), Value: followDiscord}}
	for _, tag := range words.Languages {
		choices = append(choices, &choice{Name: words.NameOf(tag.String()), Value: tag.String()})
	}
	return &option{Type: textOption, Name: "language", Description: w.Say("language.option"), Choices: choices}
}

// readLanguage gives nil if the option was left out, and only errors that are written for the player.
func readLanguage(r *Request) (*string, error) {
	switch typed, given := r.Text("language"); {
	case !given:
		return nil, nil
	case typed == followDiscord:
		return new(""), nil
	case words.Has(typed):
		return new(words.English.For(typed).Language.String()), nil
	}
	return nil, view.Slip("language.unknown")
}

// languageCode is 0 for a language that was left out, 1 for Discord's, and then goes by place.
func languageCode(chosen *string) int64 {
	if chosen == nil {
		return 0
	}
	return int64(2 + slices.IndexFunc(words.Languages, func(tag language.Tag) bool { return tag.String() == *chosen }))
}

func languageOfCode(code int64) *string {
	if code == 1 {
		return new("")
	} else if place := uint64(code - 2); place < uint64(len(words.Languages)) {
		return new(words.Languages[place].String())
	}
	return nil
}

// writerIn returns the writer of a server's posts.
func (p *Poster) writerIn(ctx context.Context, guild game.GuildID) (view.Writer, error) {
	locale, err := p.Roster.Locale(ctx, guild)
	return view.NewWriter(p.words.For(locale)), err
}

// inAnyLanguage writes a post in each, to look for an earlier try: the server's language may have changed since.
func (p *Poster) inAnyLanguage(write func(view.Writer) view.Message) (all []view.Message) {
	for _, tag := range words.Languages {
		all = append(all, write(view.NewWriter(p.words.For(tag.String()))))
	}
	return all
}

// noteLocale leaves out the taps on a board, which are many and follow another interaction.
func (r *Router) noteLocale(ctx context.Context, req *Request) {
	if req.FromPrivate || req.Kind == discord.KindAutocomplete {
		return
	}
	if err := req.People.NoteLocale(ctx, req.caller, req.Locale); err != nil {
		r.Log.Warn("could not keep a language", "error", err)
	}
}
