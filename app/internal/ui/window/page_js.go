package window

import (
	"io"
	"syscall/js"
	"time"

	"colony/app/internal/user/browser"
)

// page is the shell.Browser.
type page struct{}

func (page) Pick() (string, io.ReadCloser) {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("hidden", true)
	document.Get("body").Call("append", input) // Safari sends no events to one that is detached
	defer input.Call("remove")
	answer := browser.First(input, "change", "cancel")
	input.Call("click")
	<-answer
	if file := input.Get("files").Index(0); file.Truthy() {
		return file.Get("name").String(), &blobReader{blob: file}
	}
	return "", nil
}

func (page) Download(name string, data []byte) error {
	return browser.Catch(func() {
		// With a type that it knows, or with none, a browser may add an extension to the name.
		blob := js.Global().Get("Blob").New([]any{browser.Array(data)},
			map[string]any{"type": "application/octet-stream"})
		urls, link := js.Global().Get("URL"), document.Call("createElement", "a")
		url := urls.Call("createObjectURL", blob)
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) }) // nothing tells when it has been read
	})
}

func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

func (page) WriteClipboard(text string) error {
	_, err := browser.Await(func() js.Value { return clipboard().Call("writeText", text) })
	return err
}

func (page) ReadClipboard() (string, error) {
	text, err := browser.Await(func() js.Value { return clipboard().Call("readText") })
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

func (page) Persist() bool {
	// A page that is not served securely has no navigator.storage, which is an error here.
	agreed, err := browser.Await(func() js.Value { return js.Global().Get("navigator").Get("storage").Call("persist") })
	return err == nil && agreed.Truthy()
}

func (page) Installed() bool {
	return js.Global().Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}

// Install uses the event that main.js has kept. Each can be used once.
func (page) Install() bool {
	offer := js.Global().Get("installOffer")
	js.Global().Delete("installOffer")
	return offer.Truthy() && browser.Catch(func() { offer.Call("prompt") }) == nil
}

// blobReader reads a Blob, such as a File.
type blobReader struct {
	blob   js.Value
	offset int
}

func (r *blobReader) Read(p []byte) (int, error) {
	if r.offset >= r.blob.Get("size").Int() {
		return 0, io.EOF
	}
	part := r.blob.Call("slice", r.offset, r.offset+len(p))
	buffer, err := browser.Await(func() js.Value { return part.Call("arrayBuffer") })
	if err != nil {
		return 0, err
	}
	n := js.CopyBytesToGo(p, js.Global().Get("Uint8Array").New(buffer))
	r.offset += n
	return n, nil
}

func (*blobReader) Close() error { return nil }
