package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"colony/core/life"
	"colony/core/lua"
)

// LifeRule returns the rule that a user names: in the usual notation, by a name from life.rules, or
// as the name or path of a script or a .rule file. Any of them may end in a grid such as ":T10,10".
func (c *Config) LifeRule(text string) (*life.Rule, error) { return c.LifeRuleBeside(text, nil) }

// LifeRuleBeside is [Config.LifeRule] for a pattern in a folder. See [Config.PatternRule].
func (c *Config) LifeRuleBeside(text string, beside fs.FS) (*life.Rule, error) {
	if body, grid := cutGrid(text); isPath(body) {
		return c.ruleAt(body, grid)
	}
	return c.PatternRule(text, beside)
}

// NamedLifeRule is [Config.LifeRule] without paths, for the rule that a stranger's pattern names.
func (c *Config) NamedLifeRule(text string) (*life.Rule, error) { return c.PatternRule(text, nil) }

// PatternRule is [Config.NamedLifeRule] for a pattern in a folder or an archive, which may be nil.
// A .rule file there comes before all but a notation.
func (c *Config) PatternRule(text string, beside fs.FS) (*life.Rule, error) {
	body, grid := cutGrid(text)
	if _, err := life.ParseRule(body); err != nil {
		if file := ruleFileIn(beside, "", body); file != nil {
			return file.rule(grid)
		}
	}
	if meaning, err := lookUp("rule", body, c.Settings().Life.Rules); err == nil {
		var ownGrid string
		if body, ownGrid = cutGrid(meaning); grid == "" {
			grid = ownGrid
		}
		if text = strings.TrimSuffix(body+":"+grid, ":"); isPath(body) {
			return c.ruleAt(body, grid)
		}
	}
	_, err := life.ParseRule(body)
	if err == nil {
		return life.ParseRule(text)
	}
	script, file := c.scriptOfRule(body), c.usersRuleFile(body)
	if script == "" && file == nil {
		file = gollysRuleFile(body)
	}
	switch {
	case script != "" && (file == nil || c.LifeRuleName(script) == body):
		return c.lifeScript(script, grid)
	case file != nil:
		return file.rule(grid)
	case errors.Is(err, life.ErrUnknownRule): // no other name is suggested, since one letter can make another rule
		return nil, fmt.Errorf("%w: there is no %.40s%s beside the pattern, in %s or in Golly's folder",
			err, inHeader(body), ruleExt, c.Folder().Path(rulesFolder))
	}
	return nil, err
}

// scriptOfRule returns the name of the script that a rule's name stands for, or "".
func (c *Config) scriptOfRule(name string) (found string) {
	for _, script := range c.Scripts(lua.LifeRule) {
		switch own := c.LifeRuleName(script.Name); {
		case strings.EqualFold(own, name):
			return script.Name
		case found == "" && strings.EqualFold(inHeader(own), name):
			found = script.Name
		}
	}
	return found
}

// LifeRules returns the sorted names of the rules in the settings, of the scripts that are rules, and
// of the user's rule files.
func (c *Config) LifeRules() []string {
	names := slices.Collect(maps.Keys(c.Settings().Life.Rules))
	for _, ext := range ruleExts {
		names = append(names, c.Folder().List(rulesFolder, ext)...)
	}
	for _, script := range c.Scripts(lua.LifeRule) {
		names = append(names, c.LifeRuleName(script.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func isPath(text string) bool { return isScriptPath(text) || IsRulePath(text) }

// ruleAt reads a script or a .rule file. A bare name that is not in the working folder is one of the user's.
func (c *Config) ruleAt(path, grid string) (*life.Rule, error) {
	if isScriptPath(path) {
		return c.lifeScript(path, grid)
	}
	if _, err := os.Stat(path); err != nil {
		if file := c.usersRuleFile(withoutExt(path)); file != nil {
			return file.rule(grid)
		}
	}
	return ruleFileAt(path).rule(grid)
}

func isScriptPath(text string) bool { return strings.HasSuffix(strings.ToLower(text), scriptExt) }

// cutGrid cuts at the last colon, unless that belongs to a path.
func cutGrid(text string) (body, grid string) {
	text = strings.TrimSpace(text)
	if at := strings.LastIndexByte(text, ':'); at >= 0 && !isPath(text) {
		return strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+1:])
	}
	return text, ""
}

func (c *Config) lifeScript(nameOrPath, grid string) (*life.Rule, error) {
	program, err := c.program(lua.LifeRule, nameOrPath)
	if err != nil {
		return nil, err
	}
	rule, err := program.LifeRule()
	if source, own := program.Source(), ScriptName(nameOrPath); err == nil && c.LifeRuleName(own) != own {
		// Under its own name, a pattern would be read back with the other rule.
		source.Name = c.LifeRuleName(own) + scriptExt
		if program, err = lua.Compile(source); err == nil {
			rule, err = program.LifeRule()
		}
	}
	if err != nil {
		return nil, err
	}
	return rule.OnGrid(grid)
}

// checkLifeRule judges the value of a key under life.rules. A file is judged when it is used.
func checkLifeRule(text string) error {
	if body, _ := cutGrid(text); isPath(body) {
		return nil
	}
	_, err := life.ParseRule(text)
	if errors.Is(err, life.ErrUnknownRule) {
		return fmt.Errorf("%w: write a rule such as B36/S23, or a script such as mine.lua", err)
	}
	return err
}
