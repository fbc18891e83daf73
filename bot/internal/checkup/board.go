package checkup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/web"
)

const patience = 10 * time.Second

// board returns the probe that the public address ought to lead to, or none.
func (c *Checkup) board(ctx context.Context) (probe web.Probe, stop func()) {
	if c.WebAddress == "" {
		c.say(Passed, "check.board.off")
		return "", func() {}
	}
	probe, stop, err := c.ownProbe(ctx)
	if err != nil {
		c.say(Failed, "check.board.no-listening", "Address", c.WebAddress, "Why", err)
		return "", stop
	}
	switch found, err := fetchProbe(ctx, c.PublicURL); {
	case err != nil:
		c.say(Failed, "check.board.unreached", "Address", c.PublicURL, "Local", c.WebAddress, "Why", err)
	case c.either(found == probe, "check.board.reached", Failed, "check.board.another", "Address", c.PublicURL, "Local", c.WebAddress):
		err := dialProbe(ctx, c.PublicURL, probe)
		c.either(err == nil, "check.board.sockets", Failed, "check.board.no-sockets", "Address", c.PublicURL, "Why", err)
	}
	if address, _ := url.Parse(c.PublicURL); address.Scheme != "https" && address.Hostname() != "localhost" && !net.ParseIP(address.Hostname()).IsLoopback() {
		c.say(Caution, "check.board.in-the-clear", "Address", c.PublicURL)
	}
	return probe, stop
}

// ownProbe is that of the bot which is running or, if none is, one that stands in for it meanwhile.
func (c *Checkup) ownProbe(ctx context.Context) (probe web.Probe, stop func(), err error) {
	if c.Probe != "" {
		return c.Probe, func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.WebAddress)
	if err != nil {
		if probe, _ = fetchProbe(ctx, "http://"+c.WebAddress); strings.HasPrefix(string(probe), "sudokubot ") {
			err = nil
		}
		return probe, func() {}, err
	}
	probe = web.NewProbe()
	mux := http.NewServeMux()
	mux.Handle(web.ProbePath, probe)
	server := &http.Server{Handler: mux, ReadHeaderTimeout: patience}
	go func() { _ = server.Serve(listener) }()
	return probe, func() { _ = server.Close() }, nil
}

func fetchProbe(ctx context.Context, base string) (web.Probe, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base+web.ProbePath, nil)
	if err != nil {
		return "", err
	}
	// A player's browser goes through no proxy of this machine's.
	client := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("HTTP %d", response.StatusCode)
	}
	name, err := io.ReadAll(io.LimitReader(response.Body, 100))
	return web.Probe(name), err
}

func dialProbe(ctx context.Context, base string, want web.Probe) error {
	socket, response, err := (&websocket.Dialer{HandshakeTimeout: patience}).DialContext(ctx, "ws"+strings.TrimPrefix(base, "http")+web.ProbePath, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	defer socket.Close()
	socket.SetReadLimit(100)
	_ = socket.SetReadDeadline(time.Now().Add(patience))
	if _, name, err := socket.ReadMessage(); err != nil || web.Probe(name) == want {
		return err
	}
	return websocket.ErrBadHandshake
}

func (c *Checkup) activity(ctx context.Context, app discord.Application, probe web.Probe, registered *discord.Registration) {
	if c.ClientSecret == "" {
		c.either(!app.HasActivity(), "check.activity.off", Failed, "check.activity.no-secret")
		return
	}
	if holds, err := c.Client.Activity(c.ClientSecret).SecretHolds(ctx, app.Identity()); err != nil {
		c.say(Caution, "check.activity.secret-untried", "Why", err)
	} else {
		c.either(holds, "check.activity.secret", Failed, "check.activity.wrong-secret")
	}
	c.either(len(app.Redirects) > 0, "check.activity.redirect", Failed, "check.activity.no-redirect")
	if !c.either(app.HasActivity(), "check.activity.enabled", Failed, "check.activity.disabled") {
		return
	}
	if registered != nil {
		c.either(registered.Launcher == discord.DiscordLaunches, "check.activity.entry", Failed, "check.activity.no-entry")
	}
	_, target, _ := strings.Cut(c.PublicURL, "://")
	if c.ActivityURL == nil || probe == "" {
		c.say(Caution, "check.activity.mapping-untried", "Target", target)
		return
	}
	found, _ := fetchProbe(ctx, c.ActivityURL(app.ID))
	c.either(found == probe, "check.activity.mapped", Failed, "check.activity.unmapped", "Address", c.ActivityURL(app.ID), "Target", target)
}
