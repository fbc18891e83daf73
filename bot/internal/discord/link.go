package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

// Gateway opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// Gateway close codes.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

var closeMeanings = map[int]string{
	closeBadShard: "invalid shard", closeBadVersion: "invalid API version",
	closeBadIntents: "invalid intents", closeDisallowedIntents: "disallowed intents",
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

type frame struct {
	Op       int             `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
}

// link is one websocket to the gateway. discordgo's is not used, since it can
// hang for good in a handshake, and never tells why an open connection closed.
type link struct {
	life context.Context
	// cut drops the socket with no goodbye, which leaves the session open to a resume.
	cut        context.CancelCauseFunc
	conn       *websocket.Conn
	writing    sync.Mutex
	background sync.WaitGroup
	// unanswered says that the last heartbeat has not been acknowledged.
	unanswered atomic.Bool
}

func newLink(ctx context.Context) *link {
	life, cut := context.WithCancelCause(context.WithoutCancel(ctx))
	return &link{life: life, cut: cut}
}

func (l *link) close() {
	l.cut(nil)
	l.background.Wait()
}

// dial connects, and says goodbye when ctx ends.
func (l *link) dial(ctx context.Context, address string) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	target.RawQuery = "v=" + apiVersion + "&encoding=json"
	dialer := websocket.Dialer{
		Proxy: http.ProxyFromEnvironment,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			if err == nil {
				context.AfterFunc(l.life, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	defer context.AfterFunc(ctx, func() { l.cut(ctx.Err()) })()
	conn, response, err := dialer.DialContext(l.life, target.String(), http.Header{"User-Agent": {userAgent}})
	if err != nil {
		return cmp.Or(context.Cause(l.life), err)
	}
	_ = response.Body.Close()
	l.conn = conn
	l.background.Go(func() {
		select {
		case <-l.life.Done():
		case <-ctx.Done():
			_ = conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
			l.cut(ctx.Err())
		}
	})
	return nil
}

func (l *link) read() (f frame, err error) {
	if err = l.conn.ReadJSON(&f); err != nil && closeCode(err) == 0 {
		err = cmp.Or(context.Cause(l.life), err)
	}
	return f, err
}

// send leaves a failure to the reader, who may yet find a close code that explains it.
func (l *link) send(op int, data any) {
	l.writing.Lock()
	defer l.writing.Unlock()
	_ = l.conn.SetWriteDeadline(time.Now().Add(requestTimeout))
	_ = l.conn.WriteJSON(map[string]any{"op": op, "d": data})
}

// keepAlive beats as often as hello asks, and cuts the link if one beat is not acknowledged by the next.
func (l *link) keepAlive(hello json.RawMessage, beat func(*link)) {
	var asked struct {
		Milliseconds float64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(hello, &asked) != nil || asked.Milliseconds < 1 {
		l.cut(errors.New("the gateway gave no heartbeat interval"))
		return
	}
	interval := time.Duration(asked.Milliseconds) * time.Millisecond
	l.background.Go(func() {
		for wait := rand.N(interval); work.Sleep(l.life, wait); wait = interval {
			if l.unanswered.Swap(true) {
				l.cut(errors.New("a heartbeat was not acknowledged"))
				return
			}
			beat(l)
		}
	})
}
