package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"colony/app/internal/user/store"
	"colony/core/lua"
	"colony/internal/textenc"
	"colony/scripts"
)

const scriptFolder = "scripts"

// ScriptExt ends the name of a script's file.
const ScriptExt = ".lua"

// ScriptFile returns the name in the user's folder of the script that is called name.
func ScriptFile(name string) string { return scriptFolder + "/" + name + ScriptExt }

// Script returns a script by its name or path. A name is one of the user's scripts, or else a
// built-in one. With ".lua" it is first looked for in the working folder and beside --config.
func (c *Config) Script(nameOrPath string) (lua.Source, error) {
	name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(nameOrPath), scriptFolder+"/"), ScriptExt)
	isName := !strings.Contains(name, "/")
	var paths []string
	if strings.ContainsAny(filepath.ToSlash(nameOrPath), "./") {
		paths = []string{nameOrPath}
		if c.sources.File != "" && !filepath.IsAbs(nameOrPath) {
			paths = append(paths, filepath.Join(filepath.Dir(c.sources.File), nameOrPath))
		}
	}
	for _, path := range paths {
		if data, err := store.ReadFile(path, lua.MaxSource); !isAbsent(err) {
			return lua.Source{Name: path, Text: scriptText(data)}, err
		}
	}
	if !isName {
		return lua.Source{}, fmt.Errorf("%s: there is no such file", nameOrPath)
	}
	if data, err := c.Folder().ReadAtMost(ScriptFile(name), lua.MaxSource); !isAbsent(err) {
		return lua.Source{Name: c.Folder().Path(ScriptFile(name)), Text: scriptText(data)}, err
	}
	if source, ok := builtInScript(name); ok {
		return source, nil
	}
	return lua.Source{}, checkName("script", nameOrPath, c.scriptNames())
}

// isAbsent also covers a browser, which has no files at all.
func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, errors.ErrUnsupported)
}

// ReadScript returns the script that a stream holds, in whatever way its editor saved it.
func ReadScript(name string, r io.Reader) (lua.Source, error) {
	data, err := store.ReadAll(name, r, lua.MaxSource)
	return lua.Source{Name: name, Text: scriptText(data)}, err
}

func scriptText(data []byte) string { return UnixLines(textenc.Decode(string(data))) }

func builtInScript(name string) (lua.Source, bool) {
	text, err := scripts.Files.ReadFile(name + ScriptExt)
	return lua.Source{Name: name + ScriptExt, Text: scriptText(text)}, err == nil
}

func builtInNames() (names []string) {
	files, _ := fs.Glob(scripts.Files, "*"+ScriptExt) // the pattern is sound
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file, ScriptExt))
	}
	return names
}

func (c *Config) scriptNames() []string {
	names := append(c.Folder().List(scriptFolder, ScriptExt), builtInNames()...)
	slices.Sort(names)
	return slices.Compact(names)
}

// ScriptInfo describes a script that [Config.Script] knows by name.
type ScriptInfo struct {
	Name    string
	Kind    lua.Kind
	About   string
	BuiltIn bool
}

// Scripts returns the user's and the built-in scripts of the given kinds, or of all, sorted by name.
func (c *Config) Scripts(kinds ...lua.Kind) []ScriptInfo {
	own := c.Folder().List(scriptFolder, ScriptExt)
	var infos []ScriptInfo
	for _, name := range c.scriptNames() {
		source, _ := c.Script(name) // one that cannot be read is listed, and explained when it is used
		if len(kinds) == 0 || slices.Contains(kinds, source.Kind()) {
			infos = append(infos, ScriptInfo{name, source.Kind(), about(source), !slices.Contains(own, name)})
		}
	}
	return infos
}

// about returns a script's description, unless that was only copied along with a built-in script.
func about(source lua.Source) string {
	for _, name := range builtInNames() {
		if original, _ := builtInScript(name); original.About() == source.About() && original.Text != source.Text {
			return "A changed copy of " + name + "."
		}
	}
	return source.About()
}

// UnixLines returns a text whose lines all end in LF.
func UnixLines(text string) string { return lineEnds.Replace(text) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
