// Package web is the front end in the browser: the embedded page, a small JSON API behind a
// session, and a socket that tells a page when to look again. Every rule is play's.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/words"
)

// The limits. docs/operating.md states them.
const (
	mostBodyBytes   = 64 << 10
	mostHeaderBytes = 16 << 10
	mostConnections = 5000
	mostOpenBoards  = 2000
	// clientTimeout is for sending a request, and for taking its answer once that is ready.
	clientTimeout = 10 * time.Second
	idleTimeout   = time.Minute
	// Each sign-in costs three requests to Discord, and comes from nobody known.
	signInsPerSecond, signInBurst = 10, 100

	drainTimeout = 5 * time.Second
)

// Config is what a Server is built from.
type Config struct {
	Play *play.Services
	// Words speaks to those whose language is English or has no catalogue.
	Words *words.Speaker
	// Activity is nil unless Discord may show the page.
	Activity *discord.Activity
	// ReportURL is where the operator takes reports, or empty.
	ReportURL string
	Now       func() time.Time
	Log       *slog.Logger
}

// Server serves the page and its API.
type Server struct {
	Config
	Probe               Probe
	cards               *lru.Cache[string, lentCard]
	rooms               rooms
	signIns             *rate.Limiter
	connections, boards atomic.Int64
	// inFlight is held for reading by each request, and for writing once Serve has stopped.
	inFlight sync.RWMutex
}

// New returns a server that is ready to Serve.
func New(c Config) *Server {
	cards, _ := lru.New[string, lentCard](mostLentCards) // only a size below 1 fails
	return &Server{Config: c, Probe: NewProbe(), cards: cards, signIns: rate.NewLimiter(signInsPerSecond, signInBurst)}
}

// OpenBoards counts the pages that are following their game.
func (s *Server) OpenBoards() int64 { return s.boards.Load() }

// Serve answers until ctx ends, and returns when no request is left.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	server := &http.Server{
		Handler: s.handler(ctx), ConnState: s.countConnection,
		MaxHeaderBytes: mostHeaderBytes, ReadTimeout: clientTimeout, WriteTimeout: clientTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	stop := sync.OnceFunc(func() {
		draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
		defer cancel()
		if server.Shutdown(draining) != nil {
			_ = server.Close()
		}
		s.inFlight.Lock()
	})
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	s.Log.Info("serving the board", "address", listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		s.Log.Error("stopped serving the board", "error", err)
	}
}

// countConnection closes a connection past the limit at once. A socket has a limit of its own.
func (s *Server) countConnection(conn net.Conn, state http.ConnState) {
	if state == http.StateClosed || state == http.StateHijacked {
		s.connections.Add(-1)
	} else if state == http.StateNew && s.connections.Add(1) > mostConnections {
		_ = conn.Close()
	}
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; worker-src 'self'; " +
	"img-src 'self' data:; base-uri 'none'; form-action 'none'"

func (s *Server) handler(running context.Context) http.Handler {
	mux := http.NewServeMux()
	for path, file := range pageFiles(s.Words) {
		mux.Handle("GET "+path, file)
	}
	for pattern, route := range routes {
		mux.Handle(pattern, s.asVisitor(route))
	}
	s.addNotice(mux)
	mux.Handle("GET "+ProbePath, s.Probe)
	mux.HandleFunc("GET /api/live", func(w http.ResponseWriter, r *http.Request) { s.follow(running, w, r) })
	mux.HandleFunc("GET /"+cardFolder+"{ticket}", s.serveCard)
	if s.Activity != nil {
		mux.HandleFunc("GET /api/activity", s.describeActivity)
		mux.HandleFunc("POST /api/activity", s.signIn)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.inFlight.TryRLock() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		defer s.inFlight.RUnlock()
		policy := contentPolicy
		// Discord's apps may frame the page from an origin that has no name. There it uses no key but one that Discord vouches for.
		if s.Activity == nil || !r.URL.Query().Has("frame_id") {
			policy += "; frame-ancestors 'none'"
		}
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, mostBodyBytes)
		mux.ServeHTTP(w, r)
	})
}
