package bot

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/checkup"
	"github.com/sudokubot/sudokubot/bot/internal/web"
	"github.com/sudokubot/sudokubot/bot/words"
)

// installation is a bot with everything set up as the manual says, behind a proxy.
type installation struct {
	*world
	webAddress     string
	ping, champion *discordtest.Role
	noSockets      atomic.Bool
}

const fullPermissions = discordtest.Everyday | discordtest.CreatePublicThreads | discordtest.SendMessagesInThreads | discordtest.ManageRoles

func install(t *testing.T) *installation {
	in := &installation{world: newWorld(t)}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	in.webAddress = listener.Addr().String()
	relay := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: in.webAddress})
	relay.Transport = &http.Transport{DisableKeepAlives: true}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if in.noSockets.Load() {
			r.Header.Del("Upgrade")
		}
		relay.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	in.discord.EnableActivities()
	in.settings.Web = Web{Listener: listener, PublicURL: proxy.URL, ClientSecret: in.discord.ClientSecret()}
	in.settings.Backups = Backups{Folder: filepath.Join(filepath.Dir(in.path), "backups"), Every: time.Hour, Keep: 2}
	in.settings.ReportURL, in.settings.unchecked = "https://example.org/report?a=1&b=2", false
	in.settings.activityURL = func(string) string { return proxy.URL }
	in.channel.SetBotPermissions(fullPermissions)
	in.ping, in.champion = in.guild.AddRole("Puzzlers", true), in.guild.AddRole("Champion", false)
	in.start()
	in.awaitLog("checked the set-up", 1)
	in.awaitLog("made a backup", 1)
	in.run(in.admin, "setup", args{"channel": in.channel, "role": in.ping, "champion": in.champion, "thread": true})
	return in
}

// amiss returns the findings that did not pass.
func (in *installation) amiss(s Settings) (found []string) {
	if err := Check(in.t.Context(), in.path, in.webAddress, s, func(f Finding) {
		said := string(f.Verdict) + " " + words.English.Tell(f.Says)
		if strings.Contains(said, s.Token) || strings.Contains(said, in.discord.ClientSecret()) || strings.ContainsAny(said, "\n{") {
			in.t.Errorf("this has a secret, or is not one whole line: %s", said)
		}
		if f.Verdict != checkup.Passed {
			found = append(found, said)
		}
	}); err != nil {
		in.t.Fatal(err)
	}
	return found
}

func TestARightSetUpPassesRunningOrNotAndIsLeftAsItWas(t *testing.T) {
	in := install(t)
	if found := in.amiss(in.settings); found != nil {
		t.Errorf("beside the bot: %q", found)
	}
	in.stop()
	files, requests := must(filepath.Glob(in.path+"*"))(t), len(in.discord.Requests())
	content := must(os.ReadFile(in.path))(t)
	if found := in.amiss(in.settings); found != nil {
		t.Errorf("with the bot stopped: %q", found)
	}
	if !slices.Equal(files, must(filepath.Glob(in.path+"*"))(t)) || !slices.Equal(content, must(os.ReadFile(in.path))(t)) {
		t.Error("the database's files changed")
	}
	for _, r := range in.discord.Requests()[requests:] {
		if r.Method != http.MethodGet {
			t.Errorf("it sent %s %s", r.Method, r.Path)
		}
	}
}

func TestEachMistakeIsNamed(t *testing.T) {
	type portal = discordtest.Portal
	inPortal := func(change func(*portal)) func(*installation, *Settings) {
		return func(in *installation, _ *Settings) { in.discord.ChangePortal(change) }
	}
	without := func(p discordtest.Permissions) func(*installation, *Settings) {
		return func(in *installation, _ *Settings) { in.channel.SetBotPermissions(fullPermissions &^ p) }
	}
	elsewhere := func(in *installation) string {
		other := httptest.NewServer(web.NewProbe())
		in.t.Cleanup(other.Close)
		return other.URL
	}
	for _, c := range []struct {
		verdict, remedy string
		mistake         func(*installation, *Settings)
		// status is what a manager is told of it.
		status string
	}{
		{"failed", "Reset Token", func(in *installation, s *Settings) { s.Token, in.provoked = "mistyped", 1 }, ""},
		{"failed", "Interactions Endpoint URL", inPortal(func(p *portal) { p.InteractionsEndpoint = "https://example.org" }), ""},
		{"failed", "Requires OAuth2 Code Grant", inPortal(func(p *portal) { p.RequiresCodeGrant = true }), ""},
		{"failed", "add the scope bot", inPortal(func(p *portal) { p.Scopes = p.Scopes[:1] }), ""},
		{"failed", "add the permissions Attach Files.", inPortal(func(p *portal) { p.Permissions &^= discordtest.AttachFiles }), ""},
		{"caution", "tick User Install", func(in *installation, _ *Settings) { in.discord.ForbidUserInstalls() }, ""},
		{"failed", "Privacy Policy URL to http", inPortal(func(p *portal) { p.PrivacyPolicy = "" }), ""},
		{"failed", "App Verification", inPortal(func(p *portal) { p.MoreServers = 95 }), ""},
		{"failed", "Entry Point", func(in *installation, _ *Settings) { in.discord.RemoveEntryPoint() }, ""},
		{"failed", "Gateway logins: only 3", func(in *installation, _ *Settings) {
			in.discord.Advise(func(a *discordtest.Advice) { a.Remaining = 3 })
		}, ""},
		{"failed", "channel is deleted", func(in *installation, _ *Settings) {
			in.admin = in.admin.User.In(in.guild.AddChannel("other"))
			in.channel.Delete()
		}, "cannot find that channel"},
		{"failed", "allow it Embed Links.", without(discordtest.EmbedLinks), "Embed Links"},
		{"failed", "Read Message History", without(discordtest.ReadMessageHistory), "Read Message History"},
		{"failed", "Create Public Threads", without(discordtest.CreatePublicThreads), "Create Public Threads"},
		{"failed", "@mention", func(in *installation, _ *Settings) {
			in.guild.ChangeRole(in.ping, func(r *discordtest.Role) { r.Mentionable = false })
		}, "mention"},
		{"failed", "above that one", func(in *installation, _ *Settings) {
			in.guild.ChangeRole(in.champion, func(r *discordtest.Role) { r.AboveBot = true })
		}, "Manage Roles"},
		{"failed", "another process", func(in *installation, s *Settings) { s.Web.PublicURL = elsewhere(in) }, ""},
		{"failed", "HTTP 404", func(_ *installation, s *Settings) { s.Web.PublicURL += "/elsewhere" }, ""},
		{"failed", "WebSockets do not", func(in *installation, _ *Settings) { in.noSockets.Store(true) }, ""},
		{"failed", "Reset Secret", func(_ *installation, s *Settings) { s.Web.ClientSecret = "mistyped" }, ""},
		{"failed", "nobody can sign in", func(_ *installation, s *Settings) { s.Web.ClientSecret = "" }, ""},
		{"failed", "Redirects", inPortal(func(p *portal) { p.Redirects = nil }), ""},
		{"failed", "URL Mappings", func(in *installation, s *Settings) {
			s.activityURL = func(string) string { return elsewhere(in) }
		}, ""},
		{"failed", "SUDOKUBOT_DB", func(in *installation, _ *Settings) { in.path = filepath.Join(in.path+"-absent", "bot.db") }, ""},
		{"failed", "3h 00m 00s old", func(in *installation, s *Settings) { s.Now = func() time.Time { return in.now().Add(3 * time.Hour) } }, ""},
	} {
		t.Run(c.remedy, func(t *testing.T) {
			in := install(t)
			settings := in.settings
			c.mistake(in, &settings)
			if found := in.amiss(settings); len(found) != 1 || !strings.HasPrefix(found[0], c.verdict) || !strings.Contains(found[0], c.remedy) {
				t.Errorf("found %q", found)
			}
			if c.status != "" {
				in.run(in.admin, "manage status", nil, c.status)
			}
		})
	}
}

func TestAFirstRunIsToldWhatIsLeftToDo(t *testing.T) {
	in := &installation{world: newWorld(t), webAddress: "127.0.0.1:0"}
	in.discord.ChangePortal(func(p *discordtest.Portal) { p.MoreServers, p.Verified, p.RequiresCodeGrant = 200, true, true })
	settings := in.settings
	nowhere := httptest.NewServer(http.NotFoundHandler())
	defer nowhere.Close()
	settings.Web = Web{PublicURL: nowhere.URL, ClientSecret: in.discord.ClientSecret()}
	found := strings.Join(in.amiss(settings), "\n")
	for _, want := range []string{"failed Commands: daily, play", "Enable Activities", "will make a new one", "run /setup there", "no place for reports"} {
		if !strings.Contains(found, want) || strings.Contains(found, "Verification") {
			t.Errorf("no %q in:\n%s", want, found)
		}
	}
	if _, err := os.Stat(in.path); err == nil {
		t.Error("it made a database")
	}
	in.settings.unchecked = false
	in.start()
	in.awaitLog("Requires OAuth2 Code Grant", 1)
}

func TestHelpLinksToTheNoticeThatTheBotServes(t *testing.T) {
	in := install(t)
	help := in.press(in.ann, in.run(in.ann, "help", nil).Message, "Scoring")
	if got := help.Control("Report a problem").URL; got != in.settings.ReportURL {
		t.Errorf("reports go to %s", got)
	}
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(help.Control("Privacy notice").URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	notice := string(must(io.ReadAll(response.Body))(t))
	if !strings.Contains(notice, "<h2>What is stored</h2>") || !strings.Contains(notice, "report?a=1&amp;b=2") || strings.Contains(notice, ".md") {
		t.Errorf("the notice lacks its text or the operator's link, or links to a page that is not served:\n%s", notice)
	}
}
