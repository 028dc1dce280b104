package lua

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	glua "github.com/yuin/gopher-lua"
)

// maxMessage is the length at which a script's own text is cut in errors and output.
const maxMessage = 300

// Error is a script's failure.
type Error struct {
	File    string
	Line    int // from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", printable(e.File), e.Line, e.Message) }

func (s Source) errorAt(line int, message string) *Error {
	return &Error{File: s.Name, Line: max(line, 1), Message: printable(message)}
}

// printable keeps a script from flooding or steering a terminal, or adding lines to a protocol.
func printable(text string) string {
	if len(text) > maxMessage {
		text = text[:maxMessage] + "..."
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

// chunkName starts the interpreter's messages. It is fixed, so that any file's name is safe.
const chunkName = "script"

var placePrefix = regexp.MustCompile(`^` + chunkName + `:(\d+): *`)

// runError places an error of the interpreter. The line is for one that names none.
func (s Source) runError(err error, line int) *Error {
	failure, ok := errors.AsType[*glua.ApiError](err)
	if !ok {
		return s.errorAt(line, err.Error())
	}
	message, ok := toText(failure.Object)
	if !ok {
		return s.errorAt(line, "the script raised an error that is "+describe(failure.Object))
	}
	// An error that is caught and raised again has several places. The last is that of its cause.
	for place := placePrefix.FindStringSubmatch(message); place != nil; place = placePrefix.FindStringSubmatch(message) {
		line, _ = strconv.Atoi(place[1]) // the pattern admits only digits
		message = message[len(place[0]):]
	}
	line = max(1, min(line, s.lastLine()))
	if name := closedName.FindStringSubmatch(strings.Split(s.Text, "\n")[line-1]); name != nil && strings.Contains(message, " a non-") {
		return s.errorAt(line, name[1]+" is not available: scripts run in a sandbox")
	}
	return s.errorAt(line, plainWords.Replace(message))
}

// closedName finds the use of a part of Lua that is left out, which would otherwise just be nil.
var closedName = regexp.MustCompile(`(?:^|[^\w.:])(os|io|debug|package|coroutine|require|dofile|load|loadfile|loadstring|` +
	`getfenv|setfenv|collectgarbage)\s*[.("']`)

var plainWords = strings.NewReplacer(
	"attempt to call a non-function object", "attempt to call something that is not a function",
	"a non-table object(nil) with key", "nil with the key",
	"attempt to index a non-table object(number) with key", "attempt to index a number with the key",
	"attempt to index a non-table object(boolean) with key", "attempt to index a boolean with the key",
	"attempt to index a non-table object(function) with key", "attempt to index a function with the key",
	"attempt to index a non-table object(string) with key", "attempt to index a string with the key",
	"__unm undefined", "attempt to negate something that is not a number",
	"__len undefined", "attempt to take the length of something that is not a string or a table",
	"registry overflow", "too many values at once",
	"stack overflow", fmt.Sprintf("calls are nested more than %d deep", maxCalls),
)

func (s Source) lastLine() int { return 1 + strings.Count(strings.TrimRight(s.Text, "\r\n"), "\n") }

// describe names a value for a message.
func describe(v glua.LValue) string {
	switch v := v.(type) {
	case glua.LString:
		return fmt.Sprintf("the string %.40q", string(v))
	case glua.LNumber, glua.LBool, *glua.LNilType:
		return v.String()
	}
	return "a " + v.Type().String()
}
