package lua

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"colony/core/lua/internal/rewrite"
	"colony/internal/textenc"
)

// MaxSource is the size in bytes of the largest script.
const MaxSource = 64 << 10

// Source is the text of a script, and the name under which its errors are reported.
type Source struct {
	Name string
	Text string
}

// Kind is what a script is for.
type Kind int

// The kinds of script.
const (
	Player   Kind = iota // changes how the computer plays
	Variant              // changes the rules of the splitting game
	LifeRule             // is a rule of Life
)

func (k Kind) String() string { return [...]string{"player", "variant", "Life rule"}[k] }

var (
	lifeHook    = regexp.MustCompile(`(?m)^[^-\n]*(\bfunction\s+next_state\b|\bnext_state\s*=)`)
	variantHook = regexp.MustCompile(`(?m)^\s*(function\s+(allow_\w+|score)\s*\(|(allow_\w+|score)\s*=\s*function)`)
)

// Kind tells from the hooks in the text what the script is for, without running it.
func (s Source) Kind() Kind {
	switch {
	case lifeHook.MatchString(s.Text):
		return LifeRule
	case variantHook.MatchString(s.Text):
		return Variant
	}
	return Player
}

// About returns the script's first line, if that is a comment.
func (s Source) About() string {
	first, _, _ := strings.Cut(strings.TrimSpace(s.Text), "\n")
	if !strings.HasPrefix(first, "--") {
		return ""
	}
	return strings.TrimSpace(printable(strings.TrimLeft(first, "-[")))
}

// Program is a compiled script. It is safe for concurrent use.
type Program struct {
	source    Source
	proto     *glua.FunctionProto
	lines     map[string]int // where each global is first set
	unused    map[string]int // where each name that is never read is first set
	allowance int64          // bytes
	maxSteps  int
	now       func() time.Time // the watchdog's clock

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
		return nil, source.errorAt(1, fmt.Sprintf("the script is larger than %d KB", MaxSource>>10))
	}
	defer func() {
		// The compiler panics on some texts that the parser accepts.
		if r := recover(); r != nil {
			program, err = nil, source.errorAt(1, fmt.Sprint("the script cannot be compiled: ", r))
		}
	}()
	text := textenc.Decode(source.Text)
	if strings.HasPrefix(text, "#!") {
		text = "--" + text
	}
	chunk, err := parse.Parse(strings.NewReader(text+"\n"), chunkName)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	chunk, names, err := rewrite.Chunk(chunk)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	proto, err := glua.Compile(chunk, chunkName)
	if err != nil {
		return nil, source.compileError(err, text)
	}
	return &Program{
		source: source, proto: proto, lines: names.Globals, unused: names.Unused,
		allowance: maxMemory, maxSteps: maxSteps, now: time.Now,
	}, nil
}

// Source returns what the program was compiled from.
func (p *Program) Source() Source { return p.source }

// Stop soon ends every call of the program with an error, now and later.
func (p *Program) Stop() { p.overrun.CompareAndSwap(nil, p.source.errorAt(1, "stopped")) }

// Errorf returns an error at the line that sets a global, such as "choose" or "weights.tempo".
func (p *Program) Errorf(global, format string, args ...any) error {
	table, _, _ := strings.Cut(global, ".")
	return p.source.errorAt(cmp.Or(p.lines[global], p.lines[table]), fmt.Sprintf(format, args...))
}
