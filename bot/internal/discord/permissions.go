package discord

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// Permissions is a set of Discord's permission bits.
type Permissions int64

// The permissions that the bot asks about.
const (
	ManageServer    Permissions = discordgo.PermissionManageServer
	MentionEveryone Permissions = discordgo.PermissionMentionEveryone
	// ReadHistory lets the bot look for a post whose fate it does not know.
	ReadHistory Permissions = discordgo.PermissionReadMessageHistory
	// UseThreads lets the bot make a daily's thread, and put cards in it.
	UseThreads      Permissions = discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads
	useActivities   Permissions = discordgo.PermissionUseActivities
	useExternalApps Permissions = 1 << 50
	// PostPuzzles is all that a daily post needs.
	PostPuzzles Permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles
	// Invited is what the invite link asks for.
	Invited = PostPuzzles | ReadHistory
)

// UnmarshalJSON reads Discord's decimal string, which may outgrow 64 bits, and keeps the low ones.
func (p *Permissions) UnmarshalJSON(raw []byte) error {
	if bits, ok := new(big.Int).SetString(strings.Trim(string(raw), `"`), 10); ok {
		*p = Permissions(bits.And(bits, big.NewInt(math.MaxInt64)).Int64())
	}
	return nil
}

// Has reports whether p grants all of wanted. Administrator grants everything.
func (p Permissions) Has(wanted Permissions) bool {
	return p&discordgo.PermissionAdministrator != 0 || p&wanted == wanted
}

// InviteLink returns the address that adds the bot to a server, with no more permissions than it uses.
func (id Identity) InviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		id.Application, Invited)
}

// InviteLink returns the link for the application that the interaction came to.
func (i *Interaction) InviteLink() string { return Identity{Application: i.application}.InviteLink() }
