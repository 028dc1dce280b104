package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const (
	noMatch    = -1
	noEnd      = -1 // of a capture that is a position
	matchSteps = 2
)

type span struct{ start, end int }

// matcher tries a pattern on a text, paying for each attempt. It recurses once for each item.
type matcher struct {
	*pattern
	state *State
	text  string
	whole span
	spans [maxCaptures]span
}

func (s *State) newMatcher(text, patternText string) *matcher {
	p, err := parsePattern(patternText)
	if err != nil {
		s.vm.ArgError(2, err.Error())
	}
	s.Spend(4 * len(patternText))
	return &matcher{pattern: p, state: s, text: text}
}

// search finds the first match that starts at or after from.
func (m *matcher) search(from int) bool {
	for at := from; at <= len(m.text) && (at == from || !m.anchored); at++ {
		if end := m.match(m.items, at); end != noMatch {
			m.whole = span{at, end}
			return true
		}
	}
	return false
}

// match returns where the items end if they match at that place.
func (m *matcher) match(items []item, at int) int {
	m.state.Spend(matchSteps)
	if len(items) == 0 || at == noMatch {
		return at
	}
	switch it := &items[0]; it.kind {
	case bytesItem:
		return m.matchBytes(it, items[1:], at)
	case openItem, positionItem:
		m.spans[it.capture] = span{at, noEnd}
	case closeItem:
		m.spans[it.capture].end = at
	case againItem:
		earlier := m.spans[it.capture]
		if earlier.end < earlier.start || !strings.HasPrefix(m.text[at:], m.text[earlier.start:earlier.end]) {
			return noMatch
		}
		at += earlier.end - earlier.start
	case balancedItem:
		at = m.balanced(it.pair, at)
	case frontierItem:
		if it.set.has(m.byteAt(at-1)) || !it.set.has(m.byteAt(at)) {
			return noMatch
		}
	case endItem:
		if at < len(m.text) {
			return noMatch
		}
	}
	return m.match(items[1:], at)
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.text) {
		return 0
	}
	return m.text[at]
}

func (m *matcher) matchBytes(it *item, rest []item, at int) int {
	least, most := 0, len(m.text)-at
	if it.count == 0 || it.count == '+' {
		least = 1
	}
	if it.count == 0 || it.count == '?' {
		most = min(most, 1)
	}
	run := 0
	for run < most && it.set.has(m.text[at+run]) {
		run++
	}
	m.state.Spend(run / 8)
	for i := range run - least + 1 {
		taken := run - i
		if it.count == '-' {
			taken = i
		}
		if end := m.match(rest, at+taken); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) balanced(pair string, at int) int {
	if !strings.HasPrefix(m.text[at:], pair[:1]) {
		return noMatch
	}
	for depth := 1; at+1 < len(m.text); {
		m.state.Spend(1)
		switch at++; m.text[at] {
		case pair[1]:
			if depth--; depth == 0 {
				return at + 1
			}
		case pair[0]:
			depth++
		}
	}
	return noMatch
}

// values returns the captures of the last match, or all of it if the pattern has none.
func (m *matcher) values() []glua.LValue {
	spans := m.spans[:m.captures]
	if len(spans) == 0 {
		spans = []span{m.whole}
	}
	values := make([]glua.LValue, len(spans))
	for i, s := range spans {
		if values[i] = glua.LNumber(s.start + 1); s.end != noEnd {
			values[i] = m.state.text(strings.Clone(m.text[s.start:s.end]))
		}
	}
	return values
}

// after returns where to look for the next match, which is never at the same place.
func (m *matcher) after() int { return max(m.whole.end, m.whole.start+1) }

func startIndex(vm *glua.LState, text string) int {
	from := vm.OptInt(3, 1)
	if from < 0 {
		from += len(text) + 1
	}
	return max(0, min(from-1, len(text)))
}

func (s *State) find(vm *glua.LState) int {
	text, wanted := vm.CheckString(1), vm.CheckString(2)
	from := startIndex(vm, text)
	if glua.LVAsBool(vm.Get(4)) {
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
	if m := s.newMatcher(vm.CheckString(1), vm.CheckString(2)); m.search(startIndex(vm, m.text)) {
		return push(vm, m.values()...)
	}
	return push(vm, glua.LNil)
}

func (s *State) gmatch(vm *glua.LState) int {
	from := 0
	next := func(vm *glua.LState) int {
		m := s.newMatcher(vm.Get(glua.UpvalueIndex(1)).String(), vm.Get(glua.UpvalueIndex(2)).String())
		if m.anchored && from > 0 || !m.search(from) {
			return 0
		}
		from = m.after()
		return push(vm, m.values()...)
	}
	// The strings are upvalues because the memory that a Go closure holds cannot be measured.
	return push(vm, vm.NewClosure(next, glua.LString(vm.CheckString(1)), glua.LString(vm.CheckString(2))))
}

func (s *State) gsub(vm *glua.LState) int {
	m := s.newMatcher(vm.CheckString(1), vm.CheckString(2))
	vm.CheckTypes(3, glua.LTString, glua.LTNumber, glua.LTTable, glua.LTFunction)
	replacement, most := vm.Get(3), vm.OptInt(4, len(m.text)+1)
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
		m.expand(out, replacement.String(), append([]glua.LValue{glua.LString(whole)}, values...))
		return
	}
	switch {
	case glua.LVIsFalse(replacement):
		s.write(out, whole)
	case glua.LVCanConvToString(replacement):
		s.write(out, replacement.String())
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
