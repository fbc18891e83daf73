package chat

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
)

func generateCommand(w view.Writer) Command {
	const longest = 100
	var symmetries []*choice
	for _, symmetry := range generator.Symmetries() {
		symmetries = append(symmetries, &choice{Name: w.Tell(symmetry), Value: symmetry.String()})
	}
	return Command{
		Command: discord.Command{
			Name:        "generate",
			Description: w.Say("chat.command.generate.about"),
			Options: []*option{
				{Type: textOption, Name: "level", Description: w.Say("chat.command.generate.level"), Choices: levelChoices(w)},
				kindOption(w.Say("variant.option.kind")),
				{Type: textOption, Name: "rating", Description: w.Say("chat.command.generate.rating"), MaxLength: longest},
				{Type: textOption, Name: "technique", Description: w.Say("chat.command.generate.technique"), Autocomplete: true, MaxLength: longest},
				{Type: textOption, Name: "givens", Description: w.Say("chat.command.generate.givens"), MaxLength: longest},
				{Type: textOption, Name: "symmetry", Description: w.Say("chat.command.generate.symmetry"), Choices: symmetries},
				{Type: discordgo.ApplicationCommandOptionBoolean, Name: "minimal", Description: w.Say("chat.command.generate.minimal")},
			},
		},
		Run:  generate,
		cost: work.Costly,
		suggest: func(ctx context.Context, r *Request) (view.Reply, error) {
			if r.Focused == "kind" {
				return suggestKinds(ctx, r)
			}
			return r.view.SuggestTechniques(r.text("technique")), nil
		},
	}
}

func generate(ctx context.Context, r *Request) (view.Reply, error) {
	order := generator.Order{
		Kind: r.text("kind"), Level: r.text("level"), Rating: r.text("rating"), Technique: r.text("technique"),
		Givens: r.text("givens"), Symmetry: r.text("symmetry"), Minimal: r.text("minimal") == "true",
	}
	if order == (generator.Order{Kind: order.Kind}) {
		order.Level = engine.Medium.String()
	}
	asked, err := order.Request()
	if err != nil {
		return r.view.Mistake(err), nil
	}
	post, err := r.Posts.Generate(ctx, r.caller, asked)
	if err != nil {
		return nil, err
	}
	return r.view.Puzzle(post).MadeTo(asked), nil
}

func levelChoices(w view.Writer) (choices []*choice) {
	for _, level := range generator.Levels() {
		choices = append(choices, &choice{Name: w.Say("chat.choice.level", "Level", level.Heading(), "Band", view.Band(level)), Value: level.String()})
	}
	return choices
}
