package main

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
)

// lineWriter passes on whole lines.
type lineWriter struct {
	line    func(string)
	pending []byte
}

func (w *lineWriter) Write(text []byte) (int, error) {
	w.pending = append(w.pending, text...)
	whole := bytes.LastIndexByte(w.pending, '\n') + 1
	for line := range strings.Lines(string(w.pending[:whole])) {
		w.line(line)
	}
	w.pending = w.pending[whole:]
	return len(text), nil
}

// What the bot's log says when it serves, and when it draws a daily's picture.
const (
	startedLine = "the bot is running"
	drawnLine   = "drew a daily"
)

// botLog counts the lines that scenarios look for, and keeps the latest that tell of trouble.
type botLog struct {
	mu      sync.Mutex
	counts  map[string]int
	trouble []string
}

func (b *botLog) add(line string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.counts == nil {
		b.counts = map[string]int{}
	}
	for _, text := range []string{startedLine, drawnLine} {
		if strings.Contains(line, text) {
			b.counts[text]++
		}
	}
	if !strings.Contains(line, "INFO") && !strings.Contains(line, "DEBUG") {
		b.trouble = append(b.trouble[max(0, len(b.trouble)-9):], line)
	}
}

func (b *botLog) count(text string) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.counts[text]
}

func (b *botLog) complaints() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.trouble) == 0 {
		return nil
	}
	return fmt.Errorf("the bot's latest warnings:\n%s", strings.TrimSpace(strings.Join(b.trouble, "")))
}
