package app_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the top folders so that each may import only those before it.
var layers = []string{"internal", "scripts", "themes", "core", "ai", "app"}

// The two worlds, of which neither may import the other.
var (
	game = []string{"core/split", "ai", "app/internal/game", "app/internal/ui/game"}
	life = []string{"core/life", "core/pattern", "app/internal/life", "app/internal/ui/life"}
)

func within(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return name == folder || strings.HasPrefix(name, folder+"/")
	})
}

func layerOf(name string) int {
	top, _, _ := strings.Cut(name, "/")
	if i := slices.Index(layers, top); i >= 0 {
		return i
	}
	return len(layers)
}

// objection says why a file, named from the top of the repository, may not import a package.
func objection(file, imported string) string {
	own, isOwn := strings.CutPrefix(imported, "colony/")
	switch {
	case isOwn && layerOf(own) > layerOf(file):
		return "imports point one way: main, app, ai, core"
	case strings.HasSuffix(file, "_test.go"):
	case isOwn && (within(file, game...) && within(own, life...) || within(file, life...) && within(own, game...)):
		return "the game and Life know nothing of each other"
	case isOwn && within(own, "app/internal/ui") && within(file, "app/internal") && !within(file, "app/internal/ui"):
		return "only the window knows its screens"
	case isOwn && within(file, "app/internal/user/store", "app/internal/user/shelf") && within(own, "core", "ai"):
		return "the stores do not read what they keep"
	case within(imported, "fyne.io") && !within(file, "app/internal/ui"):
		return "only the window knows Fyne"
	case within(file, "core") && within(imported, "os", "net", "io/ioutil", "path/filepath"):
		return "core has no files and no network"
	case within(file, "core") && !within(file, "core/lua") && imported == "time":
		return "core has no clock, but for the sandbox's watchdog"
	}
	return ""
}

func TestImportsPointOneWay(t *testing.T) {
	root, checked := os.DirFS(".."), 0
	err := fs.WalkDir(root, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.ImportsOnly)
		if err != nil || source.Name.Name == "main" && file != "main.go" { // generators are no part of the product
			return err
		}
		for _, spec := range source.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(file, imported); why != "" {
				t.Errorf("%s imports %s: %s", file, imported, why)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked < 100 {
		t.Errorf("checked %d imports: %v", checked, err)
	}
}

func TestWrongImportsWouldBeNoticed(t *testing.T) {
	for file, imported := range map[string]string{
		"core/split/a.go": "colony/ai/eval", "ai/eval/a.go": "colony/app",
		"app/internal/game/play/a.go": "fyne.io/fyne/v2",
		"core/life/a.go":              "os", "core/life/b.go": "time",
		"app/internal/ui/game/a.go": "colony/app/internal/ui/life/labscreen", "ai/a.go": "colony/core/life",
		"app/internal/life/lab/a.go": "colony/core/split", "app/internal/cli/a.go": "colony/app/internal/ui/shell",
		"app/internal/user/store/a.go": "colony/core/lua",
	} {
		if objection(file, imported) == "" {
			t.Errorf("%s may import %s", file, imported)
		}
	}
}
