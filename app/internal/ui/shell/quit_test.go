package shell_test

import (
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func TestWorkThatCannotBeWrittenIsReportedAndHoldsUpQuitting(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	if err := folder.Write("shelf", nil); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	w, quits := uitest.NewIn(t, uitest.Phone, folder), 0
	quit := func() { quits++ }
	w.Shelf.New(shelf.Drawings, "").Save(func() (shelf.Content, error) { return shelf.Content{Data: []byte("x")}, nil })
	w.Until("the failure is told", func() bool { return w.Says("not being saved") })
	w.Press("Return")
	w.Tap("OK")
	w.AskToQuit(quit)
	w.Tap("Stay")
	if quits != 0 {
		t.Error("the app has quit")
	}
	if err := folder.Remove("shelf"); err != nil {
		t.Fatal(err)
	}
	w.AskToQuit(quit)
	if quits != 1 || shelf.Open(folder, nil).Latest(shelf.Drawings) == nil {
		t.Errorf("with room again, the app has quit %d times", quits)
	}
}
