package lab

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"

	"colony/app/internal/user/shelf"
	"colony/core/life"
)

func version2(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/version2.drawing")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func latestRecord(a *app) shelf.Record {
	a.t.Helper()
	record, err := a.shelf.Latest(shelf.Drawings).Load()
	if err != nil {
		a.t.Fatal(err)
	}
	return record
}

func TestADrawingOfVersion2OpensWhole(t *testing.T) {
	text := version2(t)
	for _, saved := range []string{
		text, "\ufeff\r\n" + strings.ReplaceAll(text, "\n", " \r\n\r\n"), string(compress([]byte(text))),
	} {
		e := newEditor(t, saved)
		if s := e.Snapshot(); s.Name != "Sparks" || s.Author != "Ada" || !s.Floating || s.Age != 3 ||
			s.Rule.String() != "embers:T20,20" {
			t.Fatalf("it opens as %+v at %d in %v", s.About, s.Age, s.Rule)
		}
		e.Selection.CancelFloating()
		visit(t, e, 0)
		expect(t, e, "at the start", cellsOf(parse(t, glider).Universe))
	}
}

func TestAnExportedDrawingOpensAsACopy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		a.paste(walks)
		want := a.field.About
		var file bytes.Buffer
		if err := WriteDrawing(&file, latestRecord(a)); err != nil {
			t.Fatal(err)
		}
		a.paste(file.String())
		a.kill(true)
		a.expectPopulations(3, 3)
		if !reflect.DeepEqual(a.field.About, want) || a.Snapshot().Replaying {
			t.Errorf("it comes back as %+v, want %+v and no replay", a.field.About, want)
		}
	})
}

func TestADamagedDrawingIsRefusedByLine(t *testing.T) {
	text := version2(t)
	swap := func(from, to string) string { return strings.Replace(text, from, to, 1) }
	for damaged, want := range map[string]string{
		swap("drawing 2", "drawing 4"):           "line 1: " + shelf.ErrNewer.Error(),
		swap(`"author"`, `"writer"`):             `line 2: json: unknown field "writer"`,
		swap(`"notation":"B3`, `"notation":"B9`): `line 3: rule "B9/S23"`,
		swap("3o!", "3o%!"):                      "line 4: in the cells, line 2",
		swap("states = 3", "states = = 3"):       "line 5: embers.lua:2",
		swap("#G 2", "#G 0"):                     "line 6: each edit must be of a later generation",
		swap("[1,5]", "[9,5]"):                   "line 9: the counts",
		swap(`{"end":true}`, ""):                 "the drawing is cut short",
		swap(`{"end":true}`, "{}"):               "line 10: the entry is empty",
		text + text:                              "line 11: there is more after the end",
	} {
		_, err := Read(newSettings(t), nil, "a.drawing", []byte(damaged), DesktopLimits())
		if err == nil || !strings.HasPrefix(err.Error(), "a.drawing: line ") || !strings.Contains(err.Error(), want) ||
			errors.Is(err, shelf.ErrNewer) != strings.Contains(want, "newer") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	packed := compress([]byte(text))
	for length := 0; length < len(packed); length += 7 {
		if _, err := readDrawing(packed[:length], DesktopLimits()); err == nil {
			t.Fatalf("%d of %d bytes pass for a drawing", length, len(packed))
		}
	}
}

func TestTheListNeedsOnlyASmallPicture(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		for _, rule := range []string{"B3/S23", "B2/S12H", "wireworld"} {
			for side, most := range map[int64]int64{8: 8, 300: 50} {
				field := soup(t, a.rule(rule), side)
				a.OpenPasted(Document{Universe: field.Clone()})
				record := latestRecord(a)
				s, err := Summarise(record)
				if err != nil || s.Picture == nil {
					t.Fatalf("%s has no summary or picture: %v", rule, err)
				}
				small := s.Picture.Universe
				bounds, _ := small.Bounds()
				if s.Rule != rule || s.Population.Cmp(field.Population()) != 0 || s.Hex != IsHex(field.Rule()) ||
					IsHex(small.Rule()) != s.Hex ||
					bounds.Width() > most || bounds.Width() < most/2 || len(record.Picture) > 1000 {
					t.Errorf("%s is summed up as %+v, with a picture of %v in %d bytes", rule, s, bounds,
						len(record.Picture))
				}
			}
		}
	})
}

func TestPatternsBeyondReachAreStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		const far = "100000000000000000000000"
		a.OpenPasted(parse(t, "#CXRLE Pos="+far+",0 Gen="+far+"\n"+glider))
		a.kill(false)
		if left, generation := a.field.universe.Extent().Left, a.field.universe.Generation(); left.String() != far ||
			generation.String() != far {
			t.Errorf("it comes back at %v in generation %v", left, generation)
		}
	})
}

func FuzzReadDrawing(f *testing.F) {
	f.Add(version2(f))
	f.Fuzz(func(t *testing.T, text string) {
		d, err := readDrawing([]byte(text), DesktopLimits())
		if err != nil {
			return
		}
		e := NewEditor(life.Conway(), Options{Limits: PhoneLimits()})
		e.Begin(d.document())
		e.Snapshot()
		if content, err := e.drawing().content(); err == nil {
			if _, err := readDrawing(content.Data, DesktopLimits()); err != nil {
				t.Errorf("what was read cannot be read again: %v", err)
			}
		}
	})
}
