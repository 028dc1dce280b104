package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
)

// Error is a script's failure.
type Error struct {
	File    string
	Line    int // from 1
	Message Message
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", Printable(e.File), e.Line, e.Message) }

// Message is the cause of an [Error]. It is safe to print in any language. A script's own has the key "%s".
type Message struct{ text *message.Text }

func (m Message) String() string { return Printable(m.text.Error()) }

// Translate returns the message in the language of a function that formats a key.
func (m Message) Translate(format func(key string, args ...any) string) string {
	return printable(m.text.Translate(format), 4*stdlib.MaxLine) // other alphabets take more bytes
}

func (s Source) errorAt(line int, cause *message.Text) *Error {
	return &Error{s.Name, max(line, 1), Message{cause}}
}

// Printable keeps a script from flooding or steering a terminal, or adding lines to a protocol.
func Printable(text string) string { return printable(text, stdlib.MaxLine) }

func printable(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit] + "..."
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

var placePrefix = regexp.MustCompile(`^` + stdlib.ChunkName + `:(\d+): *`)

// runError places an error of a running script. The line is for one that names none, and raised is the last
// error that Go code threw, or nil.
func (s Source) runError(err error, line int, raised *message.Text) *Error {
	failure, ok := errors.AsType[*glua.ApiError](err)
	if !ok {
		return s.errorAt(line, message.New("%s", err.Error()))
	}
	text, ok := stdlib.ToText(failure.Object)
	if !ok {
		return s.errorAt(line, message.New("the script raised an error that is %v", stdlib.Describe(failure.Object)))
	}
	// An error that is caught and raised again has several places. The last is that of its cause.
	for place := placePrefix.FindStringSubmatch(text); place != nil; place = placePrefix.FindStringSubmatch(text) {
		line, _ = strconv.Atoi(place[1]) // the pattern admits only digits
		text = text[len(place[0]):]
	}
	line = max(1, min(line, s.lastLine()))
	name := closedName.FindStringSubmatch(strings.Split(s.Text, "\n")[line-1])
	if name != nil && strings.Contains(text, " a non-") {
		return s.errorAt(line, message.New("%s is not available: scripts run in a sandbox", name[1]))
	}
	return s.errorAt(line, recognise(text, raised))
}

// closedName finds the use of a part of Lua that is left out, which would otherwise just be nil.
var closedName = regexp.MustCompile(`(?:^|[^\w.:])(os|io|debug|package|coroutine|require|dofile|load|loadfile|` +
	`loadstring|getfenv|setfenv|collectgarbage)\s*[.("']`)

func (s Source) lastLine() int { return 1 + strings.Count(strings.TrimRight(s.Text, "\r\n"), "\n") }
