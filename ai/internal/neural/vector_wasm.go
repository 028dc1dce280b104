//go:build wasmsimd && !purego

package neural

import "unsafe"

// Go's assembler has no vector instructions for WebAssembly. So these kernels are a module of their own,
// vector_wasm.wat, which the host must link to the program's memory.

func sumRows(sum *vector, table []vector, rows []uint16) {
	sumRowsAt(sum, unsafe.SliceData(table), unsafe.SliceData(rows), int32(len(rows)))
}

//go:wasmimport neural sumRows
//go:noescape
func sumRowsAt(sum, table *vector, rows *uint16, count int32)

//go:wasmimport neural addPositive
//go:noescape
func addPositive(sum, v *vector)

//go:wasmimport neural addScaled
//go:noescape
func addScaled(sum, v *vector, scale float32)

//go:wasmimport neural addProduct
//go:noescape
func addProduct(sum *vector, matrix *[width]vector, v *vector)

//go:wasmimport neural dot
//go:noescape
func dot(a, b *vector) float32
