package pattern

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"math/big"

	"colony/core/life"
)

// isVast reports whether a pattern has enough cells, far enough apart, to pass the limits of [Read].
func isVast(u *life.Universe) bool {
	const safeCells, safeTiles = 50_000, 1 << 14
	bounds, _ := u.Bounds()
	tiles := float64(bounds.Width()/64+2) * float64(bounds.Height()/64+2)
	return u.Population().Cmp(big.NewInt(safeCells)) > 0 && tiles > safeTiles
}

// checked returns a writer that gives out a file only once [Read] has taken it back.
func checked(write func(*writer, *Pattern) error) func(*writer, *Pattern) error {
	return func(w *writer, p *Pattern) error {
		var file cappedBuffer
		trial := &writer{Writer: bufio.NewWriter(&file)}
		if err := cmp.Or(write(trial, p), trial.Flush()); err != nil {
			return err
		}
		if _, err := Read(bytes.NewReader(file), Options{Rule: p.Universe.Rule()}); err != nil {
			return life.ErrTooLarge
		}
		w.bytes(file)
		return nil
	}
}

// cappedBuffer holds a file of up to the size that can be read.
type cappedBuffer []byte

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if len(*b)+len(data) > maxFileBytes {
		return 0, life.ErrTooLarge
	}
	*b = append(*b, data...)
	return len(data), nil
}

// compress writes a file with gzip. It compresses less where the file would otherwise unpack to more
// than [Read] allows.
func compress(w io.Writer, write func(io.Writer) error) error {
	var file bytes.Buffer
	for _, level := range []int{gzip.DefaultCompression, gzip.HuffmanOnly} {
		file.Reset()
		packed, err := gzip.NewWriterLevel(&file, level)
		if err != nil {
			return err
		}
		plain := &countingWriter{Writer: packed}
		if err := errors.Join(write(plain), packed.Close()); err != nil {
			return err
		}
		if plain.count <= unpackedLimit(file.Len()) {
			break
		}
	}
	_, err := file.WriteTo(w)
	return err
}

type countingWriter struct {
	io.Writer
	count int
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.count += len(data)
	return w.Writer.Write(data)
}
