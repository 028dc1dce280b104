package pattern_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

func written(tb testing.TB, p *pattern.Pattern, format pattern.Format) string {
	tb.Helper()
	var out strings.Builder
	must(tb, pattern.Write(&out, p, pattern.WriteOptions{Format: format}))
	return out.String()
}

// scattered returns random cells within a square around 0,0.
func scattered(tb testing.TB, random *rand.Rand, ruleText string, side int64, cells int) *pattern.Pattern {
	tb.Helper()
	rule, err := ruleOrTiny(ruleText, nil)
	must(tb, err)
	u := life.New(rule)
	for range cells {
		cell := life.Point{X: random.Int64N(side) - side/2, Y: random.Int64N(side) - side/2}
		must(tb, u.Set(cell, uint8(1+random.IntN(rule.States()-1))))
	}
	return &pattern.Pattern{Universe: u}
}

func TestEveryFormatRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	complete := []string{"Life", "B2/S12H", "B2-a/S12", "345/2/4", "1/2/256V", "B3/S23:T300,301"}
	for format, rules := range map[pattern.Format][]string{
		pattern.RLE: complete, pattern.Macrocell: complete, pattern.Life105: {"Life", "B36/S23", "B2/S12H"},
		pattern.Life106: {"Life"}, pattern.Pairs: {"Life"}, pattern.Plaintext: {"Life"}, pattern.Walks: {"B2/S12H"},
		pattern.Cubes: {"B2/S34H"},
	} {
		for _, rule := range rules {
			for round := range 12 {
				p := scattered(t, random, rule, []int64{4, 30, 300}[round%3], round*round*5)
				back := read(t, written(t, p, format))
				if e := p.Universe.Extent(); format == pattern.Plaintext { // which has no position
					must(t, back.Universe.Move(e.Left, e.Top))
				}
				if listed(back.Universe) != listed(p.Universe) || back.Format != format && round > 0 ||
					back.Universe.Rule().String() != p.Universe.Rule().String() {
					t.Fatalf("%s in %s comes back different:\n%s", format, rule, written(t, p, format))
				}
			}
		}
	}
}

func TestWhatIsWrittenCanBeRead(t *testing.T) {
	if testing.Short() {
		t.Skip("the files are large")
	}
	var file bytes.Buffer
	must(t, pattern.Write(&file, read(t, strings.Repeat("9999bo$", 2000)+"o!"),
		pattern.WriteOptions{Format: pattern.Plaintext, Gzip: true}))
	if p := read(t, file.String()); file.Len() > 100_000 || p.Universe.Population().Int64() != 2001 {
		t.Errorf("%d bytes give %v cells", file.Len(), p.Universe.Population())
	}

	// These cells fit in a small quadtree, but would each take a tile of their own.
	squares := bytes.NewBufferString("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n")
	for level := 7; level <= 16; level++ {
		fmt.Fprintf(squares, "%d %d %[2]d %[2]d %d\n", level, level-3, min(level-3, 20*(16-level)))
	}
	file.Reset()
	if err := pattern.Write(&file, read(t, squares.String()),
		pattern.WriteOptions{Format: pattern.RLE}); !errors.Is(err, life.ErrTooLarge) ||
		file.Len() > 0 {
		t.Errorf("a file that cannot be read is written: %d bytes, %v", file.Len(), err)
	}
}

func TestApgcodesRoundTrip(t *testing.T) {
	for _, code := range []string{
		"xs0_0", "xs4_33", "xp15_4r4z4r4", "xq4_153", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xp2_3/B2/S34H",
	} {
		if got := written(t, read(t, code), pattern.Apgcode); got != code+"\n" {
			t.Errorf("%s comes back as %s", code, got)
		}
	}
	random := rand.New(rand.NewPCG(2, 2))
	for range 20 { // under this rule anything is a still life
		code := written(t, scattered(t, random, "B/S012345678", 200, 12), pattern.Apgcode)
		if back := written(t, read(t, code), pattern.Apgcode); back != code {
			t.Errorf("%s comes back as %s", code, back)
		}
	}
}

func TestBigPositionsAndGenerationsAreKept(t *testing.T) {
	p := read(t, "bo$2bo$3o!")
	must(t, p.Universe.StepBig(t.Context(), new(big.Int).Lsh(big.NewInt(1), 72)))
	const want = "#CXRLE Pos=1180591620717411303424,1180591620717411303424 Gen=4722366482869645213696\n" +
		"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
		if got := written(t, read(t, written(t, p, format)), pattern.RLE); got != want {
			t.Errorf("by way of %s: %s", format, got)
		}
	}
}

func TestCommentsStayComments(t *testing.T) {
	p := read(t, "3o!")
	p.Name, p.Author, p.Comments = "A\nx = 1, y = 1, rule = B2", "Zoë\r5o!", []string{"1 2\nCXRLE Pos=9,9", "\x1b[2J"}
	for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell, pattern.Plaintext, pattern.Pairs} {
		back := read(t, written(t, p, format))
		if listed(back.Universe) != row || back.Name != "A x = 1, y = 1, rule = B2" || back.Author != "Zoë 5o!" ||
			!slices.Equal(back.Comments, []string{"1 2", "CXRLE Pos=9,9", "[2J"}) {
			t.Errorf("%s: got %s, %q, %q, %q", format, listed(back.Universe), back.Name, back.Author, back.Comments)
		}
	}
}

func TestFormatsRefuseWhatTheyCannotHold(t *testing.T) {
	for _, test := range []struct {
		text   string
		format pattern.Format
		want   string
	}{
		{"x = 0, y = 0, rule = /2/3\nAB!", pattern.Plaintext, "cannot hold the 3 states"},
		{"o1000000000$o!", pattern.Plaintext, "use macrocell"},
		{"6000000o!", pattern.Life106, "use macrocell"},
		{"b2o$2o$bo!", pattern.Apgcode, "only a still life"},
		{"3o!", pattern.Walks, "on hexes"},
	} {
		var out strings.Builder
		if err := pattern.Write(&out, read(t, test.text), pattern.WriteOptions{Format: test.format}); err == nil ||
			!strings.Contains(err.Error(), test.want) || out.Len() > 0 {
			t.Errorf("%q as %s: got %v after %d bytes", test.text, test.format, err, out.Len())
		}
	}
}

func TestARuleInACommentDoesNotChangeASavedPattern(t *testing.T) {
	for _, comment := range []string{"also in B36/S23", "Rule: HighLife", "B2/S", "born: 2", "Seeds", "23/36"} {
		for _, format := range []pattern.Format{
			pattern.RLE, pattern.Macrocell, pattern.Plaintext, pattern.Pairs, pattern.Life105,
		} {
			for _, p := range []*pattern.Pattern{
				{Name: comment}, {Author: comment}, {Comments: []string{"a\n" + comment}},
			} {
				p.Universe = read(t, "3o!").Universe
				if back := read(t, written(t, p, format)); back.Universe.Rule().String() != "B3/S23" ||
					listed(back.Universe) != row {
					t.Errorf("%q in %s: got %v", comment, format, back.Universe.Rule())
				}
			}
		}
	}
}
