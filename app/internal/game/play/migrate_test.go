package play

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// release1 returns a folder with the games that release 1.0 wrote, and those files by name.
func release1(t *testing.T, dir string) (*store.Folder, map[string]string) {
	t.Helper()
	folder, source, files := store.FolderAt(dir), os.DirFS("testdata/version1"), map[string]string{}
	check(t, fs.WalkDir(source, "games", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, name)
		files[name] = asWritten(string(data))
		return errors.Join(err, folder.Write(name, data))
	}))
	return folder, files
}

func textsOn(t *testing.T, games *shelf.Shelf) (texts []string) {
	t.Helper()
	for _, item := range games.List(shelf.Games) {
		game, err := Load(games, item)
		check(t, err)
		texts = append(texts, game.Text())
	}
	return texts
}

func TestAllThatRelease1StoredIsOnTheShelf(t *testing.T) {
	for _, dir := range []string{t.TempDir(), ""} {
		folder, files := release1(t, dir)
		for range 2 {
			games := shelf.Open(folder, nil)
			check(t, errors.Join(Migrate(games, folder), games.Flush()))
		}
		games := shelf.Open(folder, nil)
		texts := textsOn(t, games)
		for name, text := range files {
			if damaged := name == "games/current-damaged-1.colony"; slices.Contains(texts, text) == damaged ||
				folder.Exists(name) != damaged {
				t.Errorf("%s: on the shelf %v, in its old place %v", name, slices.Contains(texts, text),
					folder.Exists(name))
			}
		}
		if len(texts) != 5 || dir == "" && texts[0] != files["games/current.colony"] {
			t.Errorf("the shelf holds %q", texts)
		}
		check(t, games.List(shelf.Games)[slices.Index(texts, files["games/match/01.colony"])].Delete())
		if match, err := LoadMatch(games); err != nil || match.Tally() != (Tally{Lost: 1}) ||
			match.Games[1].Text() != files["games/match/02.colony"] {
			t.Errorf("the match is %+v, %v", match, err)
		}

		mended := onTwoTiles(t, "").Text()
		check(t, errors.Join(folder.Write("games/current-damaged-1.colony", []byte(mended)), Migrate(games, folder)))
		if !slices.Contains(textsOn(t, games), mended) {
			t.Error("a mended file does not come back")
		}
	}
}

func TestMigrationLeavesALaterVersionAloneAndKeepsADamagedGame(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	check(t, errors.Join(folder.Write("games/terminal.colony", []byte("colony game 3\n")),
		folder.Write("games/current.colony", []byte("colony game 1\nlevel x\n"))))
	games := shelf.Open(folder, nil)
	if err := Migrate(games, folder); !errors.Is(err, shelf.ErrNewer) || !folder.Exists("games/terminal.colony") {
		t.Errorf("the user is told %v", err)
	}
	record, err := games.Latest(shelf.Games).Load()
	check(t, err)
	_, err = Latest(games)
	if err == nil || !strings.HasPrefix(err.Error(), record.Path+":6: level") ||
		string(record.Data) != "colony game 1\nlevel x\n" {
		t.Errorf("kept %q, and the user is told %v", record.Data, err)
	}
}

func TestMigrationThatCannotWriteLosesNothing(t *testing.T) {
	folder, files := release1(t, t.TempDir())
	check(t, folder.Write("shelf", nil)) // a file is in the folder's way
	games := shelf.Open(folder, nil)
	check(t, errors.Join(Migrate(games, folder), Migrate(games, folder)))
	for name := range files {
		if !folder.Exists(name) {
			t.Errorf("%s is gone", name)
		}
	}
	if texts := textsOn(t, games); len(texts) != 5 {
		t.Errorf("%d games can be played", len(texts))
	}
	check(t, errors.Join(folder.Remove("shelf"), games.Flush()))
	if texts := textsOn(t, shelf.Open(folder, nil)); len(texts) != 5 || folder.Exists("games/current.colony") {
		t.Errorf("%d games were written once there was room", len(texts))
	}
}

func TestAShelfOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/shelf1")))
	games := shelf.Open(store.FolderAt(dir), nil)
	match, err := LoadMatch(games)
	check(t, err)
	named, err := games.List(shelf.Games)[1].Load()
	check(t, err)
	if len(textsOn(t, games)) != 4 || match.Tally().Lost != 1 || named.Name != "Sunday <b>game</b>" {
		t.Errorf("the score is %+v and the name %q", match.Tally(), named.Name)
	}
}
