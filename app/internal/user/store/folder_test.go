package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestFolders(t *testing.T) {
	for _, folder := range []*Folder{FolderAt(""), FolderAt(filepath.Join(t.TempDir(), "new"))} {
		for _, name := range []string{"a/y.lua", "a/x.lua", "a/z.txt", "a/gone.lua", "b/w.lua"} {
			if err := folder.Write(name, []byte(name)); err != nil {
				t.Fatal(err)
			}
		}
		if err := folder.Remove("a/gone.lua"); err != nil {
			t.Error(err)
		}
		if got := folder.List("a", ".lua"); !slices.Equal(got, []string{"x", "y"}) {
			t.Errorf("listed %v", got)
		}
		if err := folder.Write("../out", nil); err == nil || !strings.Contains(err.Error(), "leads out") {
			t.Errorf("a name outside the folder gives %v", err)
		}
	}
}

func TestWriteFileFollowsALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := os.WriteFile(target, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip("no links here:", err)
	}
	err := WriteFile(link, []byte("new"))
	got, _ := os.ReadFile(target)
	if files, _ := os.ReadDir(dir); err != nil || string(got) != "new" || len(files) != 2 {
		t.Errorf("got %q, %v, %v", got, files, err)
	}
}

func TestOnlyOneCopyCreatesAFile(t *testing.T) {
	dir := t.TempDir()
	var creating sync.WaitGroup
	var created atomic.Int32
	for range 12 {
		creating.Go(func() {
			if err := FolderAt(dir).Create("scripts/mine.lua", nil); err == nil {
				created.Add(1)
			} else if !errors.Is(err, fs.ErrExist) {
				t.Error(err)
			}
		})
	}
	creating.Wait()
	if created.Load() != 1 {
		t.Errorf("%d copies created the file", created.Load())
	}
}
