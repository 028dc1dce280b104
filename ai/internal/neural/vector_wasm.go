//go:build wasmsimd && !purego

package neural

import "unsafe"

// Go's assembler has no vector instructions for WebAssembly. So these kernels are a module of their own,
// vector_wasm.wat, which the host must link to the program's memory.

func sumRows(sum *Vector, table []Vector, rows []uint16) {
	sumRowsAt(sum, unsafe.SliceData(table), unsafe.SliceData(rows), int32(len(rows)))
}

//go:wasmimport neural sumRows
//go:noescape
func sumRowsAt(sum, table *Vector, rows *uint16, count int32)

//go:wasmimport neural addPositive
//go:noescape
func addPositive(sum, v *Vector)

//go:wasmimport neural addScaled
//go:noescape
func addScaled(sum, v *Vector, scale float32)

//go:wasmimport neural addProduct
//go:noescape
func addProduct(sum *Vector, matrix *[Width]Vector, v *Vector)

//go:wasmimport neural dot
//go:noescape
func dot(a, b *Vector) float32
