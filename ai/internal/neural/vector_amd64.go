//go:build !purego

package neural

import "golang.org/x/sys/cpu"

// hasAVX is read by the assembly, which jumps to the portable kernel without it.
var hasAVX = cpu.X86.HasAVX //nolint:unused // see above
