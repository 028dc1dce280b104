package sandbox

import (
	"regexp"
	"strings"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
)

// The interpreter reports its own errors only as English, so here they are given keys and plainer words.

// fromInterpreter makes a key of a fixed phrase of the interpreter, such as a type or a fault of syntax.
func fromInterpreter(phrase string) *message.Text {
	return &message.Text{Key: strings.ReplaceAll(phrase, "%", "%%")}
}

var fixedErrors = map[string]*message.Text{
	"attempt to call a non-function object": message.New("attempt to call something that is not a function"),

	"__unm undefined":   message.New("attempt to negate something that is not a number"),
	"__len undefined":   message.New("attempt to take the length of something that is not a string or a table"),
	"registry overflow": message.New("too many values at once"),
	"stack overflow":    message.New("calls are nested more than %d deep", stdlib.MaxCalls),
	"value expected":    message.New("value expected"),
}

// recognise returns the key and the arguments of an error's English. Raised is the last that Go code threw, or nil.
func recognise(text string, raised *message.Text) *message.Text {
	if raised != nil && raised.Error() == text {
		return raised
	}
	if fixed, ok := fixedErrors[text]; ok {
		return fixed
	}
	// A script fails once, so the patterns are not worth compiling at the program's start.
	match := func(pattern string) []string {
		return regexp.MustCompile(`(?s)^` + pattern + `$`).FindStringSubmatch(text)
	}
	if m := match(`bad argument #(\d+) to (.*?) \((.*)\)`); m != nil {
		return message.New("bad argument #%s to %s (%v)", m[1], Printable(m[2]), recognise(m[3], raised))
	}
	if m := match(`attempt to index a non-table object\((\w+)\) with key '(.*)'`); m != nil {
		if m[1] != "nil" {
			m[1] = "a " + m[1]
		}
		return message.New("attempt to index %v with the key '%s'", fromInterpreter(m[1]), Printable(m[2]))
	}
	if m := match(`cannot perform (\w+) operation between (\w+) and (\w+)`); m != nil {
		return message.New("cannot perform %s operation between %v and %v",
			m[1], fromInterpreter(m[2]), fromInterpreter(m[3]))
	}
	if m := match(`attempt to compare (\w+) with (\w+)`); m != nil {
		return message.New("attempt to compare %v with %v", fromInterpreter(m[1]), fromInterpreter(m[2]))
	}
	if m := match(`(\w+(?: or \w+)*) expected, got (\w+)`); m != nil {
		return message.New("%v expected, got %v", fromInterpreter(m[1]), fromInterpreter(m[2]))
	}
	if m := match(`for statement (\w+) must be a number`); m != nil {
		return message.New("for statement %s must be a number", m[1])
	}
	if m := match(`table index is (\w+)`); m != nil {
		return message.New("table index is %s", m[1])
	}
	if m := match(`too many recursions in (\w+)`); m != nil {
		return message.New("too many recursions in %s", m[1])
	}
	return message.New("%s", Printable(text))
}
