package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"colony/core/life"
)

// RuleExts has the extensions of rule files, in the order in which Golly tries them.
var RuleExts = []string{".rule", ".table", ".tree"}

// IsRulePath reports whether a name is that of a .rule file, or of an older .table or .tree file.
func IsRulePath(text string) bool {
	return slices.Contains(RuleExts, strings.ToLower(filepath.Ext(text)))
}

// IsScriptPath reports whether a name is that of a Lua file.
func IsScriptPath(text string) bool { return strings.HasSuffix(strings.ToLower(text), ScriptExt) }

// IsPath reports whether a rule is given as a script or a rule file.
func IsPath(text string) bool { return IsScriptPath(text) || IsRulePath(text) }

// CutGrid parts a rule from its grid at the last colon, unless that belongs to a path.
func CutGrid(text string) (body, grid string) {
	text = strings.TrimSpace(text)
	if at := strings.LastIndexByte(text, ':'); at >= 0 && !IsPath(text) {
		return strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+1:])
	}
	return text, ""
}

// Rule returns what a name under life.rules stands for. Letter case does not matter.
func (l Life) Rule(name string) (meaning string, found bool) {
	meaning, err := lookUp("rule", name, l.Rules)
	return meaning, err == nil
}

// checkLifeRule judges the value of a key under life.rules. A file is judged when it is used.
func checkLifeRule(text string) error {
	if body, _ := CutGrid(text); IsPath(body) {
		return nil
	}
	_, err := life.ParseRule(text)
	if errors.Is(err, life.ErrUnknownRule) {
		return fmt.Errorf("%w: write a rule such as B36/S23, or a script such as mine.lua", err)
	}
	return err
}
