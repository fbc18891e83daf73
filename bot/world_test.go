package bot

import (
	"bytes"
	"context"
	"flag"
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/openapitest"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/store"
)

func TestMain(m *testing.M) {
	// Much of each test is waiting for the scheduler, so more can run at once than there are cores.
	if err := flag.Set("test.parallel", "5"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

var english = view.NewWriter(words.English)

type args = discordtest.Args

// monday is where every test's clock starts: an hour before the default posting time.
var monday = time.Date(2027, time.January, 4, 8, 0, 0, 0, time.UTC)

// world is a server with a manager and two players, on a clock that moves only when told to.
type world struct {
	t               *testing.T
	discord         *discordtest.Server
	guild           *discordtest.Guild
	channel         *discordtest.Channel
	admin, ann, bob discordtest.Player

	settings Settings
	path     string
	elapsed  atomic.Int64
	log      logBuffer
	stop     func()
	// provoked is how many refusals the test has caused on purpose.
	provoked int
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{t: t, path: filepath.Join(t.TempDir(), "bot.db"), stop: func() {}}
	var err error
	if w.discord, err = discordtest.Start(discordtest.Options{Now: w.now}); err != nil {
		t.Fatal(err)
	}
	w.guild = w.discord.AddGuild("Puzzlers")
	w.channel = w.guild.AddChannel("sudoku")
	w.admin = w.guild.Join(w.discord.AddUser("Admin"), discordtest.ManageServer).In(w.channel)
	w.ann = w.guild.Join(w.discord.AddUser("@everyone **x**"), 0).In(w.channel)
	w.bob = w.guild.Join(w.discord.AddUser("Bob"), 0).In(w.channel)
	w.settings = Settings{
		Token: w.discord.Token(), APIURL: w.discord.APIURL(), Now: w.now,
		Logger: slog.New(slog.NewTextHandler(&w.log, nil)), cronEntry: "@every 1s", unchecked: true,
	}
	t.Cleanup(func() {
		w.stop()
		if refusals := w.discord.Refusals(); len(refusals) != w.provoked {
			t.Errorf("Discord refused %v, want %d refusals", refusals, w.provoked)
		}
		if strings.Contains(w.log.String(), w.discord.Token()) {
			t.Error("the token is in the log")
		}
		if t.Failed() {
			t.Log(w.log.String())
		}
		openapitest.Check(t, w.discord.Requests())
		w.discord.Close()
	})
	return w
}

func startWorld(t *testing.T) *world {
	w := newWorld(t)
	w.start()
	return w
}

func (w *world) now() time.Time { return monday.Add(time.Duration(w.elapsed.Load())) }

func (w *world) advance(d time.Duration) { w.elapsed.Add(int64(d)) }

// start runs the bot, after stopping any that is running.
func (w *world) start() {
	w.t.Helper()
	w.stop()
	db := must(store.Open(w.t.Context(), w.path))(w.t)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	starts := strings.Count(w.log.String(), "invite=")
	go func() { served <- Serve(ctx, db, w.settings) }()
	w.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			w.t.Errorf("Serve: %v", err)
		}
		if err := db.Close(); err != nil {
			w.t.Error(err)
		}
	})
	w.awaitLog("invite=", starts+1)
}

func (w *world) awaitLog(text string, times int) {
	w.t.Helper()
	for deadline := time.Now().Add(time.Minute); strings.Count(w.log.String(), text) < times; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("the log never had %q %d times", text, times)
		}
	}
}

// run runs a command and checks that its reply has each of the wanted texts.
func (w *world) run(p discordtest.Player, command string, options args, wanted ...string) discordtest.Reply {
	w.t.Helper()
	reply, err := p.Run(w.t.Context(), command, options)
	return w.check(p, reply, err, wanted)
}

func (w *world) press(p discordtest.Player, m discordtest.Message, button string, wanted ...string) discordtest.Reply {
	w.t.Helper()
	reply, err := p.Press(w.t.Context(), m, button)
	return w.check(p, reply, err, wanted)
}

// underWay matches what stands in for a slow answer.
var underWay = regexp.MustCompile("Rating…|Looking for a hint…")

func (w *world) check(p discordtest.Player, reply discordtest.Reply, err error, wanted []string) discordtest.Reply {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	if underWay.MatchString(reply.Text()) {
		reply.Message = must(p.Await(w.t.Context(), func(m discordtest.Message) bool {
			return m.ID == reply.ID && !underWay.MatchString(m.Text())
		}))(w.t)
	}
	if !reply.Pings.Nobody() {
		w.t.Errorf("a reply pinged %+v", reply.Pings)
	}
	wantText(w.t, reply.Message, wanted...)
	return reply
}

func wantText(t *testing.T, m discordtest.Message, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !strings.Contains(m.Text(), text) {
			t.Errorf("no %q in:\n%s", text, m.Text())
		}
	}
}

// awaitDaily waits for the post with the given date, such as "Mon 4 Jan".
func (w *world) awaitDaily(date string) discordtest.Message {
	w.t.Helper()
	return must(w.ann.Await(w.t.Context(), func(m discordtest.Message) bool {
		return m.Asker == nil && strings.Contains(m.Text(), date)
	}))(w.t)
}

func (w *world) wantDailies(want int) {
	w.t.Helper()
	got := 0
	for _, m := range w.channel.Messages() {
		if m.Asker == nil {
			got++
		}
	}
	if got -= w.seasonsAnnounced(); got != want {
		w.t.Errorf("the channel has %d dailies, want %d", got, want)
	}
}

var gridLine = regexp.MustCompile("`([.1-9]{81})`")

// puzzleIn checks that a message presents a puzzle in full, and solves it.
func puzzleIn(t *testing.T, m discordtest.Message) engine.Puzzle {
	t.Helper()
	line := gridLine.FindStringSubmatch(m.Text())
	if line == nil || m.Picture() == nil || m.Picture().Description == "" || !strings.Contains(m.Text(), "SE ") ||
		m.Control("Sudoku Exchange") == nil || m.Control("SudokuPad") == nil {
		t.Fatalf("this lacks a line, a picture, alt text, a rating or a link:\n%s", m.Text())
	}
	return must(solver.Solve(must(engine.ParseGrid(line[1]))(t)))(t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
