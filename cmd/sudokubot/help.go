package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// printHelp puts the catalogue's words into the parser's model, which is not used again, and lets kong lay them out.
// Kong's own headings are English, so every list is made a group with a title.
func printHelp(_ kong.HelpOptions, ctx *kong.Context) error {
	app := ctx.Model
	node := cmp.Or(ctx.Selected(), app.Node)
	synopsis := app.Name + " " + strings.TrimSpace(node.Summary())

	app.Help, app.HelpFlag.Help = speaker.Say("usage.about"), "usage.help-flag"
	app.HelpFlag = nil // or kong would add its own last line
	commandGroup, argumentGroup, flagGroup := titled("usage.commands"), titled("usage.arguments"), titled("usage.flags")
	for _, command := range app.Children {
		command.Help, command.Group = speaker.Say("usage.command."+phrase.Code(command.Name)), commandGroup
	}
	for _, argument := range node.Positional {
		node.Children = append(node.Children, &kong.Node{Type: kong.CommandNode, Name: argument.Summary(), Help: helpFor(argument), Group: argumentGroup})
	}
	node.Positional = nil
	for _, flag := range slices.Concat(node.AllFlags(false)...) {
		flag.Group = flagGroup
	}

	fmt.Println(speaker.Say("usage.synopsis", "Synopsis", synopsis))
	options := kong.HelpOptions{Compact: true, NoAppSummary: true, NoExpandSubcommands: true, FlagsLast: node != app.Node, ValueFormatter: helpFor}
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil || node != app.Node {
		return err
	}
	_, err := fmt.Printf("\n%s\n", speaker.Say("usage.more", "Command", synopsis+" --help"))
	return err
}

func titled(code phrase.Code) *kong.Group {
	return &kong.Group{Key: string(code), Title: speaker.Say(code)}
}

func helpFor(value *kong.Value) string {
	return speaker.Say(phrase.Code(value.Help),
		"Kinds", phrase.Commas(slices.Values(generator.KindWords())),
		"Levels", phrase.Commas(slices.Values(generator.Spellings(generator.Levels()))),
		"Symmetries", phrase.Commas(slices.Values(generator.Spellings(generator.Symmetries()))))
}
