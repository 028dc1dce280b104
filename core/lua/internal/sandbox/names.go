package sandbox

import (
	"maps"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
	"colony/core/spell"
)

// checkNames catches the script that would silently do nothing, or less than its author thinks.
func (s *State) checkNames(known []string) error {
	for _, name := range slices.Sorted(maps.Keys(s.program.lines)) {
		kind := s.Global(name).Type()
		meant, ok := spell.Slip(name, known)
		if ok && s.program.lines[meant] == 0 && (kind == glua.LTFunction || kind == glua.LTTable) {
			return s.program.notAHook(name, meant)
		}
	}
	isSet := func(name string) bool {
		return s.Global(name) != glua.LNil && strings.Contains(s.program.source.Text, name)
	}
	if !slices.ContainsFunc(known, isSet) {
		return s.program.Errorf("", "the script sets none of %s (they must not be local)", strings.Join(known, ", "))
	}
	return nil
}

// CheckUnused points at something that the script defines and never uses, if it is named much like one
// of the known globals, which the script lacks. Such a script runs, but does less than its author thinks.
func (p *Program) CheckUnused(known []string) error {
	for _, name := range slices.Sorted(maps.Keys(p.unused)) {
		meant, near := spell.Nearest(name, known)
		switch line := p.unused[name]; {
		case !near || p.lines[meant] != 0:
		case name == meant:
			return p.source.errorAt(line, message.New(`%s is local, so the game cannot see it: delete "local"`, name))
		case p.lines[name] != 0:
			return p.notAHook(name, meant)
		}
	}
	return nil
}

func (p *Program) notAHook(name, meant string) error {
	return p.Errorf(name, "%s is not a hook: did you mean %q? If not, make it local", name, meant)
}
