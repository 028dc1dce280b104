package pattern

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"colony/core/life"
)

func TestAMacrocellPastTheLimitsOfReadingIsNotWritten(t *testing.T) {
	p, err := Read(strings.NewReader("o20bo$40b3o!"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	squares, err := p.Universe.Quadtree()
	if err != nil {
		t.Fatal(err)
	}
	write := func(mostSquares, mostBytes int) (int, error) {
		var file strings.Builder
		w := &writer{Writer: bufio.NewWriter(&file)}
		err := errors.Join(writeQuadtree(w, p, squares, mostSquares, mostBytes), w.Flush())
		return file.Len(), err
	}
	size, _ := write(maxSquares, maxFileBytes)
	if n, err := write(len(squares), size); n != size || err != nil {
		t.Errorf("at both limits: %d bytes of %d, %v", n, size, err)
	}
	for _, limits := range [][2]int{{len(squares) - 1, size}, {len(squares), size - 1}} {
		if n, err := write(limits[0], limits[1]); n != 0 || !errors.Is(err, life.ErrTooLarge) {
			t.Errorf("within %v: %d bytes, %v", limits, n, err)
		}
	}
}
