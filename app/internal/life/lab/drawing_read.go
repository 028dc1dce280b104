package lab

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/internal/textenc"
)

// maxDrawingLine has room for two fields of maxEditText in one entry.
const maxDrawingLine = 4 * maxEditText

// drawingText returns the text of a drawing that is compressed, or as an editor has saved it.
func drawingText(data []byte) (io.Reader, error) {
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return gzip.NewReader(bytes.NewReader(data))
	}
	return strings.NewReader(config.UnixLines(textenc.Decode(string(data)))), nil
}

// isDrawing tells a drawing from a pattern by its beginning.
func isDrawing(data []byte) bool {
	const enough = 1 << 10
	text, err := drawingText(data[:min(len(data), enough)])
	if err != nil {
		return false
	}
	start, _ := io.ReadAll(io.LimitReader(text, enough)) // the data were cut short
	words := strings.Fields(strings.ToLower(string(start)))
	return len(words) > 2 && words[0]+" "+words[1] == drawingMagic && strings.Trim(words[2], "0123456789") == ""
}

// drawingLines reads a drawing line by line.
type drawingLines struct {
	scanner *bufio.Scanner
	number  int
}

// openDrawing reads as far as the header.
func openDrawing(data []byte) (*drawingLines, header, error) {
	var h header
	text, err := drawingText(data)
	if err != nil {
		return nil, h, err
	}
	lines := &drawingLines{scanner: bufio.NewScanner(text)}
	lines.scanner.Buffer(nil, maxDrawingLine)
	first, err := lines.next()
	if err == nil {
		err = checkDrawingVersion(string(first))
	}
	if err == nil {
		err = decodeLine(lines, &h)
	}
	if err == nil && h.Population == nil {
		err = errors.New("the header has no population")
	}
	return lines, h, lines.locate(err)
}

func checkDrawingVersion(line string) error {
	text, ok := strings.CutPrefix(strings.Join(strings.Fields(strings.ToLower(line)), " "), drawingMagic+" ")
	switch version, err := strconv.Atoi(text); {
	case !ok || err != nil || version < oldestVersion:
		return fmt.Errorf("a drawing begins with \"%s %d\"", drawingMagic, drawingVersion)
	case version > drawingVersion:
		return shelf.ErrNewer
	}
	return nil
}

// next returns the next line that is not blank.
func (l *drawingLines) next() ([]byte, error) {
	for l.scanner.Scan() {
		l.number++
		if line := bytes.TrimSpace(l.scanner.Bytes()); len(line) > 0 {
			return line, nil
		}
	}
	if err := l.scanner.Err(); err != nil {
		return nil, err
	}
	return nil, errors.New("the drawing is cut short")
}

func (l *drawingLines) locate(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", max(l.number, 1), err)
}

func decodeLine[T header | entry](lines *drawingLines, into *T) error {
	line, err := lines.next()
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if decoder.More() {
		return errors.New("there is more than one entry on the line")
	}
	return nil
}

// readDrawing needs none of the user's files. Its errors name a line, and may be shelf.ErrNewer.
func readDrawing(data []byte, limits Limits) (*Drawing, error) {
	lines, h, err := openDrawing(data)
	if err != nil {
		return nil, err
	}
	b := newDrawingBuilder(h, limits)
	for {
		var next entry
		if err = decodeLine(lines, &next); err == nil {
			err = b.add(next)
		}
		switch {
		case err != nil:
			return nil, lines.locate(err)
		case !next.End:
			continue
		}
		// Reading on also has gzip check the last member.
		if _, err := lines.next(); err == nil {
			return nil, lines.locate(errors.New("there is more after the end of the drawing"))
		}
		return b.Drawing, lines.locate(lines.scanner.Err())
	}
}
