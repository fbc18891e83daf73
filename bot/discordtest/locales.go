package discordtest

import (
	"cmp"
	"slices"
)

// Locales are the languages that Discord can be set to.
var Locales = []string{
	"en-US", "en-GB", "de", "es-ES", "es-419", "fr", "pt-BR", "ja", "bg", "cs", "da", "el", "fi", "hi", "hr", "hu",
	"id", "it", "ko", "lt", "nl", "no", "pl", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
}

func orDefault(locale string) string { return cmp.Or(locale, Locales[0]) }

// SetLocale sets the language of the user's Discord, which starts as en-US.
func (u *User) SetLocale(locale string) { u.server.update(func() { u.locale = locale }) }

// Locale returns the language of the user's Discord.
func (u *User) Locale() string { return locked(u.server, func() string { return orDefault(u.locale) }) }

// SetLocale sets the server's primary language, which starts as en-US, and tells a connected bot.
func (g *Guild) SetLocale(locale string) {
	g.server.update(func() {
		g.locale = locale
		g.server.announce(g, "GUILD_UPDATE", object{"id": g.ID, "name": g.Name, "preferred_locale": locale})
	})
}

// Locale returns the server's primary language.
func (g *Guild) Locale() string {
	return locked(g.server, func() string { return orDefault(g.locale) })
}

// Localizations are a text's translations, by locale.
type Localizations map[string]string

// In returns the command with the descriptions and choices that a locale's users see.
func (c Command) In(locale string) Command {
	c.Description, c.Options = cmp.Or(c.Descriptions[locale], c.Description), optionsIn(c.Options, locale)
	return c
}

func optionsIn(options []Option, locale string) []Option {
	options = slices.Clone(options)
	for i := range options {
		o := &options[i]
		o.Description, o.Options, o.Choices = cmp.Or(o.Descriptions[locale], o.Description), optionsIn(o.Options, locale), slices.Clone(o.Choices)
		for j, choice := range o.Choices {
			o.Choices[j].Name = cmp.Or(choice.Names[locale], choice.Name)
		}
	}
	return options
}

// localized checks a text and its translations, and returns the length of the longest, which is what counts toward a command's.
func (f *faults) localized(what, text string, translations Localizations, most int) int {
	longest := f.length(what, text, 1, most)
	for locale, translation := range translations {
		f.require(slices.Contains(Locales, locale), "%q is not a locale", locale)
		longest = max(longest, f.length(what+" in "+locale, translation, 1, most))
	}
	return longest
}
