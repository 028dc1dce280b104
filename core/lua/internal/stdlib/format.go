package stdlib

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/numeral"
	"colony/core/message"
)

// directivePattern admits what Lua does: a width and a precision of two digits each.
var directivePattern = regexp.MustCompile(`^%([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([cdiouxXeEfgGqs%])`)

// directive is one conversion of C's printf. The precision includes its full stop.
type directive struct{ flags, width, precision, verb string }

func (l *Library) stringFormat(vm *glua.LState) int {
	var out strings.Builder
	rest, arg := textArg(vm, 1), 1
	for {
		at := strings.IndexByte(rest, '%')
		if at < 0 {
			l.write(&out, rest)
			return Push(vm, glua.LString(out.String()))
		}
		parts := directivePattern.FindStringSubmatch(rest[at:])
		if parts == nil {
			l.argError(1, message.New("%.8q is not a format", rest[at:]))
		}
		l.write(&out, rest[:at])
		d := directive{parts[1], parts[2], parts[3], parts[4]}
		if d.verb != "%" {
			arg++
		}
		l.Spend(callSteps)
		l.write(&out, d.format(vm, arg))
		rest = rest[at+len(parts[0]):]
	}
}

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (d directive) format(vm *glua.LState, arg int) string {
	switch d.verb {
	case "%":
		return "%"
	case "c":
		return d.pad(string([]byte{byte(intArg(vm, arg))}))
	case "q":
		return `"` + quoter.Replace(display(vm, vm.CheckAny(arg)).String()) + `"`
	case "s":
		text := display(vm, vm.CheckAny(arg)).String()
		if d.precision != "" {
			most, _ := strconv.Atoi(d.precision[1:]) // no digits mean 0
			text = text[:min(most, len(text))]
		}
		return d.pad(text)
	case "d", "i":
		d.verb = "d"
		return fmt.Sprintf(d.String(), toInt64(numberArg(vm, arg)))
	case "o", "u", "x", "X":
		return d.formatUnsigned(numberArg(vm, arg))
	}
	return d.formatFloat(numberArg(vm, arg))
}

func (d directive) String() string { return "%" + d.flags + d.width + d.precision + d.verb }

// toInt64 gives the same on every processor for a number that is out of range.
func toInt64(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func (d directive) formatUnsigned(n float64) string {
	bits := uint64(toInt64(n))
	if n >= 1<<63 && n < 1<<64 {
		bits = uint64(n)
	}
	d.flags = strings.NewReplacer("+", "", " ", "").Replace(d.flags)
	if bits == 0 {
		d.flags = strings.ReplaceAll(d.flags, "#", "")
	}
	if d.verb == "u" {
		d.verb = "d"
	}
	return fmt.Sprintf(d.String(), bits)
}

func (d directive) formatFloat(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		text := numeral.Format(n)
		if n > 0 && strings.Contains(d.flags, "+") {
			text = "+" + text
		} else if n > 0 && strings.Contains(d.flags, " ") {
			text = " " + text
		}
		if d.verb == "E" || d.verb == "G" {
			text = strings.ToUpper(text)
		}
		return d.pad(text)
	}
	if d.precision == "" {
		d.precision = ".6"
	}
	return fmt.Sprintf(d.String(), n)
}

// pad fills the width, which counts bytes, with spaces.
func (d directive) pad(text string) string {
	width, _ := strconv.Atoi(d.width) // no digits mean 0
	spaces := strings.Repeat(" ", max(0, width-len(text)))
	if strings.Contains(d.flags, "-") {
		return text + spaces
	}
	return spaces + text
}
