package app_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestTheWindowTypeChecksOnEveryPlatform stands in for builds that need an NDK, Xcode or mingw.
// It reads the sources and compiles nothing.
func TestTheWindowTypeChecksOnEveryPlatform(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads every dependency")
	}
	files := sources{token.NewFileSet(), map[string]*ast.File{}}
	for _, platform := range []string{"android/arm64", "android/arm", "windows/amd64", "darwin/arm64"} {
		t.Run(platform, func(t *testing.T) {
			system, arch, _ := strings.Cut(platform, "/")
			checked := importer{"unsafe": types.Unsafe}
			for _, p := range dependencies(t, system, arch) {
				if checked[p.ImportPath] != nil {
					continue
				}
				own := p.Module.Main
				config := types.Config{
					Importer: checked, Sizes: types.SizesFor("gc", arch), FakeImportC: true, IgnoreFuncBodies: !own,
					Error: func(err error) {
						if own { // others stumble over the C names that are left unresolved
							t.Error(err)
						}
					},
				}
				checked[p.ImportPath], _ = config.Check(p.ImportPath, files.set, files.parse(t, p), nil)
			}
			if checked["fyne.io/fyne/v2/app"] == nil {
				t.Error("the window was left out")
			}
		})
	}
}

type listedPackage struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	Module            struct{ Main bool }
}

// dependencies lists the program's packages, each after those that it imports.
func dependencies(t *testing.T, system, arch string) (packages []listedPackage) {
	t.Helper()
	var complaints bytes.Buffer
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,Module", "colony")
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1"), &complaints
	output, err := list.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// sources parses each file once for all platforms.
type sources struct {
	set    *token.FileSet
	parsed map[string]*ast.File
}

func (s sources) parse(t *testing.T, p listedPackage) (files []*ast.File) {
	t.Helper()
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if s.parsed[path] == nil {
			file, err := parser.ParseFile(s.set, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			s.parsed[path] = file
		}
		files = append(files, s.parsed[path])
	}
	return files
}

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	for _, name := range []string{path, "vendor/" + path} { // the standard library has copies of its own
		if p := i[name]; p != nil {
			return p, nil
		}
	}
	return nil, os.ErrNotExist
}
