package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"

	"colony/core/life"
)

// maxCellBytes caps the memory of a pattern that is given cell by cell. It allows about 460,000
// occupied squares of 64×64 cells of two states.
const maxCellBytes = 256 << 20

// Options adjust how a file is read. The zero value suits most uses.
type Options struct {
	// Rule, if set, replaces the rule that the file names.
	Rule *life.Rule

	// ParseRule, if set, reads the rule that the file names, in place of [life.ParseRule]. For a pattern in a zip,
	// archive has the zip's rule files. Otherwise it is nil.
	ParseRule func(text string, archive fs.FS) (*life.Rule, error)
	archive   fs.FS

	// Member, if set, is the file to read from a zip.
	Member string

	// Alive, if set, is the symbol of the living cells in a [Grid].
	Alive string

	// Width, if positive, is the length of the rows of a [Grid], wherever its lines end.
	Width int

	// Skip are the numbers of lines that are no part of the pattern, and Keep of doubtful ones that are.
	Skip, Keep []int

	// MaxBytes, if positive, lowers the cap on the memory of the cells from 256 MiB.
	MaxBytes int64
}

func (o Options) maxBytes() int64 {
	if o.MaxBytes > 0 {
		return min(o.MaxBytes, maxCellBytes)
	}
	return maxCellBytes
}

// Read reads a pattern in any format, as it is or from gzip or zip. Its rule is that of the options,
// else the file's, else B3/S23, or B2/S12H for walks and cube coordinates. A fault that belongs to
// a line is a [*SyntaxError]. An [*AmbiguousError] or a [*ChoiceError] asks for another option.
func Read(r io.Reader, options Options) (*Pattern, error) {
	size := sizeOf(r)
	if size > maxFileBytes {
		return nil, errFileTooLarge
	}
	// A large RLE, the one kind of large file that is common, comes a piece at a time: finding memory
	// for all of it would take longer than parsing it.
	if size > pieceBytes {
		buffered := bufio.NewReaderSize(r, pieceBytes)
		if start, err := buffered.Peek(pieceBytes); err == nil && startsPlainRLE(start) {
			p := newParser(options)
			p.Format, p.in.rest = RLE, buffered
			return p.run()
		}
		r = buffered
	}
	data, err := readAll(r, int(size), maxFileBytes, errFileTooLarge)
	switch {
	case err != nil:
		return nil, err
	case isArchive(data):
		return readArchive(data, options)
	case options.Member != "":
		return nil, errors.New("the file is not a zip")
	}
	return readFile(data, unpackedLimit(len(data)), options)
}

// readFile reads a whole file, which gzip may unpack to limit bytes.
func readFile(data []byte, limit int, options Options) (*Pattern, error) {
	data, err := gunzip(data, limit)
	if err != nil {
		return nil, err
	}
	p := newParser(options)
	if err := p.identify(asText(data)); err != nil {
		return nil, err
	}
	return p.run()
}

func startsPlainRLE(start []byte) bool {
	format, declared, _ := detect(unixLines(bytes.Clone(start))) // whatever is wrong is found again in the whole file
	return format == RLE && declared && (start[0] == '#' || start[0] == 'x')
}
