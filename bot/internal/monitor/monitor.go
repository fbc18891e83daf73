// Package monitor serves a health check and Prometheus metrics. It writes the text format itself,
// because linking the Prometheus client adds milliseconds to the start of every command.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const clientTimeout = 10 * time.Second

// Serve answers /healthz and /metrics until ctx ends.
func Serve(ctx context.Context, listener net.Listener, health func() error, metrics func(*Page), log *slog.Logger) {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", func(out http.ResponseWriter, _ *http.Request) {
		if err := health(); err != nil {
			http.Error(out, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(out, "ok")
	})
	routes.HandleFunc("GET /metrics", func(out http.ResponseWriter, _ *http.Request) {
		out.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		page := &Page{out}
		metrics(page)
		page.runtime()
	})
	server := &http.Server{
		Handler: routes, ReadTimeout: clientTimeout, WriteTimeout: clientTimeout,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		log.Error("stopped serving /healthz and /metrics", "error", err)
	}
}
