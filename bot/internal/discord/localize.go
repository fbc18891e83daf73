package discord

import (
	"github.com/bwmarrin/discordgo"
)

// Locales returns Discord's names for a language such as "de" or "pt-BR".
func Locales(language string) []discordgo.Locale {
	if language == "es" {
		return []discordgo.Locale{discordgo.SpanishES, discordgo.SpanishLATAM}
	}
	return []discordgo.Locale{discordgo.Locale(language)}
}

// localized is a text by locale.
type localized = map[discordgo.Locale]string

func addText(to *localized, locale discordgo.Locale, text string) {
	if *to == nil {
		*to = localized{}
	}
	(*to)[locale] = text
}

// Localize takes the texts of the same command as it is written for a locale. What people type keeps its English name.
func (c *Command) Localize(locale discordgo.Locale, written Command) {
	if c.OnMessage {
		addText(&c.names, locale, written.Name)
		return
	}
	addText(&c.descriptions, locale, written.Description)
	localizeOptions(c.Options, locale, written.Options)
}

func localizeOptions(options []*discordgo.ApplicationCommandOption, locale discordgo.Locale, written []*discordgo.ApplicationCommandOption) {
	for i, o := range options {
		addText(&o.DescriptionLocalizations, locale, written[i].Description)
		for j, choice := range o.Choices {
			addText(&choice.NameLocalizations, locale, written[i].Choices[j].Name)
		}
		localizeOptions(o.Options, locale, written[i].Options)
	}
}
