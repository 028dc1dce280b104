package store

import (
	"encoding/base64"
	"strings"
	"syscall/js"

	"colony/app/internal/user/browser"
)

// storagePrefix begins the key of each file in localStorage. The number is the version of the format:
// the rest of the key is the file's name, and the value is its content in base64.
const storagePrefix = "colony/1/"

// localStorage is shared by all tabs of one site. It writes at once, but holds only about 5 MB.
// It is undefined where the browser denies it.
type localStorage struct{ js.Value }

// read reports false for a file that is missing or cannot be read.
func (s localStorage) read(name string) ([]byte, bool) {
	var value js.Value
	err := browser.Catch(func() { value = s.Call("getItem", storagePrefix+name) })
	if err != nil || value.IsNull() {
		return nil, false
	}
	data, err := base64.StdEncoding.DecodeString(value.String())
	return data, err == nil
}

func (s localStorage) write(name string, data []byte) error {
	return browser.Catch(func() { s.Call("setItem", storagePrefix+name, base64.StdEncoding.EncodeToString(data)) })
}

func (s localStorage) remove(name string) error {
	return browser.Catch(func() { s.Call("removeItem", storagePrefix+name) })
}

func (s localStorage) names() (names []string) {
	if !s.Truthy() {
		return nil
	}
	// One call takes all keys, so that another tab cannot shift them meanwhile.
	keys := js.Global().Get("Object").Call("keys", s.Value).Call("join", "\x00").String()
	for key := range strings.SplitSeq(keys, "\x00") {
		if name, ours := strings.CutPrefix(key, storagePrefix); ours {
			names = append(names, name)
		}
	}
	return names
}
