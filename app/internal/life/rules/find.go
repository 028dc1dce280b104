// Package rules finds the rule of Life that a text names: a notation, a setting, a script or a rule file.
package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"colony/app/internal/user/config"
	"colony/core/life"
	"colony/core/lua"
)

// Find returns the rule that a user names: in the usual notation, by a name from life.rules, or as the name or
// path of a script or a .rule file. Any of them may end in a grid such as ":T10,10". For beside, see [Named].
func Find(cfg *config.Config, text string, beside fs.FS) (*life.Rule, error) {
	if body, grid := config.CutGrid(text); config.IsPath(body) {
		return ruleAt(cfg, body, grid)
	}
	return Named(cfg, text, beside)
}

// Named is [Find] without paths, for the rule that a stranger's pattern names. A .rule file beside the pattern,
// in a folder or an archive that may be nil, comes before all but a notation.
func Named(cfg *config.Config, text string, beside fs.FS) (*life.Rule, error) {
	body, grid := config.CutGrid(text)
	if _, err := life.ParseRule(body); err != nil {
		if file := ruleFileIn(beside, "", body); file != nil {
			return file.rule(grid)
		}
	}
	if meaning, found := cfg.Settings().Life.Rule(body); found {
		var ownGrid string
		body, ownGrid = config.CutGrid(meaning)
		if grid == "" {
			grid = ownGrid
		}
		text = strings.TrimSuffix(body+":"+grid, ":")
		if config.IsPath(body) {
			return ruleAt(cfg, body, grid)
		}
	}
	_, err := life.ParseRule(body)
	if err == nil {
		return life.ParseRule(text)
	}
	script, file := scriptOfRule(cfg, body), usersRuleFile(cfg, body)
	if script == "" && file == nil {
		file = gollysRuleFile(body)
	}
	switch {
	case script != "" && (file == nil || NameOfScript(cfg, script) == body):
		return lifeScript(cfg, script, grid)
	case file != nil:
		return file.rule(grid)
	case errors.Is(err, life.ErrUnknownRule): // no other name is suggested, since one letter can make another rule
		return nil, fmt.Errorf("%w: there is no %.40s%s beside the pattern, in %s or in Golly's folder",
			err, inHeader(body), ruleExt, cfg.Folder().Path(rulesFolder))
	}
	return nil, err
}

// scriptOfRule returns the name of the script that a rule's name stands for, or "".
func scriptOfRule(cfg *config.Config, name string) (found string) {
	for _, script := range cfg.Scripts(lua.LifeRule) {
		switch own := NameOfScript(cfg, script.Name); {
		case strings.EqualFold(own, name):
			return script.Name
		case found == "" && strings.EqualFold(inHeader(own), name):
			found = script.Name
		}
	}
	return found
}

// Names returns the sorted names of the rules in the settings, of the scripts that are rules, and
// of the user's rule files.
func Names(cfg *config.Config) []string {
	names := slices.Collect(maps.Keys(cfg.Settings().Life.Rules))
	for _, ext := range config.RuleExts {
		names = append(names, cfg.Folder().List(rulesFolder, ext)...)
	}
	for _, script := range cfg.Scripts(lua.LifeRule) {
		names = append(names, NameOfScript(cfg, script.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// ruleAt reads a script or a .rule file. A bare name that is not in the working folder is one of the user's.
func ruleAt(cfg *config.Config, path, grid string) (*life.Rule, error) {
	if config.IsScriptPath(path) {
		return lifeScript(cfg, path, grid)
	}
	if _, err := os.Stat(path); err != nil {
		if file := usersRuleFile(cfg, withoutExt(path)); file != nil {
			return file.rule(grid)
		}
	}
	return ruleFileAt(path).rule(grid)
}

func lifeScript(cfg *config.Config, nameOrPath, grid string) (*life.Rule, error) {
	program, err := cfg.Program(lua.LifeRule, nameOrPath)
	if err != nil {
		return nil, err
	}
	rule, err := program.LifeRule()
	if source, own := program.Source(), config.ScriptName(nameOrPath); err == nil && NameOfScript(cfg, own) != own {
		// Under its own name, a pattern would be read back with the other rule.
		source.Name = NameOfScript(cfg, own) + config.ScriptExt
		if program, err = lua.Compile(source); err == nil {
			rule, err = program.LifeRule()
		}
	}
	if err != nil {
		return nil, err
	}
	return rule.OnGrid(grid)
}
