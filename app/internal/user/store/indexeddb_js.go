package store

import (
	"bytes"
	"context"
	"io/fs"
	"sync"
	"syscall/js"

	"colony/app/internal/user/browser"
)

const (
	// channelName is the BroadcastChannel on which a tab posts [name, content] for each change.
	// The content of a removal is null.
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
	connection
	channel js.Value
	log     localStorage

	mu    sync.Mutex
	files map[string]js.Value // null for a file that was removed
	// wanted has the last content that was sent to the database for a file, so that a retry cannot undo a later change.
	wanted map[string]js.Value
}

// BrowserFolder opens the files in the site's IndexedDB. After an error it can be tried again.
func BrowserFolder() (*Folder, error) {
	d := &indexedDB{files: map[string]js.Value{}, wanted: map[string]js.Value{}}
	d.log = localStorage{browser.Global("localStorage")}
	if err := browser.Catch(func() { d.channel = js.Global().Get("BroadcastChannel").New(channelName) }); err != nil {
		return nil, err
	}
	stop := browser.Listen(d.channel, "message", func(event js.Value) {
		d.remember(event.Get("data").Index(0).String(), event.Get("data").Index(1))
	})
	err := d.replace(js.Undefined())
	if err == nil {
		d.replay()
		err = d.load()
	}
	if err != nil {
		stop()
		d.channel.Call("close")
		return nil, err
	}
	return &Folder{store: d}, nil
}

// replay moves the files of the log into the database. Those that do not fit there stay in the log.
func (d *indexedDB) replay() {
	for _, name := range d.log.names() {
		if data, ok := d.log.read(name); ok {
			content := browser.Array(data)
			d.remember(name, content)
			d.put(name, content)
		}
	}
}

// load reads the files of which nothing newer is known.
func (d *indexedDB) load() error {
	var names, contents js.Value
	wait := d.transact("readonly", func(store js.Value) {
		names, contents = store.Call("getAllKeys"), store.Call("getAll")
	})
	if err := wait(); err != nil {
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

// put starts to store a file, or with null to remove it. It then drops the file from the log, unless
// that has a later one by then.
func (d *indexedDB) put(name string, content js.Value) <-chan error {
	logged, _ := d.log.read(name) // it may not be there
	d.mu.Lock()
	d.wanted[name] = content
	d.mu.Unlock()
	wait := d.transact("readwrite", func(store js.Value) {
		d.mu.Lock()
		defer d.mu.Unlock()
		if content := d.wanted[name]; content.IsNull() {
			store.Call("delete", name)
		} else {
			store.Call("put", content, name)
		}
	})
	done := make(chan error, 1)
	go func() {
		err := wait()
		if now, ok := d.log.read(name); err == nil && ok && bytes.Equal(now, logged) {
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

func (d *indexedDB) broadcast(name string, content js.Value) {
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
	d.broadcast(name, content)
	return nil
}

// remove does not wait: at worst the file is back at the next start.
func (d *indexedDB) remove(name string) error {
	_ = d.log.remove(name) // it fails only where there is no log
	d.put(name, js.Null())
	d.broadcast(name, js.Null())
	return nil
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
