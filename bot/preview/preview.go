// Package preview is a local web page on which a person plays the members of
// one server in the Discord stand-in.
package preview

import (
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

//go:embed page
var embedded embed.FS

const playerCount = 3

// Page serves the preview. It answers only to a loopback host name, and takes
// actions only from its own origin.
type Page struct {
	discord *discordtest.Server
	bot     *discordtest.User
	guild   *discordtest.Guild
	users   []*discordtest.User // the first has Manage Server
	handler http.Handler
	// board is nil until HostBoard.
	board http.Handler

	mu    sync.Mutex
	forms map[discordtest.Player]*discordtest.Modal // the form each player opened last
}

// New furnishes the stand-in with a server, its channels, a role and the players.
func New(discord *discordtest.Server) *Page {
	p := &Page{discord: discord, bot: discord.Bot(), guild: discord.AddGuild("Preview"), forms: map[discordtest.Player]*discordtest.Modal{}}
	for _, name := range []string{"sudoku", "general"} {
		p.guild.AddChannel(name).SetBotPermissions(discordtest.Everyday | discordtest.UseThreads)
	}
	p.guild.AddRole("Puzzlers", true)
	for n := 1; n <= playerCount; n++ {
		p.users = append(p.users, p.guild.Join(discord.AddUser(fmt.Sprintf("Player %d", n)), 0))
	}
	p.guild.Join(p.users[0], discordtest.ManageServer)

	files, _ := fs.Sub(embedded, "page") // fails only for a malformed name
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.Handle("GET /api/view", p.asPlayer(p.view))
	mux.Handle("GET /api/files/{id}", p.asPlayer(serveFile))
	mux.Handle("POST /api/{action}", p.asPlayer(p.act))
	mux.Handle("POST /api/authorize", p.asPlayer(p.authorize))
	mux.Handle("POST /api/authenticate", p.asPlayer(p.authenticate))
	p.handler = http.NewCrossOriginProtection().Handler(mux)
	return p
}

// Admin is the player with Manage Server, in the channel that the page opens on.
func (p *Page) Admin() discordtest.Player { return p.users[0].In(p.guild.Channels()[0]) }

// ServeHTTP serves the page and its API.
func (p *Page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A site that points its own name at 127.0.0.1 would pass for the same origin.
	if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
		http.Error(w, "Open the preview at its loopback address.", http.StatusForbidden)
		return
	}
	if p.board != nil && strings.HasPrefix(r.URL.Path, boardPath) {
		p.board.ServeHTTP(w, r) // with its own headers
		return
	}
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'self'")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	p.handler.ServeHTTP(w, r)
}

// isLoopback tells whether a host name or address can only mean this machine.
func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
