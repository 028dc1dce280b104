// Package sandbox runs untrusted Lua within limits, and knows nothing of the game or of Life.
//
// The interpreter, gopher-lua, has no limits of its own and often departs from Lua 5.1. So:
//
//   - Package stdlib replaces its library.
//   - Package rewrite corrects the syntax tree, and turns the operators that are wrong or can take
//     much memory in one instruction into calls.
//   - The meter (meter.go) counts steps, and every few hundred looks at the memory. Its watchdog is
//     the only use of a clock under core/, and can only stop a script.
//   - Memory (memory.go) is measured by walking what the script can reach, so the rest of the
//     program is never held against it.
package sandbox

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"colony/core/lua/internal/rewrite"
	"colony/core/lua/internal/stdlib"
	"colony/core/message"
	"colony/internal/textenc"
)

// MaxSource is the size in bytes of the largest script.
const MaxSource = 64 << 10

// Source is the text of a script, and the name under which its errors are reported.
type Source struct {
	Name string
	Text string
}

// Limits bound a program. Change them before its first state is made.
type Limits struct {
	Memory int64            // bytes, for all its states together
	Steps  int              // of one call, whatever its budget
	Now    func() time.Time // the watchdog's clock
}

// Program is a compiled script. It is safe for concurrent use.
type Program struct {
	Limits Limits

	source Source
	proto  *glua.FunctionProto
	lines  map[string]int // where each global is first set
	unused map[string]int // where each name that is never read is first set

	// overrun is the first breach of a limit. It stops every state, or threads that share a few
	// cores would each take their turn to reach the same limit.
	overrun atomic.Pointer[Error]

	mu      sync.Mutex
	states  []weak.Pointer[State] // they share one allowance of memory
	output  []string
	printer func(line string)
}

// Compile checks a script's syntax. Errors, here and from its states, are of type [*Error].
func Compile(source Source) (program *Program, err error) {
	if len(source.Text) > MaxSource {
		return nil, source.errorAt(1, message.New("the script is larger than %d KB", MaxSource>>10))
	}
	defer func() {
		// The compiler panics on some texts that the parser accepts.
		if r := recover(); r != nil {
			program, err = nil, source.errorAt(1, message.New("the script cannot be compiled: %v", r))
		}
	}()
	text := textenc.Decode(source.Text)
	if strings.HasPrefix(text, "#!") {
		text = "--" + text
	}
	chunk, err := parse.Parse(strings.NewReader(text+"\n"), stdlib.ChunkName)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	chunk, names, err := rewrite.Chunk(chunk)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	proto, err := glua.Compile(chunk, stdlib.ChunkName)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	return &Program{
		source: source, proto: proto, lines: names.Globals, unused: names.Unused,
		Limits: Limits{Memory: maxMemory, Steps: maxSteps, Now: time.Now},
	}, nil
}

// Stop soon ends every call of the program with an error, now and later.
func (p *Program) Stop() { p.overrun.CompareAndSwap(nil, p.source.errorAt(1, message.New("stopped"))) }

// Errorf returns an error at the line that sets a global, such as "choose" or "weights.tempo".
// The key is that of a [message.Text].
func (p *Program) Errorf(global, key string, args ...any) error {
	table, _, _ := strings.Cut(global, ".")
	return p.source.errorAt(cmp.Or(p.lines[global], p.lines[table]), message.New(key, args...))
}
