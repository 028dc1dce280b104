package neural

// Width is the size of a row of the table, and of the hidden layer.
const Width = 32

// Vector is a row of weights or a layer's activations.
type Vector [Width]float32

// Dot returns the inner product.
func (v *Vector) Dot(w *Vector) float32 { return dot(v, w) }

// These are the portable kernels. They add in the same order as the assembly, and the conversions
// forbid fused multiply-adds, so that every machine computes the same bits and plays the same game.

func sumRowsGo(sum *Vector, table []Vector, rows []uint16) {
	for i := 0; i < Width; i += 4 {
		var a, b, c, d float32
		for _, row := range rows {
			part := (*[4]float32)(table[row][i:])
			a, b, c, d = a+part[0], b+part[1], c+part[2], d+part[3]
		}
		sum[i], sum[i+1], sum[i+2], sum[i+3] = a, b, c, d
	}
}

func addPositiveGo(sum, v *Vector) {
	for i := range sum {
		sum[i] += max(v[i], 0)
	}
}

func addScaledGo(sum, v *Vector, scale float32) {
	for i := range sum {
		sum[i] += float32(v[i] * scale)
	}
}

func addProductGo(sum *Vector, matrix *[Width]Vector, v *Vector) {
	for i, scale := range v {
		if scale != 0 {
			addScaledGo(sum, &matrix[i], scale)
		}
	}
}

func dotGo(a, b *Vector) float32 {
	var lanes [8]float32
	for i := range a {
		lanes[i%8] += float32(a[i] * b[i])
	}
	return ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
}
