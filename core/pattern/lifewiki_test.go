package pattern_test

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

// shared opens a file of the test data that is kept beside the repository.
func shared(t *testing.T, name string) *os.File {
	t.Helper()
	file, err := os.Open("../../../shared/data/" + name)
	if errors.Is(err, os.ErrNotExist) {
		t.Skipf("../shared/data/%s is not beside the repository", name)
	}
	must(t, err)
	t.Cleanup(func() { must(t, file.Close()) })
	return file
}

// answers reads lines of a file name and two populations.
func answers(t *testing.T, name string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for lines := bufio.NewScanner(shared(t, name)); lines.Scan(); {
		file, populations, _ := strings.Cut(lines.Text(), "\t")
		all[file] = populations
	}
	return all
}

// populations returns the populations at generations 0 and 100.
func populations(t *testing.T, r io.Reader) string {
	t.Helper()
	p, err := pattern.Read(r, pattern.Options{})
	if err != nil {
		return err.Error()
	}
	first := p.Universe.Population()
	p.Universe.SetOptions(life.Options{Threads: 1})
	must(t, p.Universe.Step(t.Context(), 100))
	return fmt.Sprintf("%v\t%v", first, p.Universe.Population())
}

func TestLifeWikiCollection(t *testing.T) {
	if testing.Short() {
		t.Skip("the collection takes several seconds")
	}
	want := answers(t, "lifewiki.tsv")
	unzipped, err := gzip.NewReader(shared(t, "lifewiki.tar.gz"))
	must(t, err)
	for archive := tar.NewReader(unzipped); ; {
		entry, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		name := path.Base(entry.Name)
		if want[name] == "" {
			continue
		}
		if got := populations(t, archive); got != want[name] {
			t.Errorf("%s: got %s, want %s", name, got, want[name])
		}
		delete(want, name)
	}
	if len(want) > 0 {
		t.Errorf("%d files are not in the archive", len(want))
	}
}

func TestPublishedWalks(t *testing.T) {
	for name, want := range answers(t, "aoc/answers.tsv") {
		if got := populations(t, shared(t, "aoc/"+name)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
