package lab

import (
	"bytes"
	"image/gif"
	"maps"
	"strings"
	"testing"
)

func TestTheNameOfAFileChoosesItsFormat(t *testing.T) {
	d := parse(t, glider)
	for name, start := range map[string]string{
		"a.rle": "#N test\nx = 3", "a.MC": "[M2]", "a.cells": "!", "a.rle.gz": "\x1f\x8b", "a": "#N test\nx = 3", "a.b": "#N test\nx = 3",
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
		misfit, err := d.WriteAnyway(&file, name)
		if err != nil || (misfit == nil) != fits || strings.HasSuffix(name, ".gz") != strings.HasPrefix(file.String(), "\x1f\x8b") {
			t.Fatalf("%s begins %.20q: %v, %v", name, file.String(), misfit, err)
		}
		if !maps.Equal(cellsOf(parse(t, file.String()).Universe), cellsOf(d.Universe)) {
			t.Errorf("%s holds other cells", name)
		}
	}
}
