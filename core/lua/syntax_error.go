package lua

import (
	"errors"
	"fmt"
	"regexp"
	"unicode"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/core/lua/internal/rewrite"
	"colony/core/spell"
)

// compileError places an error in the text that was parsed.
func (s Source) compileError(err error, text string) *Error {
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		if syntax.Message == "syntax error" || syntax.Message == "parse error" {
			if r, found := bestRepair(text); found {
				return s.errorAt(r.line, r.message)
			}
		}
		switch {
		case syntax.Pos.Line == parse.EOF:
			return s.errorAt(s.lastLine(), syntax.Message+` at the end of the file: is an "end" or a closing mark missing?`)
		case syntax.Message == "Invalid token":
			return s.errorAt(syntax.Pos.Line, strayCharacter(characterAt(text, syntax.Pos)))
		}
		return s.errorAt(syntax.Pos.Line, fmt.Sprintf("%s near '%.40s'", syntax.Message, syntax.Token))
	}
	if fault, ok := errors.AsType[*rewrite.Error](err); ok {
		return s.errorAt(fault.Line, fault.Message)
	}
	if compile, ok := errors.AsType[*glua.CompileError](err); ok {
		return s.errorAt(compile.Line, compile.Message)
	}
	return s.errorAt(1, err.Error())
}

// lineEnd matches what the parser takes for one.
var lineEnd = regexp.MustCompile(`\r\n?|\n\r?`)

// characterAt returns the whole character, of which the parser reports only the first byte.
func characterAt(text string, place ast.Position) rune {
	lines := lineEnd.Split(text, -1)
	if place.Line > len(lines) || place.Column < 1 || place.Column > len(lines[place.Line-1]) {
		return utf8.RuneError
	}
	c, _ := utf8.DecodeRuneInString(lines[place.Line-1][place.Column-1:])
	return c
}

// otherLanguages are the signs that people bring from them, and what Lua has instead.
var otherLanguages = map[rune]string{'!': "~=", '≠': "~=", '&': "and", '|': "or"}

func strayCharacter(c rune) string {
	if hint, ok := spell.Character(c); ok {
		return hint
	}
	switch {
	case otherLanguages[c] != "":
		return fmt.Sprintf("%c is not part of Lua: type %s instead", c, otherLanguages[c])
	case c == utf8.RuneError || c == 0:
		return "the text is not UTF-8: save the file in that encoding"
	case unicode.IsLetter(c):
		return fmt.Sprintf("%c cannot be in a name: use the letters a to z, digits and _", c)
	}
	return fmt.Sprintf("%#U can stand only in a string or a comment", c)
}
