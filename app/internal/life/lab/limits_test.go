package lab

import (
	"fmt"
	"strings"
	"testing"

	"colony/core/life"
)

func TestReadingKeepsToTheMemoryLimit(t *testing.T) {
	sparse := "x = 0, y = 0\n" + strings.Repeat("o127b", 8000) + "!"
	for limits, fits := range map[Limits]bool{{Engine: 1 << 20}: false, PhoneLimits(): true} {
		_, opened := Read(newSettings(t), nil, "sparse.rle", []byte(sparse), limits)
		_, pasted := ReadPasted(newSettings(t), sparse, life.Conway(), limits)
		for _, err := range []error{opened, pasted} {
			if (err == nil) != fits || !fits && !strings.Contains(err.Error(), "more than 1 MiB") {
				t.Errorf("with %d bytes: %v", limits.Engine, err)
			}
		}
	}
}

func TestADrawingKeepsToTheMemoryLimit(t *testing.T) {
	edit := func(generation, cells int) string {
		return fmt.Sprintf(`{"edit":"#CXRLE Gen=%d\nx = 0, y = 0\n%s!"}`, generation, strings.Repeat("o127b", cells))
	}
	var many []string
	for generation := range 40 {
		many = append(many, edit(generation, 200))
	}
	for name, edits := range map[string]string{
		"one large edit": edit(0, 8000), "many small ones": strings.Join(many, "\n"),
	} {
		text := "colony drawing 2\n" + `{"population":1}` + "\n" + `{"rule":{"notation":"B3/S23"}}` + "\n" + edits +
			"\n" + `{"end":true}`
		for limits, fits := range map[Limits]bool{{Engine: 1 << 20}: false, PhoneLimits(): true} {
			_, opened := Read(newSettings(t), nil, "sparse.drawing", []byte(text), limits)
			_, pasted := ReadPasted(newSettings(t), text, life.Conway(), limits)
			for _, err := range []error{opened, pasted} {
				if (err == nil) != fits || !fits && !strings.Contains(err.Error(), "more than 1 MiB") {
					t.Errorf("%s with %d bytes: %v", name, limits.Engine, err)
				}
			}
		}
	}
}
