package lua

import (
	"maps"
	"slices"

	"colony/core/spell"
)

// CheckUnused points at something that the script defines and never uses, if it is named much like one
// of the known globals, which the script lacks. Such a script runs, but does less than its author thinks.
// The globals of a player's script are given, since another package defines them.
func (p *Program) CheckUnused(playerGlobals []string) error {
	known := playerGlobals
	switch p.source.Kind() {
	case Variant:
		known = variantHooks[:]
	case LifeRule:
		known = []string{nextStateName, statesName, gridName}
	case Player:
	}
	for _, name := range slices.Sorted(maps.Keys(p.unused)) {
		meant, near := spell.Nearest(name, known)
		switch line := p.unused[name]; {
		case !near || p.lines[meant] != 0:
		case name == meant:
			return p.source.errorAt(line, name+` is local, so the game cannot see it: delete "local"`)
		case p.lines[name] != 0:
			return p.notAHook(name, meant)
		}
	}
	return nil
}

func (p *Program) notAHook(name, meant string) error {
	return p.Errorf(name, "%s is not a hook: did you mean %q? If not, make it local", name, meant)
}
