package config

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
)

// storagePrefix begins the key of each file in localStorage. The number is the version of the format:
// the rest of the key is the file's name, and the value is its content in base64.
const storagePrefix = "colony/1/"

// localStorage is the keyValueStore that all tabs of one site share.
type localStorage struct{ js.Value }

// browserFolder returns the files in localStorage, or a folder in memory where the browser denies that.
func browserFolder() *Folder {
	var storage js.Value
	// Go catches what a call throws, but not what reading a property does.
	err := catch(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") })
	if err != nil || !storage.Truthy() {
		return FolderAt("")
	}
	return &Folder{store: localStorage{storage}}
}

func (s localStorage) read(name string) ([]byte, error) {
	var data []byte
	var value js.Value
	err := catch(func() { value = s.Call("getItem", storagePrefix+name) })
	if err == nil && value.IsNull() {
		return nil, notExist(name)
	} else if err == nil {
		data, err = base64.StdEncoding.DecodeString(value.String())
	}
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: err}
	}
	return data, nil
}

func (s localStorage) write(name string, data []byte) error {
	if err := catch(func() { s.Call("setItem", storagePrefix+name, base64.StdEncoding.EncodeToString(data)) }); err != nil {
		return &fs.PathError{Op: "write", Path: name, Err: err}
	}
	return nil
}

func (s localStorage) remove(name string) error {
	return catch(func() { s.Call("removeItem", storagePrefix+name) })
}

func (s localStorage) names() (names []string) {
	// One call takes all keys, so that another tab cannot shift them meanwhile.
	keys := js.Global().Get("Object").Call("keys", s.Value).Call("join", "\x00").String()
	for key := range strings.SplitSeq(keys, "\x00") {
		if name, ours := strings.CutPrefix(key, storagePrefix); ours {
			names = append(names, name)
		}
	}
	return names
}

func (localStorage) watch(ctx context.Context, changed func(name string)) {
	listener := js.FuncOf(func(_ js.Value, event []js.Value) any {
		if name, ours := strings.CutPrefix(event[0].Get("key").String(), storagePrefix); ours {
			go changed(name) // a listener that blocks stops the page
		}
		return nil
	})
	js.Global().Call("addEventListener", "storage", listener)
	context.AfterFunc(ctx, func() {
		js.Global().Call("removeEventListener", "storage", listener)
		listener.Release()
	})
}

// catch turns what JavaScript throws into an error.
func catch(call func()) (err error) {
	defer func() {
		thrown := recover()
		if exception, ok := thrown.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
			err = errors.New("the browser's storage is full")
		} else if thrown != nil {
			err = fmt.Errorf("the browser's storage: %v", thrown)
		}
	}()
	call()
	return nil
}
