package preview

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

// Room for Discord's largest upload in base64.
const maxActionBytes = 28 << 20

// action is what the page sends; each kind of action uses a few of the fields.
type action struct {
	Command string              `json:"command"`
	Args    map[string]argument `json:"args"`
	Option  string              `json:"option"`
	Typed   string              `json:"typed"`
	Message discordtest.ID      `json:"message"`
	// Control is the custom ID of a button, select or form.
	Control string             `json:"control"`
	Values  []string           `json:"values"`
	Files   []discordtest.File `json:"files"`
}

// argument is one of: a plain value, the ID of a player, channel or role, or an upload.
type argument struct {
	Value  any               `json:"value"`
	Entity string            `json:"entity"`
	File   *discordtest.File `json:"file"`
}

func (p *Page) act(w http.ResponseWriter, r *http.Request, player discordtest.Player) error {
	var a action
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxActionBytes)).Decode(&a); err != nil {
		return fmt.Errorf("read the action: %w", err)
	}
	if r.PathValue("action") == "autocomplete" {
		choices, err := player.Autocomplete(r.Context(), a.Command, a.Option, a.Typed)
		if err != nil {
			return err
		}
		return writeJSON(w, map[string]any{"choices": choices})
	}
	reply, err := p.perform(r.Context(), r.PathValue("action"), player, a)
	if err != nil {
		return err
	}
	if reply.Instance != "" {
		return writeJSON(w, map[string]any{"activity": p.frame(player, reply.Instance)})
	}
	if reply.Modal == nil {
		return writeJSON(w, struct{}{})
	}
	p.mu.Lock()
	p.forms[player] = reply.Modal
	p.mu.Unlock()
	return writeJSON(w, map[string]any{"form": map[string]any{
		"id": reply.Modal.CustomID, "title": reply.Modal.Title, "fields": reply.Modal.Fields(),
	}})
}

func (p *Page) perform(ctx context.Context, kind string, player discordtest.Player, a action) (discordtest.Reply, error) {
	// A message that is not found stays zero, which the stand-in refuses.
	var target discordtest.Message
	messages := player.Conversation()
	if i := slices.IndexFunc(messages, func(m discordtest.Message) bool { return m.ID == a.Message }); i >= 0 {
		target = messages[i]
	}
	switch kind {
	case "run":
		return player.Run(ctx, a.Command, p.args(a.Args))
	case "say":
		said, err := player.Say(a.Typed, a.Files...)
		return discordtest.Reply{Message: said}, err
	case "app":
		return player.RunOn(ctx, a.Command, target)
	case "locales":
		if len(a.Values) != 2 || !slices.Contains(discordtest.Locales, a.Values[0]) || !slices.Contains(discordtest.Locales, a.Values[1]) {
			return discordtest.Reply{}, errors.New("give the player's locale and the server's, such as de or pt-BR")
		}
		player.User.SetLocale(a.Values[0])
		p.guild.SetLocale(a.Values[1])
		return discordtest.Reply{}, nil
	case "launch":
		return player.OpenActivity()
	case "press":
		return player.Press(ctx, target, a.Control)
	case "choose":
		return player.Choose(ctx, target, a.Control, a.Values...)
	case "submit":
		p.mu.Lock()
		form := p.forms[player]
		p.mu.Unlock()
		if form == nil || form.CustomID != a.Control {
			return discordtest.Reply{}, errors.New("that form is no longer open")
		}
		return player.Submit(ctx, form, a.Values...)
	}
	return discordtest.Reply{}, fmt.Errorf("there is no action %q", kind)
}

func (p *Page) args(given map[string]argument) discordtest.Args {
	args := discordtest.Args{}
	for name, a := range given {
		switch {
		case a.File != nil:
			args[name] = *a.File
		case a.Entity != "":
			args[name] = p.entities()[a.Entity]
		default:
			args[name] = a.Value
		}
	}
	return args
}
