package webtest

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/life/lab"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// files are the user's, by name. JSON has their bytes in base64, as localStorage does.
type files map[string][]byte

// withDatabase begins a script with the app's database, which must exist.
const withDatabase = `const result = (request) =>
	new Promise((done) => (request.onsuccess = () => done(request.result)));
const database = await result(indexedDB.open("colony"));
const store = database.transaction("files", "readwrite").objectStore("files");
database.close();
`

// stores returns what is in IndexedDB and in localStorage.
func (b *browser) stores() (database, local files) {
	b.t.Helper()
	var both [2]files
	b.run(&both, withDatabase+`const local = Object.entries(localStorage)
		.filter(([key]) => key.startsWith("colony/1/"));
		const [names, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
		const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
		return [names.map((name, i) => [name, base64(contents[i])]),
			local.map(([key, value]) => [key.slice(9), value])].map(Object.fromEntries)`)
	return both[0], both[1]
}

// folder returns a copy of the files that the app would start with.
func (b *browser) folder() *store.Folder {
	b.t.Helper()
	database, local := b.stores()
	folder := store.FolderAt("")
	for _, store := range []files{database, local} {
		for name, data := range store {
			b.check(folder.Write(name, data))
		}
	}
	return folder
}

func (b *browser) shelf() *shelf.Shelf { return shelf.Open(b.folder(), nil) }

// open starts the app with nothing but some files, which are stored as release 1.0.0 stores them.
func (b *browser) open(site string, stored files) {
	b.t.Helper()
	b.visit(site + "/LICENSE.txt")
	var origin string
	b.run(&origin, `return location.origin`)
	b.devTools("Storage.clearDataForOrigin", object{"origin": origin, "storageTypes": "indexeddb"}, nil)
	text, err := json.Marshal(stored)
	b.check(err)
	b.run(nil, `localStorage.clear();
		for (const [name, data] of Object.entries(JSON.parse(arguments[0]) ?? {}))
			localStorage.setItem("colony/1/" + name, data)`, string(text))
	b.load(site)
}

// fillLocalStorage leaves no room for one more letter.
const fillLocalStorage = `let filler = "";
for (let size = 1 << 24; size > 0; size >>= 1) {
	try {
		localStorage.setItem("filler", filler + "x".repeat(size));
		filler = localStorage.getItem("filler");
	} catch {}
}`

// refuseWrites makes IndexedDB and localStorage full, until window.makeRoom frees the latter.
const refuseWrites = `const setItem = Storage.prototype.setItem;
window.makeRoom = () => (Storage.prototype.setItem = setItem);
Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
	window.refused = true;
	throw new DOMException("full", "QuotaExceededError");
}`

func testMigration(t *testing.T, b *browser, site string) {
	t.Helper()
	b.t = t
	old := files{"every-byte": make([]byte, 256)}
	for i := range old["every-byte"] {
		old["every-byte"][i] = byte(i)
	}
	for _, folder := range []fs.FS{
		os.DirFS("../../../game/play/testdata/shelf1"), os.DirFS("../../../user/config/testdata/version1"),
	} {
		b.check(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "/latest") {
				old[name], err = fs.ReadFile(folder, name)
			}
			return err
		}))
	}
	b.open(site, old)
	var database, local files
	b.until("localStorage is empty", func() bool {
		database, local = b.stores()
		return len(local) == 0
	})
	for name, data := range old {
		if !bytes.Equal(database[name], data) {
			t.Errorf("%s became %q", name, database[name])
		}
	}
}

// populations returns the number of cells in each stored drawing, the latest first.
func (b *browser) populations() (cells []int64) {
	b.t.Helper()
	for _, item := range b.shelf().List(shelf.Drawings) {
		record, err := item.Load()
		b.check(err)
		drawing, err := lab.ReadRecord(record)
		b.check(err)
		cells = append(cells, drawing.Universe.Population().Int64())
	}
	return cells
}

// unreliableDatabase keeps the app's connections in window.connections, and refuses them while the tab says so.
const unreliableDatabase = `{
	const { open } = IDBFactory.prototype;
	window.connections = [];
	IDBFactory.prototype.open = function (name, version) {
		if (version && sessionStorage.refuse) throw new DOMException("the backing store is gone", "UnknownError");
		const request = open.apply(this, arguments);
		if (version) request.addEventListener("success", () => connections.push(request.result));
		return request;
	};
}`

func testFailingDatabase(t *testing.T, b *browser, site string) {
	t.Helper()
	b.t = t
	b.atEachStart(unreliableDatabase)
	b.open(site, withGame("colony game 1\nseats person person\nmoves\nend\n"))
	inDatabase := func() bool {
		_, local := b.stores()
		return len(local) == 0
	}
	b.until("the game is in the database", inDatabase)

	b.run(nil, `sessionStorage.refuse = "yes"`)
	b.visit(site + "/")
	b.until("the page says why it waits",
		b.holds(`document.getElementById("status").textContent.includes("cannot be opened")`))
	b.keepPicture()
	if b.holds(`document.querySelector("canvas")`)() {
		t.Fatal("the app has started without its files")
	}
	b.run(nil, `sessionStorage.clear()`)
	b.until("the app has started", b.holds(`document.querySelector("canvas")`))

	b.run(nil, `for (const connection of connections) connection.close()`)
	b.playUntil("the stored game has gone on", func(game *play.Game) bool { return game.Len() > 0 })
	b.until("the move is in the database", inDatabase)
}

// testBackup begins on a phone's home screen, with a drawing stored.
func testBackup(t *testing.T, b *browser) {
	t.Helper()
	folder := t.TempDir()
	b.devTools("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder}, nil)
	b.atEachStart(`navigator.storage.persist = async () => false`)
	var site string
	b.run(&site, `return location.origin`)
	b.load(site)
	b.until("a warning dims the page", b.dimmed)
	b.settle()
	b.tap(exportAnswer)
	var backup []byte
	b.until("a backup is downloaded", func() bool {
		found, _ := filepath.Glob(filepath.Join(folder, "colony-*.zip")) // the pattern is sound
		for _, name := range found {
			backup, _ = os.ReadFile(name) // it is tried again
		}
		return shelf.IsBackup(backup)
	})
	elsewhere := shelf.Open(store.FolderAt(""), nil)
	if _, err := elsewhere.Import(backup); err != nil || elsewhere.Latest(shelf.Drawings) == nil {
		t.Errorf("the backup has no drawing: %v", err)
	}
}
