package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"colony/app/internal/user/config"
	"colony/core/life"
	"colony/core/lua"
)

// Parser returns the function with which pattern.Read finds a rule. beside is the pattern's folder, or nil.
func Parser(cfg *config.Config, beside fs.FS) func(text string, archive fs.FS) (*life.Rule, error) {
	return func(text string, archive fs.FS) (*life.Rule, error) {
		if archive != nil { // no script in it is run
			return Named(cfg, text, archive)
		}
		return Saved(cfg, text, beside)
	}
}

// Saved returns the rule that a pattern in a folder names. It is [Named], but a script in that
// folder comes straight after a rule file there.
func Saved(cfg *config.Config, text string, beside fs.FS) (*life.Rule, error) {
	body, grid := config.CutGrid(text)
	if _, err := life.ParseRule(body); err == nil || beside == nil || ruleFileIn(beside, "", body) != nil {
		return Named(cfg, text, beside)
	}
	source, err := scriptBeside(beside, body)
	if err != nil {
		return nil, err
	}
	if source == nil {
		return Named(cfg, text, beside)
	}
	program, err := cfg.Compile(*source)
	if err != nil {
		return nil, err
	}
	rule, err := program.LifeRule()
	if err != nil {
		return nil, err
	}
	return rule.OnGrid(grid)
}

// scriptBeside returns the script of a rule in the top of a folder, or nil. The name comes from a stranger's
// pattern, so it is only compared with what the folder lists.
func scriptBeside(folder fs.FS, name string) (*lua.Source, error) {
	entries, _ := fs.ReadDir(folder, ".") // a folder that cannot be read has no rules
	for _, entry := range entries {
		if !config.IsScriptPath(entry.Name()) || !strings.EqualFold(inHeader(config.ScriptName(entry.Name())), name) ||
			!entry.Type().IsRegular() && entry.Type() != fs.ModeSymlink {
			continue
		}
		file, err := folder.Open(entry.Name())
		if err != nil {
			return nil, err
		}
		source, err := config.ReadScript(entry.Name(), file)
		if err = errors.Join(err, file.Close()); err != nil || source.Kind() == lua.LifeRule {
			return &source, err
		}
	}
	return nil, nil
}

// Source is the file that defines a rule which has no notation: a rule file or a script.
type Source struct{ Name, Text string }

// MissingSource returns the file without which a pattern that is saved in a folder would not open under its
// rule, or nil if it needs none. The folder is nil where it is not known, and the file is then for the user's own.
// It fails if another rule has the file's place.
func MissingSource(cfg *config.Config, rule *life.Rule, beside fs.FS) (*Source, error) {
	name, _ := config.CutGrid(rule.String())
	if _, err := life.ParseRule(name); err == nil {
		return nil, nil
	}
	_, script := rule.Source()
	found, err := Saved(cfg, rule.String(), beside)
	if err == nil {
		if _, foundScript := found.Source(); found.File() == rule.File() && foundScript == script {
			return nil, nil
		}
	}
	source := &Source{name + config.ScriptExt, script}
	if script == "" {
		source = &Source{name + ruleExt, rule.File()}
	}
	if file := usersRuleFile(cfg, name); file != nil && beside == nil {
		return nil, fmt.Errorf("%s holds another rule that is also called %s: rename one of them", file.path, name)
	}
	taken := script != "" && !errors.Is(err, life.ErrUnknownRule)
	if beside != nil {
		_, err := fs.Stat(beside, source.Name)
		other, _ := scriptBeside(beside, name)
		taken = err == nil || other != nil || ruleFileIn(beside, "", name) != nil
	}
	if taken {
		return nil, fmt.Errorf("it would be opened under another rule that is also called %s: rename one of them", name)
	}
	return source, nil
}

// Keep puts a rule's file or script among the user's, if a pattern that names it would not find it.
// It never replaces one.
func Keep(cfg *config.Config, rule *life.Rule) error {
	source, err := MissingSource(cfg, rule, nil)
	if source == nil {
		return err
	}
	name := rulesFolder + "/" + source.Name
	if config.IsScriptPath(source.Name) {
		name = config.ScriptFile(config.ScriptName(source.Name))
	}
	if cfg.Folder().Exists(name) {
		return fmt.Errorf("%s holds something else", cfg.Folder().Path(name))
	}
	return cfg.Folder().Write(name, []byte(source.Text))
}
