package lua

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// catchSteps is the cost of an error that is caught.
const catchSteps = 200

func (s *State) baseError(vm *glua.LState) int {
	s.raise(vm.Get(1), optionalInt(vm, 2, 1))
	return 0
}

func (s *State) baseAssert(vm *glua.LState) int {
	if glua.LVIsFalse(vm.CheckAny(1)) {
		message := "assertion failed!"
		if vm.Get(2) != glua.LNil {
			message = textArg(vm, 2)
		}
		s.raise(glua.LString(message), 1)
	}
	return vm.GetTop()
}

// raise throws a script's own error. A text gets the line of the caller so many levels up.
func (s *State) raise(value glua.LValue, level int) {
	if text, ok := toText(value); ok && level > 0 {
		if line := s.callerLine(level); line > 0 {
			text = fmt.Sprintf("%s:%d: %s", chunkName, line, text)
		}
		value = s.text(text)
	}
	s.errorLine, s.raised = s.line(), value
	s.vm.Error(value, 0)
}

// callerLine returns the line of a caller, or 0. The calls that stand for operators are no levels.
func (s *State) callerLine(level int) int {
	for depth := 1; ; depth++ {
		frame, ok := s.vm.GetStack(depth)
		if !ok {
			return 0
		}
		function, _ := s.vm.GetInfo("fl", frame, glua.LNil) // fails only for other letters
		if !slices.Contains(s.operators[:], function) {
			if level--; level == 0 {
				return max(0, frame.CurrentLine)
			}
		}
	}
}

func (s *State) basePCall(vm *glua.LState) int {
	vm.CheckAny(1)
	if thrown := s.protect(vm.GetTop() - 1); thrown != nil {
		return push(vm, glua.LFalse, thrown)
	}
	vm.Insert(glua.LTrue, 1)
	return vm.GetTop()
}

// baseXPCall calls the handler once the stack is unwound. Only the debug library could tell.
func (s *State) baseXPCall(vm *glua.LState) int {
	handler := vm.CheckAny(2)
	vm.SetTop(1)
	thrown := s.protect(0)
	if thrown == nil {
		vm.Insert(glua.LTrue, 1)
		return vm.GetTop()
	}
	if push(vm, glua.LFalse, handler, thrown); s.protect(1) != nil {
		vm.Push(glua.LString("error in error handling"))
	}
	vm.SetTop(2)
	return 2
}

// overflow matches the interpreter's errors for its own two limits.
var overflow = regexp.MustCompile(`^` + chunkName + `:\d+: (stack|registry) overflow$`)

// protect calls the function under the arguments on the stack, and returns what it throws, or nil.
// It throws a broken limit, and a failure of the interpreter, on to the end of the script.
func (s *State) protect(args int) glua.LValue {
	// On an error the interpreter closes every open upvalue, which would cut the closures of our
	// callers off from their locals. So theirs are taken off its list during the call.
	open := openUpvalues(s.vm)
	callers := *open
	*open = nil
	err := s.vm.PCall(args, glua.MultRet, nil)
	*open = callers

	failure, failed := errors.AsType[*glua.ApiError](err)
	if !failed {
		return nil
	}
	overflowed := failure.Object != s.raised && overflow.MatchString(failure.Object.String())
	if s.fatal = s.fatal || overflowed || failure.Type != glua.ApiErrorRun; s.fatal {
		s.vm.Error(failure.Object, 0)
	}
	s.Spend(catchSteps) // stops the script again if the meter threw the error
	return failure.Object
}

// openUpvalues returns the head of the interpreter's list of them, which it does not export.
func openUpvalues(vm *glua.LState) **glua.Upvalue {
	field := reflect.ValueOf(vm).Elem().FieldByName("uvcache")
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Interface().(**glua.Upvalue)
}
