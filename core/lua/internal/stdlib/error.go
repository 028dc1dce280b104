package stdlib

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

// catchSteps is the cost of an error that is caught.
const catchSteps = 200

// Raise throws an error from a Go function that a script has called. The key is that of a [message.Text].
func (l *Library) Raise(key string, args ...any) {
	l.failure = message.New(key, args...)
	l.vm.RaiseError("%v", l.failure)
}

// argError throws an error about an argument of the running function.
func (l *Library) argError(arg int, cause *message.Text) {
	l.failure = cause
	l.vm.ArgError(arg, cause.Error())
}

// ResetError forgets the errors of earlier calls. The line is for an error that names none.
func (l *Library) ResetError(line int) {
	l.errorLine, l.raised, l.failure, l.fatal = line, nil, nil, false
}

// LastError returns the line of the script's last call of error, and the last text that Go code raised, or nil.
// The interpreter carries only the English of that text, since that is what pcall must return.
func (l *Library) LastError() (line int, failure *message.Text) { return l.errorLine, l.failure }

func (l *Library) baseError(vm *glua.LState) int {
	l.throw(vm.Get(1), optionalInt(vm, 2, 1))
	return 0
}

func (l *Library) baseAssert(vm *glua.LState) int {
	if glua.LVIsFalse(vm.CheckAny(1)) {
		if vm.Get(2) != glua.LNil {
			l.throw(glua.LString(textArg(vm, 2)), 1)
		}
		l.failure = message.New("assertion failed!")
		l.throw(glua.LString(l.failure.Error()), 1)
	}
	return vm.GetTop()
}

// throw raises a script's own error. A text gets the line of the caller so many levels up.
func (l *Library) throw(value glua.LValue, level int) {
	if text, ok := ToText(value); ok && level > 0 {
		if line := l.callerLine(level); line > 0 {
			text = fmt.Sprintf("%s:%d: %s", ChunkName, line, text)
		}
		value = l.text(text)
	}
	l.errorLine, l.raised = l.Line(), value
	l.vm.Error(value, 0)
}

// callerLine returns the line of a caller, or 0. The calls that stand for operators are no levels.
func (l *Library) callerLine(level int) int {
	for depth := 1; ; depth++ {
		frame, ok := l.vm.GetStack(depth)
		if !ok {
			return 0
		}
		function, _ := l.vm.GetInfo("fl", frame, glua.LNil) // fails only for other letters
		if !slices.Contains(l.operators[:], function) {
			level--
			if level == 0 {
				return max(0, frame.CurrentLine)
			}
		}
	}
}

func (l *Library) basePCall(vm *glua.LState) int {
	vm.CheckAny(1)
	if thrown := l.protect(vm.GetTop() - 1); thrown != nil {
		return Push(vm, glua.LFalse, thrown)
	}
	vm.Insert(glua.LTrue, 1)
	return vm.GetTop()
}

// baseXPCall calls the handler once the stack is unwound. Only the debug library could tell.
func (l *Library) baseXPCall(vm *glua.LState) int {
	handler := vm.CheckAny(2)
	vm.SetTop(1)
	thrown := l.protect(0)
	if thrown == nil {
		vm.Insert(glua.LTrue, 1)
		return vm.GetTop()
	}
	Push(vm, glua.LFalse, handler, thrown)
	if l.protect(1) != nil {
		vm.Push(glua.LString("error in error handling"))
	}
	vm.SetTop(2)
	return 2
}

// overflow matches the interpreter's errors for its own two limits.
var overflow = regexp.MustCompile(`^` + ChunkName + `:\d+: (stack|registry) overflow$`)

// protect calls the function under the arguments on the stack, and returns what it throws, or nil.
// It throws a broken limit, and a failure of the interpreter, on to the end of the script.
func (l *Library) protect(args int) glua.LValue {
	// On an error the interpreter closes every open upvalue, which would cut the closures of our
	// callers off from their locals. So theirs are taken off its list during the call.
	open := openUpvalues(l.vm)
	callers := *open
	*open = nil
	err := l.vm.PCall(args, glua.MultRet, nil)
	*open = callers

	failure, failed := errors.AsType[*glua.ApiError](err)
	if !failed {
		return nil
	}
	overflowed := failure.Object != l.raised && overflow.MatchString(failure.Object.String())
	l.fatal = l.fatal || overflowed || failure.Type != glua.ApiErrorRun
	if l.fatal {
		l.vm.Error(failure.Object, 0)
	}
	l.Spend(catchSteps) // stops the script again if the meter threw the error
	return failure.Object
}

// openUpvalues returns the head of the interpreter's list of them, which it does not export.
func openUpvalues(vm *glua.LState) **glua.Upvalue {
	field := reflect.ValueOf(vm).Elem().FieldByName("uvcache")
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Interface().(**glua.Upvalue)
}

// Line returns the line that is running.
func (l *Library) Line() int {
	for level := range MaxCalls {
		frame, ok := l.vm.GetStack(level)
		if !ok {
			break
		}
		if _, err := l.vm.GetInfo("l", frame, glua.LNil); err == nil && frame.CurrentLine > 0 {
			return frame.CurrentLine
		}
	}
	return 0
}
