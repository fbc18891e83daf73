package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestRESTNeedsTheToken(t *testing.T) {
	f := setUp(t)
	for _, path := range []string{"/gateway/bot", "/users/@me", "/applications/@me", f.messagesPath()} {
		status, _ := f.download(f.APIURL() + path)
		f.equal(http.StatusUnauthorized, status)
		f.want(0, "GET", path, "")
	}
	f.want(http.StatusNotFound, "GET", "/nowhere", "")
}

func TestPostingNeedsPermissions(t *testing.T) {
	f := setUp(t)
	const body = `{"embeds":[{"title":"t"}]}`
	for missing, code := range map[Permissions]int{
		ViewChannel: codeMissingAccess, SendMessages: codeMissingPermissions, EmbedLinks: codeMissingPermissions,
		AttachFiles: codeMissingPermissions, ReadMessageHistory: 0,
	} {
		f.channel.SetBotPermissions(Everyday &^ missing)
		f.want(code, "POST", f.messagesPath(), body, "a.png")
	}
	f.channel.SetBotPermissions(Everyday &^ ReadMessageHistory)
	f.equal("[]\n", string(f.want(0, "GET", f.messagesPath(), "")))
	f.channel.Guild.RemoveBot()
	f.next("GUILD_DELETE")
	f.want(codeMissingAccess, "POST", f.messagesPath(), body)
	f.channel.Delete()
	f.want(codeUnknownChannel, "POST", f.messagesPath(), body)
}

func TestAnEnforcedNonceReturnsTheEarlierPostForAWhile(t *testing.T) {
	f := setUp(t)
	const body = `{"content":"daily","nonce":"day-1","enforce_nonce":true}`
	first := f.post(body)
	elsewhere := f.channel.Guild.AddChannel("general")
	f.contains(string(f.want(0, "POST", fmt.Sprintf("/channels/%s/messages", elsewhere.ID), body)), first.ID.String())
	f.equal(first.ID, f.post(body).ID)
	f.equal(0, len(elsewhere.Messages()))
	f.update(func() { f.options.Now = func() time.Time { return first.Posted.Add(nonceMemory) } })
	f.post(body)
	f.post(`{"content":"daily","nonce":"day-1"}`)
	f.equal(3, len(f.channel.Messages()))
}

func TestHistoryIsPagedNewestFirst(t *testing.T) {
	f := setUp(t)
	var ids []ID
	for n := range 4 {
		ids = append(ids, f.post(fmt.Sprintf(`{"content":"%d"}`, n)).ID)
	}
	for query, want := range map[string]string{
		"": "3210", "?limit=2": "32", "?limit=2&before=" + ids[3].String(): "21", "?limit=2&after=" + ids[0].String(): "21",
	} {
		var page []Message
		f.must(json.Unmarshal(f.want(0, "GET", f.messagesPath()+query, ""), &page))
		got := ""
		for _, m := range page {
			got += m.Content
		}
		f.equal(want, got)
	}
}

func TestEditsAppendFilesUnlessTheyAreListed(t *testing.T) {
	f := setUp(t)
	first := f.post(`{"content":"c","embeds":[{"image":{"url":"attachment://a.png"}}],"attachments":[{"id":0,"description":"A grid"}]}`, "a.png")
	f.equal("A grid", first.Picture().Description)
	_, data := f.download(first.Picture().URL)
	f.equal(pngData, data)
	path := f.messagesPath() + "/" + first.ID.String()
	f.contains(string(f.want(0, "GET", path, "")), `"image":{"url":"`+first.Picture().URL)

	f.want(0, "PATCH", path, `{}`, "b.png")
	f.equal(2, len(f.channel.Messages()[0].Attachments))
	f.want(codeInvalidBody, "PATCH", path, `{"content":"lost","attachments":[]}`)
	f.want(0, "PATCH", path, `{"embeds":null,"attachments":[{"id":"0"}]}`, "c.png")
	edited := f.channel.Messages()[0]
	f.equal([]any{"c", 0, 1, "c.png"}, []any{edited.Content, len(edited.Embeds), len(edited.Attachments), edited.Picture().Filename})
	status, _ := f.download(first.Picture().URL)
	f.equal(http.StatusNotFound, status)

	f.want(0, "DELETE", path, "")
	f.want(codeUnknownMessage, "PATCH", path, `{"content":"c"}`)
}

func TestPingsFollowAllowedMentionsAndPermissions(t *testing.T) {
	f := setUp(t)
	open, closed, user := f.channel.Guild.AddRole("open", true).ID, f.channel.Guild.AddRole("closed", false).ID, f.other.User.ID
	content := fmt.Sprintf(`"content":"@everyone <@%s> <@&%s> <@&%s>"`, user, open, closed)
	f.equal(Pings{Roles: []ID{open}, Users: []ID{user}}, f.post("{"+content+"}").Pings)
	f.equal(true, f.post("{"+content+`,"allowed_mentions":{"parse":[]}}`).Pings.Nobody())
	f.equal(Pings{Roles: []ID{open}}, f.post(fmt.Sprintf(`{%s,"allowed_mentions":{"roles":["%s"]}}`, content, open)).Pings)
	f.channel.SetBotPermissions(Everyday | MentionEveryone)
	f.equal(Pings{Everyone: true, Roles: []ID{open, closed}, Users: []ID{user}}, f.post("{"+content+"}").Pings)

	x := f.ping(f.other)
	f.want(0, "POST", x.callback, `{"type":4,"data":{`+content+`}}`)
	f.equal(Pings{Users: []ID{user}}, f.reply(x).Pings)
}
