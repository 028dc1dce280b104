// Package pattern reads and writes the files in which Life patterns are kept.
//
// [Read] tells the format from the content. Coordinates are kept as the file gives them, with Y
// downward; a list of pairs counts Y upward, so its signs are changed on the way in and out.
package pattern

import (
	"fmt"
	"math/big"
	"path"
	"strings"

	"colony/core/life"
)

// Pattern is the content of a file.
type Pattern struct {
	Universe *life.Universe
	Format   Format // as read
	Name     string
	Author   string
	Comments []string // a line each

	// Walks are the lines of a walk file. Each leads from 0,0 to the cell that it flips.
	Walks []Walk

	// Inferred is set if the file does not declare its format, so the user should be told how it was read.
	Inferred bool
	Alive    string   // the symbol of the living cells in a [Grid]
	Headings []string // the lines above and below a typed pattern that were taken as text

	// StrayLine is the first line after the "!" of an RLE that looks like more cells, or 0. As in Golly, those are
	// left out, and the user should be told.
	StrayLine int
}

// YUp reports whether the user counts Y upward, so that cell x, y is to be shown as x, −y.
func (p *Pattern) YUp() bool { return p.Format == Pairs }

// Format is a kind of file.
type Format string

// The formats.
const (
	RLE       Format = "RLE"
	Plaintext Format = "plaintext"
	Life105   Format = "Life 1.05"
	Life106   Format = "Life 1.06"
	Macrocell Format = "macrocell"
	Apgcode   Format = "apgcode"
	Pairs     Format = "pairs"
	Walks     Format = "walks"
	Cubes     Format = "cube coordinates"
	MCell     Format = "MCell" // read only
	PBM       Format = "PBM"   // the plain kind, P1; read only
	Grid      Format = "grid"  // any picture in two symbols; read only
)

// Check returns an error if no pattern of a rule, written in this format at some generation, would run on as it
// would have. [Write] refuses those.
func (f Format) Check(rule *life.Rule, generation *big.Int) error {
	const advice = "use RLE (.rle) or macrocell (.mc)"
	even, odd := rule.Inverted()
	switch {
	case f == RLE || f == Macrocell:
	case rule.Marked():
		return fmt.Errorf("%s cannot hold the marks of %v: %s", f, rule, advice)
	case rule.States() > 2:
		return fmt.Errorf("%s cannot hold the %d states of %v: %s", f, rule.States(), rule, advice)
	case f == Plaintext && rule.String() != life.Conway().String():
		return fmt.Errorf("%s has no place for the rule %v: %s", f, rule, advice)
	case (f == Walks || f == Cubes) && rule.Neighbourhood() != life.Hexagonal:
		return fmt.Errorf("only a pattern on hexes can be written as %s", f)
	case even != odd && generation.Bit(0) == 1:
		return fmt.Errorf("%s has no place for the generation, and %v treats odd ones differently: %s", f, rule, advice)
	}
	return nil
}

var extensions = []struct {
	extension string
	format    Format
}{
	{".rle", RLE}, {".cells", Plaintext}, {".mc", Macrocell}, {".lif", Life105}, {".life", Life106},
	{".apg", Apgcode}, {".txt", Pairs}, {".walks", Walks}, {".cubes", Cubes},
}

// OptionsFor returns how to write a file of the given name, by its extension.
func OptionsFor(name string) (WriteOptions, error) {
	plain, compressed := strings.CutSuffix(strings.ToLower(name), ".gz")
	var known []string
	for _, e := range extensions {
		if path.Ext(plain) == e.extension {
			return WriteOptions{Format: e.format, Gzip: compressed}, nil
		}
		known = append(known, e.extension)
	}
	return WriteOptions{}, fmt.Errorf(
		"cannot tell the format of %q: end its name in one of %s, and then .gz if you wish",
		name, strings.Join(known, " "))
}
