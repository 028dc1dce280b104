package stdlib

import (
	"math"

	glua "github.com/yuin/gopher-lua"
)

const radiansPerDegree = math.Pi / 180

// mathFunctions is all of math but its random numbers.
var mathFunctions = byName{
	"abs": unary(math.Abs), "ceil": unary(math.Ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
	"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
	"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan), "atan2": binary(math.Atan2),
	"sinh": unary(math.Sinh), "cosh": unary(math.Cosh), "tanh": unary(math.Tanh),
	"exp": unary(math.Exp), "log": unary(math.Log), "log10": unary(log10), "pow": binary(math.Pow),
	"fmod": binary(math.Mod), "mod": binary(math.Mod), "modf": mathModf, "frexp": mathFrexp, "ldexp": mathLdexp,
	"deg": unary(func(x float64) float64 { return x / radiansPerDegree }),
	"rad": unary(func(x float64) float64 { return x * radiansPerDegree }),
	"min": extreme(func(x, best float64) bool { return x < best }),
	"max": extreme(func(x, best float64) bool { return x > best }),
}

func unary(f func(float64) float64) glua.LGFunction {
	return func(vm *glua.LState) int { return Push(vm, boxedFloat(f(numberArg(vm, 1)))) }
}

func binary(f func(x, y float64) float64) glua.LGFunction {
	return func(vm *glua.LState) int { return Push(vm, boxedFloat(f(numberArg(vm, 1), numberArg(vm, 2)))) }
}

func extreme(better func(x, best float64) bool) glua.LGFunction {
	return func(vm *glua.LState) int {
		best := numberArg(vm, 1)
		for arg := 2; arg <= vm.GetTop(); arg++ {
			if x := numberArg(vm, arg); better(x, best) {
				best = x
			}
		}
		return Push(vm, boxedFloat(best))
	}
}

// log10 is exact for a power of ten. Go's gives 2.9999999999999996 for 1000.
func log10(x float64) float64 {
	log := math.Log10(x)
	if whole := math.Round(log); math.Abs(whole) <= 308 && math.Pow10(int(whole)) == x {
		return whole
	}
	return log
}

func mathModf(vm *glua.LState) int {
	x := numberArg(vm, 1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x)
	}
	return Push(vm, glua.LNumber(whole), glua.LNumber(fraction))
}

func mathFrexp(vm *glua.LState) int {
	fraction, exponent := math.Frexp(numberArg(vm, 1))
	return Push(vm, glua.LNumber(fraction), glua.LNumber(exponent))
}

func mathLdexp(vm *glua.LState) int {
	return Push(vm, glua.LNumber(math.Ldexp(numberArg(vm, 1), intArg(vm, 2))))
}
