package lua

import "colony/core/lua/internal/sandbox"

type (
	// Error is a script's failure, with its file and its line.
	Error = sandbox.Error
	// Message is the cause of an [Error], which can be translated.
	Message = sandbox.Message
	// Hook is a function of a script.
	Hook = sandbox.Hook
)

// How many steps one call of a [Hook] may take.
const (
	Brief = sandbox.Brief
	Long  = sandbox.Long
)

// Program is a compiled script. It is safe for concurrent use.
type Program struct {
	*sandbox.Program
	source Source
}

// State is one goroutine's copy of a program, with its own globals.
type State struct{ *sandbox.State }

// Compile checks a script's syntax. Errors, here and from its states, are of type [*Error].
func Compile(source Source) (*Program, error) {
	compiled, err := sandbox.Compile(sandbox.Source(source))
	if err != nil {
		return nil, err
	}
	return &Program{compiled, source}, nil
}

// Source returns what the program was compiled from.
func (p *Program) Source() Source { return p.source }

// NewState returns a state with the library open. Add to its globals, then call Load.
func (p *Program) NewState() *State { return &State{p.Program.NewState()} }

// CheckUnused points at something that the script never uses, and that is named much like a global which
// its kind may set. The globals of a player's script are given, since another package defines them.
func (p *Program) CheckUnused(playerGlobals []string) error {
	known := playerGlobals
	switch p.source.Kind() {
	case Variant:
		known = variantHooks[:]
	case LifeRule:
		known = []string{nextStateName, statesName, gridName}
	case Player:
	}
	return p.Program.CheckUnused(known)
}
