//go:build (!amd64 && !arm64 && !wasmsimd) || purego

package neural

func sumRows(sum *Vector, table []Vector, rows []uint16)       { sumRowsGo(sum, table, rows) }
func addPositive(sum, v *Vector)                               { addPositiveGo(sum, v) }
func addScaled(sum, v *Vector, scale float32)                  { addScaledGo(sum, v, scale) }
func addProduct(sum *Vector, matrix *[Width]Vector, v *Vector) { addProductGo(sum, matrix, v) }
func dot(a, b *Vector) float32                                 { return dotGo(a, b) }
