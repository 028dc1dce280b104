package webtest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"colony/app/internal/game/play"
	"colony/app/internal/user/shelf"
)

// release is the files of a web build, and the folder of its code.
type release struct {
	files
	code string
}

func readRelease(t *testing.T) release {
	t.Helper()
	site, r := built(t), release{files: files{}}
	if err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			r.code = name
		} else if err == nil {
			r.files[name], err = fs.ReadFile(site, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return r
}

// renamed returns what a later release would be, with its code in another folder.
func (r release) renamed(code string) release {
	next := release{files{}, code}
	for name, data := range r.files {
		next.files[strings.Replace(name, r.code, code, 1)] = data
	}
	index := bytes.ReplaceAll(r.files["index.html"], []byte(r.code), []byte(code))
	checksum := func(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
	worker := strings.NewReplacer(r.code, code, checksum(r.files["index.html"]),
		checksum(index)).Replace(string(r.files["service-worker.js"]))
	next.files["index.html"], next.files["service-worker.js"] = index, []byte(worker)
	return next
}

// update has the browser look for a new service worker, and returns the state in which that ends.
const update = `const registration = await navigator.serviceWorker.ready;
await registration.update();
const worker = registration.installing ?? registration.active;
while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => (worker.onstatechange = done));
return worker.state`

func TestInstallingAndGoingOffline(t *testing.T) {
	first := readRelease(t)
	var served atomic.Pointer[release]
	served.Store(&first)
	// GitHub Pages serves a project under its name, and lets browsers cache everything for ten minutes.
	server := httptest.NewServer(http.StripPrefix("/colony/",
		http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			name := r.URL.Path
			if name == "" {
				name = "index.html"
			}
			w.Header().Set("Cache-Control", "max-age=600")
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(served.Load().files[name]))
		})))
	defer server.Close()
	site, b := server.URL+"/colony", newBrowser(t)
	b.becomePhone()
	b.open(site, withGame("colony game 1\nrules tiles=1 stack=3\nlevel 1\nseed 1\nmoves\nend\n"))

	var answer struct{ InstallabilityErrors []struct{ ErrorID string } }
	b.devTools("Page.getInstallabilityErrors", object{}, &answer)
	if len(answer.InstallabilityErrors) > 0 {
		t.Errorf("it cannot be installed: %v", answer.InstallabilityErrors)
	}
	if !b.holds("window.askedToPersist")() {
		t.Error("it has not asked for persistent storage")
	}
	var progress [2]int
	b.run(&progress, `const { value, max } = document.querySelector("progress"); return [value, max]`)
	if size := len(first.files[first.code+"/colony.wasm.gzip"]); progress != [2]int{size, size} {
		t.Errorf("the progress is %v of a download of %d bytes", progress, size)
	}
	b.playUntil("the field is laid", func(game *play.Game) bool { return game.Len() >= 2 })
	b.run(nil, `await navigator.serviceWorker.ready`)
	b.visit(site + "/LICENSE.txt")
	before := b.game()

	second := first.renamed("second")
	halfUploaded := release{maps.Clone(second.files), second.code}
	halfUploaded.files["second/touch.js"] = nil
	for _, c := range []struct {
		served      release
		state, code string
	}{{halfUploaded, "redundant", first.code}, {second, "activated", second.code}} {
		served.Store(&c.served)
		var state, index string
		b.run(&state, update)
		b.run(&index, `return (await fetch("./")).text()`)
		if state != c.state || !strings.Contains(index, c.code+"/main.js") {
			t.Fatalf("the new worker is %s, want %s, and the page should run %s:\n%s", state, c.state, c.code, index)
		}
	}
	if !b.holds(`(await caches.keys()).length === 1`)() {
		t.Error("the first release is still kept")
	}

	server.Close()
	b.devTools("Network.clearBrowserCache", object{}, nil)
	b.load(site)
	continueButton, hint, mainButton := image.Pt(180, 370), image.Pt(180, 710), image.Pt(320, 656)
	b.tap(continueButton)
	var after *play.Stored
	b.until("taps have played the game to its end", func() bool {
		// A tap on Hint also closes an offer to finish the game. One too many on the main button starts another game.
		b.tap(hint, hint, mainButton)
		s := b.shelf()
		games := s.List(shelf.Games)
		var err error
		after, err = play.Load(s, games[len(games)-1])
		b.check(err)
		return after.Position().Over()
	})
	if after.At(before.Len()).String() != before.Position().String() {
		t.Errorf("the game\n%swent on as\n%s", before.Text(), after.Text())
	}
	b.keepPicture()
}
