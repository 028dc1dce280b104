package lua

import (
	"fmt"
	"regexp"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// maxString is the length of the longest string. It also bounds the time of comparing two.
const maxString = 16 << 10

// needText stops the script unless it may make a string of that length.
func (s *State) needText(length int) {
	if length > maxString {
		s.vm.RaiseError("a string may be at most %d KB long", maxString>>10)
	}
}

// text pays for a new string.
func (s *State) text(text string) glua.LString {
	s.needText(len(text))
	s.Spend(len(text) / 64)
	return glua.LString(text)
}

// write adds to a string in the making.
func (s *State) write(b *strings.Builder, text string) {
	s.needText(b.Len() + len(text))
	s.Spend(1)
	b.WriteString(text)
}

// concat is the operator "..".
func (s *State) concat(vm *glua.LState) int {
	a, b := vm.Get(1), vm.Get(2)
	if glua.LVCanConvToString(a) && glua.LVCanConvToString(b) {
		return push(vm, s.text(a.String()+b.String()))
	}
	for _, v := range []glua.LValue{a, b} {
		if method := vm.GetMetaField(v, "__concat"); method != glua.LNil {
			return push(vm, apply(vm, method, a, b))
		}
	}
	if glua.LVCanConvToString(a) {
		a = b
	}
	vm.RaiseError("attempt to join %s to a string", describe(a))
	return 0
}

func (s *State) repeat(vm *glua.LState) int {
	text, times := vm.CheckString(1), 0
	if n := vm.CheckNumber(2); n > 0 {
		times = int(min(n, maxString+1))
	}
	s.needText(len(text) * times)
	return push(vm, glua.LString(strings.Repeat(text, times)))
}

func (s *State) tableConcat(vm *glua.LState) int {
	list, separator := vm.CheckTable(1), vm.OptString(2, "")
	first, last := vm.OptInt(3, 1), vm.OptInt(4, list.Len())
	var joined strings.Builder
	for i := first; i <= last; i++ {
		item := list.RawGet(glua.LNumber(i))
		if !glua.LVCanConvToString(item) {
			vm.RaiseError("item %d is %s, which cannot be joined", i, describe(item))
		}
		if i > first {
			s.write(&joined, separator)
		}
		s.write(&joined, item.String())
	}
	return push(vm, glua.LString(joined.String()))
}

// directive admits what Lua does: a width and a precision of two digits each.
var directive = regexp.MustCompile(`^%([-+ #0]{0,5}\d{0,2}(?:\.\d{0,2})?)([cdiouxXeEfgGqs%])`)

// format is string.format. The interpreter's hands any value and any width to package fmt.
func (s *State) format(vm *glua.LState) int {
	var out strings.Builder
	rest, arg := vm.CheckString(1), 1
	for {
		at := strings.IndexByte(rest, '%')
		if at < 0 {
			s.write(&out, rest)
			return push(vm, glua.LString(out.String()))
		}
		parts := directive.FindStringSubmatch(rest[at:])
		if parts == nil {
			vm.ArgError(1, fmt.Sprintf("%.8q is not a format", rest[at:]))
		}
		s.write(&out, rest[:at])
		if parts[2] != "%" {
			arg++
		}
		s.Spend(callSteps)
		s.write(&out, formatOne(vm, arg, "%"+parts[1], parts[2]))
		rest = rest[at+len(parts[0]):]
	}
}

func formatOne(vm *glua.LState, arg int, options, verb string) string {
	switch verb {
	case "%":
		return "%"
	case "c":
		return string([]byte{byte(vm.CheckInt(arg))})
	case "s", "q":
		return fmt.Sprintf(options+verb, vm.ToStringMeta(vm.CheckAny(arg)).String())
	case "d", "i", "u":
		return fmt.Sprintf(options+"d", int64(vm.CheckNumber(arg)))
	case "o", "x", "X":
		return fmt.Sprintf(options+verb, int64(vm.CheckNumber(arg)))
	}
	if !strings.Contains(options, ".") {
		options += ".6"
	}
	return fmt.Sprintf(options+verb, float64(vm.CheckNumber(arg)))
}
