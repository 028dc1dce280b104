// Package yield keeps a web page alive during long work. In a browser all goroutines share the page's
// one thread, and give it back only when every one of them waits.
package yield
