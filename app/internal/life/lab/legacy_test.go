package lab

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// withVersion1 starts the app in a folder that release 1.0.0 has written.
func withVersion1(t *testing.T) *app {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/version1")); err != nil {
		t.Fatal(err)
	}
	return launch(t, store.FolderAt(dir))
}

func (a *app) migrate() error {
	return errors.Join(Migrate(a.shelf, a.settings, false), Migrate(a.shelf, a.settings, true))
}

func TestTheDrawingsOfVersion1ReachTheShelf(t *testing.T) {
	a := withVersion1(t)
	want := map[string]About{}
	for file, about := range map[string]About{
		"squares.mc": {YUp: true}, "hexes.mc": {YUp: true},
		"squares.mc.unread": {Name: "Sparks", Author: "Ada", Comments: []string{"Drawn under a script."}},
	} {
		data, _ := a.settings.Folder().Read("lab/" + file)
		d, err := Read(a.settings, nil, file, data, DesktopLimits())
		if err != nil {
			t.Fatal(err)
		}
		about.Drawn = true
		want[describe(d.Universe)] = about
	}
	for range 2 {
		if err := a.migrate(); err != nil {
			t.Fatal(err)
		}
	}
	a.saveScript("end") // the drawing no longer needs it
	a = launch(t, a.settings.Folder())
	got, stored := map[string]About{}, a.stored()
	for _, d := range stored {
		got[describe(d.Universe)] = d.About
	}
	if len(stored) != 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("the shelf has %d drawings, %+v, want %+v", len(stored), got, want)
	}
	a.enter(true)
	if a.field.count().Int64() != 3 || !a.field.Drawn {
		t.Errorf("hexes open with %s", describe(a.field.universe))
	}
}

func TestADrawingOfVersion1WaitsForItsRuleToBeMended(t *testing.T) {
	for _, file := range []string{"lab/squares.mc", "lab/squares.mc.unread"} {
		a, folder := withVersion1(t), store.FolderAt("")
		sparks, _ := a.settings.Folder().Read("lab/squares.mc.unread")
		if err := folder.Write(file, sparks); err != nil {
			t.Fatal(err)
		}
		a = launch(t, folder)
		a.saveScript("end")
		if err := a.migrate(); file == "lab/squares.mc" &&
			(err == nil || !strings.Contains(err.Error(), "squares.mc: line 2")) {
			t.Errorf("the error is %v", err)
		}
		a.expectPopulations()
		a.saveScript("")
		if err := a.migrate(); err != nil {
			t.Fatal(err)
		}
		a.expectPopulations(5)
	}
}

func TestALaterDrawingInTheOldPlaceIsLeftAlone(t *testing.T) {
	a := withVersion1(t)
	folder := a.settings.Folder()
	data, _ := folder.Read("lab/hexes.mc")
	data = bytes.Replace(data, []byte("drawing 1"), []byte("drawing 7"), 1)
	if err := folder.Write("lab/hexes.mc", data); err != nil {
		t.Fatal(err)
	}
	if err := a.migrate(); !errors.Is(err, shelf.ErrNewer) {
		t.Errorf("the error is %v", err)
	}
	if left, _ := folder.Read("lab/hexes.mc"); !bytes.Equal(left, data) {
		t.Errorf("the file is now %q", left)
	}
}
