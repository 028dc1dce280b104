package i18n

import (
	"go/ast"
	"go/types"
	"io/fs"
	"path"
	"strings"
	"testing"
	"unicode"

	"colony/ai/eval"
	"colony/scripts"
)

// This file finds the keys that reach package scripttext in variables.

// interpreterPhrases are made inside gopher-lua.
var interpreterPhrases = []string{
	"syntax error", "parse error", "unterminated string", "unterminated multiline string", "invalid multiline string",
	"invalid multiline comment", "illegal hexadecimal number", "Invalid '~' token", "no loop to break",
	"ambiguous syntax (function call x new statement)", "cannot use '...' outside a vararg function",
	"too many local variables",
	"string", "number", "boolean", "table", "function", "userdata",
	"a string", "a number", "a boolean", "a table", "a function", "a userdata",
}

// messageKeys returns the key of every message.Text that the program makes.
func messageKeys(t *testing.T) (keys []string) {
	t.Helper()
	// The functions that take a key, or the name of a Lua type, and at which argument.
	takeKey := map[string]int{"Raise": 0, "breakLimit": 0, "Refuse": 1, "Errorf": 1}
	takeType := map[string]int{"Records": 0, "newClass": 1}
	eachCall(t, "../../../..", func(dir string, call *ast.CallExpr) {
		callee := types.ExprString(call.Fun)
		name := strings.TrimPrefix(path.Ext("."+callee), ".")
		arg, isKey := takeKey[name]
		ofScripts := strings.Contains(dir, "lua") || strings.HasSuffix(dir, "script")
		if isKey && ofScripts && callee != "fmt.Errorf" || callee == "message.New" {
			if key, ok := literal(call, arg); ok && hasWords(key) {
				keys = append(keys, key)
			}
		}
		if arg, isType := takeType[name]; isType && ofScripts {
			if key, ok := literal(call, arg); ok {
				keys = append(keys, key, "a "+key)
			}
		}
	})
	return keys
}

func hasWords(key string) bool {
	return strings.ContainsFunc(verbPattern.ReplaceAllString(key, ""), unicode.IsLetter)
}

func featureNames() (names []string) {
	for f := range eval.FeatureCount {
		names = append(names, f.String())
	}
	return names
}

// scriptComments returns the first line of each built-in script, and every sentence of the starter.
func scriptComments(t *testing.T) (comments []string) {
	t.Helper()
	names, _ := fs.Glob(scripts.Files, "*.lua")
	for _, name := range names {
		text, err := scripts.Files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(text), "\n") {
			if i == 0 || name == "starter.lua" && strings.HasSuffix(line, ".") {
				comments = append(comments, strings.TrimPrefix(line, "-- "))
			}
		}
	}
	return comments
}
