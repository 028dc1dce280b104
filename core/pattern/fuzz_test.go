package pattern_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

// survives checks that any text is either refused, or read as something that can be saved and read again.
func survives(t *testing.T, text string) {
	t.Helper()
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{})
	if err != nil || p.Universe.Bytes() > 1<<20 {
		return
	}
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
		var saved strings.Builder
		if err := pattern.Write(&saved, p, pattern.WriteOptions{Format: format}); errors.Is(err, life.ErrTooLarge) {
			continue
		}
		if again := written(t, read(t, saved.String()), format); again != saved.String() {
			t.Fatalf("%q is saved as\n%s\nand then as\n%s", text, saved.String(), again)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.text)
	}
	for _, text := range typedGliders {
		f.Add(text)
	}
	f.Fuzz(survives)
}

// TestDamagedFiles is a short, seeded run of fuzzing for every parser.
func TestDamagedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	splinters := []string{
		"\n", "#", "!", "$", "-", "0", "9", "1180591620717411303424", "500000000000000000", "=", ",", "\x00", "\xff",
		"y", "(", "*",
	}
	for _, sample := range samples {
		for range 150 {
			text := []byte(sample.text)
			for range 1 + random.IntN(3) {
				at := random.IntN(len(text) + 1)
				other := samples[random.IntN(len(samples))].text
				splinter := []string{
					"", splinters[random.IntN(len(splinters))], other[random.IntN(len(other)):],
				}[random.IntN(3)]
				text = slices.Replace(text, at, min(at+random.IntN(3), len(text)), []byte(splinter)...)
			}
			survives(t, string(text))
		}
	}
}

// A slip in one cell of a grid must be refused. It must never cost the row.
func TestASlipInAGridLosesNoRow(t *testing.T) {
	for _, grid := range []string{
		".#..\n..#.\n###.", "0100\n0010\n1110", "0,1,0,0\n0,0,1,0\n1,1,1,0", "- X - -\n- - X -\nX X X -",
		"[[0,1,0,0],[0,0,1,0],[1,1,1,0]]",
	} {
		for _, heading := range []string{"", "My glider\n", "4 3\n"} {
			for at, c := range grid {
				for _, slip := range "?l7" {
					if !strings.ContainsRune(".#01-X", c) {
						continue
					}
					text := heading + grid[:at] + string(slip) + grid[at+1:]
					if p, err := pattern.Read(strings.NewReader(text), pattern.Options{}); err == nil {
						t.Errorf("%q is read as %s: %s", text, p.Format, listed(p.Universe))
					}
				}
			}
		}
	}
}

func TestDamagedTypedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	const splinters = "\n\n  \t#!01,;|/[](){}\"':=-.xX"
	for _, sample := range typedGliders {
		for range 30 {
			text := []byte(sample)
			for range 1 + random.IntN(4) {
				at := random.IntN(len(text) + 1)
				text = slices.Replace(text, at, min(at+random.IntN(6), len(text)),
					splinters[random.IntN(len(splinters))])
			}
			survives(t, string(text))
		}
	}
}
