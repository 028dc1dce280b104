package stdlib

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

func startIndex(vm *glua.LState, text string) int {
	from := fromEnd(optionalInt(vm, 3, 1), len(text))
	return max(0, min(from-1, len(text)))
}

func (l *Library) find(vm *glua.LState) int {
	text, wanted := textArg(vm, 1), textArg(vm, 2)
	from := startIndex(vm, text)
	if glua.LVAsBool(vm.Get(4)) || !strings.ContainsAny(wanted, "^$*+?.([%-") {
		l.Spend(len(text) / 8)
		if at := strings.Index(text[from:], wanted); at >= 0 {
			return Push(vm, glua.LNumber(from+at+1), glua.LNumber(from+at+len(wanted)))
		}
	} else if m := l.newMatcher(text, wanted); m.search(from) {
		return Push(vm, glua.LNumber(m.whole.start+1), glua.LNumber(m.whole.end)) + Push(vm, m.values()[:m.captures]...)
	}
	return Push(vm, glua.LNil)
}

func (l *Library) match(vm *glua.LState) int {
	if m := l.newMatcher(textArg(vm, 1), textArg(vm, 2)); m.search(startIndex(vm, m.text)) {
		return Push(vm, m.values()...)
	}
	return Push(vm, glua.LNil)
}

func (l *Library) gmatch(vm *glua.LState) int {
	from, wanted := 0, textArg(vm, 2)
	if strings.HasPrefix(wanted, "^") { // no anchor here, as that would end the iteration
		wanted = "%" + wanted
	}
	next := func(vm *glua.LState) int {
		m := l.newMatcher(vm.Get(glua.UpvalueIndex(1)).String(), vm.Get(glua.UpvalueIndex(2)).String())
		if !m.search(from) {
			return 0
		}
		from = m.after()
		return Push(vm, m.values()...)
	}
	// The strings are upvalues because the memory that a Go closure holds cannot be measured.
	return Push(vm, vm.NewClosure(next, glua.LString(textArg(vm, 1)), glua.LString(wanted)))
}

func (l *Library) gsub(vm *glua.LState) int {
	m := l.newMatcher(textArg(vm, 1), textArg(vm, 2))
	vm.CheckTypes(3, glua.LTString, glua.LTNumber, glua.LTTable, glua.LTFunction)
	replacement, most := vm.Get(3), optionalInt(vm, 4, len(m.text)+1)
	if m.anchored {
		most = min(most, 1)
	}
	var out strings.Builder
	copied, count := 0, 0
	for from := 0; count < most && m.search(from); from = m.after() {
		l.write(&out, m.text[copied:m.whole.start])
		m.replace(&out, replacement)
		copied = m.whole.end
		count++
	}
	l.write(&out, m.text[copied:])
	return Push(vm, glua.LString(out.String()), glua.LNumber(count))
}

func (m *matcher) replace(out *strings.Builder, replacement glua.LValue) {
	l, values, whole := m.lib, m.values(), m.text[m.whole.start:m.whole.end]
	switch replacement.Type() {
	case glua.LTTable:
		replacement = l.vm.GetTable(replacement, values[0])
	case glua.LTFunction:
		replacement = apply(l.vm, replacement, values...)
	default:
		template, _ := ToText(replacement)
		m.expand(out, template, append([]glua.LValue{glua.LString(whole)}, values...))
		return
	}
	switch text, ok := ToText(replacement); {
	case glua.LVIsFalse(replacement):
		l.write(out, whole)
	case ok:
		l.write(out, text)
	default:
		l.Raise("the replacement is %v, not a string", Describe(replacement))
	}
}

// expand writes a template in which %0 to %9 stand for values.
func (m *matcher) expand(out *strings.Builder, template string, values []glua.LValue) {
	for {
		plain, rest, _ := strings.Cut(template, "%")
		m.lib.write(out, plain)
		if rest == "" {
			return
		}
		switch digit := int(rest[0]) - '0'; {
		case digit < 0 || digit > 9:
			m.lib.write(out, rest[:1])
		case digit < len(values):
			m.lib.write(out, values[digit].String())
		default:
			m.lib.argError(3, message.New("it names a capture that the pattern does not have"))
		}
		template = rest[1:]
	}
}
