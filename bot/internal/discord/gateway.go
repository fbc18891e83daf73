package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	handshakeTimeout = 12 * time.Second
	// A connection that lasted steadyAfter is resumed at once. Others back off up to
	// longestBackoff, which keeps a day's identifies under the 1000 at which Discord resets the token.
	steadyAfter    = 2 * time.Minute
	firstBackoff   = time.Second
	longestBackoff = 100 * time.Second
)

// Identity says who the bot is.
type Identity struct {
	Application string
	User        game.UserID
}

// Listener takes the gateway's events, each in a goroutine of its own.
type Listener struct {
	// Ready is called again after every new session.
	Ready       func(Identity)
	Interaction func(*Interaction)
}

// Listen stays connected to the gateway until ctx ends, when it returns nil, or
// until a failure that only the operator can mend.
func (c *Client) Listen(ctx context.Context, listener Listener, log *slog.Logger) error {
	var link *link
	backoff := firstBackoff
	for first := true; ; first = false {
		fresh := link == nil
		if fresh {
			link = c.newLink(listener, log)
		}
		err := link.open(ctx)
		opened := time.Now()
		if err == nil {
			err = link.hold(ctx)
		}
		if ctx.Err() != nil {
			link.cut()
			return nil
		}
		if fatal := c.fatal(err, first); fatal != nil {
			link.cut()
			return fatal
		}
		if errors.Is(err, errDropped) {
			steady := time.Since(opened) >= steadyAfter
			if steady {
				backoff = firstBackoff
			}
			// A resume replays what was missed, so even a short session gets one. But a refused
			// resume costs an identify, so that stops once drops have become the rule.
			if steady || (fresh && backoff < longestBackoff) {
				log.Info("the gateway connection dropped; resuming")
				continue
			}
		}
		link.cut()
		link = nil
		log.Warn("no connection to the gateway", "error", describe(err), "retry_in", backoff)
		if !work.Sleep(ctx, backoff) {
			return nil
		}
		backoff = min(2*backoff, longestBackoff)
	}
}

// fatal words a failure that trying again cannot mend, and returns nil for any other.
func (c *Client) fatal(err error, atStart bool) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		switch {
		case closed.Code == 4004:
			return errTokenRefused
		case closed.Code >= 4010 && closed.Code <= 4014:
			return fmt.Errorf("the gateway refused this bot with close code %d (%q): upgrade sudokubot", closed.Code, closed.Text)
		}
	}
	failure := describe(err)
	if failure.Status == http.StatusUnauthorized {
		return errTokenRefused
	}
	// At the start, an API that is not there is far likelier a mistake than an outage.
	_, unreachable := errors.AsType[*url.Error](err)
	if atStart && (unreachable || !failure.Passing() || errors.Is(err, discordgo.ErrJSONUnmarshal)) {
		api, _ := url.Parse(c.api) // NewClient has checked it
		return fmt.Errorf("cannot reach Discord's API at %s (%w): check the network, and DISCORD_API_URL if it is set", api.Redacted(), failure)
	}
	return nil
}

var errDropped = errors.New("the connection dropped")

// link is one gateway session, over however many connections resume it.
type link struct {
	session *discordgo.Session
	dropped chan struct{}
	// cut closes the socket under the session, which frees an Open that waits on a silent peer.
	cut context.CancelFunc
}

func (c *Client) newLink(listener Listener, log *slog.Logger) *link {
	lifetime, cut := context.WithCancel(context.Background())
	l := &link{session: c.newSession(), dropped: make(chan struct{}, 1), cut: cut}
	release := func() bool { return false }
	l.session.Dialer = &websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: handshakeTimeout,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			if err == nil {
				release()
				release = context.AfterFunc(lifetime, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	l.session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case l.dropped <- struct{}{}:
		default:
		}
	})
	// The raw event, because discordgo's types drop fields that the bot needs.
	l.session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if err := listener.dispatch(event); err != nil {
			log.Warn("ignored an event that could not be read", "type", event.Type, "error", err)
		}
	})
	return l
}

// open connects, or resumes. Session.Open can hang for good with its lock held,
// so after an error the link must be cut and never used again.
func (l *link) open(ctx context.Context) error {
	select {
	case <-l.dropped: // one drop can be signalled twice
	default:
	}
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	select {
	case err := <-opened:
		if errors.Is(err, discordgo.ErrWSAlreadyOpen) {
			return nil
		}
		return err
	case <-time.After(handshakeTimeout):
		return errors.New("the handshake timed out")
	case <-ctx.Done():
		return ctx.Err()
	}
}

// hold waits for an open connection to drop, or closes it when ctx ends.
func (l *link) hold(ctx context.Context) error {
	select {
	case <-l.dropped:
		return errDropped
	case <-ctx.Done():
		defer time.AfterFunc(2*time.Second, l.cut).Stop() // in case the goodbye cannot be written
		return l.session.Close()
	}
}

func (l Listener) dispatch(event *discordgo.Event) error {
	switch event.Type {
	case "READY":
		var ready struct {
			Application struct{ ID string }
			User        struct{ ID string }
		}
		if err := json.Unmarshal(event.RawData, &ready); err != nil {
			return err
		}
		if ready.Application.ID == "" {
			ready.Application.ID = ready.User.ID
		}
		l.Ready(Identity{Application: ready.Application.ID, User: parseID[game.UserID](ready.User.ID)})
	case "INTERACTION_CREATE":
		interaction, err := parseInteraction(event.RawData)
		if err != nil {
			return err
		}
		l.Interaction(interaction)
	}
	return nil
}
