package rules

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/life"
	"colony/internal/textenc"
)

// The user's .rule files are in this subfolder.
const (
	rulesFolder = "rules"
	ruleExt     = ".rule"
)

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
	rule, err := life.ParseRuleFile(withoutExt(filepath.Base(f.path)), textenc.Decode(string(data)))
	if err == nil {
		rule, err = rule.OnGrid(grid)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path, err)
	}
	return rule, nil
}

// ParseFile reads a file that was handed over whole, and whose name passes [config.IsRulePath].
func ParseFile(name string, data []byte) (*life.Rule, error) {
	return (&ruleFile{name, func() ([]byte, error) { return data, nil }}).rule("")
}

func ruleFileAt(path string) *ruleFile {
	return &ruleFile{path, func() ([]byte, error) { return store.ReadFile(path, life.MaxRuleFile) }}
}

// fileOfRule picks a rule's file from a list. A name comes from a stranger's pattern, so it is only
// compared with the list, and never made into a path.
func fileOfRule(name string, files []string) (found string) {
	for _, ext := range config.RuleExts {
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
		return store.ReadAll(path, file, life.MaxRuleFile)
	}}
}

func usersRuleFile(cfg *config.Config, name string) *ruleFile {
	found := fileOfRule(name, cfg.Folder().Files(rulesFolder))
	if found == "" {
		return nil
	}
	found = rulesFolder + "/" + found
	return &ruleFile{cfg.Folder().Path(found), func() ([]byte, error) {
		return cfg.Folder().ReadAtMost(found, life.MaxRuleFile)
	}}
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
		folders = append(folders, filepath.Join(home, ".golly", "Rules"),
			filepath.Join(home, ".local", "share", "golly", "Rules"))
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
