package rules

import (
	"errors"
	"strings"
	"unicode"

	"colony/app/internal/user/config"
	"colony/core/life"
)

// NameOfScript returns the name by which lists and pattern files know the rule of a script. It is
// the script's own, unless that already means another rule.
func NameOfScript(cfg *config.Config, script string) string {
	written := inHeader(script)
	_, parseErr := life.ParseRule(written)
	meaning, isSetting := cfg.Settings().Life.Rule(written)
	body, _ := config.CutGrid(meaning)
	isAlias := config.IsScriptPath(body) && strings.EqualFold(config.ScriptName(body), script)
	if isSetting && !isAlias || !errors.Is(parseErr, life.ErrUnknownRule) {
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
