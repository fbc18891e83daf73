package discordtest

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	maxFileBytes    = 20 << 20
	maxRequestBytes = 25 << 20
	maxInputLength  = 4000
	maxChoices      = 25
	linkButtonStyle = 5
)

// checkMessage holds a message, as it would be after a write, to Discord's limits.
func checkMessage(m *Message) *Refusal {
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Attachments)+len(m.Components) == 0 {
		return refuse(http.StatusBadRequest, codeEmptyMessage, "Cannot send an empty message")
	}
	var f faults
	f.length("content", m.Content, 0, 2000)
	f.count("the number of attachments", len(m.Attachments), 0, 10)
	for _, a := range m.Attachments {
		f.length("alt text", a.Description, 0, 1024)
	}
	f.count("the number of embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, e := range m.Embeds {
		total += f.embed(e, m)
	}
	f.count("the length of all embeds", total, 0, 6000)
	f.count("the number of rows", len(m.Components), 0, 5)
	for _, row := range m.Components {
		f.row(row)
	}
	f.customIDs(m.Controls())
	return f.refusal()
}

// embed returns the characters that count toward the limit on all embeds.
func (f *faults) embed(e Embed, m *Message) int {
	n := f.length("an embed's title", e.Title, 0, 256) +
		f.length("an embed's description", e.Description, 0, 4096) +
		f.length("an embed's footer", e.Footer.Text, 0, 2048) +
		f.length("an embed's author", e.Author.Name, 0, 256)
	f.count("the number of embed fields", len(e.Fields), 0, 25)
	for _, field := range e.Fields {
		n += f.length("a field's name", field.Name, 1, 256) + f.length("a field's value", field.Value, 1, 1024)
	}
	f.require(n > 0 || e.Image.URL != "" || e.Thumbnail.URL != "", "an embed is empty")
	f.count("an embed's color", e.Color, 0, 0xffffff)
	if e.Timestamp != "" {
		_, err := time.Parse(time.RFC3339, e.Timestamp)
		f.require(err == nil, "an embed's timestamp %q is not ISO 8601", e.Timestamp)
	}
	if e.URL != "" {
		f.link("an embed's url", e.URL, 2048)
	}
	for _, address := range []string{e.Image.URL, e.Thumbnail.URL} {
		if strings.HasPrefix(address, attachmentScheme) {
			// Discord may drop such a picture in silence, which is as bad.
			f.require(m.attachmentAt(address) != nil, "%s names no attachment of the message", address)
		} else if address != "" {
			f.link("an embed's picture", address, 2048)
		}
	}
	return n
}

func (f *faults) link(what, address string, most int) {
	f.length(what, address, 1, most)
	u, err := url.Parse(address)
	f.require(err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && !strings.Contains(address, " "),
		"%s is not a web address", what)
}

func (f *faults) row(row Component) {
	f.require(row.Type == rowComponent, "a message's components must be action rows, not type %d", row.Type)
	f.count("the number of controls in a row", len(row.Components), 1, 5)
	for _, c := range row.Components {
		switch c.Type {
		case buttonComponent:
			f.button(c)
		case selectComponent:
			f.require(len(row.Components) == 1, "a select must be alone in its row")
			f.stringSelect(c)
		default:
			f.require(false, "the stand-in takes buttons and string selects in a row, not type %d", c.Type)
		}
	}
}

func (f *faults) button(c Component) {
	f.count("a button's style", c.Style, 1, linkButtonStyle)
	f.length("a button's label", c.Label, 0, 80)
	f.require(strings.TrimSpace(c.Label) != "" || c.Emoji != nil, "a button needs a label or an emoji")
	f.require(c.Emoji == nil || *c.Emoji != Emoji{}, "a button's emoji is empty")
	if c.Style == linkButtonStyle {
		f.link("a button's url", c.URL, 512)
		f.require(c.CustomID == "", "a link button cannot have a custom_id")
	} else {
		f.require(c.URL == "", "only a link button can have a url")
	}
}

func (f *faults) stringSelect(c Component) {
	f.length("a select's placeholder", c.Placeholder, 0, 150)
	f.count("the number of a select's options", len(c.Options), 1, maxChoices)
	least, most := c.valueRange()
	f.count("min_values", least, 0, most)
	f.count("max_values", most, 1, len(c.Options))
	seen, defaults := map[string]bool{}, 0
	for _, o := range c.Options {
		f.length("an option's label", o.Label, 1, 100)
		f.length("an option's value", o.Value, 1, 100)
		f.length("an option's description", o.Description, 0, 100)
		f.unique("option value", o.Value, seen)
		if o.Default {
			defaults++
		}
	}
	f.count("the number of default options", defaults, 0, most)
}

func (c Component) valueRange() (least, most int) {
	least = 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	return least, cmp.Or(c.MaxValues, 1)
}

func (f *faults) unique(what, key string, seen map[string]bool) {
	f.require(!seen[key], "%s %q is used twice", what, key)
	seen[key] = true
}

func (f *faults) customIDs(controls []Component) {
	seen := map[string]bool{}
	for _, c := range controls {
		if c.Type != buttonComponent || c.Style != linkButtonStyle {
			f.length("a custom_id", c.CustomID, 1, 100)
			f.unique("custom_id", c.CustomID, seen)
		}
	}
}

func checkModal(m *Modal) *Refusal {
	var f faults
	f.length("a modal's custom_id", m.CustomID, 1, 100)
	f.length("a modal's title", m.Title, 1, 45)
	f.count("the number of a modal's fields", len(m.Components), 1, 5)
	for _, c := range m.Components {
		f.require(c.Type == rowComponent && len(c.Components) == 1 || c.Type == labelComponent && c.Component != nil,
			"a modal's field must be a label or a row with one text input")
	}
	for _, c := range m.Fields() {
		f.require(c.Type == inputComponent, "the stand-in takes text inputs in a modal, not type %d", c.Type)
		f.count("a text input's style", c.Style, 1, 2)
		f.length("a field's label", c.Label, 1, 45)
		f.length("a field's description", c.Description, 0, 100)
		f.length("a text input's placeholder", c.Placeholder, 0, 100)
		f.count("max_length", c.MaxLength, 0, maxInputLength)
		f.count("min_length", c.MinLength, 0, cmp.Or(c.MaxLength, maxInputLength))
		f.length("a text input's value", c.Value, 0, cmp.Or(c.MaxLength, maxInputLength))
	}
	f.customIDs(m.Fields())
	return f.refusal()
}
