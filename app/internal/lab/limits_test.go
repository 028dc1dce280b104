package lab

import (
	"strings"
	"testing"

	"colony/core/life"
)

func TestReadingKeepsToTheMemoryLimit(t *testing.T) {
	sparse := "x = 0, y = 0\n" + strings.Repeat("o127b", 8000) + "!"
	for limits, fits := range map[Limits]bool{{Engine: 1 << 20}: false, PhoneLimits(): true} {
		_, opened := Read(newSettings(t), "sparse.rle", []byte(sparse), limits)
		_, pasted := ReadPasted(newSettings(t), sparse, life.Conway(), limits)
		for _, err := range []error{opened, pasted} {
			if (err == nil) != fits || !fits && !strings.Contains(err.Error(), "more than 1 MiB") {
				t.Errorf("with %d bytes: %v", limits.Engine, err)
			}
		}
	}
}
