package shelf

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"colony/app/internal/user/store"
)

func text(data string) func() (Content, error) {
	return func() (Content, error) { return Content{Data: []byte(data), Picture: []byte("of " + data)}, nil }
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func add(t *testing.T, s *Shelf, data string) *Item {
	t.Helper()
	item := s.New(Games, "")
	item.Save(text(data))
	must(t, s.Flush())
	return item
}

// expect checks the games, each as its name and data, and that the first is the latest.
func expect(t *testing.T, s *Shelf, want ...string) {
	t.Helper()
	latest := s.Latest(Games)
	var got []string
	for i, item := range s.List(Games) {
		record, err := item.Load()
		must(t, err)
		got = append(got, strings.TrimSpace(record.Name+" "+string(record.Data)))
		if i == 0 && item != latest {
			t.Errorf("%q is first, but not the latest", got[0])
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the shelf holds %q, want %q", got, want)
	}
}

// folders returns one on a disk, and one in memory as a browser has.
func folders(t *testing.T) []*store.Folder {
	t.Helper()
	return []*store.Folder{store.FolderAt(t.TempDir()), store.FolderAt("")}
}

func TestChangesAreWrittenWithinASecondEvenIfTheyNeverStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := store.FolderAt("")
		item := Open(folder, nil).New(Games, "")
		expect(t, Open(folder, nil))
		for range 9 {
			item.Save(text("early"))
			time.Sleep(100 * time.Millisecond)
		}
		expect(t, Open(folder, nil), "early")
		item.Save(text("late"))
		time.Sleep(900 * time.Millisecond)
		expect(t, Open(folder, nil), "late")
	})
}

func TestRenameDeleteAndRestore(t *testing.T) {
	for _, folder := range folders(t) {
		s := Open(folder, nil)
		a, b := add(t, s, "a"), add(t, s, "b")
		must(t, a.Rename(" my\n\"first\" "))
		expect(t, Open(folder, nil), "b", `my "first" a`)
		must(t, b.Delete())
		expect(t, Open(folder, nil), `my "first" a`)
		must(t, Open(folder, nil).Deleted(Games)[0].Restore())
		expect(t, Open(folder, nil), "b", `my "first" a`)
		must(t, s.Latest(Games).Rename("B"))
		expect(t, Open(folder, nil), "B b", `my "first" a`)
		a.Save(text("a2"))
		expect(t, s, `my "first" a2`, "B b")
		if record, _ := a.Load(); string(record.Picture) != "of a2" || len(s.List(Drawings)) != 0 {
			t.Errorf("the picture is %q, and there are %d drawings", record.Picture, len(s.List(Drawings)))
		}
	}
}

func TestTwoCopiesThatChangeOneItemKeepBoth(t *testing.T) {
	for _, folder := range folders(t) {
		add(t, Open(folder, nil), "start")
		one, two, third := Open(folder, nil), Open(folder, nil), Open(folder, nil).Latest(Games)
		var group sync.WaitGroup
		for s, item := range map[*Shelf]*Item{one: one.Latest(Games), two: two.Latest(Games)} {
			group.Go(func() {
				for range 20 {
					item.Save(text("mine"))
					if err := s.Flush(); err != nil {
						t.Error(err)
					}
				}
			})
		}
		group.Wait()
		if err := third.Delete(); !errors.Is(err, ErrGone) {
			t.Errorf("deleting a stale item: %v", err)
		}
		if items := Open(folder, nil).List(Games); len(items) != 2 || items[0].ID() != items[1].ID() {
			t.Errorf("%d items are left", len(items))
		}
	}
}

func TestAKillBetweenWritingAndRemovingLeavesOneItem(t *testing.T) {
	for _, folder := range folders(t) {
		s := Open(folder, nil)
		item := add(t, s, "old")
		file := item.file
		data, _ := folder.Read(file)
		item.Save(text("new"))
		must(t, errors.Join(s.Flush(), folder.Write(file, data)))
		expect(t, Open(folder, nil), "new")
	}
}

func TestWorkThatCannotBeWrittenIsReportedOnceAndKept(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	must(t, folder.Write("shelf", nil)) // a file is in the folder's way
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan error, 9)
		s := Open(folder, func(err error) { reports <- err })
		item := s.New(Games, "")
		for _, data := range []string{"a", "b"} {
			item.Save(text(data))
			time.Sleep(time.Second)
		}
		if item.Delete() == nil {
			t.Error("it was deleted with no way back")
		}
		must(t, item.Rename("kept"))
		expect(t, s, "kept b")
		if len(reports) != 1 || s.Flush() == nil {
			t.Errorf("%d reports", len(reports))
		}
		must(t, os.Remove(folder.Path("shelf")))
		time.Sleep(retryDelay + time.Second)
		expect(t, Open(folder, nil), "kept b")
	})
}

func TestUnreadableFilesAreListedAndLeftAlone(t *testing.T) {
	for content, says := range map[string]string{
		"colony item 2\nanything":        "x.item:1: it needs a newer",
		"":                               "x.item:1: a stored item begins",
		"colony item 1\nname \"a\"\npic": "x.item:3: the file ends",
		"colony item 1\nname a\ndata\n":  "x.item:2: the name must",
		"colony item 1\nsize 1\ndata\n":  `x.item:2: "size" is not`,
	} {
		folder := store.FolderAt("")
		must(t, folder.Write(Games.file("x"), []byte(content)))
		s := Open(folder, nil)
		add(t, s, "sound")
		item := s.List(Games)[1]
		_, err := item.Load()
		if err == nil || !strings.Contains(err.Error(), says) ||
			errors.Is(err, ErrNewer) != strings.Contains(says, "newer") || item.Rename("y") == nil {
			t.Errorf("%q: %v", content, err)
		}
		must(t, item.Delete())
		must(t, s.Deleted(Games)[0].Restore())
		if data, err := folder.Read(Games.file("x")); err != nil || string(data) != content {
			t.Errorf("%q became %q: %v", content, data, err)
		}
		if s.Latest(Games) == item {
			t.Errorf("%q hides the latest game", content)
		}
	}
}

func TestMigrationMovesAFileOnceAndKeepsItsTime(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	add(t, Open(folder, nil), "recent")
	legacy := Legacy{File: "old.txt", Name: "Old", Convert: func(data []byte) (Content, error) {
		if string(data) == "bad" {
			return Content{}, errors.New("bad")
		}
		return Content{Data: data}, nil
	}}
	for range 2 { // as if a kill had come before the file was removed
		must(t, errors.Join(folder.Write("old.txt", []byte("good")),
			os.Chtimes(folder.Path("old.txt"), time.Time{}, time.Unix(1e9, 0))))
		must(t, Open(folder, nil).Migrate(Games, legacy))
	}
	expect(t, Open(folder, nil), "recent", "Old good")
	if folder.Exists("old.txt") {
		t.Error("the old file is still there")
	}
	must(t, folder.Write("old.txt", []byte("bad")))
	if err := Open(folder, nil).Migrate(Games, legacy); err == nil || !folder.Exists("old.txt") {
		t.Errorf("a file that does not convert: %v", err)
	}
}
