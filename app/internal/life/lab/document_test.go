package lab

import (
	"bytes"
	"errors"
	"fmt"
	"image/gif"
	"maps"
	"strings"
	"testing"
)

func TestTheNameOfAFileChoosesItsFormat(t *testing.T) {
	d := parse(t, glider)
	for name, start := range map[string]string{
		"a.rle": "#N test\nx = 3", "a.MC": "[M2]", "a.cells": "!", "a.rle.gz": "\x1f\x8b", "a": "#N test\nx = 3",
		"a.b": "#N test\nx = 3",
	} {
		var file bytes.Buffer
		if err := d.Write(&file, name); err != nil || !strings.HasPrefix(file.String(), start) {
			t.Errorf("%s begins %.20q (%v), want %q", name, file.String(), err, start)
		}
		if !maps.Equal(cellsOf(parse(t, file.String()).Universe), cellsOf(d.Universe)) {
			t.Errorf("%s holds other cells", name)
		}
	}
}

func TestAnOscillatorsAnimationIsOnePeriod(t *testing.T) {
	var file bytes.Buffer
	if err := parse(t, "2bo4bo$2ob4ob2o$2bo4bo!").WriteAnimation(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if len(animation.Image) != 15 {
		t.Errorf("the pentadecathlon has %d frames", len(animation.Image))
	}
}

func TestAFormatThatCannotHoldThePatternLeavesNoEmptyFile(t *testing.T) {
	d := parse(t, "x=0,y=0,rule=B2/S/C4\nABC!")
	for name, fits := range map[string]bool{"a.cells": false, "a.cells.gz": false, "a.mc": true} {
		var file bytes.Buffer
		fallback, err := d.WriteAnyway(&file, name)
		if err != nil || (fallback == nil) != fits ||
			strings.HasSuffix(name, ".gz") != strings.HasPrefix(file.String(), "\x1f\x8b") {
			t.Fatalf("%s begins %.20q: %v, %v", name, file.String(), fallback, err)
		}
		if !maps.Equal(cellsOf(parse(t, file.String()).Universe), cellsOf(d.Universe)) {
			t.Errorf("%s holds other cells", name)
		}
	}
}

func TestWhatNoFormatHoldsIsStillWritten(t *testing.T) {
	if testing.Short() {
		t.Skip("the file is large")
	}
	// Each of these cells would take a tile of its own, which is more memory than a file may ask for.
	squares := bytes.NewBufferString("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n")
	for level := 7; level <= 16; level++ {
		fmt.Fprintf(squares, "%d %d %[2]d %[2]d %d\n", level, level-3, min(level-3, 20*(16-level)))
	}
	d := parse(t, squares.String())
	var file bytes.Buffer
	fallback, err := d.WriteInstead(&file, []string{".rle"}, false, nil)
	if err != nil || !errors.Is(fallback.Cause, errOversize) {
		t.Fatalf("it is saved as %+v: %v", fallback, err)
	}
	if cells := int64(bytes.Count(file.Bytes(), []byte("o"))); cells < d.Universe.Population().Int64() {
		t.Errorf("the file has %d of %v cells", cells, d.Universe.Population())
	}
}
