package discordtest

import (
	"regexp"
	"slices"
)

// Pings is who a message notifies.
type Pings struct {
	Everyone bool
	Roles    []ID
	Users    []ID
}

// Nobody tells whether the message notifies no one.
func (p Pings) Nobody() bool { return !p.Everyone && len(p.Roles)+len(p.Users) == 0 }

type allowedMentions struct {
	Parse []string `json:"parse"`
	Roles []ID     `json:"roles"`
	Users []ID     `json:"users"`
}

// What Discord assumes when allowed_mentions is left out.
var (
	postMentions  = allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	replyMentions = allowedMentions{Parse: []string{"users"}}
)

func (a allowedMentions) parses(kind string) bool { return slices.Contains(a.Parse, kind) }

func (f *faults) mentions(a allowedMentions) {
	for _, kind := range a.Parse {
		f.require(postMentions.parses(kind), "allowed_mentions cannot parse %q", kind)
	}
	f.require(!a.parses("users") || len(a.Users) == 0, "allowed_mentions both parses and lists users")
	f.require(!a.parses("roles") || len(a.Roles) == 0, "allowed_mentions both parses and lists roles")
	f.count("the number of allowed users", len(a.Users), 0, 100)
	f.count("the number of allowed roles", len(a.Roles), 0, 100)
}

var mentionPattern = regexp.MustCompile(`@everyone|@here|<@([!&]?)(\d+)>`)

// pings reads content only, since embeds never ping. Discord does not promise
// that code spans or backslashes defuse a mention, so here they do not.
func (a allowedMentions) pings(content string, channel *Channel) Pings {
	var p Pings
	mayPingAll := channel.botPermissions.has(MentionEveryone)
	for _, match := range mentionPattern.FindAllStringSubmatch(content, -1) {
		id := parseID(match[2])
		switch {
		case match[2] == "":
			p.Everyone = mayPingAll && a.parses("everyone")
		case match[1] != "&":
			if a.parses("users") || slices.Contains(a.Users, id) {
				p.Users = append(p.Users, id)
			}
		case channel.Guild != nil && (a.parses("roles") || slices.Contains(a.Roles, id)):
			if slices.ContainsFunc(channel.Guild.roles, func(r *Role) bool { return r.ID == id && (r.Mentionable || mayPingAll) }) {
				p.Roles = append(p.Roles, id)
			}
		}
	}
	slices.Sort(p.Users)
	slices.Sort(p.Roles)
	p.Users, p.Roles = slices.Compact(p.Users), slices.Compact(p.Roles)
	return p
}
