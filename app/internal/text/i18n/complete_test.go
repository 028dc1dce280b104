package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// said maps each English text of a package to whether it counts something.
type said map[string]bool

func TestEveryTextIsTranslated(t *testing.T) {
	packages := textsByPackage(t, "../..")
	if len(packages) == 0 {
		t.Fatal("found no texts")
	}
	for dir, texts := range packages {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			for _, language := range languages[1:] {
				checkCatalogue(t, dir, language, texts)
			}
		})
	}
}

func checkCatalogue(t *testing.T, dir string, language Language, texts said) {
	t.Helper()
	catalogue, err := read(os.DirFS(dir), language)
	if err != nil {
		t.Errorf("%s: %v", dir, err)
	}
	for _, english := range slices.Sorted(maps.Keys(texts)) {
		want := 1
		if texts[english] {
			want = len(language.forms)
		}
		if got := len(catalogue[english]); got != want {
			t.Errorf("%s.toml: %q has %d forms, want %d", language.Code, english, got, want)
		}
		for _, form := range catalogue[english] {
			if form == "" || !slices.Equal(verbs(form), verbs(english)) {
				t.Errorf("%s.toml: %q does not fit %q", language.Code, form, english)
			}
		}
	}
	for english := range catalogue {
		if _, used := texts[english]; !used {
			t.Errorf("%s.toml: nothing says %q", language.Code, english)
		}
	}
}

var verbPattern = regexp.MustCompile(`%[-+#.\d\[\]]*([a-zA-Z%])`)

func verbs(format string) []string {
	var found []string
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return found
}

func textsByPackage(t *testing.T, root string) map[string]said {
	t.Helper()
	packages := map[string]said{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		dir := filepath.Dir(path)
		for node := range ast.Preorder(file) {
			if text, counted, ok := textOf(node); ok {
				if packages[dir] == nil {
					packages[dir] = said{}
				}
				packages[dir][text] = counted
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// textOf returns the literal text in a call of tr.T, tr.N or i18n.Mark.
func textOf(node ast.Node) (text string, counted, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", false, false
	}
	name := types.ExprString(call.Fun)
	literal, ok := call.Args[0].(*ast.BasicLit)
	if !ok || !slices.Contains([]string{"tr.T", "tr.N", "i18n.Mark"}, name) {
		return "", false, false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, name == "tr.N", err == nil
}
