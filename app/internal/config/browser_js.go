package config

import (
	"encoding/base64"
	"fmt"
	"strings"
	"syscall/js"
)

// storagePrefix begins the key of each file in localStorage. The number is the version of the format:
// the rest of the key is the file's name, and the value is its content in base64.
const storagePrefix = "colony/1/"

type localStorage struct{ js.Value }

// browserFolder returns the files in localStorage, or a folder in memory where the browser denies that.
func browserFolder() *Folder {
	folder := FolderAt("")
	_ = catch(func() {
		// Go catches what a call throws, but not what reading a property does.
		storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
		for i := range storage.Length() {
			key := storage.Call("key", i).String()
			if name, ours := strings.CutPrefix(key, storagePrefix); ours {
				if data, err := base64.StdEncoding.DecodeString(storage.Call("getItem", key).String()); err == nil {
					folder.memory[name] = data
				}
			}
		}
		folder.mirror = localStorage{storage}
	})
	return folder
}

func (s localStorage) write(name string, data []byte) error {
	return catch(func() { s.Call("setItem", storagePrefix+name, base64.StdEncoding.EncodeToString(data)) })
}

func (s localStorage) remove(name string) error {
	return catch(func() { s.Call("removeItem", storagePrefix+name) })
}

// catch turns what JavaScript throws, such as a full storage, into an error.
func catch(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage: %v", thrown)
		}
	}()
	call()
	return nil
}
