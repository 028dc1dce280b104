package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// pieceBytes is small enough for a piece of a file to stay in the cache while it is parsed.
const pieceBytes = 256 << 10

// begin gives the parser the text of a file. A large RLE, the one kind of large file that is common,
// comes a piece at a time: finding memory for all of it would take longer than parsing it.
func (p *parser) begin(r io.Reader) error {
	size := sizeOf(r)
	if size > maxFileBytes {
		return errFileTooLarge
	}
	if size > pieceBytes {
		buffered := bufio.NewReaderSize(r, pieceBytes)
		if start, err := buffered.Peek(pieceBytes); err == nil && startsPlainRLE(start) {
			p.Format, p.rest = RLE, buffered
			return nil
		}
		r = buffered
	}
	data, err := readAll(r, int(size), maxFileBytes, errFileTooLarge)
	switch {
	case err != nil:
	case isArchive(data):
		data, err = p.openArchive(data)
	case p.options.Member != "":
		err = errors.New("the file is not a zip")
	default:
		data, err = gunzip(data, unpackedLimit(len(data)))
	}
	if err != nil {
		return err
	}
	p.text = asText(data)
	return p.identify()
}

// identify tells the format of the text.
func (p *parser) identify() error {
	format, declared, err := detect(p.text)
	o := p.options
	if (o.Alive != "" || o.Width > 0) && (format == Plaintext || !declared && format != Life105) ||
		len(o.Skip) > 0 && format == Plaintext {
		format, declared = "", false
	}
	p.Format, p.Inferred = format, !declared
	return err
}

func startsPlainRLE(start []byte) bool {
	format, declared, _ := detect(unixLines(bytes.Clone(start))) // whatever is wrong is found again in the whole file
	return format == RLE && declared && (start[0] == '#' || start[0] == 'x')
}

// refill replaces the text, which has all been parsed, with the next whole lines of the file. It
// reports whether there were any.
func (p *parser) refill() bool {
	if p.rest == nil {
		return false
	}
	p.newlines += bytes.Count(p.text[p.counted:], []byte("\n"))
	piece, err := p.rest.Peek(pieceBytes)
	if end := bytes.LastIndexByte(piece, '\n') + 1; err == nil && end > 0 {
		piece = piece[:end]
		_, p.readErr = p.rest.Discard(end)
	} else { // the last piece, or a line that is longer than a piece
		piece, p.readErr = readAll(p.rest, len(piece), maxFileBytes, errFileTooLarge)
		piece, p.rest = bytes.TrimRight(piece, endOfFileMarks), nil
	}
	p.setText(unixLines(piece))
	return len(p.text) > 0
}
