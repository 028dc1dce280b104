package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

func startIndex(vm *glua.LState, text string) int {
	from := fromEnd(optionalInt(vm, 3, 1), len(text))
	return max(0, min(from-1, len(text)))
}

func (s *State) find(vm *glua.LState) int {
	text, wanted := textArg(vm, 1), textArg(vm, 2)
	from := startIndex(vm, text)
	if glua.LVAsBool(vm.Get(4)) || !strings.ContainsAny(wanted, "^$*+?.([%-") {
		s.Spend(len(text) / 8)
		if at := strings.Index(text[from:], wanted); at >= 0 {
			return push(vm, glua.LNumber(from+at+1), glua.LNumber(from+at+len(wanted)))
		}
	} else if m := s.newMatcher(text, wanted); m.search(from) {
		return push(vm, glua.LNumber(m.whole.start+1), glua.LNumber(m.whole.end)) + push(vm, m.values()[:m.captures]...)
	}
	return push(vm, glua.LNil)
}

func (s *State) match(vm *glua.LState) int {
	if m := s.newMatcher(textArg(vm, 1), textArg(vm, 2)); m.search(startIndex(vm, m.text)) {
		return push(vm, m.values()...)
	}
	return push(vm, glua.LNil)
}

func (s *State) gmatch(vm *glua.LState) int {
	from, wanted := 0, textArg(vm, 2)
	if strings.HasPrefix(wanted, "^") { // no anchor here, as that would end the iteration
		wanted = "%" + wanted
	}
	next := func(vm *glua.LState) int {
		m := s.newMatcher(vm.Get(glua.UpvalueIndex(1)).String(), vm.Get(glua.UpvalueIndex(2)).String())
		if !m.search(from) {
			return 0
		}
		from = m.after()
		return push(vm, m.values()...)
	}
	// The strings are upvalues because the memory that a Go closure holds cannot be measured.
	return push(vm, vm.NewClosure(next, glua.LString(textArg(vm, 1)), glua.LString(wanted)))
}

func (s *State) gsub(vm *glua.LState) int {
	m := s.newMatcher(textArg(vm, 1), textArg(vm, 2))
	vm.CheckTypes(3, glua.LTString, glua.LTNumber, glua.LTTable, glua.LTFunction)
	replacement, most := vm.Get(3), optionalInt(vm, 4, len(m.text)+1)
	if m.anchored {
		most = min(most, 1)
	}
	var out strings.Builder
	copied, count := 0, 0
	for from := 0; count < most && m.search(from); from = m.after() {
		s.write(&out, m.text[copied:m.whole.start])
		m.replace(&out, replacement)
		copied = m.whole.end
		count++
	}
	s.write(&out, m.text[copied:])
	return push(vm, glua.LString(out.String()), glua.LNumber(count))
}

func (m *matcher) replace(out *strings.Builder, replacement glua.LValue) {
	s, values, whole := m.state, m.values(), m.text[m.whole.start:m.whole.end]
	switch replacement.Type() {
	case glua.LTTable:
		replacement = s.vm.GetTable(replacement, values[0])
	case glua.LTFunction:
		replacement = apply(s.vm, replacement, values...)
	default:
		template, _ := toText(replacement)
		m.expand(out, template, append([]glua.LValue{glua.LString(whole)}, values...))
		return
	}
	switch text, ok := toText(replacement); {
	case glua.LVIsFalse(replacement):
		s.write(out, whole)
	case ok:
		s.write(out, text)
	default:
		s.vm.RaiseError("the replacement is %s, not a string", describe(replacement))
	}
}

// expand writes a template in which %0 to %9 stand for values.
func (m *matcher) expand(out *strings.Builder, template string, values []glua.LValue) {
	for {
		plain, rest, _ := strings.Cut(template, "%")
		if m.state.write(out, plain); rest == "" {
			return
		}
		switch digit := int(rest[0]) - '0'; {
		case digit < 0 || digit > 9:
			m.state.write(out, rest[:1])
		case digit < len(values):
			m.state.write(out, values[digit].String())
		default:
			m.state.vm.ArgError(3, "it names a capture that the pattern does not have")
		}
		template = rest[1:]
	}
}
