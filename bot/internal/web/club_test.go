package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot"
	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/preview"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/store"
)

// patience is generous, as it is only ever used up by a test that fails.
const patience = 2 * time.Minute

// club is the whole bot behind the preview, with an easy daily posted, on a clock that moves only when told to.
type club struct {
	testing.TB
	discord  *discordtest.Server
	ann, bob discordtest.Player
	post     discordtest.Message
	// front serves the preview, and the board under it. Tests may add routes to mux.
	front    *httptest.Server
	mux      *http.ServeMux
	preview  http.Handler
	pageURL  string
	database string
	settings bot.Settings
	stop     func()
	elapsed  atomic.Int64
	log      lockedBuffer

	// While tunnel is set, nothing reaches the board. While deaf is set, strokes do, and their answers are lost.
	tunnel, deaf atomic.Bool
	lostAnswers  atomic.Int64
	// While limit is set, it is the body of a 429 for each request about a game.
	limit    atomic.Pointer[string]
	listener atomic.Pointer[net.TCPListener]
}

// boardAddress is wherever the bot now listens, so that a restart need not win its old port back.
type boardAddress struct{ *club }

func (a boardAddress) Network() string { return "tcp" }
func (a boardAddress) String() string  { return a.listener.Load().Addr().String() }

func newClub(t testing.TB) *club {
	c := &club{TB: t, mux: http.NewServeMux(), database: filepath.Join(t.TempDir(), "bot.db"), stop: func() {}}
	c.discord = must(discordtest.Start(discordtest.Options{Now: c.now, Patience: patience}))
	t.Cleanup(c.discord.Close)
	page := preview.New(c.discord)
	c.ann = page.Admin()
	c.bob = c.ann.Channel.Guild.Join(c.discord.AddUser("<b>Bob</b> **x**"), 0).In(c.ann.Channel)
	c.preview = page
	c.mux.Handle("/", page)
	c.front = httptest.NewServer(http.HandlerFunc(c.carry))
	t.Cleanup(c.front.Close)
	c.pageURL = c.front.URL + page.HostBoard(boardAddress{c})
	c.settings = bot.Settings{
		Token: c.discord.Token(), APIURL: c.discord.APIURL(), Now: c.now,
		Logger: slog.New(slog.NewTextHandler(&c.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Web:    bot.Web{PublicURL: c.pageURL, ClientSecret: c.discord.ClientSecret()},
	}
	t.Cleanup(func() {
		if c.stop(); t.Failed() {
			t.Log(c.log.String())
		}
	})
	c.start()
	c.run(c.ann, "setup", discordtest.Args{"channel": c.ann.Channel, "time": "00:00", "level": "easy"})
	c.post = must(c.ann.Await(t.Context(), func(m discordtest.Message) bool { return m.Asker == nil }))
	return c
}

func (c *club) now() time.Time {
	return time.Date(2027, time.January, 4, 8, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

func (c *club) advance(d time.Duration) { c.elapsed.Add(int64(d)) }

// carry is the network between a browser and the preview.
func (c *club) carry(w http.ResponseWriter, r *http.Request) {
	switch limit := c.limit.Load(); {
	case c.tunnel.Load():
		panic(http.ErrAbortHandler)
	case limit != nil && strings.Contains(r.URL.Path, "/api/games/"):
		http.Error(w, *limit, http.StatusTooManyRequests)
	case c.deaf.Load() && strings.Contains(r.URL.Path, "/api/games/"):
		if strings.HasSuffix(r.URL.Path, "/strokes") {
			c.mux.ServeHTTP(httptest.NewRecorder(), r)
			c.lostAnswers.Add(1)
		}
		panic(http.ErrAbortHandler)
	default:
		c.mux.ServeHTTP(w, r)
	}
}

// start runs the bot, after stopping any that is running.
func (c *club) start() {
	c.stop()
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	c.listener.Store(listener)
	settings, db := c.settings, must(store.Open(c.Context(), c.database))
	settings.Web.Listener = listener
	starts := strings.Count(c.log.String(), "invite=")
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- bot.Serve(ctx, db, settings) }()
	c.stop = sync.OnceFunc(func() {
		defer db.Close()
		cancel()
		if err := <-served; err != nil {
			c.Errorf("Serve: %v", err)
		}
	})
	c.await("the bot to start", func() bool { return strings.Count(c.log.String(), "invite=") > starts })
}

func (c *club) await(what string, done func() bool) {
	c.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.Fatalf("gave up waiting for %s", what)
		}
	}
}

// again repeats an action that the stand-in gave up on, as a player would: on a busy machine Discord's 3 seconds can pass.
func (c *club) again(act func() (discordtest.Reply, error)) discordtest.Reply {
	c.Helper()
	reply, err := act()
	for tries := 1; err != nil && tries < 3; tries++ {
		c.Log(err)
		reply, err = act()
	}
	if err != nil {
		c.Fatal(err)
	}
	return reply
}

func (c *club) run(p discordtest.Player, command string, args discordtest.Args) discordtest.Reply {
	c.Helper()
	return c.again(func() (discordtest.Reply, error) { return p.Run(c.Context(), command, args) })
}

func (c *club) press(p discordtest.Player, m discordtest.Message, button string) discordtest.Reply {
	c.Helper()
	return c.again(func() (discordtest.Reply, error) { return p.Press(c.Context(), m, button) })
}

// seat is a player's board in the chat, and the link on it.
type seat struct {
	*club
	engine.Puzzle
	player          discordtest.Player
	board           discordtest.Message
	link, key, game string
	// browser is the secret of the one that has opened the link, if any has.
	browser string
}

func (c *club) playDaily(p discordtest.Player) *seat { return c.seat(p, c.press(p, c.post, "Play")) }

func (c *club) seat(p discordtest.Player, opened discordtest.Reply) *seat {
	c.Helper()
	button := opened.Control("Open board")
	if button == nil || !opened.Private() {
		c.Fatalf("this is no private board with a link:\n%s", opened.Text())
	}
	secret := must(url.ParseQuery(must(url.Parse(button.URL)).Fragment))
	return &seat{c, must(solver.Solve(gridIn(opened.Message))), p, opened.Message, button.URL, secret.Get("key"), secret.Get("game"), ""}
}

func gridIn(m discordtest.Message) engine.Grid {
	return must(engine.ParseGrid(regexp.MustCompile(`[.1-9]{81}`).FindString(m.Text())))
}

func (s *seat) empty() (cells []engine.Cell) {
	for c := range engine.AllCells().AndNot(s.Givens.Filled()).All() {
		cells = append(cells, c)
	}
	return cells
}

func (s *seat) wrongDigit(c engine.Cell) engine.Digit { return s.Solution[c]%9 + 1 }

// typeInChat enters some cells' right digits on the chat's board.
func (s *seat) typeInChat(cells ...engine.Cell) {
	s.Helper()
	var moves []string
	for _, c := range cells {
		moves = append(moves, fmt.Sprintf("%v=%v", c, s.Solution[c]))
	}
	form := s.press(s.player, s.board, "Type").Modal
	s.board = s.again(func() (discordtest.Reply, error) {
		return s.player.Submit(s.Context(), form, strings.Join(moves, " "))
	}).Message
}

// answer is what the API said.
type answer struct {
	status int
	header http.Header
	body   string
}

// request comes from no browser, and so claims no link.
func (c *club) request(key, method, path, body string) answer {
	return c.requestFrom("", key, method, path, body)
}

func (c *club) requestFrom(browser, key, method, path, body string) answer {
	request := must(http.NewRequestWithContext(c.Context(), method, c.pageURL+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+key)
	request.Header.Set("Sudoku-Browser", browser)
	response, err := c.front.Client().Do(request)
	must(0, err)
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

// ask makes a request about the seat's game that must succeed, and returns the answer's body.
func (s *seat) ask(method, path, body string) string {
	s.Helper()
	got := s.requestFrom(s.browser, s.key, method, "api/games/"+s.game+path, body)
	if got.status != http.StatusOK {
		s.Fatalf("%s %s: %d %s", method, path, got.status, got.body)
	}
	return got.body
}

// stored is the game as the server has it.
type stored struct {
	Entries                   string
	Centres, Corners, Colours [engine.CellCount]engine.Digits
	Events                    []struct{ Kind string }
	Penalty                   int
}

func (s *seat) stored() stored { return decode[stored](s.ask(http.MethodGet, "", "")) }

// changes counts those that have not been undone.
func (g stored) changes() (count int) {
	for _, e := range g.Events {
		count += map[string]int{"play": 1, "fill": 1, "undo": -1, "redo": 1}[e.Kind]
	}
	return count
}

func (g stored) entry(c engine.Cell) engine.Digit { return must(engine.ParseGrid(g.Entries))[c] }

func decode[T any](body string) (value T) {
	must(0, json.Unmarshal([]byte(body), &value))
	return value
}

func wantText(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !strings.Contains(got, text) {
			t.Errorf("no %q in:\n%s", text, got)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
