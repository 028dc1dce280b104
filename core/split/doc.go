// Package split holds the rules of the splitting game.
//
// Players build a field of tiles, place a stack each on its rim, and split their stacks to take
// hexes. A [Position] is a value that is cheap to copy. There are two ways to move in it:
//
//   - A [Move] names hexes, covers all three phases and has a text form. [Position.Play] checks it.
//   - A [Step] names cells of a finished field in three bytes. [Position.Advance] trusts it and
//     allocates nothing, which is what a search needs.
//
// Seats count from 0 in Go and from 1 in text.
package split
