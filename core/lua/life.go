package lua

import (
	"errors"
	"fmt"
	"path"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"colony/core/life"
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
	if spec.Neighbourhood, ok = grids[s.Global(gridName)]; !ok {
		return nil, p.Errorf(gridName, `grid must be "squares", "hexes" or "cross", not %s`, describe(s.Global(gridName)))
	}
	if states := s.Global(statesName); states != glua.LNil {
		if spec.States, ok = wholeNumber(states, 2, life.MaxStates); !ok {
			return nil, p.Errorf(statesName, "states must be a whole number from 2 up, not %s", describe(states))
		}
	}
	// A function that does not take the list of neighbours cannot depend on their order.
	if proto := hook.function.Proto; proto != nil {
		spec.Unordered = proto.NumParameters < 3 && proto.IsVarArg == 0
	}

	asked, steps := false, 0
	next := lifeFunction(hook, spec)
	spec.Next = func(state uint8, neighbours []uint8) (uint8, error) {
		if asked = true; steps > p.maxSteps {
			return 0, p.Errorf(nextStateName, "stopped after %d steps, with neighbourhoods still to ask about: "+
				"use fewer states, or only the counts", p.maxSteps)
		}
		s.meter.resetSteps() // each call has its own budget, but the watchdog is for all together
		result, err := next(state, neighbours)
		steps += s.meter.spent() + askSteps
		return result, err
	}
	s.meter.start(Brief)
	rule, err := life.NewRule(spec)
	switch _, placed := errors.AsType[*Error](err); {
	case err == nil || placed:
		return rule, err
	case asked:
		return nil, p.Errorf(nextStateName, "%v", err)
	}
	return nil, p.Errorf(statesName, "%v", err)
}

func lifeFunction(hook *Hook, spec life.RuleSpec) func(uint8, []uint8) (uint8, error) {
	s := hook.state
	numbers := make([]glua.LValue, life.MaxStates) // boxed once
	for n := range numbers {
		numbers[n] = number(n)
	}
	tally := make([]int, spec.States)
	return func(state uint8, neighbours []uint8) (uint8, error) {
		// The tables are new each time, as the script may keep or change them.
		count, list := s.vm.CreateTable(len(tally), 0), s.vm.CreateTable(len(neighbours), 0)
		clear(tally)
		for i, neighbour := range neighbours {
			tally[neighbour]++
			list.RawSetInt(i+1, numbers[neighbour])
		}
		for i, n := range tally {
			count.RawSet(numbers[i], numbers[n])
		}
		result, err := hook.resume(numbers[state], count, list)
		if err != nil {
			return 0, err
		}
		if alive, ok := result.(glua.LBool); ok {
			result = numbers[0]
			if alive {
				result = numbers[1]
			}
		}
		next, ok := wholeNumber(result, 0, spec.States-1)
		if !ok {
			return 0, hook.Refuse(result, fmt.Sprintf("a state from 0 to %d for a cell in state %d with the neighbours %v",
				spec.States-1, state, neighbours))
		}
		return uint8(next), nil
	}
}
