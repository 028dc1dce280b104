package config

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"colony/core/life"
)

// The user's .rule files are in this subfolder.
const (
	rulesFolder = "rules"
	ruleExt     = ".rule"
)

// ruleExts has the extensions of rule files, in the order in which Golly tries them.
var ruleExts = []string{ruleExt, ".table", ".tree"}

// IsRulePath reports whether a name is that of a .rule file, or of an older .table or .tree file.
func IsRulePath(text string) bool {
	return slices.Contains(ruleExts, strings.ToLower(filepath.Ext(text)))
}

func withoutExt(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// ruleFile is a rule file that has been found.
type ruleFile struct {
	path string // for errors
	read func() ([]byte, error)
}

func (f *ruleFile) rule(grid string) (*life.Rule, error) {
	data, err := f.read()
	if err != nil {
		return nil, err
	}
	rule, err := life.ParseRuleFile(withoutExt(filepath.Base(f.path)), DecodeText(data))
	if err == nil {
		rule, err = rule.OnGrid(grid)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path, err)
	}
	return rule, nil
}

// ParseRuleFile reads a file that was handed over whole, and whose name passes [IsRulePath].
func ParseRuleFile(name string, data []byte) (*life.Rule, error) {
	return (&ruleFile{name, func() ([]byte, error) { return data, nil }}).rule("")
}

// RuleFileName returns the name of the file in which a pattern looks for a rule.
func RuleFileName(rule *life.Rule) string {
	name, _ := cutGrid(rule.String())
	return name + ruleExt
}

// LacksRuleFile reports whether a rule comes from a file that a pattern in a folder, which may be
// nil, would not find.
func (c *Config) LacksRuleFile(rule *life.Rule, beside fs.FS) bool {
	if rule.File() == "" {
		return false
	}
	found, err := c.PatternRule(rule.String(), beside)
	return err != nil || found.File() != rule.File()
}

// KeepRuleFile puts a rule's file among the user's. It never replaces one.
func (c *Config) KeepRuleFile(rule *life.Rule) error {
	stem := rulesFolder + "/" + withoutExt(RuleFileName(rule))
	for _, ext := range ruleExts { // a .rule file would hide an older one
		if c.Folder().Exists(stem + ext) {
			return fmt.Errorf("%s holds another rule", c.Folder().Path(stem+ext))
		}
	}
	return c.Folder().Write(stem+ruleExt, []byte(rule.File()))
}

func ruleFileAt(path string) *ruleFile {
	return &ruleFile{path, func() ([]byte, error) { return readFile(path, life.MaxRuleFile) }}
}

// fileOfRule picks a rule's file from a list. A name comes from a stranger's pattern, so it is only
// compared with the list, and never made into a path.
func fileOfRule(name string, files []string) (found string) {
	for _, ext := range ruleExts {
		for _, file := range files {
			switch stem := withoutExt(file); {
			case !strings.EqualFold(filepath.Ext(file), ext):
			case stem == name:
				return file
			case found == "" && (strings.EqualFold(stem, name) || strings.EqualFold(inHeader(stem), name)):
				found = file
			}
		}
	}
	return found
}

// ruleFileIn returns the file of a rule in the top of a folder, or nil. dir names the folder in errors.
func ruleFileIn(folder fs.FS, dir, name string) *ruleFile {
	if folder == nil {
		return nil
	}
	entries, _ := fs.ReadDir(folder, ".") // a folder that cannot be read has no rules
	var files []string
	for _, entry := range entries {
		if entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink {
			files = append(files, entry.Name())
		}
	}
	found := fileOfRule(name, files)
	if found == "" {
		return nil
	}
	path := filepath.Join(dir, found)
	return &ruleFile{path, func() ([]byte, error) {
		file, err := folder.Open(found)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // nothing was written
		return readAll(path, file, life.MaxRuleFile)
	}}
}

func (c *Config) usersRuleFile(name string) *ruleFile {
	found := fileOfRule(name, c.Folder().files(rulesFolder))
	if found == "" {
		return nil
	}
	found = rulesFolder + "/" + found
	return &ruleFile{c.Folder().Path(found), func() ([]byte, error) { return c.Folder().read(found, life.MaxRuleFile) }}
}

func gollysRuleFile(name string) *ruleFile {
	for _, dir := range gollyFolders() {
		if file := ruleFileIn(os.DirFS(dir), dir, name); file != nil {
			return file
		}
	}
	return nil
}

// gollyFolders returns where an installed Golly keeps rules: first the user's own, then those that
// came with it. $COLONY_GOLLY names its folder where that is elsewhere.
func gollyFolders() (folders []string) {
	if dir := os.Getenv("COLONY_GOLLY"); dir != "" {
		return []string{filepath.Join(dir, "Rules")}
	}
	if dir, err := os.UserConfigDir(); err == nil && (runtime.GOOS == "windows" || runtime.GOOS == "darwin") {
		folders = append(folders, filepath.Join(dir, "Golly", "Rules"))
	}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, filepath.Join(home, ".golly", "Rules"), filepath.Join(home, ".local", "share", "golly", "Rules"))
	}
	installed := []string{"/usr/local/share/golly", "/usr/share/golly"}
	switch runtime.GOOS {
	case "darwin":
		installed, _ = filepath.Glob("/Applications/[Gg]olly*") // the pattern is sound
	case "windows":
		installed, _ = filepath.Glob(filepath.Join(os.Getenv("ProgramFiles"), "[Gg]olly*"))
	case "js", "android":
		return nil
	}
	for _, dir := range installed {
		folders = append(folders, filepath.Join(dir, "Rules"))
	}
	return folders
}
