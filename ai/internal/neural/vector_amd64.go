package neural

import "golang.org/x/sys/cpu"

// hasAVX is read by the assembly, which jumps to the portable kernel without it.
var hasAVX = cpu.X86.HasAVX //nolint:unused // see above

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
