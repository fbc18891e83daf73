package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errStuck          = errors.New("the handshake timed out")
	errDropped        = errors.New("the gateway ended the connection")
	errSessionRefused = errors.New("the gateway ended the session")
)

// closeTime covers the second that discordgo sleeps whenever it closes a connection.
const closeTime = 1500 * time.Millisecond

// link is one discordgo session, over however many connections resume it. It adds what
// v0.28.1 lacks: a limit on the handshake, the reason for a drop, and no identifies of its own.
type link struct {
	session *discordgo.Session
	tag     string
	waits   waits
	// connection is the present one. Cutting it closes the socket under discordgo.
	connection atomic.Pointer[connection]
	// broken says that Open never returned, and still holds the session's lock.
	broken bool
}

type connection struct {
	context.Context
	cut context.CancelCauseFunc
	// dialled says that the gateway was reached, and so may have had an identify.
	dialled    atomic.Bool
	up, closed chan struct{}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// links finds a session by its tag. discordgo tells only its global logger why a connection
// ended, and names the session there only by its address, so the address carries the tag.
var (
	links    sync.Map
	linkTags atomic.Int64
)

func init() {
	discordgo.Logger = func(_, _ int, _ string, args ...any) {
		if len(args) != 2 {
			return
		}
		address, _ := args[0].(string)
		_, tag, _ := strings.Cut(address, "#")
		tag, _, _ = strings.Cut(tag, "/")
		if l, ok := links.Load(tag); ok {
			if err, isError := args[1].(error); isError {
				l.(*link).connection.Load().cut(err)
			}
		}
	}
}

func (c *Client) newLink(address string, shard Shard, receive func(event string, data []byte)) (*link, error) {
	target, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	l := &link{session: c.newSession(), tag: fmt.Sprint(linkTags.Add(1)), waits: c.waits}
	// discordgo adds its own query, which ends up in the fragment and is never sent.
	target.Path, target.RawQuery, target.Fragment = cmp.Or(target.Path, "/"), "v="+apiVersion+"&encoding=json", l.tag
	s := l.session
	s.Client = &http.Client{Transport: knownGateway(target.String())}
	s.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDialContext: l.dial}
	s.LogLevel, s.SyncEvents, s.Compress = discordgo.LogWarning, true, false
	s.Identify.Intents, s.Identify.Shard = discordgo.IntentsGuilds, &[2]int{shard.Index, shard.Count}
	s.AddHandler(func(*discordgo.Session, *discordgo.Connect) {
		// discordgo answers each refused session with an identify at once. A shard out of bounds makes that fail instead.
		s.ShardID, s.ShardCount = 2, 2
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(l.connection.Load().closed) })
	// The raw event, because discordgo's types drop fields that the bot needs.
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if receive(event.Type, event.RawData); event.Type == "READY" || event.Type == "RESUMED" {
			signal(l.connection.Load().up)
		}
	})
	links.Store(l.tag, l)
	return l, nil
}

func (l *link) discard() { links.Delete(l.tag) }

// knownGateway answers discordgo's request for the gateway's address, which the advice has already given.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownGateway{"url": address})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

func (l *link) dial(_ context.Context, network, address string) (net.Conn, error) {
	c := l.connection.Load()
	socket, err := new(net.Dialer).DialContext(c, network, address)
	if err != nil {
		return nil, err
	}
	c.dialled.Store(true)
	context.AfterFunc(c, func() { _ = socket.Close() })
	return &watchedSocket{Conn: socket, patience: l.waits.silence}, nil
}

// watchedSocket fails when nothing answers a heartbeat. discordgo would wait for five, and then forfeit the session.
type watchedSocket struct {
	net.Conn
	patience time.Duration
	waiting  atomic.Bool
}

func (s *watchedSocket) Write(p []byte) (int, error) {
	if !s.waiting.Swap(true) {
		_ = s.SetReadDeadline(time.Now().Add(s.patience)) // a closed socket fails the write as well
	}
	return s.Conn.Write(p)
}

func (s *watchedSocket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 && s.waiting.Swap(false) {
		_ = s.SetReadDeadline(time.Time{})
	}
	return n, err
}

// converse identifies or resumes, holds the connection until it ends, and returns why
// it did. It calls greeted once the handshake is over, however that went.
func (l *link) converse(ctx context.Context, greeted func(dialled bool)) error {
	c := &connection{up: make(chan struct{}, 1), closed: make(chan struct{}, 1)}
	c.Context, c.cut = context.WithCancelCause(ctx)
	defer c.cut(nil)
	l.connection.Store(c)
	stuck := time.AfterFunc(l.waits.handshake, func() { c.cut(errStuck) })
	defer stuck.Stop()

	err := l.open(c)
	greeted(c.dialled.Load())
	if err == nil {
		c.hold(stuck)
		err = errDropped
	}
	if err = cmp.Or(context.Cause(c), err); errors.Is(err, discordgo.ErrWSShardBounds) {
		return errSessionRefused
	}
	return err
}

// open gives up on an Open that outlives its socket: one that is asked to reconnect at once deadlocks for good.
func (l *link) open(c *connection) error {
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	select {
	case err := <-opened:
		return err
	case <-c.Done():
	}
	select {
	case err := <-opened:
		return err
	case <-time.After(closeTime):
		l.broken = true
		return errStuck
	}
}

// hold returns when discordgo has closed the connection, and the session can be opened again.
func (c *connection) hold(stuck *time.Timer) {
	for {
		select {
		case <-c.up:
			stuck.Stop()
		case <-c.closed:
			// A heartbeat that fell due meanwhile closes the session once more. Let it, before the next Open.
			time.Sleep(10 * time.Millisecond)
			return
		}
	}
}
