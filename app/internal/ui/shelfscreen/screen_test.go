package shelfscreen

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// list is the screen over items whose data are their titles.
type list struct {
	*uitest.Window
	opened, exported string
	described        int
}

func newList(t *testing.T, titles ...string) *list {
	t.Helper()
	return listIn(t, store.FolderAt(""), titles...)
}

func listIn(t *testing.T, folder *store.Folder, titles ...string) *list {
	t.Helper()
	l := &list{Window: uitest.NewIn(t, uitest.Phone, folder)}
	for _, title := range titles {
		l.Shelf.New(shelf.Games, "").Save(func() (shelf.Content, error) {
			return shelf.Content{Data: []byte(title)}, nil
		})
	}
	l.Push(New(l.Shell, Source{
		Kind: shelf.Games, Title: "Mine", Empty: "Nothing yet",
		Describe: func(r shelf.Record) (Summary, error) {
			l.described++
			return Summary{Title: string(r.Data)},
				map[string]error{"torn": errors.New("line 7 is torn"), "later": shelf.ErrNewer}[string(r.Data)]
		},
		Open:   func(_ *shelf.Item, r shelf.Record) { l.opened = string(r.Data) },
		Export: func(r shelf.Record) { l.exported = string(r.Data) },
	}))
	return l
}

func (l *list) onFirstRow(command string) {
	l.Tap("More")
	l.Tap(command)
}

func TestOpenRenameExportDeleteAndUndoByTaps(t *testing.T) {
	l := newList(t, "older", "newer")
	l.CheckFit()
	l.Tap("older")
	l.onFirstRow("Export…")
	if l.opened != "older" || l.exported != "newer" {
		t.Errorf("opened %q and exported %q", l.opened, l.exported)
	}
	for _, c := range []struct {
		typed string
		key   fyne.KeyName
		want  string
	}{
		{"100% *mine*", fyne.KeyReturn, "100% *mine*"}, {"oops", fyne.KeyEscape, "100% *mine*"},
		{" ", fyne.KeyReturn, "newer"},
	} {
		l.onFirstRow("Rename…")
		field := uitest.All[*shell.TextField](l.Window)[0]
		field.SetText(c.typed)
		field.TypedKey(&fyne.KeyEvent{Name: c.key})
		if l.Button(c.want) == nil {
			t.Errorf("after %q and %s the window says %q", c.typed, c.key, l.Texts())
		}
	}
	l.onFirstRow("Delete")
	l.onFirstRow("Delete")
	if !l.Says("Nothing yet") {
		t.Errorf("the window says %q", l.Texts())
	}
	l.Tap("Undo the deletion")
	l.Tap("Undo the deletion")
	if !l.Says("older") || !l.Says("newer") || l.Says("Undo") {
		t.Errorf("the window says %q", l.Texts())
	}
}

func TestADeletedItemComesBackAfterARestart(t *testing.T) {
	l := newList(t, "older", "newer")
	l.onFirstRow("Delete")
	l.onFirstRow("Delete")
	l = listIn(t, l.Config.Folder())
	l.Tap("Recently deleted")
	l.CheckFit()
	if !l.Says("30 days left") {
		t.Errorf("the window says %q", l.Texts())
	}
	l.Tap("newer")
	l.Tap("Bring it back")
	l.Tap("newer")
	if l.opened != "newer" || l.Says("older") {
		t.Errorf("opened %q, and the window says %q", l.opened, l.Texts())
	}
	l.Tap("Recently deleted")
	l.onFirstRow("Delete for good")
	l.Tap("Delete")
	l.Pop()
	if l.Says("Recently deleted") || l.Says("older") {
		t.Errorf("the window says %q", l.Texts())
	}
}

func TestWhatCannotBeKeptIsDeletedOnlyAfterAQuestion(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	if err := folder.Write("deleted", nil); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	l := listIn(t, folder, "large")
	l.onFirstRow("Delete")
	if !l.Says("Delete for good") || l.Shelf.Latest(shelf.Games) == nil {
		t.Fatalf("the window says %q", l.Texts())
	}
	l.Tap("Delete")
	if !l.Says("Nothing yet") {
		t.Errorf("the window says %q", l.Texts())
	}
}

func TestWhatCannotBeReadSaysWhyAndCanBeExported(t *testing.T) {
	l := newList(t, "later", "torn")
	l.Tap("Cannot be read")
	if !l.Says("line 7 is torn") || l.opened != "" {
		t.Errorf("the window says %q", l.Texts())
	}
	l.Tap("OK")
	l.onFirstRow("Export…")
	if l.exported != "torn" || !l.Says("Made by a newer Colony") {
		t.Errorf("exported %q, and the window says %q", l.exported, l.Texts())
	}
}

func TestAnItemThatAnotherCopyHasDeletedLeavesTheList(t *testing.T) {
	l := newList(t, "shared")
	if err := shelf.Open(l.Config.Folder(), nil).Latest(shelf.Games).Delete(); err != nil {
		t.Fatal(err)
	}
	l.Tap("shared")
	if l.opened != "" || !l.Says("Nothing yet") {
		t.Errorf("opened %q, and the window says %q", l.opened, l.Texts())
	}
}

func TestALongListReadsOnlyTheRowsInViewAndKeepsItsPlace(t *testing.T) {
	var titles []string
	for n := range 300 {
		titles = append(titles, fmt.Sprint("item ", n))
	}
	l := newList(t, titles...)
	l.CheckFit()
	if l.described > 100 {
		t.Errorf("%d rows were read", l.described)
	}
	test.Scroll(l.Shell.Window.Canvas(), fyne.NewPos(100, 300), 0, -1e6)
	l.onFirstRow("Delete")
	if !l.Says("item 1") || l.Says("item 299") {
		t.Errorf("the window says %q", l.Texts())
	}
}

func TestTimesAreBrief(t *testing.T) {
	now := time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("", 3600))
	for ago, want := range map[time.Duration]string{
		time.Minute: "Today, 00:29", time.Hour: "Yesterday, 23:30", 25 * time.Hour: "2026-02-27, 23:30",
	} {
		if got := when(now.Add(-ago).UTC(), now); got != want {
			t.Errorf("%v ago is %q, want %q", ago, got, want)
		}
	}
}
