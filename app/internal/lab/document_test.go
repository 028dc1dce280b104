package lab

import (
	"bytes"
	"image/gif"
	"maps"
	"reflect"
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

func TestADrawingIsKeptAsItWasDrawn(t *testing.T) {
	for _, text := range []string{"(2,2) (3,2) (4,2)", "#N Comma\n#O Me\n#C A note\n" + hexComma, "x=0,y=0,rule=wireworld:T9,9\nABC!"} {
		settings, e := newSettings(t), newEditor(t, text)
		visit(t, e, 3)
		tap(e, 1, 1)
		want := e.Document()
		visit(t, e, 9)
		if err := Keep(settings, e.Drawing()); err != nil {
			t.Fatal(err)
		}
		got, err := Kept(settings, e.camera.Hex)
		if err != nil {
			t.Fatal(err)
		}
		if !maps.Equal(cellsOf(got.Universe), cellsOf(want.Universe)) || got.Universe.Rule().String() != want.Universe.Rule().String() ||
			got.Universe.Generation().Int64() != 3 || got.YUp != want.YUp || got.Name != want.Name || got.Author != want.Author ||
			len(want.Comments) > 0 && !reflect.DeepEqual(got.Comments, want.Comments) {
			t.Errorf("%q comes back as %+v in %v", text, got.About, got.Universe.Rule())
		}
		if other, err := Kept(settings, !e.camera.Hex); other != nil || err != nil {
			t.Errorf("the other world has %v, %v", other, err)
		}
	}
}

func TestADamagedDrawingIsPutAside(t *testing.T) {
	settings, damaged := newSettings(t), []byte("[M2]\n4 9 9 9 9\n")
	if err := settings.Folder().Write(keptFile(false), damaged); err != nil {
		t.Fatal(err)
	}
	if _, err := Kept(settings, false); err == nil || !strings.Contains(err.Error(), "squares.mc.unread: line 2") {
		t.Errorf("got %v", err)
	}
	if aside, _ := settings.Folder().Read(keptFile(false) + ".unread"); !bytes.Equal(aside, damaged) {
		t.Errorf("%q was put aside", aside)
	}
	if _, err := Kept(settings, false); err != nil {
		t.Errorf("it complains twice: %v", err)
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
