// Package discordtest is a loopback stand-in for Discord's API v10, gateway
// and REST. It refuses what Discord documents that it refuses, and lets a test
// or the preview page act as the people in a server.
//
//	discord, err := discordtest.Start(discordtest.Options{})
//	defer discord.Close()
//	guild := discord.AddGuild("Puzzlers")
//	channel := guild.AddChannel("sudoku")
//	admin := guild.Join(discord.AddUser("Player 1"), discordtest.ManageServer).In(channel)
//	// Start the bot with discord.APIURL() and discord.Token(), then:
//	reply, err := admin.Run(ctx, "setup", discordtest.Args{"channel": channel})
//	post, err := admin.Await(ctx, func(m discordtest.Message) bool { return m.Picture() != nil })
//	// At the end, discord.Refusals() should be empty.
//
// Everything here is safe for concurrent use. Messages are snapshots: read
// them again to see an edit, and do not change them.
package discordtest

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

// ID is a Discord snowflake. It is a string in JSON.
type ID uint64

// String gives the ID in decimal.
func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// MarshalText writes the ID in decimal.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalJSON takes a string or a number, as Discord does.
func (id *ID) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseUint(unquoted(data), 10, 64)
	if err != nil {
		return fmt.Errorf("%s is not a snowflake", data)
	}
	*id = ID(n)
	return nil
}

// parseID gives 0, which names nothing, for text that is not a snowflake.
func parseID(text string) ID {
	n, _ := strconv.ParseUint(text, 10, 64)
	return ID(n)
}

const (
	apiPrefix = "/api/v10"
	// A snowflake holds milliseconds since the start of 2015 above its low bits.
	snowflakeEpoch     = 1420070400000
	snowflakeTimeShift = 22
	firstFixtureID     = ID(200_000_000_000) << snowflakeTimeShift
)

// Options adjusts a Server. The zero value is ready to use.
type Options struct {
	// Now dates messages and snowflakes, and expires nonces; nil is time.Now.
	// An interaction's deadlines always run on the real clock.
	Now func() time.Time
	// Patience bounds every wait for the bot; zero is 90 seconds.
	Patience time.Duration
	// Lean keeps no requests, no bytes of the bot's uploads and no finished
	// button presses, so that a long run stays small.
	Lean bool
}

// Server is one Discord with one application in it.
type Server struct {
	options Options
	address string
	http    *http.Server
	workers sync.WaitGroup
	bot     *User
	ended   chan struct{}

	mu           sync.Mutex // guards everything below, and all guilds, channels and messages
	token        string
	closed       bool
	changed      chan struct{}
	answerWindow time.Duration
	tokenLife    time.Duration
	lastFixture  ID
	lastEvent    ID
	guilds       map[ID]*Guild
	users        map[ID]*User
	channels     map[ID]*Channel
	commands     map[ID][]Command // by guild; 0 holds the global ones
	entryPoint   object           // nil until Activities are enabled
	activities   activities
	portal       Portal
	interactions map[string]*interaction
	files        map[ID]Attachment
	nonces       map[string]nonceUse
	sessions     []*session
	links        map[*link]bool
	started      map[[2]ID]bool // each shard that has ever identified, with their count
	requests     []Request
	refusals     []Refusal
	tokens       []string // of the interactions, oldest first, when lean
	mischief     mischief
	counts       Counts
}

// Start listens on a free loopback port.
func Start(options Options) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the Discord stand-in: %w", err)
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Patience = cmp.Or(options.Patience, 90*time.Second)
	s := &Server{
		options:      options,
		token:        rand.Text(),
		address:      listener.Addr().String(),
		changed:      make(chan struct{}),
		ended:        make(chan struct{}),
		answerWindow: 3 * time.Second,
		tokenLife:    15 * time.Minute,
		lastFixture:  firstFixtureID,
		guilds:       map[ID]*Guild{},
		users:        map[ID]*User{},
		channels:     map[ID]*Channel{},
		commands:     map[ID][]Command{},
		interactions: map[string]*interaction{},
		files:        map[ID]Attachment{},
		nonces:       map[string]nonceUse{},
		links:        map[*link]bool{},
		started:      map[[2]ID]bool{},
	}
	s.activities, s.portal = newActivities(), rightPortal()
	s.mischief.advice = Advice{MaxConcurrency: 1, Remaining: identifiesPerDay}
	s.bot = s.AddUser("Sudoku")
	s.bot.bot = true
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second}
	s.workers.Go(func() { _ = s.http.Serve(listener) })
	return s, nil
}

// Close drops every connection and ends every wait.
func (s *Server) Close() {
	s.update(func() {
		if !s.closed {
			close(s.ended)
		}
		s.closed = true
		for l := range s.links {
			_ = l.conn.Close()
		}
	})
	_ = s.http.Close()
	s.workers.Wait()
}

// APIURL is the REST base to give the bot, such as http://127.0.0.1:9000/api/v10.
func (s *Server) APIURL() string { return "http://" + s.address + apiPrefix }

// Token is the only bot token that this server accepts.
func (s *Server) Token() string { return locked(s, func() string { return s.token }) }

// ResetToken replaces the bot token, as the portal does. Connections to the gateway stay open.
func (s *Server) ResetToken() { s.update(func() { s.token = rand.Text() }) }

// Bot is the bot's own user. Its ID is also the application's.
func (s *Server) Bot() *User { return s.bot }

// Requests lists the bot's REST requests, oldest first.
func (s *Server) Requests() []Request {
	return locked(s, func() []Request { return slices.Clone(s.requests) })
}

// Refusals lists what was refused, and interactions left unanswered for 3
// seconds. A test that provokes nothing should end by finding it empty.
func (s *Server) Refusals() []Refusal {
	return locked(s, func() []Refusal { return slices.Clone(s.refusals) })
}

// AwaitReady waits until the bot is on the gateway and has registered commands.
func (s *Server) AwaitReady(ctx context.Context) error {
	return s.await(ctx, "the bot to connect and register its commands", func() bool {
		return len(s.commands) > 0 && slices.ContainsFunc(s.sessions, (*session).online)
	})
}

func locked[T any](s *Server, read func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return read()
}

// update makes a change under the lock and wakes every await.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

var errClosed = errors.New("the Discord stand-in is closed")

// await calls done under the lock after every change, until it holds.
func (s *Server) await(ctx context.Context, what string, done func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, s.options.Patience)
	defer cancel()
	for {
		s.mu.Lock()
		finished, closed, changed := done(), s.closed, s.changed
		s.mu.Unlock()
		if finished {
			return nil
		}
		if closed {
			return errClosed
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w (refusals: %v)", what, ctx.Err(), s.Refusals())
		}
	}
}

// fixtureID names a user, server, channel or role: the same on every run, and
// a millisecond apart so that servers spread over shards.
func (s *Server) fixtureID() ID {
	s.lastFixture += 1 << snowflakeTimeShift
	return s.lastFixture
}

// eventID is a rising snowflake that carries the present time.
func (s *Server) eventID() ID {
	now := ID(max(0, s.options.Now().UnixMilli()-snowflakeEpoch)) << snowflakeTimeShift
	s.lastEvent = max(s.lastEvent+1, now)
	return s.lastEvent
}
