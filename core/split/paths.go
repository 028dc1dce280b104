package split

import (
	"math/bits"

	"colony/core/hex"
)

// Path is how far pieces can slide in one direction. End means nothing if Length is 0.
type Path struct {
	End    Cell
	Length uint8
}

// Paths sets the path from c in each direction, and returns the cells where pieces can stop,
// before a variant has its say.
func (p *Position) Paths(c Cell, paths *[hex.Directions]Path) Set {
	var crossed, ends Set
	if lines := &p.field.lines[c]; p.field.small != nil {
		crossed.lo, ends.lo = pathsInOneWord(lines, p.free.lo, paths)
	} else {
		crossed, ends = pathsInTwoWords(lines, p.free, paths)
	}
	if p.rules.Slide == SlideAny {
		return crossed
	}
	return ends
}

// Targets is [Position.Paths] without the paths.
func (p *Position) Targets(c Cell) Set {
	if p.field.small != nil && p.rules.Slide == SlideFarthest {
		return Set{lo: endsInOneWord(&p.field.lines[c], p.free.lo)}
	}
	var paths [hex.Directions]Path
	return p.Paths(c, &paths)
}

// The first three directions lead to higher cells, and their opposites to lower ones.

func pathsInTwoWords(lines *[hex.Directions]Set, free Set, paths *[hex.Directions]Path) (crossed, ends Set) {
	for d := range hex.West {
		up := lines[d].And(lines[d].Without(free).belowFirst())
		down := lines[d+hex.West].And(lines[d+hex.West].Without(free).aboveLast())
		top, bottom := up.last(), down.First()
		paths[d], paths[d+hex.West] = Path{top, uint8(up.Len())}, Path{bottom, uint8(down.Len())}
		crossed, ends = crossed.Or(up).Or(down), ends.Or(up.And(Only(top))).Or(down.And(Only(bottom)))
	}
	return crossed, ends
}

func pathsInOneWord(lines *[hex.Directions]Set, free uint64, paths *[hex.Directions]Path) (crossed, ends uint64) {
	for d := range hex.West {
		up, down := lines[d].lo, lines[d+hex.West].lo
		up &= free & ((up&^free - 1) ^ up&^free)
		down &= free & (^uint64(0) << (63 - bits.LeadingZeros64(down&^free|1)))
		top, bottom := 63-bits.LeadingZeros64(up|1), bits.TrailingZeros64(down)
		paths[d] = Path{Cell(top), uint8(bits.OnesCount64(up))}
		paths[d+hex.West] = Path{Cell(bottom), uint8(bits.OnesCount64(down))}
		crossed, ends = crossed|up|down, ends|up&(1<<top)|down&-down
	}
	return crossed, ends
}

// endsInOneWord is the half of pathsInOneWord that an evaluation asks for most.
func endsInOneWord(lines *[hex.Directions]Set, free uint64) (ends uint64) {
	for d := range hex.West {
		up, down := lines[d].lo, lines[d+hex.West].lo
		up &= free & ((up&^free - 1) ^ up&^free)
		down &= free & (^uint64(0) << (63 - bits.LeadingZeros64(down&^free|1)))
		ends |= up&(1<<(63-bits.LeadingZeros64(up|1))) | down&-down
	}
	return ends
}
