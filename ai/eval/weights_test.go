package eval_test

import (
	"math"
	"testing"

	"colony/ai/eval"
)

func TestWeightsRefuseWhatTheyCannotUse(t *testing.T) {
	var w eval.Weights
	if got, err := w.With(map[string]float64{"tempo": 2}); err != nil || got != (eval.Weights{eval.Tempo: 2}) {
		t.Errorf("got %v, %v", got, err)
	}
	for name, value := range map[string]float64{"speed": 1, "tempo": math.NaN(), "herd": math.Inf(-1)} {
		if _, err := w.With(map[string]float64{name: value}); err == nil {
			t.Errorf("%s = %v was accepted", name, value)
		}
	}
}
