// Package sudokupad asks one host what its short links stand for. It asks for nothing else, and of nobody else.
package sudokupad

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// The causes of getting no answer for a link.
const (
	CauseNotFound    engine.Cause = "not-found"
	CauseUnreachable engine.Cause = "unreachable"
	CauseOff         engine.Cause = "fetching-off"
)

// Timeout is how long a whole request usually may take.
const Timeout = 5 * time.Second

const (
	// A setter may put a mended puzzle under the same name, and one that is missing may be about to be put there.
	puzzleKept, missingKept = 24 * time.Hour, time.Minute
	mostKept, mostBytesKept = 1024, 16 << 20
	mostAtOnce              = 8
)

// Client remembers answers in memory, with nothing of who asked.
type Client struct {
	host    string
	timeout time.Duration
	now     func() time.Time
	http    http.Client
	asking  singleflight.Group
	slots   chan struct{}

	mu    sync.Mutex
	kept  *simplelru.LRU[string, answer]
	bytes int
}

type answer struct {
	text  string
	err   error
	until time.Time
}

// New returns a client of a host such as https://sudokupad.app. With none, it fetches nothing.
func New(host string, timeout time.Duration, now func() time.Time) *Client {
	c := &Client{host: host, timeout: timeout, now: now, slots: make(chan struct{}, mostAtOnce)}
	c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	c.kept, _ = simplelru.NewLRU(mostKept, func(_ string, a answer) { c.bytes -= len(a.text) }) // only a size below 1 fails
	return c
}

// Fetch returns the host's answer for a link, which the link can Read. The error is an *engine.Refusal, or the context's.
func (c *Client) Fetch(ctx context.Context, link *notation.ShortLink) (string, error) {
	if c.host == "" {
		return "", engine.Refuse(CauseOff, "link.off")
	}
	// The request is for all who wait on it, so it does not end with the first of them.
	asked := c.asking.DoChan(link.Path(), func() (any, error) {
		a, known := c.recall(link.Path())
		if !known {
			a = c.ask(context.WithoutCancel(ctx), link)
			c.keep(link.Path(), a)
		}
		return a.text, a.err
	})
	select {
	case result := <-asked:
		text, _ := result.Val.(string)
		return text, result.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (c *Client) recall(path string) (answer, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a, known := c.kept.Get(path)
	return a, known && c.now().Before(a.until)
}

func (c *Client) keep(path string, a answer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.kept.Remove(path); a.until.IsZero() {
		return
	}
	c.kept.Add(path, a)
	for c.bytes += len(a.text); c.bytes > mostBytesKept; {
		c.kept.RemoveOldest()
	}
}

func (c *Client) ask(ctx context.Context, link *notation.ShortLink) answer {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	status, text, err := c.get(ctx, link.Path())
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return answer{err: engine.Refuse(CauseUnreachable, "link.slow", "Link", link.String())}
	case status == http.StatusNotFound || status == http.StatusGone || err == nil && status == http.StatusOK && strings.TrimSpace(text) == "":
		return answer{err: engine.Refuse(CauseNotFound, "link.missing", "Link", link.String()), until: c.now().Add(missingKept)}
	case err != nil || status != http.StatusOK:
		return answer{err: engine.Refuse(CauseUnreachable, "link.down", "Link", link.String())}
	case len(text) > notation.MaxAnswerBytes:
		tooLarge := engine.Refuse(engine.CauseTooLarge, "link.too-large", "Limit", notation.MaxAnswerBytes>>10, "Link", link.String())
		return answer{err: tooLarge, until: c.now().Add(missingKept)}
	case strings.HasPrefix(strings.TrimSpace(text), "<"):
		// A page stands in for the puzzle, as it may during an outage.
		return answer{text: text}
	}
	return answer{text: text, until: c.now().Add(puzzleKept)}
}

// get reads one byte more than an answer may have.
func (c *Client) get(ctx context.Context, path string) (status int, text string, err error) {
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return 0, "", ctx.Err()
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.host+path, nil)
	if err != nil {
		return 0, "", err
	}
	request.Close = true
	request.Header.Set("User-Agent", "sudokubot")
	response, err := c.http.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return response.StatusCode, "", nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, notation.MaxAnswerBytes+1))
	return response.StatusCode, string(body), err
}
