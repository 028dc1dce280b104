package pattern_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

// zipOf packs names and contents, which alternate.
func zipOf(t *testing.T, files ...string) *bytes.Reader {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, err := archive.Create(file[0])
		must(t, err)
		_, err = w.Write([]byte(file[1]))
		must(t, err)
	}
	must(t, archive.Close())
	return bytes.NewReader(data.Bytes())
}

func TestAZipBringsItsRule(t *testing.T) {
	archive := zipOf(t, "init.lua", "error()", "README.txt", "0 0", "__MACOSX/._a.rle", "?", "old/Mine.rule", "B2/S",
		"demo/Mine.rule", "B36/S23", "demo/a.rle.gz", compressed(strings.NewReader("x = 3, y = 1, rule = Mine\n3o!")))
	p, err := pattern.Read(archive, pattern.Options{ParseRule: func(name string, rules fs.FS) (*life.Rule, error) {
		if entries, err := fs.ReadDir(rules, "."); err != nil || len(entries) != 1 {
			t.Errorf("the rules are %v, %v", entries, err)
		}
		text, err := fs.ReadFile(rules, name+".rule")
		must(t, err)
		return life.ParseRule(string(text))
	}})
	must(t, err)
	if listed(p.Universe) != row || p.Universe.Rule().String() != "B36/S23" {
		t.Errorf("got %s in %v", listed(p.Universe), p.Universe.Rule())
	}
}

func TestOneOfSeveralPatternsInAZipIsChosen(t *testing.T) {
	files := []string{"b/row.rle", "3o!", "a.cells", "O"}
	_, err := pattern.Read(zipOf(t, files...), pattern.Options{})
	if choice, ok := errors.AsType[*pattern.ChoiceError](err); !ok ||
		!slices.Equal(choice.Members, []string{"a.cells", "b/row.rle"}) {
		t.Errorf("got %v", err)
	}
	p, err := pattern.Read(zipOf(t, files...), pattern.Options{Member: "b/row.rle"})
	must(t, err)
	if listed(p.Universe) != row {
		t.Errorf("got %s", listed(p.Universe))
	}
}

func TestBadZipsAreRefused(t *testing.T) {
	half := strings.Repeat("b", 33<<20)
	for want, files := range map[string][]string{
		"never run":              {"make.lua", "g.putcells()"},
		"a.rle: line 2":          {"a.rle", "x = 1, y = 1\no?"},
		"100 times its size":     {"a.rle", half, "a.rule", half},
		"save the sheet as CSV":  {"[Content_Types].xml", ""},
		"a.txt: cannot tell the": {"a.txt", "Nothing of use here"},
	} {
		if _, err := pattern.Read(zipOf(t, files...), pattern.Options{}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
