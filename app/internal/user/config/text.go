package config

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// DecodeText returns a file as UTF-8 with no byte order mark. Windows tools often save UTF-16.
func DecodeText(data []byte) string {
	order := unicode.LittleEndian
	switch {
	case len(data) < 2:
		return string(data)
	case data[0] == 0 || bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = unicode.BigEndian
	case data[1] != 0 && !bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return string(bytes.TrimLeft(data, "\ufeff"))
	}
	text, _ := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what it cannot read
	return string(text)
}

// UnixLines returns a text whose lines all end in LF.
func UnixLines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
