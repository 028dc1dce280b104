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
	for _, key := range slices.Concat(messageKeys(t), interpreterPhrases, featureNames(), scriptComments(t)) {
		packages[filepath.FromSlash("../../text/scripttext")][key] = false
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
		found = append(found, strings.ReplaceAll(match[1], "q", "s")) // a language has its own quotes
	}
	slices.Sort(found)
	return found
}

func textsByPackage(t *testing.T, root string) map[string]said {
	t.Helper()
	packages := map[string]said{}
	eachCall(t, root, func(dir string, call *ast.CallExpr) {
		name := types.ExprString(call.Fun)
		if text, ok := literal(call, 0); ok && slices.Contains([]string{"tr.T", "tr.N", "i18n.Mark"}, name) {
			if packages[dir] == nil {
				packages[dir] = said{}
			}
			packages[dir][text] = name == "tr.N"
		}
	})
	return packages
}

// eachCall visits the calls in the program's files below a folder.
func eachCall(t *testing.T, root string, visit func(dir string, call *ast.CallExpr)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				visit(filepath.Dir(path), call)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literal returns the text of an argument that is a string literal.
func literal(call *ast.CallExpr, arg int) (string, bool) {
	if arg >= len(call.Args) {
		return "", false
	}
	return constant(call.Args[arg])
}

// constant returns the text of a string literal, or of several that are joined by +.
func constant(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		left, leftOK := constant(e.X)
		right, rightOK := constant(e.Y)
		return left + right, leftOK && rightOK
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	}
	return "", false
}
