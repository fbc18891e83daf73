package web_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

type object = map[string]any

// order is a WebDriver command, by Marionette's name for it and by its path in a session.
type order struct{ name, method, path string }

var (
	navigate   = order{"Navigate", "POST", "/url"}
	execute    = order{"ExecuteScript", "POST", "/execute/sync"}
	perform    = order{"PerformActions", "POST", "/actions"}
	setWindow  = order{"SetWindowRect", "POST", "/window/rect"}
	screenshot = order{"TakeScreenshot", "GET", "/screenshot"}
)

// driver has a browser carry out an order.
type driver func(order, object) (json.RawMessage, error)

func needPrograms(t testing.TB, names ...string) {
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil || testing.Short() {
			t.Skipf("skipping the browser test: it needs %s on the PATH, and no -short", name)
		}
	}
}

// launch starts a program that keeps its files in a folder. It runs until it is stopped, or the test ends.
func launch(t testing.TB, home string, program *exec.Cmd) (stop func()) {
	var output lockedBuffer
	program.Env = append(program.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home)
	// Its children hold these open, so waiting for it waits for them too.
	program.Stdout, program.Stderr, program.WaitDelay = &output, &output, 10*time.Second
	must(0, program.Start())
	stop = sync.OnceFunc(func() {
		_ = program.Process.Signal(os.Interrupt)
		defer time.AfterFunc(10*time.Second, func() { _ = program.Process.Kill() }).Stop()
		if _ = program.Wait(); t.Failed() {
			t.Logf("%s said:\n%s", program.Path, output.String())
		}
	})
	t.Cleanup(stop)
	return stop
}

func writeUnder(folder, name, content string) (path string) {
	path = filepath.Join(folder, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o700))
	must(0, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	(&club{TB: t}).await(what, done)
}

// freePort is for a program that cannot say which port it has chosen.
func freePort() string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// deadEnd is a proxy that passes nothing on, for whatever a browser asks of a host other than this one.
func deadEnd(t testing.TB) (port int) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("the browser was kept from %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().(*net.TCPAddr).Port
}

// startFirefox speaks Marionette, as Debian has no geckodriver.
func startFirefox(t testing.TB) driver {
	needPrograms(t, "firefox-esr")
	profile, proxy := t.TempDir(), deadEnd(t)
	var preferences bytes.Buffer
	// Marionette itself turns off updates, telemetry and most other services.
	for name, value := range (object{
		"marionette.port": 0, "network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": "127.0.0.1", "network.proxy.http_port": proxy, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": proxy,
		"network.dns.disabled": true, "network.trr.mode": 5, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
		"services.settings.server": "data:,#remote-settings-dummy/v1", "dom.push.connection.enabled": false, "media.gmp-manager.updateEnabled": false,
		"browser.newtabpage.enabled": false, "browser.newtab.preload": false, "browser.startup.page": 0, "browser.region.network.url": "",
		"fission.autostart": false, "dom.ipc.processPrelaunch.enabled": false, "layout.frame_rate": 20,
		"toolkit.legacyUserProfileCustomizations.stylesheets": true, "ui.useOverlayScrollbars": 1,
	}) {
		fmt.Fprintf(&preferences, "user_pref(%q, %#v);\n", name, value)
	}
	writeUnder(profile, "user.js", preferences.String())
	const asNarrowAsAPhone = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
	writeUnder(profile, "chrome/userChrome.css", asNarrowAsAPhone)
	firefox := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	firefox.Env = append(os.Environ(), "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	launch(t, profile, firefox)

	var port []byte
	eventually(t, "Firefox to start", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	conn := must(net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))))
	t.Cleanup(func() { conn.Close() })
	reader := bufio.NewReader(conn)
	receive := func() (packet []byte, err error) {
		var length int
		if _, err = fmt.Fscanf(reader, "%d:", &length); err == nil {
			packet = make([]byte, length)
			_, err = io.ReadFull(reader, packet)
		}
		return packet, err
	}
	must(receive()) // its greeting
	drive := func(o order, parameters object) (json.RawMessage, error) {
		packet := must(json.Marshal([]any{0, 0, "WebDriver:" + o.name, parameters}))
		must(0, conn.SetDeadline(time.Now().Add(patience)))
		fmt.Fprintf(conn, "%d:%s", len(packet), packet)
		packet, err := receive()
		if err != nil {
			return nil, err
		}
		reply := decode[[4]json.RawMessage](string(packet))
		if string(reply[2]) != "null" {
			return nil, fmt.Errorf("%s", reply[2])
		}
		return decode[struct{ Value json.RawMessage }](string(reply[3])).Value, nil
	}
	must(drive(order{name: "NewSession"}, object{"acceptInsecureCerts": true}))
	return drive
}

// startWebKit runs WebKitGTK's own small browser, which needs a screen and has no services.
func startWebKit(t testing.TB) driver {
	needPrograms(t, "WebKitWebDriver", "Xvfb")
	home, port, proxy := t.TempDir(), freePort(), fmt.Sprint("127.0.0.1:", deadEnd(t))
	writeUnder(home, "gtk-3.0/gtk.css", "* { min-width: 0; padding: 0; margin: 0 }") // or its toolbar is wider than a phone
	told, tell, err := os.Pipe()
	must(0, err)
	defer told.Close()
	screen := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-screen", "0", "800x1000x24")
	screen.ExtraFiles = []*os.File{tell}
	launch(t, home, screen)
	tell.Close()
	var display int
	must(fmt.Fscan(told, &display))
	webkit := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	webkit.Env = append(os.Environ(), fmt.Sprint("DISPLAY=:", display), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	launch(t, home, webkit)

	session, client := "http://127.0.0.1:"+port, http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	drive := func(o order, parameters object) (json.RawMessage, error) {
		response, err := client.Do(must(http.NewRequest(o.method, session+o.path, bytes.NewReader(must(json.Marshal(parameters))))))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err = json.NewDecoder(response.Body).Decode(&reply); response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s", reply.Value)
		}
		return reply.Value, err
	}
	eventually(t, "WebKit to start", func() bool {
		_, err := drive(order{method: "GET", path: "/status"}, nil)
		return err == nil
	})
	opened := must(drive(order{method: "POST", path: "/session"}, object{"capabilities": object{"alwaysMatch": object{
		"acceptInsecureCerts": true,
		"proxy":               object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}}))
	session += "/session/" + decode[struct{ SessionID string }](string(opened)).SessionID
	t.Cleanup(func() { _, _ = drive(order{method: "DELETE"}, nil) })
	return drive
}
