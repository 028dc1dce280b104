//go:build (amd64 || arm64) && !purego

package neural

//go:noescape
func sumRows(sum *vector, table []vector, rows []uint16)

//go:noescape
func addPositive(sum, v *vector)

//go:noescape
func addScaled(sum, v *vector, scale float32)

//go:noescape
func addProduct(sum *vector, matrix *[width]vector, v *vector)

//go:noescape
func dot(a, b *vector) float32
