package lua

import (
	"errors"
	"path"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/life"
	"colony/core/lua/internal/stdlib"
)

// The globals of a Life rule.
const (
	nextStateName = "next_state"
	statesName    = "states"
	gridName      = "grid"
)

// askSteps is the cost of showing the script one neighbourhood.
const askSteps = 20

var grids = map[glua.LValue]life.Neighbourhood{
	glua.LNil: life.Moore, glua.LString("squares"): life.Moore,
	glua.LString("hexes"): life.Hexagonal, glua.LString("cross"): life.VonNeumann,
}

// LifeRule returns the rule of Life that the program makes. It asks the script about every
// neighbourhood once, so no Lua runs while the rule does.
func (p *Program) LifeRule() (*life.Rule, error) {
	s := p.NewState()
	if err := s.Load(nextStateName); err != nil {
		return nil, err
	}
	hook, err := s.Hook(nextStateName, Brief)
	if err != nil {
		return nil, err
	}
	file := path.Base(strings.ReplaceAll(p.source.Name, `\`, "/"))
	spec := life.RuleSpec{Name: strings.TrimSuffix(file, path.Ext(file)), States: 2, Source: p.source.Text}

	var ok bool
	spec.Neighbourhood, ok = grids[s.Global(gridName)]
	if !ok {
		return nil, p.Errorf(gridName,
			`grid must be "squares", "hexes" or "cross", not %v`, stdlib.Describe(s.Global(gridName)))
	}
	if states := s.Global(statesName); states != glua.LNil {
		spec.States, ok = stdlib.WholeNumber(states, 2, life.MaxStates)
		if !ok {
			return nil, p.Errorf(statesName, "states must be a whole number from 2 up, not %v", stdlib.Describe(states))
		}
	}
	// A function that does not take the list of neighbours cannot depend on their order.
	if proto := hook.Proto(); proto != nil {
		spec.Unordered = proto.NumParameters < 3 && proto.IsVarArg == 0
	}

	asked, steps := false, 0
	arguments := lifeArguments(s, spec.States)
	spec.Next = func(state uint8, neighbours []uint8) (uint8, error) {
		asked = true
		if steps > p.Limits.Steps {
			return 0, p.Errorf(nextStateName,
				"stopped after %d steps, with neighbourhoods still to ask about: use fewer states, or only the counts",
				p.Limits.Steps)
		}
		count, list := arguments(neighbours)
		result, spent, err := hook.Repeat(number(int(state)), count, list)
		if err != nil {
			return 0, err
		}
		steps += spent + askSteps
		next, ok := stdlib.WholeNumber(asState(result), 0, spec.States-1)
		if !ok {
			return 0, hook.Refuse(result, "a state from 0 to %d for a cell in state %d with the neighbours %v",
				spec.States-1, state, slices.Clone(neighbours))
		}
		return uint8(next), nil
	}
	hook.StartSeries()
	rule, err := life.NewRule(spec)
	switch _, placed := errors.AsType[*Error](err); {
	case err == nil || placed:
		return rule, err
	case asked:
		return nil, p.Errorf(nextStateName, "%v", err)
	}
	return nil, p.Errorf(statesName, "%v", err)
}

// lifeArguments returns the maker of a cell's counts of neighbours by state, and its list of them.
func lifeArguments(s *State, states int) func(neighbours []uint8) (count, list *glua.LTable) {
	vm, tally := s.VM(), make([]int, states)
	return func(neighbours []uint8) (count, list *glua.LTable) {
		// The tables are new each time, as the script may keep or change them.
		count, list = vm.CreateTable(len(tally), 0), vm.CreateTable(len(neighbours), 0)
		clear(tally)
		for i, neighbour := range neighbours {
			tally[neighbour]++
			list.RawSetInt(i+1, number(int(neighbour)))
		}
		for i, n := range tally {
			count.RawSet(number(i), number(n))
		}
		return count, list
	}
}

// asState takes true for 1 and false for 0.
func asState(result glua.LValue) glua.LValue {
	switch result {
	case glua.LTrue:
		return number(1)
	case glua.LFalse:
		return number(0)
	}
	return result
}
