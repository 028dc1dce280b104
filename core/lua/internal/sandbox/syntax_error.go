package sandbox

import (
	"errors"
	"regexp"
	"unicode"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/core/lua/internal/rewrite"
	"colony/core/message"
	"colony/core/spell"
)

// compileError places an error in the text that was parsed.
func (s Source) compileError(err error, text string) *Error {
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		if syntax.Message == "syntax error" || syntax.Message == "parse error" {
			if r, found := bestRepair(text); found {
				return s.errorAt(r.line, r.cause)
			}
		}
		switch cause := fromInterpreter(syntax.Message); {
		case syntax.Pos.Line == parse.EOF:
			return s.errorAt(s.lastLine(),
				message.New(`%v at the end of the file: is an "end" or a closing mark missing?`, cause))
		case syntax.Message == "Invalid token":
			return s.errorAt(syntax.Pos.Line, strayCharacter(characterAt(text, syntax.Pos)))
		default:
			return s.errorAt(syntax.Pos.Line, message.New("%v near '%.40s'", cause, syntax.Token))
		}
	}
	if fault, ok := errors.AsType[*rewrite.Error](err); ok {
		return s.errorAt(fault.Line, fault.Cause)
	}
	if compile, ok := errors.AsType[*glua.CompileError](err); ok {
		return s.errorAt(compile.Line, fromInterpreter(compile.Message))
	}
	return s.errorAt(1, fromInterpreter(err.Error()))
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

func strayCharacter(c rune) *message.Text {
	if hint := spell.Character(c); hint != nil {
		return hint
	}
	switch {
	case otherLanguages[c] != "":
		return message.New("%c is not part of Lua: type %s instead", c, otherLanguages[c])
	case c == utf8.RuneError || c == 0:
		return message.New("the text is not UTF-8: save the file in that encoding")
	case unicode.IsLetter(c):
		return message.New("%c cannot be in a name: use the letters a to z, digits and _", c)
	}
	return message.New("%#U can stand only in a string or a comment", c)
}
