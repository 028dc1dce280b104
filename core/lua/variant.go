package lua

import (
	"sync"
	"sync/atomic"

	glua "github.com/yuin/gopher-lua"

	"colony/core/lua/internal/stdlib"
	"colony/core/split"
)

// variantHooks are in the order of the phases that they judge. Scoring stands for the end.
var variantHooks = [...]string{
	split.Building: "allow_tile", split.Placing: "allow_placement", split.Splitting: "allow_split", split.Over: "score",
}

// maxPoints bounds a score, so that the computer can tell any lead from a win.
const maxPoints = 100

// variant runs a script on as many states as there are goroutines asking at once.
type variant struct {
	program *Program
	defines [len(variantHooks)]bool
	failure atomic.Pointer[error]

	mu   sync.Mutex
	idle []*instance
}

// instance is one state of a variant.
type instance struct {
	game  *Game
	hooks [len(variantHooks)]*Hook
}

// Variant returns the rules that the program makes for the splitting game.
func (p *Program) Variant() (split.Variant, error) {
	v := &variant{program: p}
	first, err := v.newInstance()
	if err != nil {
		return nil, err
	}
	for i, hook := range first.hooks {
		v.defines[i] = hook != nil
	}
	v.idle = append(v.idle, first)
	return v, nil
}

// SourceOf returns the script that a variant was made from, for a saved game to carry.
func SourceOf(v split.Variant) (Source, bool) {
	if scripted, ok := v.(*variant); ok {
		return scripted.program.source, true
	}
	return Source{}, false
}

func (v *variant) newInstance() (*instance, error) {
	s := v.program.NewState()
	r := &instance{game: s.OpenGame()}
	err := s.Load(variantHooks[:]...)
	for i := 0; i < len(r.hooks) && err == nil; i++ {
		r.hooks[i], err = s.Hook(variantHooks[i], Brief)
	}
	return r, err
}

func (v *variant) borrow() (*instance, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if err := v.Err(); err != nil {
		return nil, err
	}
	if len(v.idle) == 0 {
		return v.newInstance()
	}
	r := v.idle[len(v.idle)-1]
	v.idle = v.idle[:len(v.idle)-1]
	return r, nil
}

// ask lends question an instance with the hook of a phase, and keeps the first failure.
func (v *variant) ask(phase split.Phase, question func(*instance, *Hook) error) {
	if !v.defines[phase] {
		return
	}
	r, err := v.borrow()
	if err == nil && r.hooks[phase] == nil {
		err = v.program.Errorf(variantHooks[phase], "the script does not define the same hooks every time")
	}
	if err == nil {
		err = question(r, r.hooks[phase])
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if err == nil {
		v.idle = append(v.idle, r)
		return
	}
	first := err // so that err does not escape when all is well
	v.failure.CompareAndSwap(nil, &first)
	v.idle = nil
}

func (v *variant) Allows(p *split.Position, m split.Move) bool {
	allowed := true
	v.ask(m.Phase, func(r *instance, hook *Hook) error {
		result, err := hook.Call(r.game.Position(p), r.game.Move(m))
		if err == nil && result.Type() != glua.LTBool {
			err = hook.Refuse(result, "true or false")
		}
		allowed = result != glua.LFalse
		return err
	})
	return allowed
}

func (v *variant) Score(p *split.Position, seat int) int {
	score := p.Held(seat)
	v.ask(split.Over, func(r *instance, hook *Hook) error {
		result, err := hook.Call(r.game.Position(p), number(seat+1))
		if points, ok := stdlib.WholeNumber(result, -maxPoints, maxPoints); ok {
			score = points
		} else if err == nil {
			err = hook.Refuse(result, "a whole number from %d to %d", -maxPoints, maxPoints)
		}
		return err
	})
	return score
}

func (v *variant) Err() error {
	if failure := v.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
