package preview

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"strings"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// directMessages stands in a request for the player's own channel with the bot.
const directMessages = "dm"

// asPlayer reads who acts, and where, from the query; by default it is the admin.
// An error is shown to the person as written.
func (p *Page) asPlayer(handle func(http.ResponseWriter, *http.Request, discordtest.Player) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		player, err := p.player(r.URL.Query().Get("player"), r.URL.Query().Get("channel"))
		if err == nil {
			err = handle(w, r, player)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
	}
}

func (p *Page) player(userID, channelID string) (discordtest.Player, error) {
	player := p.Admin()
	var known bool
	if userID != "" {
		if player.User, known = p.entities()[userID].(*discordtest.User); !known {
			return player, fmt.Errorf("there is no player %q", userID)
		}
	}
	if channelID == directMessages {
		return player.User.InDM(), nil
	}
	if channelID != "" {
		if player.Channel, known = p.entities()[channelID].(*discordtest.Channel); !known {
			return player, fmt.Errorf("there is no channel %q", channelID)
		}
	}
	return player, nil
}

// entities gives every player, channel and role by its ID.
func (p *Page) entities() map[string]any {
	all := map[string]any{}
	for _, user := range p.users {
		all[user.ID.String()] = user
	}
	for _, channel := range p.channels() {
		all[channel.ID.String()] = channel
	}
	for _, role := range p.guild.Roles() {
		all[role.ID.String()] = role
	}
	return all
}

// channels lists each of the server's channels, followed by its threads.
func (p *Page) channels() (all []*discordtest.Channel) {
	for _, channel := range p.guild.Channels() {
		all = append(append(all, channel), channel.Threads()...)
	}
	return all
}

type named struct {
	ID   discordtest.ID `json:"id"`
	Name string         `json:"name"`
}

type shownMessage struct {
	discordtest.Message
	Private bool `json:"private"`
	Loading bool `json:"loading"`
	// Author is empty for the bot.
	Author  string `json:"author"`
	Asker   string `json:"asker"`
	Command string `json:"command"`
}

// screen is everything that one player sees in one channel.
type screen struct {
	Bot         string                `json:"bot"`
	Locale      string                `json:"locale"`
	GuildLocale string                `json:"guildLocale"`
	Locales     []string              `json:"locales"`
	Users       []named               `json:"users"`
	Channels    []named               `json:"channels"`
	Roles       []named               `json:"roles"`
	Commands    []discordtest.Command `json:"commands"`
	Apps        []discordtest.Command `json:"apps"`
	Messages    []shownMessage        `json:"messages"`
}

func (p *Page) view(w http.ResponseWriter, _ *http.Request, player discordtest.Player) error {
	s := screen{Bot: p.bot.Name, Commands: []discordtest.Command{}, Messages: []shownMessage{}}
	s.Locale, s.GuildLocale, s.Locales = player.User.Locale(), p.guild.Locale(), discordtest.Locales
	for _, command := range player.Commands() {
		s.Commands = append(s.Commands, command.In(s.Locale))
	}
	s.Apps = append([]discordtest.Command{}, player.MessageCommands()...)
	for _, user := range p.users {
		s.Users = append(s.Users, named{user.ID, user.Name})
	}
	for _, channel := range p.channels() {
		s.Channels = append(s.Channels, named{channel.ID, channel.Name})
	}
	for _, role := range p.guild.Roles() {
		s.Roles = append(s.Roles, named{role.ID, role.Name})
	}
	for _, m := range player.Conversation() {
		shown := shownMessage{Message: m, Private: m.Private(), Loading: m.Loading(), Command: m.Command}
		if m.Asker != nil {
			shown.Asker = m.Asker.Name
		}
		if author := m.Author(); author != nil {
			shown.Author = author.Name
		}
		s.Messages = append(s.Messages, shown)
	}
	return writeJSON(w, s)
}

func writeJSON(w http.ResponseWriter, value any) error {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	return json.NewEncoder(w).Encode(value)
}

// serveFile shows pictures, and lets anything else only be saved.
func serveFile(w http.ResponseWriter, r *http.Request, player discordtest.Player) error {
	for _, m := range player.Conversation() {
		for _, file := range m.Attachments {
			if file.ID.String() != r.PathValue("id") {
				continue
			}
			disposition := "attachment"
			if strings.HasPrefix(file.ContentType, "image/") {
				disposition = "inline"
			}
			w.Header().Set("Content-Type", file.ContentType)
			w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Filename}))
			_, err := w.Write(file.Data)
			return err
		}
	}
	http.NotFound(w, r)
	return nil
}
