package discordtest

import (
	"strings"
	"testing"
)

// limit is a body in which % is text or repeated items: taken at most, refused at one more.
type limit struct {
	body string
	item string // empty for text
	most int
}

func (l limit) at(n int) string {
	if l.item == "" {
		return strings.Replace(l.body, "%", letters(n), 1)
	}
	return strings.Replace(l.body, "%", list(l.item, n), 1)
}

const button = `{"type":2,"style":1,"label":"b","custom_id":"b#"}`

func inRow(controls string) string {
	return `{"components":[{"type":1,"components":[` + controls + `]}]}`
}

func TestMessageLimitsAreExact(t *testing.T) {
	f := setUp(t)
	for _, l := range []limit{
		{`{"content":"%"}`, "", 2000},
		{`{"embeds":[%]}`, `{"title":"t"}`, 10},
		{`{"embeds":[{"title":"%"}]}`, "", 256},
		{`{"embeds":[{"description":"%"}]}`, "", 4096},
		{`{"embeds":[{"footer":{"text":"%"}}]}`, "", 2048},
		{`{"embeds":[{"author":{"name":"%"}}]}`, "", 256},
		{`{"embeds":[{"fields":[%]}]}`, `{"name":"n","value":"v"}`, 25},
		{`{"embeds":[{"fields":[{"name":"%","value":"v"}]}]}`, "", 256},
		{`{"embeds":[{"fields":[{"name":"n","value":"%"}]}]}`, "", 1024},
		{`{"embeds":[{"description":"` + letters(4000) + `"},{"description":"%"}]}`, "", 2000},
		{`{"components":[%]}`, `{"type":1,"components":[` + button + `]}`, 5},
		{inRow("%"), button, 5},
		{inRow(`{"type":2,"style":1,"label":"%","custom_id":"b"}`), "", 80},
		{inRow(`{"type":2,"style":1,"label":"b","custom_id":"%"}`), "", 100},
		{inRow(`{"type":2,"style":5,"label":"b","url":"https://a.example/%"}`), "", 512 - 18},
		{inRow(`{"type":3,"custom_id":"s","options":[%]}`), `{"label":"l","value":"#"}`, 25},
		{inRow(`{"type":3,"custom_id":"s","placeholder":"%","options":[{"label":"l","value":"v"}]}`), "", 150},
		{`{"attachments":[{"id":0,"description":"%"}]}`, "", 1024},
		{`{"nonce":"%"}`, "", 25},
	} {
		f.want(0, "POST", f.messagesPath(), l.at(l.most), "a.png")
		f.want(codeInvalidBody, "POST", f.messagesPath(), l.at(l.most+1), "a.png")
	}
}

func TestMalformedMessagesAreRefusedAndListed(t *testing.T) {
	f := setUp(t)
	cases := map[string]int{
		`{"content":" "}`:                 codeEmptyMessage,
		`{"content":`:                     codeInvalidJSON,
		`{"content":7}`:                   codeInvalidBody,
		`{"content":"a","flags":64}`:      codeInvalidBody,
		`{"embeds":[{}]}`:                 codeInvalidBody,
		`{"attachments":[{"id":"0"}]}`:    codeInvalidBody,
		`{"components":[` + button + `]}`: codeInvalidBody,
		inRow(""):                         codeInvalidBody,
		inRow(button + "," + button):      codeInvalidBody,

		`{"embeds":[{"image":{"url":"attachment://a.png"}}]}`:                               codeInvalidBody,
		`{"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}}`:              codeInvalidBody,
		inRow(`{"type":2,"style":1,"custom_id":"b"}`):                                       codeInvalidBody,
		inRow(`{"type":2,"style":5,"label":"b","url":"sudoku"}`):                            codeInvalidBody,
		inRow(button + `,{"type":3,"custom_id":"s","options":[{"label":"l","value":"v"}]}`): codeInvalidBody,
	}
	for body, code := range cases {
		f.want(code, "POST", f.messagesPath(), body)
	}
	f.want(codeInvalidBody, "POST", f.messagesPath(), "{}", strings.Split(list("#.png", 11), ",")...)
	f.want(codeTooLarge, "POST", f.messagesPath(), strings.Repeat(" ", maxFileBytes+1), "a.png")
	f.equal(len(cases)+2, len(f.Refusals()))
	f.equal(0, len(f.channel.Messages()))
}

func TestModalLimitsAreExact(t *testing.T) {
	f := setUp(t)
	const input = `{"type":1,"components":[{"type":4,"style":1,"custom_id":"i#","label":"l"}]}`
	for _, l := range []limit{
		{`"title":"%","components":[` + input + `]`, "", 45},
		{`"title":"t","components":[%]`, input, 5},
		{`"title":"t","components":[{"type":18,"label":"%","component":{"type":4,"style":2,"custom_id":"i"}}]`, "", 45},
		{`"title":"t","components":[{"type":18,"label":"l","component":{"type":4,"style":2,"custom_id":"i","placeholder":"%"}}]`, "", 100},
		{`"title":"t","components":[{"type":18,"label":"l","component":{"type":4,"style":2,"custom_id":"i","value":"%"}}]`, "", 4000},
	} {
		l.body = `{"type":9,"data":{"custom_id":"m",` + l.body + `}}`
		x := f.ping(f.other)
		f.want(codeInvalidBody, "POST", x.callback, l.at(l.most+1))
		f.want(0, "POST", x.callback, l.at(l.most))
	}
}

func TestCommandDefinitionsAreChecked(t *testing.T) {
	f := setUp(t)
	withOptions := func(options string) string { return `[{"name":"c","description":"d","options":[` + options + `]}]` }
	for _, l := range []limit{
		{`[{"name":"%","description":"d"}]`, "", 32},
		{`[{"name":"c","description":"%"}]`, "", 100},
		{`[%]`, `{"name":"c#","description":"d"}`, 100},
		{withOptions("%"), `{"type":3,"name":"o#","description":"d"}`, 25},
		{withOptions(`{"type":3,"name":"o","description":"d","choices":[%]}`), `{"name":"n","value":"#"}`, 25},
		{withOptions("%"), `{"type":3,"name":"o#","description":"d","choices":[` + list(`{"name":"`+letters(99)+`","value":"v"}`, 25) + `]}`, 3},
	} {
		f.want(0, "PUT", f.commandsPath(), l.at(l.most))
		f.want(codeInvalidBody, "PUT", f.commandsPath(), l.at(l.most+1))
	}
	const text, sub = `{"type":3,"name":"a","description":"d"}`, `{"type":1,"name":"s","description":"d"}`
	for _, body := range []string{
		`[{"name":"Rate","description":"d"}]`,
		`[{"name":"two words","description":"d"}]`,
		`[{"name":"c"}]`,
		`[` + list(`{"name":"c","description":"d"}`, 2) + `]`,
		withOptions(text + "," + text),
		withOptions(text + "," + sub),
		withOptions(text + `,{"type":3,"name":"b","description":"d","required":true}`),
		withOptions(`{"type":1,"name":"t","description":"d","options":[` + sub + `]}`),
		withOptions(`{"type":4,"name":"n","description":"d","choices":[{"name":"n","value":"text"}]}`),
		withOptions(`{"type":3,"name":"n","description":"d","autocomplete":true,"choices":[{"name":"n","value":"v"}]}`),
		withOptions(`{"type":3,"name":"n","description":"d","max_length":6001}`),
	} {
		f.want(codeInvalidBody, "PUT", f.commandsPath(), body)
	}
}
