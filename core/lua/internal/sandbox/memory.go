package sandbox

import (
	"context"
	"math"
	"reflect"
	"runtime"
	"runtime/metrics"
	"slices"
	"sync/atomic"
	"unsafe"
	"weak"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

// maxMemory is for all the states of one program together.
const maxMemory = 64 << 20

func (p *Program) tooMuchMemory() *message.Text {
	return message.New("stopped for using more than %d MB of memory", p.Limits.Memory>>20)
}

// gauge knows a state's size when it was last measured. A state cannot have grown by more than
// the whole process has allocated since, which is cheap to ask.
type gauge struct {
	size      atomic.Int64
	allocated uint64
	sample    [1]metrics.Sample
	shared    []reflect.Type // lead out of the state, to what other goroutines use
}

func (g *gauge) allocatedNow() uint64 {
	g.sample[0].Name = "/gc/heap/allocs:bytes"
	metrics.Read(g.sample[:])
	return g.sample[0].Value.Uint64()
}

func (g *gauge) due(allowance int64) bool {
	return g.allocatedNow()-g.allocated > uint64(max(allowance/8, g.size.Load()/2))
}

// alwaysShared are the types that lead out of every state.
var alwaysShared = []reflect.Type{
	reflect.TypeFor[*glua.FunctionProto](), reflect.TypeFor[*State](), reflect.TypeFor[context.Context](),
}

// Hold counts a Go value against the state's memory, but for what it reaches through a shared type.
func (s *State) Hold(name string, value any, shared reflect.Type) {
	s.vm.G.Registry.RawSetString(name, &glua.LUserData{Value: value})
	s.memory.shared = append(s.memory.shared, shared)
}

func (s *State) fitsInMemory() bool {
	allowance := s.program.Limits.Memory
	size := measure(s.vm, allowance, slices.Concat(alwaysShared, s.memory.shared))
	s.memory.size.Store(size)
	s.memory.allocated = s.memory.allocatedNow()
	if size <= allowance && s.program.memory() > allowance {
		runtime.GC() // states that are no longer in use must not count
	}
	return s.program.memory() <= allowance
}

func (p *Program) adopt(s *State) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.states = slices.DeleteFunc(p.states, func(w weak.Pointer[State]) bool { return w.Value() == nil })
	p.states = append(p.states, weak.Make(s))
}

func (p *Program) memory() (total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, w := range p.states {
		if s := w.Value(); s != nil {
			total += s.memory.size.Load()
		}
	}
	return total
}

// What reflection cannot see is estimated, on the high side.
const (
	mapBytes    = 1200 // the interpreter makes room for 32 keys at once
	entryBytes  = 100
	numberBytes = 128 // numbers are boxed in blocks of 32, and any one keeps its block alive
)

// walker adds up all that an interpreter holds. It goes by reflection, because a script can keep
// memory alive in places that the interpreter does not show: deleted keys, spare capacity, old frames.
type walker struct {
	shared []reflect.Type // are not followed
	total  int64
	seen   map[uintptr]struct{}
	todo   []reflect.Value // a list, since a chain of tables may be very long
}

// measure returns the bytes that an interpreter holds, or some number over the allowance.
func measure(vm *glua.LState, allowance int64, shared []reflect.Type) int64 {
	w := walker{shared: shared, seen: map[uintptr]struct{}{}}
	w.visit(reflect.ValueOf(vm))
	for len(w.todo) > 0 && w.total <= allowance {
		next := w.todo[len(w.todo)-1]
		w.todo = w.todo[:len(w.todo)-1]
		w.visit(next)
	}
	return w.total
}

func (w *walker) isNew(v reflect.Value) bool {
	before := len(w.seen)
	w.seen[v.Pointer()] = struct{}{}
	return len(w.seen) > before
}

// visit adds what v points to. Its own bytes have been counted with whatever holds it.
func (w *walker) visit(v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface:
		if !v.IsNil() && !slices.Contains(w.shared, v.Type()) {
			w.visitBoxed(v.Elem())
		}
	case reflect.Pointer:
		if !v.IsNil() && v.Type().Elem().Size() > 0 && !slices.Contains(w.shared, v.Type()) && w.isNew(v) {
			w.total += int64(v.Type().Elem().Size())
			w.todo = append(w.todo, v.Elem())
		}
	case reflect.String:
		if v.Len() < 64 || w.isNew(v) {
			w.total += int64(v.Len()) + 16
		}
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also describes each field, which is slow
			w.visit(v.Field(i))
		}
	case reflect.Slice:
		w.total += int64(v.Cap()) * int64(v.Type().Elem().Size())
		w.visitItems(v)
	case reflect.Map:
		if !v.IsNil() {
			w.total += mapBytes + entryBytes*int64(v.Len())
			w.visitValues(v) // a table lists its keys in a slice too
		}
	}
}

func (w *walker) visitBoxed(v reflect.Value) {
	if v.Kind() != reflect.Float64 {
		w.visit(v)
	} else if n := v.Float(); n < 0 || n >= 128 || n != math.Trunc(n) { // the others are made once
		w.total += numberBytes
	}
}

func (w *walker) visitItems(slice reflect.Value) {
	if slice.Cap() == 0 || isPlain(slice.Type().Elem()) {
		return
	}
	if slice.Type() == reflect.TypeFor[[]glua.LValue]() {
		// Lists are the bulk, and this is ten times as fast.
		for _, item := range unsafe.Slice((*glua.LValue)(slice.UnsafePointer()), slice.Cap()) {
			if _, isNil := item.(*glua.LNilType); !isNil && item != nil {
				w.visitBoxed(reflect.ValueOf(item))
			}
		}
		return
	}
	slice = slice.Slice(0, slice.Cap())
	for i := range slice.Len() {
		w.visit(slice.Index(i))
	}
}

func (w *walker) visitValues(m reflect.Value) {
	if isPlain(m.Type().Elem()) {
		return
	}
	for entry := m.MapRange(); entry.Next(); {
		w.visit(entry.Value())
	}
}

// isPlain reports whether a type is a number or an array. No array here holds a pointer.
func isPlain(t reflect.Type) bool { return t.Kind() <= reflect.Array }
