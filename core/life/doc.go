// Package life runs cellular automata like Conway's Life, on squares and on hexes.
//
// A [Rule] comes from its usual notation, through [ParseRule], from one of Golly's rule files,
// through [ParseRuleFile], or from a function, through [NewRule]. A [Universe] holds cells under a
// rule and steps them, with whichever of two engines suits the pattern: bit-parallel tiles, or
// HashLife. [Identify] says what a pattern does.
//
// X grows eastward and Y downward. Hexes are stored as Golly stores them: a cell touches the
// squares around it except those to the north-east and south-west, and is drawn at x − y/2.
package life
