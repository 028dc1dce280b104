package pattern

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"colony/core/pattern/internal/lex"
	"colony/internal/textenc"
)

// Limits on the text that [Read] takes. A gzip or zip file may grow to any size up to freelyUnpacked, and
// beyond that by maxUnpacking times, so that a tiny file cannot cause much work.
const (
	maxFileBytes   = 256 << 20
	freelyUnpacked = maxPictureBytes + 1<<20 // the largest plaintext that is written, and its comments
	maxUnpacking   = 100
)

var (
	errFileTooLarge     = fmt.Errorf("the file is larger than the limit of %d MiB", maxFileBytes>>20)
	errUnpackedTooLarge = fmt.Errorf(
		"the file unpacks to more than the limit of %d MiB or %d times its size, and %d MiB at most",
		freelyUnpacked>>20, maxUnpacking, maxFileBytes>>20)
)

// endOfFileMarks are what DOS and padded copies leave after the text.
const endOfFileMarks = "\x1a\x00"

// asText returns the text of a file, whatever its encoding and line ends.
func asText(data []byte) []byte {
	return unfenced(unixLines(bytes.TrimRight(textenc.Decode(data), endOfFileMarks)))
}

// unfenced removes the marks around a block of Markdown, and keeps the lines' numbers.
func unfenced(text []byte) []byte {
	const fence = "```"
	block, ok := bytes.CutPrefix(lex.Trim(text), []byte(fence))
	if newline := bytes.IndexByte(block, '\n'); ok && newline >= 0 {
		return bytes.TrimSuffix(block[newline:], []byte(fence))
	}
	return text
}

// unpackedLimit returns how large a compressed file of some size may grow.
func unpackedLimit(packed int) int {
	return max(freelyUnpacked, min(packed, maxFileBytes/maxUnpacking)*maxUnpacking)
}

// gunzip unpacks data that is compressed with gzip, and returns any other as it is.
func gunzip(data []byte, limit int) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return data, nil
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = readAll(unpacked, len(data), limit, errUnpackedTooLarge)
	}
	if err != nil && !errors.Is(err, errUnpackedTooLarge) {
		err = fmt.Errorf("damaged gzip file: %w", err)
	}
	return data, err
}

// sizeOf returns how much is left of a file, or 0 if that cannot be known.
func sizeOf(r io.Reader) int64 {
	file, ok := r.(io.Seeker)
	if !ok {
		return 0
	}
	here, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return 0
	}
	end, err := file.Seek(0, io.SeekEnd)
	_, back := file.Seek(here, io.SeekStart)
	if err != nil || back != nil || end > 1<<62 { // a folder claims to be endless
		return 0
	}
	return max(end-here, 0)
}

// readAll reads in pieces and joins them last, so that input past the limit is never copied.
func readAll(r io.Reader, expected, limit int, tooLarge error) ([]byte, error) {
	var pieces [][]byte
	for size, total := expected+512, 0; ; size = min(total, 8<<20) {
		piece := make([]byte, size)
		for n := 0; n < size; {
			got, err := r.Read(piece[n:])
			n, total = n+got, total+got
			switch {
			case total > limit:
				return nil, tooLarge
			case errors.Is(err, io.EOF) && pieces == nil:
				return piece[:n], nil
			case errors.Is(err, io.EOF):
				return bytes.Join(append(pieces, piece[:n]), nil), nil
			case err != nil:
				return nil, err
			}
		}
		pieces = append(pieces, piece)
	}
}

// unixLines turns CR and CRLF into LF, in place.
func unixLines(text []byte) []byte {
	first := bytes.IndexByte(text, '\r')
	if first < 0 {
		return text
	}
	out := text[:first]
	for i := first; i < len(text); i++ {
		if text[i] != '\r' {
			out = append(out, text[i])
			continue
		}
		if i+2 < len(text) && text[i+1] == '\r' && text[i+2] == '\n' { // CRLF that was converted again
			i++
		}
		if i+1 == len(text) || text[i+1] != '\n' {
			out = append(out, '\n')
		}
	}
	return out
}
