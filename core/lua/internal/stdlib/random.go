package stdlib

import (
	"math"
	"math/rand/v2"

	glua "github.com/yuin/gopher-lua"

	"colony/core/message"
)

func (l *Library) needRandom() {
	if l.random == nil {
		l.Raise("a rule must give the same answer every time, so it cannot use random numbers")
	}
}

func (l *Library) mathRandom(vm *glua.LState) int {
	l.needRandom()
	least, most := 1.0, 0.0
	switch vm.GetTop() {
	case 0:
		return Push(vm, glua.LNumber(l.random.Float64()))
	case 1:
		most = math.Floor(numberArg(vm, 1))
	default:
		least, most = math.Floor(numberArg(vm, 1)), math.Floor(numberArg(vm, 2))
	}
	if most < least {
		l.argError(vm.GetTop(), message.New("the interval is empty"))
	}
	return Push(vm, glua.LNumber(least+math.Floor(l.random.Float64()*(most-least+1))))
}

func (l *Library) mathRandomSeed(vm *glua.LState) int {
	l.needRandom()
	l.Seed(math.Float64bits(numberArg(vm, 1)))
	return 0
}

// Seed lets the script use math.random.
func (l *Library) Seed(seed uint64) { l.random = rand.New(rand.NewPCG(seed, 0)) }
