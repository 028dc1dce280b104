package opponent

import (
	"math"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// fieldResult is how a game went, beside what the field network expected of its field.
type fieldResult struct {
	Field    uint64  `json:"field,string"`
	Length   int     `json:"length"`
	Residual float64 `json:"residual"`
}

const mostResults = 20

// RecordResult notes the result of the game on a field less the expected one. It replaces an earlier
// note on that field, so it can be called as soon as the result is clear: a referee never tells it.
func (m *Memory) RecordResult(f *split.Field, residual float64) {
	results := slices.DeleteFunc(slices.Clone(m.Results), func(r fieldResult) bool { return r.Field == f.Hash() })
	results = append(results, fieldResult{f.Hash(), evaluation.Length(f), residual})
	m.Results = results[max(0, len(results)-mostResults):]
}

// FieldCorrection returns what to add to the field network's value against this rival: a kernel
// regression of the residuals on fields that were about as long. So draws lead to another shape.
func (m *Memory) FieldCorrection(f *split.Field) float64 {
	// A single result is mostly luck, so the network counts as so many games.
	const bandwidth, priorGames, discount = 5, 20, 0.95
	if len(m.Results) == 0 {
		return 0
	}
	// Part of a shortfall is the rival's strength, which another shape would not change.
	common := 0.0
	for _, r := range m.Results {
		common += r.Residual / float64(len(m.Results)+priorGames)
	}
	sum, total, recency, length := 0.0, float64(priorGames), 1.0, evaluation.Length(f)
	for _, r := range slices.Backward(m.Results) {
		apart := float64(r.Length-length) / bandwidth
		weight := float64(recency * math.Exp(-apart*apart/2))
		sum, total, recency = sum+float64(weight*(r.Residual-common)), total+weight, recency*discount
	}
	return sum / total
}
