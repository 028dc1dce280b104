package shelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/user/store"
)

func TestABackupAddsEverythingAndReplacesNothing(t *testing.T) {
	for i, from := range folders(t) {
		to := folders(t)[1-i]
		source, target := Open(from, nil), Open(to, nil)
		add(t, target, "own")
		must(t, add(t, source, "deleted").Delete())
		add(t, source, "imported")
		for _, name := range []string{"scripts/a.lua", "scripts/b.lua", "trials/a/1.json", ".hidden"} {
			must(t, from.Write(name, []byte("theirs")))
		}
		must(t, to.Write("scripts/a.lua", []byte("ours")))
		data, err := source.Backup()
		must(t, err)

		for _, want := range []Imported{{5, []string{"scripts/a-2.lua"}}, {}} {
			got, err := target.Import(data)
			if err != nil || got.Added != want.Added || !slices.Equal(got.Renamed, want.Renamed) {
				t.Errorf("imported %v, want %v: %v", got, want, err)
			}
		}
		must(t, target.Deleted(Games)[0].Restore())
		expect(t, Open(to, nil), "imported", "deleted", "own")
		for name, want := range map[string]string{
			"scripts/a.lua": "ours", "scripts/a-2.lua": "theirs", "trials/a/1.json": "theirs",
		} {
			if got, err := to.Read(name); string(got) != want {
				t.Errorf("%s holds %q: %v", name, got, err)
			}
		}
	}
}

func TestABackupHoldsWhatCouldNotBeWritten(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	must(t, folder.Write("shelf", nil)) // a file is in the folder's way
	s := Open(folder, nil)
	s.New(Games, "").Save(text("unwritten"))
	if s.Flush() == nil {
		t.Fatal("it was written")
	}
	must(t, folder.Remove("shelf"))
	data, err := s.Backup()
	must(t, errors.Join(err, s.Flush()))
	target := Open(store.FolderAt(""), nil)
	_, err = target.Import(data)
	must(t, err)
	expect(t, target, "unwritten")
}

func zipOf(t *testing.T, namesAndTexts ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: pair[0]})
		must(t, err)
		_, err = file.Write([]byte(pair[1]))
		must(t, err)
	}
	must(t, archive.Close())
	return data.Bytes()
}

func TestABadBackupAddsNothing(t *testing.T) {
	sound := zipOf(t, backupMarker, "colony backup 1\n", "a", "first", "b", "second")
	for says, data := range map[string][]byte{
		"not a backup":     zipOf(t, "glider.rle", "bo$2bo$3o!"),
		"cut short":        sound[:len(sound)/2],
		"newer":            zipOf(t, backupMarker, "colony backup 2\n", "a", ""),
		"b: zip: checksum": bytes.Replace(sound, []byte("second"), []byte("sekond"), 1),
		"no name":          zipOf(t, backupMarker, "colony backup 1\n", "a", "", "../b", ""),
	} {
		folder := store.FolderAt("")
		_, err := Open(folder, nil).Import(data)
		if names, _ := folder.All(); err == nil || !strings.Contains(err.Error(), says) || len(names) > 0 {
			t.Errorf("%s: %v, and the folder has %q", says, err, names)
		}
	}
}

func TestABackupOfVersion1IsImported(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.zip")
	must(t, err)
	s := Open(store.FolderAt(""), nil)
	_, err = s.Import(data)
	must(t, errors.Join(err, s.Latest(Games).Rename("Old")))
	expect(t, s, "Old game")
}
