package bot

import (
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// monitor has the next start serve /healthz and /metrics, and returns their base address.
func (w *world) monitor() string {
	w.settings.Monitor = must(net.Listen("tcp", "127.0.0.1:0"))(w.t)
	return "http://" + w.settings.Monitor.Addr().String()
}

// awaitPage waits until a page's status line and body have the wanted text.
func (w *world) awaitPage(address, want string) {
	w.t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		response, err := client.Get(address)
		if err != nil {
			w.t.Fatal(err)
		}
		page := response.Status + "\n" + string(must(io.ReadAll(response.Body))(w.t))
		if response.Body.Close(); strings.Contains(page, want) {
			return
		} else if time.Now().After(deadline) {
			w.t.Fatalf("%s never had %q:\n%s", address, want, page)
		}
	}
}
