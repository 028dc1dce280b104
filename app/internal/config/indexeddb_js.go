package config

import (
	"bytes"
	"context"
	"io/fs"
	"sync"
	"syscall/js"

	"colony/app/internal/browser"
)

// The database has one object store. Its keys are the names of files, and its values their contents as Uint8Arrays.
const (
	databaseName    = "colony"
	databaseVersion = 1
	objectStoreName = "files"
	// channelName is the BroadcastChannel on which a tab posts [name, content] for each change, with null for a removal.
	channelName = "colony/1"
	// maxLogged is the size of the largest file that goes through the write-ahead log.
	maxLogged = 1 << 20
)

// indexedDB is the keyValueStore that can hold a large shelf.
//
// IndexedDB answers only in a later task, and a page that is closing has none. So reads come from a
// copy in memory, and writes go through localStorage as a write-ahead log. Release 1.0.0 kept all its
// files there in the same format, so replaying the log also migrates them.
type indexedDB struct {
	database, channel js.Value
	log               localStorage

	mu    sync.Mutex
	files map[string]js.Value // null for a file that was removed
}

func openIndexedDB(log localStorage) (*indexedDB, error) {
	d := &indexedDB{log: log, files: map[string]js.Value{}}
	var request js.Value
	if err := browser.Catch(func() {
		d.channel = js.Global().Get("BroadcastChannel").New(channelName)
		request = browser.Global("indexedDB").Call("open", databaseName, databaseVersion)
	}); err != nil {
		return nil, err
	}
	browser.Listen(d.channel, "message", func(event js.Value) {
		d.remember(event.Get("data").Index(0).String(), event.Get("data").Index(1))
	})
	defer browser.Listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", objectStoreName) })()
	if <-browser.First(request, "success", "error") == "error" {
		return nil, browser.ErrorOf(request.Get("error"))
	}
	d.database = request.Get("result")
	// An open connection would block a later release that upgrades the database. Writes then stay in the log.
	browser.Listen(d.database, "versionchange", func(js.Value) { d.database.Call("close") })
	d.replay()
	return d, d.load()
}

// replay moves the files of the log into the database. Those that do not fit there stay in the log.
func (d *indexedDB) replay() {
	for _, name := range d.log.names() {
		if data, err := d.log.read(name); err == nil {
			content := browser.Array(data)
			d.remember(name, content)
			d.put(name, content)
		}
	}
}

// load reads the files of which nothing newer is known.
func (d *indexedDB) load() error {
	var names, contents js.Value
	err := d.transact("readonly", func(store js.Value) { names, contents = store.Call("getAllKeys"), store.Call("getAll") })()
	if err != nil {
		return err
	}
	names, contents = names.Get("result"), contents.Get("result")
	d.mu.Lock()
	defer d.mu.Unlock()
	for i := range names.Length() {
		if name := names.Index(i).String(); d.files[name].IsUndefined() {
			d.files[name] = contents.Index(i)
		}
	}
	return nil
}

// transact starts a transaction, and returns the function that waits for it. Transactions run in order.
func (d *indexedDB) transact(mode string, requests func(store js.Value)) (wait func() error) {
	var transaction js.Value
	if err := browser.Catch(func() {
		transaction = d.database.Call("transaction", objectStoreName, mode)
		requests(transaction.Call("objectStore", objectStoreName))
	}); err != nil {
		return func() error { return err }
	}
	end := browser.First(transaction, "complete", "abort")
	return func() error {
		if <-end == "abort" {
			return browser.ErrorOf(transaction.Get("error"))
		}
		return nil
	}
}

// put starts to store a file, and then drops it from the log, unless that has a later one by then.
func (d *indexedDB) put(name string, content js.Value) <-chan error {
	logged, _ := d.log.read(name) // it may not be there
	wait := d.transact("readwrite", func(store js.Value) { store.Call("put", content, name) })
	done := make(chan error, 1)
	go func() {
		err := wait()
		if now, _ := d.log.read(name); err == nil && bytes.Equal(now, logged) {
			err = d.log.remove(name)
		}
		done <- err
	}()
	return done
}

func (d *indexedDB) remember(name string, content js.Value) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files[name] = content
}

func (d *indexedDB) announce(name string, content js.Value) {
	d.remember(name, content)
	d.channel.Call("postMessage", []any{name, content})
}

func (d *indexedDB) read(name string) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if content := d.files[name]; content.Truthy() {
		return browser.Bytes(content), nil
	}
	return nil, notExist(name)
}

func (d *indexedDB) write(name string, data []byte) error {
	content := browser.Array(data)
	logged := len(data) <= maxLogged && d.log.write(name, data) == nil
	if done := d.put(name, content); !logged {
		if err := <-done; err != nil {
			return &fs.PathError{Op: "write", Path: name, Err: err}
		}
	}
	d.announce(name, content)
	return nil
}

// remove does not wait: at worst the file is back at the next start.
func (d *indexedDB) remove(name string) error {
	d.transact("readwrite", func(store js.Value) { store.Call("delete", name) })
	d.announce(name, js.Null())
	return d.log.remove(name)
}

func (d *indexedDB) names() (names []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for name, content := range d.files {
		if content.Truthy() {
			names = append(names, name)
		}
	}
	return names
}

func (d *indexedDB) watch(ctx context.Context, changed func(name string)) {
	context.AfterFunc(ctx, browser.Listen(d.channel, "message", func(event js.Value) {
		go changed(event.Get("data").Index(0).String())
	}))
}
