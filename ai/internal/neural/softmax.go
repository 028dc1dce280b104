package neural

import "math"

// Exp is e to the x, good to five digits, with x held within ±64. It is faster than [math.Exp], and gives
// the same bits on every processor.
func Exp(x float32) float32 {
	const limit, bias = 64, 127
	if x < -limit {
		x = -limit
	} else if x > limit {
		x = limit
	}
	power := int32(float32(x*math.Log2E) + bias + 0.5)
	rest := x - float32(float32(power-bias)*math.Ln2)
	series := 1 + float32(rest*(1+float32(rest*(0.5+float32(rest*(1.0/6+float32(rest/24)))))))
	return series * math.Float32frombits(uint32(power)<<23)
}

// Softmax turns logits into probabilities.
func Softmax(logits []float32) {
	most, total := float32(-math.MaxFloat32), float32(0)
	for _, logit := range logits {
		if logit > most {
			most = logit
		}
	}
	for i, logit := range logits {
		logits[i] = Exp(logit - most)
		total += logits[i]
	}
	scale := 1 / total
	for i := range logits {
		logits[i] *= scale
	}
}
