// Package textenc is the one place where the bytes of a file become text.
package textenc

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a copy of a file without its byte order mark, converted to UTF-8 if the mark is
// that of UTF-16. Any other bytes stay as they are, so a reader can name those that are not UTF-8.
func Decode[T string | []byte](data T) T {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), []byte(data)) // bad UTF-16 becomes U+FFFD
	return T(text)
}
