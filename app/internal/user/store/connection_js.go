package store

import (
	"errors"
	"sync"
	"syscall/js"
	"time"

	"colony/app/internal/user/browser"
)

// The database has one object store. Its keys are the names of files, and its values their contents as Uint8Arrays.
const (
	databaseName    = "colony"
	databaseVersion = 1
	objectStoreName = "files"

	// openTimeout ends the wait for a browser that never answers, as Safari has been known not to.
	openTimeout = 10 * time.Second
)

// connection is a connection to the database. A browser may close one at any time, and it is then opened again.
type connection struct {
	database js.Value
	opening  sync.Mutex
}

// replace opens a connection in place of one that has failed, unless that has been done already.
func (c *connection) replace(failed js.Value) error {
	c.opening.Lock()
	defer c.opening.Unlock()
	if !c.database.Equal(failed) {
		return nil
	}
	var request js.Value
	if err := browser.Catch(func() {
		request = browser.Global("indexedDB").Call("open", databaseName, databaseVersion)
	}); err != nil {
		return err
	}
	// It goes on listening after a timeout, or a late answer would leave a database without its store.
	browser.Listen(request, "upgradeneeded", func(js.Value) {
		request.Get("result").Call("createObjectStore", objectStoreName)
	})
	select {
	case <-time.After(openTimeout):
		return errors.New("the browser's storage does not answer")
	case outcome := <-browser.First(request, "success", "error"):
		if outcome == "error" {
			return browser.ErrorOf(request.Get("error"))
		}
	}
	if failed.Truthy() {
		failed.Call("close")
	}
	database := request.Get("result")
	// An open connection would block a later release that upgrades the database. Writes then stay in the log.
	browser.Listen(database, "versionchange", func(js.Value) { database.Call("close") })
	c.database = database
	return nil
}

// transact starts a transaction, and returns the function that waits for it. Transactions start in order.
// One that fails is made again on a new connection, so its requests must allow for coming late.
func (c *connection) transact(mode string, requests func(store js.Value)) (wait func() error) {
	database := c.database
	first := transaction(database, mode, requests)
	return func() error {
		if first() == nil {
			return nil
		}
		if err := c.replace(database); err != nil {
			return err
		}
		return transaction(c.database, mode, requests)()
	}
}

func transaction(database js.Value, mode string, requests func(store js.Value)) (wait func() error) {
	var t js.Value
	if err := browser.Catch(func() {
		t = database.Call("transaction", objectStoreName, mode)
		requests(t.Call("objectStore", objectStoreName))
	}); err != nil {
		return func() error { return err }
	}
	end := browser.First(t, "complete", "abort")
	return func() error {
		if <-end == "abort" {
			return browser.ErrorOf(t.Get("error"))
		}
		return nil
	}
}
