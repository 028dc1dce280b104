package webtest

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
)

// withGame returns a game in the file where the first release has it.
func withGame(text string) files { return files{"games/current.colony": []byte(text)} }

// blankPicture is more bytes than a screenshot of an empty page takes.
const blankPicture = 15_000

func (b *browser) load(site string) {
	b.t.Helper()
	b.visit(site + "/")
	b.until("the app has made its canvas", func() (made bool) {
		b.run(&made, `return document.querySelector("canvas") !== null`)
		return made
	})
	b.until("the app has drawn something", func() bool { return len(b.screenshot()) > blankPicture })
	b.settle() // a screen that has just opened drops taps
}

func (b *browser) storedSettings() string {
	b.t.Helper()
	text, _ := b.folder().Read(config.FileName) // there may be none yet
	return string(text)
}

func (b *browser) game() *play.Game {
	b.t.Helper()
	game, err := play.Latest(b.shelf())
	b.check(err)
	if game == nil {
		b.t.Fatal("no game is on the shelf")
	}
	return game.Game
}

// playUntil presses Enter, which continues the saved game and then confirms whatever move is shown.
func (b *browser) playUntil(what string, holds func(*play.Game) bool) {
	b.t.Helper()
	b.until(what, func() bool {
		b.press(enter)
		return holds(b.game())
	})
}

// built returns the files of the web build.
func built(t *testing.T) fs.FS {
	t.Helper()
	folder := os.Getenv("COLONY_TEST_SITE")
	if folder == "" {
		t.Skip("COLONY_TEST_SITE does not name a web build")
	}
	return os.DirFS(folder)
}

// serve returns the address of the web build.
func serve(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.FileServerFS(built(t)))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheWebBuild(t *testing.T) {
	site, b := serve(t), newBrowser(t)

	t.Run("moves the files of release 1.0.0 into IndexedDB", func(t *testing.T) { testMigration(t, b, site) })

	t.Run("keeps a move that a full storage refused, and writes it at a reload", func(t *testing.T) {
		b.t = t
		b.open(site, withGame("colony game 1\nseats person person\nmoves\nend\n"))
		b.run(nil, refuseWrites)
		b.until("a write is refused", func() (refused bool) {
			b.press(enter)
			b.run(&refused, `return window.refused === true`)
			return refused
		})
		b.keepPicture()
		b.until("leaving would ask first", b.holds(`!dispatchEvent(new Event("beforeunload", { cancelable: true }))`))
		b.run(nil, `makeRoom()`)
		b.visit(site + "/LICENSE.txt")
		if b.game().Len() == 0 {
			t.Error("the move is lost")
		}
	})

	t.Run("waits for a database that does not open, and opens a closed one again", func(t *testing.T) {
		testFailingDatabase(t, b, site)
	})

	t.Run("answers while the computer thinks", func(t *testing.T) {
		b.t = t
		b.open(site, withGame(longThink(t)))
		start := b.game().Len()
		b.playUntil("the person has moved", func(game *play.Game) bool { return game.Len() > start })
		var gaps []float64
		b.run(&gaps, timerGaps)
		t.Logf("the page's timers waited %.0f ms at the median and %.0f ms at most", gaps[len(gaps)/2],
			gaps[len(gaps)-1])
		b.keepPicture()
		if moves := b.game().Len(); moves != start+1 {
			t.Fatalf("the computer has stopped thinking: %d moves became %d", start, moves)
		}
		for _, hidden := range []bool{true, false} {
			b.run(nil, `Object.defineProperty(document, "hidden",
			{ value: arguments[0] === "true", configurable: true });
				document.dispatchEvent(new Event("visibilitychange"))`, strconv.FormatBool(hidden))
			b.until("it thinks only while the page is in view", func() (thinks bool) {
				b.run(&thinks, yields)
				return thinks != hidden
			})
		}
		b.press("u")
		b.until("Undo has taken the move back", func() bool { return b.game().Len() == start })
	})

	t.Run("runs a drawing that outlives a reload, with no room in localStorage", func(t *testing.T) {
		b.t = t
		b.open(site, nil)
		b.run(nil, fillLocalStorage)
		b.press("l")
		b.until("a random field is stored", func() bool {
			b.press("r")
			return len(b.populations()) > 0
		})
		b.load(site)
		before := b.populations()[0]
		b.press("l")
		var taps int64
		b.until("a tap has changed the drawing", func() bool {
			taps++
			b.click(100+int(taps%40)*5, 300)
			return b.populations()[0] != before
		})
		if after := b.populations(); len(after) != 1 || max(after[0]-before, before-after[0]) > taps {
			t.Errorf("%d cells and %d taps became drawings of %d cells", before, taps, after)
		}
		b.press(" ")
		pictures := map[string]bool{}
		b.until("the field has shown many generations", func() bool {
			pictures[string(b.screenshot())] = true
			return len(pictures) > 12
		})
		b.keepPicture()
	})
}

// longThink returns a game on a dealt field, where the computer has an hour for its reply.
func longThink(t *testing.T) string {
	t.Helper()
	empty, err := play.Parse("empty", []byte("colony game 1\nrules tiles=8\nmoves\nend\n"))
	if err != nil {
		t.Fatal(err)
	}
	tiles, err := player.RandomField(*empty.Position(), 1)
	if err != nil {
		t.Fatal(err)
	}
	lines := []string{"colony game 1", "rules tiles=8", "level 8", "think 3600000", "moves"}
	for _, tile := range tiles {
		lines = append(lines, tile.String())
	}
	return strings.Join(append(lines, "end"), "\n")
}

// timerGaps returns the sorted waits of a chain of timers that lasts three seconds.
const timerGaps = `const gaps = [];
for (let last = performance.now(), end = last + 3000; last < end; ) {
	await new Promise((done) => setTimeout(done));
	gaps.push(performance.now() - last);
	last += gaps.at(-1);
}
return gaps.sort((a, b) => a - b)`

// yields returns whether a search hands the thread back within half a second, which it does by a message.
const yields = `const { postMessage } = MessagePort.prototype;
let posted = false;
MessagePort.prototype.postMessage = function (message) {
	posted = true;
	postMessage.call(this, message);
};
await new Promise((done) => setTimeout(done, 500));
MessagePort.prototype.postMessage = postMessage;
return posted`
