package neural

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestKernelsEqualThePortableOnesBitForBit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for size := range 20 {
		n := Random(50, rng)
		rows := make([]uint16, size)
		for i := range rows {
			rows[i] = uint16(rng.IntN(50))
		}
		var got, want Vector
		sumRows(&got, n.weights, rows)
		sumRowsGo(&want, n.weights, rows)
		addPositive(&got, n.Output(0))
		addPositiveGo(&want, n.Output(0))
		addScaled(&got, &n.weights[3], 0.7)
		addScaledGo(&want, &n.weights[3], 0.7)
		addProduct(&got, n.matrix(1), n.Output(0))
		addProductGo(&want, n.matrix(1), n.Output(0))
		if got != want || dot(&got, n.Output(0)) != dotGo(&want, n.Output(0)) {
			t.Fatalf("with %d rows: got %v, want %v", size, got, want)
		}
	}
}

func TestTrainingLearnsWhatNoSumCan(t *testing.T) {
	n := Random(5, rand.New(rand.NewPCG(1, 1)))
	input := func(i uint16) Input { return Input{Header(0, 1), i % 2, Header(1, 1), 2 + i/2, Header(Whole, 1), 4} }
	exclusiveOr := [...]float32{0, 1, 1, 0}
	trainer := NewTrainer(n)
	for range 400 {
		for i, want := range exclusiveOr {
			trainer.Learn(input(uint16(i)), 2, func(answer float32) float32 { return answer - want })
		}
		trainer.Step(0.01, 0)
	}

	layout := Layout{Rows: 5, Hash: 77}
	decoded, err := Decode(trainer.Average().Encode(layout), layout)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range exclusiveOr {
		if got := decoded.EvaluateOne(input(uint16(i)), 2); math.Abs(float64(got-want)) > 0.05 {
			t.Errorf("input %d: got %v, want %v", i, got, want)
		}
	}
	for _, other := range []Layout{{Rows: 6, Hash: 77}, {Rows: 5, Hash: 78}} {
		if _, err := Decode(n.Encode(layout), other); err == nil {
			t.Errorf("a network for another layout was accepted for %+v", other)
		}
	}
}

func TestDenseNumbersAreLearntBeyondTheirRangeInTraining(t *testing.T) {
	trainer := NewTrainer(Random(1, rand.New(rand.NewPCG(1, 1))))
	input := func(number int16) Input { return Input{Header(Whole, 1), 0, Header(Dense, 1), uint16(16 * number)} }
	for range 400 {
		for _, number := range []int16{-1, 0, 1, 2} {
			trainer.Learn(input(number), 0, func(answer float32) float32 { return answer + float32(number)/2 })
		}
		trainer.Step(0.01, 0)
	}
	if got := trainer.Average().EvaluateOne(input(4), 0); math.Abs(float64(got)+2) > 0.3 {
		t.Errorf("got %v, want -2", got)
	}
}

func TestAHeadGivesTheWeightedSumOfTheOutputs(t *testing.T) {
	n := Random(4, rand.New(rand.NewPCG(1, 1)))
	in := Input{Header(Whole, 2), 0, 1, Header(Whole, 3), 1, 2, 3}
	first, second := in.Cut()
	head := n.Head(&Answers{1: 0.25, 4: 0.75})
	for i, hidden := range n.AppendHidden(nil, in) {
		item := []Input{first, second}[i]
		want := 0.25*n.EvaluateOne(item, 1) + 0.75*n.EvaluateOne(item, 4)
		for _, got := range []float32{head.Answer(&Features{hidden}), n.Evaluate(item, &head)} {
			if want == 0 || math.Abs(float64(got-want)) > 1e-7 {
				t.Errorf("item %d: got %v, want %v", i, got, want)
			}
		}
	}
}

func TestExpIsCloseToTheExactValue(t *testing.T) {
	for x := -60.0; x < 60; x += 0.037 {
		if got, want := float64(Exp(float32(x))), math.Exp(x); math.Abs(got/want-1) > 1e-4 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	if low, high := Exp(-1e9), Exp(1e9); low <= 0 || low > 1e-20 || math.IsInf(float64(high), 0) {
		t.Errorf("the extremes are %v and %v", low, high)
	}
}
