package lua

import (
	"math"

	glua "github.com/yuin/gopher-lua"
)

func (s *State) needRandom() {
	if s.random == nil {
		s.vm.RaiseError("a rule must give the same answer every time, so it cannot use random numbers")
	}
}

func (s *State) mathRandom(vm *glua.LState) int {
	s.needRandom()
	least, most := 1.0, 0.0
	switch vm.GetTop() {
	case 0:
		return push(vm, glua.LNumber(s.random.Float64()))
	case 1:
		most = math.Floor(numberArg(vm, 1))
	default:
		least, most = math.Floor(numberArg(vm, 1)), math.Floor(numberArg(vm, 2))
	}
	if most < least {
		vm.ArgError(vm.GetTop(), "the interval is empty")
	}
	return push(vm, glua.LNumber(least+math.Floor(s.random.Float64()*(most-least+1))))
}

func (s *State) mathRandomSeed(vm *glua.LState) int {
	s.needRandom()
	s.Seed(math.Float64bits(numberArg(vm, 1)))
	return 0
}
