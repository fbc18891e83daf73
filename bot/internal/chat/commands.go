// Package chat is the front end in Discord: a router, a file for each command, and the poster of the
// dailies. A handler reads its options, makes one call to play, and hands the result to view.
package chat

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/words"
)

// commands has a line for each command's file.
func commands(w view.Writer) []Command {
	return []Command{
		dailyCommand(w),
		playCommand(w),
		submitCommand(w),
		hintCommand(w),
		learnCommand(w),
		reviewCommand(w),
		leaderboardCommand(w),
		statsCommand(w),
		remindCommand(w),
		generateCommand(w),
		raceCommand(w),
		togetherCommand(w),
		duelCommand(w),
		rateCommand(w),
		setupCommand(w),
		manageCommand(w),
		forgetCommand(w),
		helpCommand(w),
		messageCommand(w.Say("chat.command.on-message.rate"), discord.Public, rating.on),
		messageCommand(w.Say("chat.command.on-message.hint"), discord.Private, hinting.on),
		messageCommand(w.Say("chat.command.on-message.play"), discord.Private, playing.on),
		raceOnMessage(w),
		togetherOnMessage(w),
		queueOnMessage(w),
	}
}

// Definitions returns the commands as they are registered, in English alone.
func Definitions() (all []discord.Command) {
	for _, command := range commands(view.NewWriter(words.English)) {
		all = append(all, command.Command)
	}
	return all
}
