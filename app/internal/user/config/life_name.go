package config

import (
	"errors"
	"strings"
	"unicode"

	"colony/core/life"
)

// LifeRuleName returns the name by which lists and pattern files know the rule of a script. It is
// the script's own, unless that already means another rule.
func (c *Config) LifeRuleName(script string) string {
	written := inHeader(script)
	_, parseErr := life.ParseRule(written)
	meaning, err := lookUp("rule", written, c.Settings().Life.Rules)
	body, _ := cutGrid(meaning)
	isAlias := isScriptPath(body) && strings.EqualFold(ScriptName(body), script)
	if err == nil && !isAlias || !errors.Is(parseErr, life.ErrUnknownRule) {
		return script + "Table" // as package life tells a table from a notation
	}
	return script
}

// inHeader returns a name as the header of a pattern file has it.
func inHeader(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
}
