package discordtest

import (
	"fmt"
	"regexp"
	"testing"
)

func TestADeferralSettlesWithItsEditAndStaysPrivate(t *testing.T) {
	f := setUp(t)
	x := f.ping(f.other)
	f.want(0, "POST", x.callback, `{"type":5,"data":{"flags":64}}`)
	f.equal(true, f.other.Messages()[0].Loading())
	f.want(codeAlreadyAnswered, "POST", x.callback, `{"type":4,"data":{"content":"again"}}`)
	f.want(0, "PATCH", x.original, `{"content":"pong"}`)
	reply := f.reply(x)
	f.equal([]any{"pong", "ping", true, true, false}, []any{reply.Text(), reply.Command, reply.Deferred, reply.Private(), reply.Loading()})

	f.want(0, "POST", x.webhook, `{"content":"for all"}`)
	seen, err := f.admin.Await(t.Context(), func(Message) bool { return true })
	f.must(err)
	f.equal([]any{"for all", 1, 2}, []any{seen.Content, len(f.admin.Messages()), len(f.other.Messages())})
}

func TestAPublicDeferralCannotTurnPrivate(t *testing.T) {
	f := setUp(t)
	x := f.ping(f.other)
	f.want(0, "POST", x.callback, `{"type":5}`)
	f.want(codeInvalidBody, "PATCH", x.original, `{"content":"secret","flags":64}`)
	f.want(codeInvalidBody, "POST", x.webhook, `{"content":"secret","flags":64}`)
	_, err := x.settled()
	f.contains(fmt.Sprint(err), "ephemeral")
	f.want(0, "DELETE", x.original, "")
	f.want(0, "POST", x.webhook, `{"content":"secret","flags":64}`)
	f.equal([]int{0, 1}, []int{len(f.admin.Messages()), len(f.other.Messages())})
}

func TestAnswersMustSuitTheInteraction(t *testing.T) {
	f := setUp(t)
	x := f.ping(f.other)
	f.want(codeUnknownWebhook, "PATCH", x.original, `{"content":"early"}`)
	for _, body := range []string{`{"type":1}`, `{"type":6}`, `{"type":7,"data":{"content":"c"}}`, `{"type":8}`, `{"type":5,"data":{"flags":4}}`} {
		f.want(codeInvalidBody, "POST", x.callback, body)
	}
}

func TestTokensExpire(t *testing.T) {
	f := setUp(t)
	answered := f.ping(f.other)
	f.want(0, "POST", answered.callback, `{"type":4,"data":{"content":"pong"}}`)
	f.update(func() { f.answerWindow, f.tokenLife = 0, 0 })
	late := f.ping(f.other)
	_, err := late.settled()
	f.contains(fmt.Sprint(err, f.Refusals()), "did not respond", "10062")
	f.want(codeUnknownInteraction, "POST", late.callback, `{"type":5}`)
	f.want(codeInvalidWebhook, "PATCH", answered.original, `{"content":"late"}`)
}

func TestControlsAndFormsUpdateAPrivateBoard(t *testing.T) {
	f := setUp(t)
	x := f.ping(f.other)
	f.want(0, "POST", x.callback, `{"type":4,"data":{"content":"board","flags":64,"components":[
		{"type":1,"components":[{"type":2,"style":1,"label":"Type","custom_id":"type"},
			{"type":2,"style":1,"label":"Undo","custom_id":"undo","disabled":true},{"type":2,"style":5,"label":"Open","url":"https://a.example"}]},
		{"type":1,"components":[{"type":3,"custom_id":"digit","options":[{"label":"One","value":"1"}]}]}]}}`)
	board := f.reply(x).Message
	for name, want := range map[string]string{"Undo": "disabled", "Open": "link", "Redo": "no such", "digit": "no such"} {
		_, err := f.other.Press(t.Context(), board, name)
		f.contains(fmt.Sprint(err), want)
	}
	_, err := f.admin.Press(t.Context(), board, "Type")
	f.contains(fmt.Sprint(err), "cannot see")

	x = f.begin(func() (Reply, error) { return f.other.Choose(t.Context(), board, "digit", "One") })
	f.contains(x.event, `"values":["1"]`, `"message":{"id":"`+board.ID.String())
	f.want(0, "POST", x.callback, `{"type":6}`)
	f.want(0, "PATCH", x.original, `{"content":"chosen"}`)
	f.equal(true, f.reply(x).Updated)

	const modal = `{"type":9,"data":{"custom_id":"moves","title":"Moves","components":[
		{"type":1,"components":[{"type":4,"style":2,"custom_id":"text","label":"Text"}]}]}}`
	x = f.begin(func() (Reply, error) { return f.other.Press(t.Context(), board, "Type") })
	f.want(0, "POST", x.callback, modal)
	form := f.reply(x).Modal
	_, err = f.other.Submit(t.Context(), form, "")
	f.contains(fmt.Sprint(err), "length of Text")
	x = f.begin(func() (Reply, error) { return f.other.Submit(t.Context(), form, "r1c2=5") })
	f.contains(x.event, `"value":"r1c2=5"`)
	f.want(0, "POST", x.callback, `{"type":7,"data":{"content":"moved"}}`)
	reply := f.reply(x)
	f.equal([]any{board.ID, "moved", true, 1}, []any{reply.ID, reply.Content, reply.Private(), len(f.other.Messages())})

	x = f.begin(func() (Reply, error) { return f.other.Submit(t.Context(), form, "r1c2=5") })
	f.want(codeInvalidBody, "POST", x.callback, modal)
}

func TestOptionsArriveResolved(t *testing.T) {
	f := setUp(t)
	target, role := f.channel.Guild.AddChannel("quiet"), f.channel.Guild.AddRole("Puzzlers", true)
	target.SetBotPermissions(ViewChannel)
	x := f.begin(func() (Reply, error) {
		return f.admin.Run(t.Context(), "manage set", Args{
			"channel": target, "level": "easy", "count": 2, "role": role, "user": f.other.User, "file": File{"my grid.txt", []byte("53..7")},
		})
	})
	f.contains(x.event, `"name":"set","options":[{"name":"channel","type":7,"value":"`+target.ID.String(),
		`"app_permissions":"1024"`, `"app_permissions":"117760"`, `"permissions":"1126449662774304"`,
		`"name":"Puzzlers"`, `"global_name":"Player 2"`, `"type":4,"value":2`)
	_, data := f.download(regexp.MustCompile(`http://[^"]+`).FindString(x.event))
	f.equal("53..7", data)
}

func TestTheClientRefusesWhatTheDefinitionDoesNotAllow(t *testing.T) {
	f := setUp(t)
	stranger := f.AddUser("Player 3").In(f.channel)
	for _, c := range []struct {
		player  Player
		command string
		args    Args
		want    string
	}{
		{f.other, "manage set", nil, "not offered"},
		{f.admin.User.InDM(), "manage set", nil, "not offered"},
		{stranger, "ping", nil, "not a member"},
		{f.admin, "manage", nil, "needs a subcommand"},
		{f.admin, "manage unset", nil, "no subcommand"},
		{f.admin, "manage set", nil, "channel is required"},
		{f.admin, "ping", Args{"loud": true}, "no option"},
		{f.admin, "manage set", Args{"channel": "sudoku"}, "does not take a string"},
		{f.admin, "manage set", Args{"level": "hard"}, "not a choice"},
		{f.admin, "manage set", Args{"count": 0}, "out of range"},
		{f.admin, "manage set", Args{"count": 1.5}, "whole number"},
		{f.admin, "manage set", Args{"zone": letters(10)}, "length of zone"},
	} {
		_, err := c.player.Run(t.Context(), c.command, c.args)
		f.contains(fmt.Sprint(err), c.want)
	}
}

func TestAutocompleteNeedsNoOtherOption(t *testing.T) {
	f := setUp(t)
	suggest := func() (Reply, error) {
		choices, err := f.admin.Autocomplete(t.Context(), "manage set", "zone", "lon")
		return Reply{choices: choices}, err
	}
	x := f.begin(suggest)
	f.contains(x.event, `{"focused":true,"name":"zone","type":3,"value":"lon"}`)
	f.want(0, "POST", x.callback, `{"type":8,"data":{"choices":[{"name":"London","value":"Europe/London"}]}}`)
	f.equal([]Choice{{Name: "London", Value: "Europe/London"}}, f.reply(x).choices)

	x = f.begin(suggest)
	f.want(codeInvalidBody, "POST", x.callback, `{"type":5}`)
	f.want(codeInvalidBody, "POST", x.callback, `{"type":8,"data":{"choices":[`+list(`{"name":"n","value":"#"}`, 26)+`]}}`)
}
