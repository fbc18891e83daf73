package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// permissionNames are as Discord's settings have them.
var permissionNames = []struct {
	bit  int64
	name phrase.Code
}{
	{discordgo.PermissionViewChannel, "chat.permission.name.view-channel"},
	{discordgo.PermissionSendMessages, "chat.permission.name.send-messages"},
	{discordgo.PermissionEmbedLinks, "chat.permission.name.embed-links"},
	{discordgo.PermissionAttachFiles, "chat.permission.name.attach-files"},
	{discordgo.PermissionReadMessageHistory, "links.permission.read-history"},
}

var neededToPost = missingToPost(0)

// missingToPost names the permissions that a daily needs, apart from those allowed.
func missingToPost(allowed int64) phrase.Strong {
	return Lacking(^int64(discordgo.PermissionReadMessageHistory), allowed)
}

// Lacking names those of the bot's usual permissions that are wanted and not allowed.
func Lacking(wanted, allowed int64) phrase.Strong {
	var names []phrase.Phrase
	for _, permission := range permissionNames {
		if wanted&^allowed&permission.bit != 0 {
			names = append(names, phrase.Of(permission.name))
		}
	}
	return strong(phrase.And(slices.Values(names)))
}

// CannotPost says which permissions the bot lacks in a channel, given those that it has.
func (w Writer) CannotPost(channel game.ChannelID, allowed int64) Message {
	return w.Notice(phrase.Of("chat.permission.cannot-post", "Channel", channelLink(channel), "Permissions", missingToPost(allowed)))
}

// noThreads says what the bot needs for a daily's thread.
func (w Writer) noThreads(channel game.ChannelID) string {
	return w.Say("chat.permission.no-threads", "Channel", channelLink(channel),
		"Create", term("chat.permission.name.create-threads"), "Send", term("chat.permission.name.send-in-threads"))
}

// NotAMember answers /setup where the app has its commands and no bot user.
func (w Writer) NotAMember(invite string) Message {
	return w.Notice(phrase.Of("chat.permission.not-a-member", "Link", quietLink(w.Say("chat.permission.not-a-member-link"), invite)))
}

// CannotSee answers /setup for a channel that Discord will not show the bot.
func (w Writer) CannotSee(channel game.ChannelID, invite string) Message {
	return w.Notice(w.sentences(phrase.Of("chat.permission.cannot-see", "Channel", channelLink(channel), "Permissions", neededToPost), w.ifAbsent(invite)))
}

// permissionsUnknown warns that /setup could not check its channel.
func (w Writer) permissionsUnknown(invite string) string {
	return w.sentences(phrase.Of("chat.permission.unknown", "Permissions", neededToPost), w.ifAbsent(invite))
}

func (w Writer) ifAbsent(invite string) string {
	return w.Say("chat.permission.if-absent", "Link", quietLink(w.Say("chat.permission.if-absent-link"), invite))
}
