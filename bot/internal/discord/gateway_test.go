package discord

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

// rig is a client with short waits, and a stand-in for it to talk to.
type rig struct {
	*discordtest.Server
	t      *testing.T
	client *Client
	ready  chan Shard
	events chan string
	ended  chan error
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	server, err := discordtest.Start(discordtest.Options{})
	check(t, err)
	t.Cleanup(server.Close)
	client, err := NewClient(server.Token(), server.APIURL())
	check(t, err)
	t.Cleanup(client.Close)
	client.waits.backoff = work.Backoff{First: time.Millisecond, Longest: 10 * time.Millisecond}
	client.waits.identifyGap = time.Millisecond
	return &rig{Server: server, t: t, client: client, ready: make(chan Shard, 100), events: make(chan string, 100), ended: make(chan error, 1)}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *rig) listen() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var listening sync.WaitGroup
	listening.Go(func() {
		r.ended <- r.client.Listen(ctx, Listener{
			Speaks:  func(game.GuildID, string) {},
			Ready:   func(_ Identity, shard Shard, _ []game.GuildID) { r.ready <- shard },
			Present: func(guild game.GuildID, _ time.Time) { r.events <- fmt.Sprint("present ", guild) },
			Removed: func(guild game.GuildID) { r.events <- fmt.Sprint("removed ", guild) },
		}, slog.New(slog.NewTextHandler(r.t.Output(), nil)))
	})
	stop = func() { cancel(); listening.Wait() }
	r.t.Cleanup(stop)
	return stop
}

func (r *rig) wantEvent(kind string, guild *discordtest.Guild) {
	r.t.Helper()
	if got, want := <-r.events, kind+" "+guild.ID.String(); got != want {
		r.t.Errorf("got %q, want %q", got, want)
	}
}

func TestADropIsResumedWithWhatWasMissed(t *testing.T) {
	for name, drop := range map[string]func(*discordtest.Server){
		"no close code":  func(s *discordtest.Server) { s.DropGateway(0) },
		"4000":           func(s *discordtest.Server) { s.DropGateway(4000) },
		"op 7":           (*discordtest.Server).AskToReconnect,
		"1000":           func(s *discordtest.Server) { s.DropGateway(1000) },
		"resumable op 9": func(s *discordtest.Server) { s.InvalidateSessions(true) },
		"silence":        (*discordtest.Server).SilenceGateway,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.client.waits.silence = 500 * time.Millisecond
			r.Advise(func(a *discordtest.Advice) { a.Heartbeat = 300 * time.Millisecond })
			r.listen()
			<-r.ready
			drop(r.Server)
			r.wantEvent("present", r.AddGuild("Missed"))
			if c := r.Counts(); c.Identifies != 1 || c.Resumes == 0 {
				t.Errorf("got %+v", c)
			}
		})
	}
}

func TestADeadSessionIsStartedAfresh(t *testing.T) {
	for name, drop := range map[string]func(*discordtest.Server){
		"4007": func(s *discordtest.Server) { s.DropGateway(4007) },
		"4009": func(s *discordtest.Server) { s.DropGateway(4009) },
		"op 9": func(s *discordtest.Server) { s.InvalidateSessions(false) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.listen()
			<-r.ready
			drop(r.Server)
			<-r.ready
			if c := r.Counts(); c.Identifies != 2 || c.Resumes != 0 || !r.client.Connected() {
				t.Errorf("got %+v, connected %v", c, r.client.Connected())
			}
		})
	}
}

func TestAStuckHandshakeIsGivenUp(t *testing.T) {
	for _, fault := range []discordtest.Handshake{{NoUpgrade: true}, {NoHello: true}, {ReconnectFirst: true}, {Reconnect: true}, {Invalid: true}, {Close: 4000}} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			r := newRig(t)
			r.client.waits.handshake = 500 * time.Millisecond
			r.SpoilHandshakes(fault)
			r.listen()
			<-r.ready
			r.SpoilHandshakes(fault)
			r.DropGateway(0)
			r.wantEvent("present", r.AddGuild("Later"))
			if c := r.Counts(); c.Connections < 4 {
				t.Errorf("got %+v", c)
			}
		})
	}
}

func TestAReconnectInMidHandshakeNeitherHangsNorCostsTheSession(t *testing.T) {
	r := newRig(t)
	r.client.waits.handshake = time.Hour
	r.SpoilHandshakes(discordtest.Handshake{ReconnectFirst: true})
	r.listen()
	<-r.ready
	r.SpoilHandshakes(discordtest.Handshake{ReconnectFirst: true}, discordtest.Handshake{Reconnect: true})
	r.AskToReconnect()
	r.wantEvent("present", r.AddGuild("Missed"))
	if c := r.Counts(); c.Identifies != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestStoppingFreesAStuckHandshake(t *testing.T) {
	for _, fault := range []discordtest.Handshake{{NoUpgrade: true}, {NoHello: true}} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			r := newRig(t)
			r.client.waits.handshake = time.Hour
			r.SpoilHandshakes(fault)
			stop := r.listen()
			check(t, r.AwaitCounts(t.Context(), func(c discordtest.Counts) bool { return c.Connections == 1 }))
			if r.client.Connected() {
				t.Error("it claims to be connected")
			}
			stop()
			check(t, <-r.ended)
		})
	}
}

func TestAFatalCloseCodeEndsListeningAtAnyTime(t *testing.T) {
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		for _, midSession := range []bool{false, true} {
			t.Run(fmt.Sprint(code, midSession), func(t *testing.T) {
				r := newRig(t)
				if !midSession {
					r.SpoilHandshakes(discordtest.Handshake{Close: code})
				}
				if r.listen(); midSession {
					<-r.ready
					r.DropGateway(code)
				}
				if err := <-r.ended; !strings.Contains(fmt.Sprint(err), fmt.Sprint(code)) || r.Counts().Connections != 1 {
					t.Errorf("got %v after %+v", err, r.Counts())
				}
			})
		}
	}
}

func TestShardsFollowTheAdviceAndGrowOn4011(t *testing.T) {
	r := newRig(t)
	r.Advise(func(a *discordtest.Advice) { a.Shards = 2 })
	r.listen()
	for _, count := range []int{2, 3} {
		seen := map[Shard]bool{}
		for len(seen) < count {
			shard := <-r.ready
			if seen[shard] = true; shard.Count != count {
				t.Fatalf("got %+v, want one of %d", shard, count)
			}
		}
		if !r.client.Connected() {
			t.Errorf("not connected with %d shards", count)
		}
		if count == 2 {
			r.Advise(func(a *discordtest.Advice) { a.Shards, a.LeastShards = 3, 3 })
			r.DropGateway(4011)
		}
	}
	for range 3 {
		r.wantEvent("present", r.AddGuild("On the next shard"))
	}
}

func TestOneShardOfEachBucketIdentifiesAtOnce(t *testing.T) {
	r := newRig(t)
	r.client.waits.identifyGap = time.Hour
	r.Advise(func(a *discordtest.Advice) { a.Shards, a.MaxConcurrency = 6, 2 })
	stop := r.listen()
	first, second := <-r.ready, <-r.ready
	time.Sleep(300 * time.Millisecond) // a chance to go wrong
	connected := r.client.Connected()
	stop()
	if first.Index%2 == second.Index%2 || r.Counts().Identifies != 2 || connected {
		t.Errorf("%v and %v came first, of %+v; connected %v", first, second, r.Counts(), connected)
	}
}

func TestIdentifiesStayFarBelowTheLimit(t *testing.T) {
	for name, c := range map[string]struct{ remaining, want int }{
		"every session is refused": {1000, identifyBurst},
		"a crash loop used them":   {spareIdentifies, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Advise(func(a *discordtest.Advice) { a.Remaining, a.ResetAfter = c.remaining, time.Hour })
			for range 50 {
				r.SpoilHandshakes(discordtest.Handshake{Invalid: true})
			}
			r.listen()
			check(t, r.AwaitCounts(t.Context(), func(n discordtest.Counts) bool { return n.Identifies >= c.want && n.Requests >= 2 }))
			time.Sleep(300 * time.Millisecond) // a chance to go wrong
			if got := r.Counts().Identifies; got != c.want {
				t.Errorf("%d identifies, want %d", got, c.want)
			}
		})
	}
}

func TestAnOutageSpendsNoIdentifies(t *testing.T) {
	r := newRig(t)
	r.listen()
	<-r.ready
	var failed atomic.Int32
	r.SetFaults(func(discordtest.Arrival) (fault discordtest.Fault) {
		fault.HangUp = failed.Add(1) <= 3*identifyBurst
		return fault
	})
	r.InvalidateSessions(false)
	<-r.ready
	if c := r.Counts(); c.Identifies != 2 {
		t.Errorf("got %+v", c)
	}
}

func TestTheLastIdentifiesAreSpreadUntilTheReset(t *testing.T) {
	var a advice
	a.Limit.Total, a.Limit.Remaining, a.Limit.ResetAfter = 1000, spareIdentifies+60, 3_600_000
	if wait, allowed := a.ration(); wait != time.Minute || !allowed {
		t.Errorf("got %v, %v", wait, allowed)
	}
}

func TestAnOutageIsNoRemoval(t *testing.T) {
	r := newRig(t)
	guild := r.AddGuild("Puzzlers")
	r.listen()
	r.wantEvent("present", guild)
	guild.SetUnavailable(true)
	guild.SetUnavailable(false)
	guild.RemoveBot()
	r.wantEvent("present", guild)
	r.wantEvent("removed", guild)
}
