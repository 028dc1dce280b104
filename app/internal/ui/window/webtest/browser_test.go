package webtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// patience is long enough for software rendering on a loaded machine.
const patience = 3 * time.Minute

// WebDriver's names for these keys.
const (
	tab   = "\ue004"
	enter = "\ue006"
)

type object = map[string]any

// browser is a WebDriver session.
type browser struct {
	t   *testing.T
	url string
}

func newBrowser(t *testing.T) *browser {
	t.Helper()
	b := &browser{t: t}
	args := []string{
		"--headless", "--window-size=1280,900", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--disable-dev-shm-usage",
		"--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update",
		"--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium refuses root otherwise
	}
	b.startDriver()
	var session struct{ SessionID string }
	b.call(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		"goog:chromeOptions": object{"args": args},
		"timeouts":           object{"script": patience.Milliseconds()},
	}}}, &session)
	b.url += "/session/" + session.SessionID
	t.Cleanup(func() {
		b.t = t
		b.call(http.MethodDelete, "", nil, nil)
	})
	b.resize(390, 844)
	b.atEachStart(`navigator.storage.persist = async () => (window.askedToPersist = true)`)
	return b
}

// atEachStart has a script run before those of every page from now on.
func (b *browser) atEachStart(script string) {
	b.t.Helper()
	b.devTools("Page.addScriptToEvaluateOnNewDocument", object{"source": script}, nil)
}

func (b *browser) startDriver() {
	b.t.Helper()
	driver := exec.Command("chromedriver", "--port=0")
	output, err := driver.StdoutPipe()
	b.check(err)
	b.check(driver.Start())
	b.t.Cleanup(func() {
		_ = driver.Process.Kill() // it may have ended already
		_ = driver.Wait()         // and the kill is its error
	})
	started := regexp.MustCompile(`started successfully on port (\d+)`)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if port := started.FindStringSubmatch(lines.Text()); port != nil {
			b.url = "http://127.0.0.1:" + port[1]
			return
		}
	}
	b.t.Fatal("ChromeDriver did not start")
}

func (b *browser) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *browser) call(method, path string, parameters object, result any) {
	b.t.Helper()
	var body bytes.Buffer
	if parameters != nil {
		b.check(json.NewEncoder(&body).Encode(parameters))
	}
	request, err := http.NewRequest(method, b.url+path, &body)
	b.check(err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	b.check(err)
	answer, err := io.ReadAll(response.Body)
	b.check(err)
	b.check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		b.t.Fatalf("%s: %s", path, answer)
	}
	b.check(json.Unmarshal(answer, &struct{ Value any }{result}))
}

func (b *browser) visit(url string) {
	b.t.Helper()
	b.call(http.MethodPost, "/url", object{"url": url}, nil)
}

// run runs the body of an async JavaScript function.
func (b *browser) run(result any, script string, args ...string) {
	b.t.Helper()
	script = "return (async () => {" + script + "\n})()"
	b.call(http.MethodPost, "/execute/sync", object{"script": script, "args": append([]string{}, args...)}, result)
}

func (b *browser) press(key string) {
	b.t.Helper()
	stroke := []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}
	b.call(http.MethodPost, "/actions", object{"actions": []object{{"type": "key", "id": "keys", "actions": stroke}}},
		nil)
}

func (b *browser) click(x, y int) {
	b.t.Helper()
	stroke := []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}
	b.call(http.MethodPost, "/actions",
		object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": stroke}}}, nil)
}

// devTools sends a command of the DevTools protocol.
func (b *browser) devTools(command string, parameters object, result any) {
	b.t.Helper()
	b.call(http.MethodPost, "/goog/cdp/execute", object{"cmd": command, "params": parameters}, result)
}

func (b *browser) emulate(command string, parameters object) {
	b.t.Helper()
	b.devTools("Emulation."+command, parameters, nil)
}

func (b *browser) resize(width, height int) {
	b.t.Helper()
	b.emulate("setDeviceMetricsOverride",
		object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func (b *browser) screenshot() (png []byte) {
	b.t.Helper()
	b.call(http.MethodGet, "/screenshot", nil, &png)
	return png
}

func (b *browser) until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		var status string
		b.run(&status, `return document.getElementById("status")?.textContent ?? ""`)
		if strings.Contains(status, "stopped") {
			b.t.Fatalf("waiting until %s: %s", what, status)
		}
		if time.Now().After(deadline) {
			b.keepPicture()
			b.t.Fatal("gave up waiting until " + what)
		}
	}
}

// keepPicture leaves a screenshot where `go test -artifacts` keeps it.
func (b *browser) keepPicture() {
	b.t.Helper()
	b.check(os.WriteFile(b.t.ArtifactDir()+"/page.png", b.screenshot(), 0o644))
}
