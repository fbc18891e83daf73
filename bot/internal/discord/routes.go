package discord

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// route is what Discord counts a request under.
type route struct {
	// pattern is the method and the path, without IDs and tokens.
	pattern string
	// major names the channel, server, webhook or interaction, each of which has limits of its own.
	major string
	// ownToken says that an interaction's token is in the path, so that the bot's plays no part.
	ownToken bool
}

// routeWords are the fixed parts of paths. Any other is an ID, which must not make a route of its own.
var routeWords = []string{"@me", "@original", "activity-instances", "bot", "callback", "channels", "commands", "members", "messages", "roles", "threads"}

func routeOf(method, path string) route {
	path, _, _ = strings.Cut(path, "?")
	parts := strings.Split(strings.TrimPrefix(path, "/"), "/")
	majorEnd, ownToken := 1, false
	switch parts[0] {
	case "channels", "guilds":
		majorEnd = min(2, len(parts))
	case "webhooks", "interactions":
		majorEnd, ownToken = min(3, len(parts)), true
	}
	r := route{pattern: method + " " + parts[0], major: strings.Join(parts[1:majorEnd], "/"), ownToken: ownToken}
	for _, part := range parts[majorEnd:] {
		if r.pattern += "/"; slices.Contains(routeWords, part) {
			r.pattern += part
		}
	}
	return r
}

// routeLimits remembers what the X-RateLimit headers said. discordgo's limiter would make a bucket's
// requests take turns, and never frees one. Here nobody waits under the lock. The zero value is ready.
type routeLimits struct {
	mu sync.Mutex
	// buckets has Discord's name for each pattern's limit, which several may share.
	buckets    map[string]string
	allowances map[allowanceKey]allowance
	// sweepAt is the number of allowances at which those that have run their time are dropped.
	sweepAt int
}

type allowanceKey struct{ bucket, major string }

type allowance struct {
	limit, remaining int
	reset            time.Time
	period           time.Duration
}

// take spends one request of a route's allowance, or else says how long until there is one.
func (l *routeLimits) take(r route) (wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	key, now := allowanceKey{l.buckets[r.pattern], r.major}, time.Now()
	a, known := l.allowances[key]
	switch {
	case !known:
		return 0
	case !now.Before(a.reset):
		a.remaining, a.reset = a.limit, now.Add(a.period)
	case a.remaining <= 0:
		return a.reset.Sub(now)
	}
	a.remaining--
	l.allowances[key] = a
	return 0
}

// learn reads an answer's headers.
func (l *routeLimits) learn(r route, header http.Header) {
	remaining, err := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	resetAfter := parseSeconds(header.Get("X-RateLimit-Reset-After"))
	if err != nil || resetAfter <= 0 {
		return
	}
	limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit")) // without it, one request goes after a reset
	key, now := allowanceKey{cmp.Or(header.Get("X-RateLimit-Bucket"), r.pattern), r.major}, time.Now()

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets == nil {
		l.buckets, l.allowances = map[string]string{}, map[allowanceKey]allowance{}
	}
	if len(l.allowances) >= l.sweepAt {
		maps.DeleteFunc(l.allowances, func(_ allowanceKey, a allowance) bool { return !now.Before(a.reset) })
		l.sweepAt = 2*len(l.allowances) + 64
	}
	old := l.allowances[key]
	if now.Before(old.reset) {
		remaining = min(remaining, old.remaining) // the header knows nothing of requests still on their way
	}
	l.buckets[r.pattern] = key.bucket
	l.allowances[key] = allowance{limit, remaining, now.Add(resetAfter), max(resetAfter, old.period)}
}

// parseSeconds gives 0 for a header that is absent or unreadable.
func parseSeconds(header string) time.Duration {
	wait, _ := time.ParseDuration(header + "s")
	return wait
}
