package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"colony/core/life"
	"colony/core/lua"
	"colony/core/spell"
)

// LifeRule returns the rule that a user names: in the usual notation, by a name from life.rules, or
// as a script's name or path. Any of them may end in a grid such as ":T10,10".
func (c *Config) LifeRule(text string) (*life.Rule, error) {
	if body, grid := cutGrid(text); isScriptPath(body) {
		return c.lifeScript(body, grid)
	}
	return c.NamedLifeRule(text)
}

// NamedLifeRule is [Config.LifeRule] without paths, for the rule that a stranger's pattern names.
func (c *Config) NamedLifeRule(text string) (*life.Rule, error) {
	body, grid := cutGrid(text)
	names := c.Settings().Life.Rules
	if meaning, err := lookUp("rule", body, names); err == nil {
		var ownGrid string
		if body, ownGrid = cutGrid(meaning); grid == "" {
			grid = ownGrid
		}
		if text = strings.TrimSuffix(body+":"+grid, ":"); isScriptPath(body) {
			return c.lifeScript(body, grid)
		}
	}
	rule, err := life.ParseRule(text)
	if err == nil {
		return rule, nil
	}
	known := slices.Sorted(maps.Keys(names))
	for _, script := range c.Scripts(lua.LifeRule) {
		if strings.EqualFold(c.LifeRuleName(script.Name), body) {
			return c.lifeScript(script.Name, grid)
		}
		known = append(known, c.LifeRuleName(script.Name))
	}
	for _, script := range c.Scripts(lua.LifeRule) {
		if strings.EqualFold(inHeader(c.LifeRuleName(script.Name)), body) {
			return c.lifeScript(script.Name, grid)
		}
	}
	if meant, ok := spell.Slip(body, known); ok && errors.Is(err, life.ErrUnknownRule) {
		return nil, fmt.Errorf("%w: did you mean %q?", err, meant)
	}
	return nil, err
}

// LifeRules returns the sorted names of the rules in the settings and of the scripts that are rules.
func (c *Config) LifeRules() []string {
	names := slices.Collect(maps.Keys(c.Settings().Life.Rules))
	for _, script := range c.Scripts(lua.LifeRule) {
		names = append(names, c.LifeRuleName(script.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func isScriptPath(text string) bool { return strings.HasSuffix(strings.ToLower(text), scriptExt) }

// cutGrid cuts at the last colon, unless that belongs to a path.
func cutGrid(text string) (body, grid string) {
	text = strings.TrimSpace(text)
	if at := strings.LastIndexByte(text, ':'); at >= 0 && !isScriptPath(text) {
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

// checkLifeRule judges the value of a key under life.rules. A script is judged when it is used.
func checkLifeRule(text string) error {
	if body, _ := cutGrid(text); isScriptPath(body) {
		return nil
	}
	_, err := life.ParseRule(text)
	if errors.Is(err, life.ErrUnknownRule) {
		return fmt.Errorf("%w: write a rule such as B36/S23, or a script such as mine.lua", err)
	}
	return err
}
