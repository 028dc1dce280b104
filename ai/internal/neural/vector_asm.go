//go:build (amd64 || arm64) && !purego

package neural

//go:noescape
func sumRows(sum *Vector, table []Vector, rows []uint16)

//go:noescape
func addPositive(sum, v *Vector)

//go:noescape
func addScaled(sum, v *Vector, scale float32)

//go:noescape
func addProduct(sum *Vector, matrix *[Width]Vector, v *Vector)

//go:noescape
func dot(a, b *Vector) float32
