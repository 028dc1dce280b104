//go:build (!amd64 && !arm64 && !wasmsimd) || purego

package neural

func sumRows(sum *vector, table []vector, rows []uint16)       { sumRowsGo(sum, table, rows) }
func addPositive(sum, v *vector)                               { addPositiveGo(sum, v) }
func addScaled(sum, v *vector, scale float32)                  { addScaledGo(sum, v, scale) }
func addProduct(sum *vector, matrix *[width]vector, v *vector) { addProductGo(sum, matrix, v) }
func dot(a, b *vector) float32                                 { return dotGo(a, b) }
