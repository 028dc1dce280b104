package play

import (
	"cmp"
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// Draft turns picked hexes into a move. Nothing is played until the move is confirmed.
type Draft struct {
	position *split.Position
	legal    []split.Move
	turns    []split.Tile

	turn   int         // of the tile
	spot   hex.Hex     // where the tile was aimed
	picked *hex.Hex    // the stack to split
	move   *split.Move // which may be an illegal tile
}

// NewDraft starts a move in a position. A tile starts where it fits.
func NewDraft(p *split.Position) *Draft {
	d := &Draft{position: p, legal: p.Moves(), turns: p.Rules().Tile.Turns()}
	d.Aim(hex.Hex{})
	if p.Phase() == split.Building && len(d.legal) > 0 {
		edges := func(m split.Move) int { return SharedEdges(p.Field(), m.Tile) }
		d.Take(slices.MaxFunc(d.legal, func(a, b split.Move) int { return edges(a) - edges(b) }))
	}
	return d
}

// Move returns the move so far, or nil.
func (d *Draft) Move() *split.Move { return d.move }

// Ready reports whether there is a legal move to confirm.
func (d *Draft) Ready() bool { return d.move != nil && d.position.Check(*d.move) == nil }

// Picked returns the stack that is about to split, or nil.
func (d *Draft) Picked() *hex.Hex { return d.picked }

// Take makes a legal move the draft.
func (d *Draft) Take(move split.Move) {
	d.move = &move
	switch move.Phase {
	case split.Building:
		d.spot, d.turn = move.Tile[1], max(0, slices.Index(d.turns, shapeOf(move.Tile)))
	case split.Splitting:
		d.picked = &move.From
	}
}

// Options returns the hexes to pick next, clockwise: outer hexes, stacks, or the picked stack's targets.
func (d *Draft) Options() []hex.Hex {
	var options []hex.Hex
	for _, move := range d.legal {
		switch {
		case move.Phase == split.Building:
		case move.Phase == split.Placing, d.picked != nil && move.From == *d.picked:
			options = append(options, move.To)
		case d.picked == nil:
			options = append(options, move.From)
		}
	}
	slices.SortFunc(options, d.clockwise)
	return slices.Compact(options)
}

// Pick takes a tap on a hex. It reports whether that confirms the move, or else why the hex is of no use.
func (d *Draft) Pick(h hex.Hex) (confirmed bool, err error) {
	if d.position.Phase() == split.Building {
		if d.Ready() && slices.Contains(d.move.Tile[:], h) {
			return true, nil
		}
		d.Aim(h)
		return false, nil
	}
	if d.move != nil && d.move.To == h {
		return true, nil
	}
	if d.position.Phase() != split.Placing {
		return false, d.pickSplit(h)
	}
	if err = d.position.Check(split.Place(h)); err == nil {
		d.Take(split.Place(h))
	}
	return false, err
}

func (d *Draft) pickSplit(h hex.Hex) error {
	stack, taken := d.position.StackAt(h)
	switch {
	case d.picked != nil && *d.picked == h:
		d.picked, d.move = nil, nil
	case slices.ContainsFunc(d.legal, func(m split.Move) bool { return m.From == h }):
		d.picked, d.move = &h, nil
	case taken && stack.Seat == d.position.Turn():
		return whyStuck(d.position, stack)
	case d.picked == nil:
		return split.ErrNotYours
	case len(d.counts(h)) == 0:
		return split.ErrPath
	default:
		stack, _ = d.position.StackAt(*d.picked)
		pieces := stack.Pieces / 2
		if d.move != nil {
			pieces = d.move.Pieces
		}
		d.Take(split.Split(*d.picked, h, pieces))
		d.SetPieces(pieces)
	}
	return nil
}

// counts returns how many pieces may go from the picked stack to a hex, from few to many.
func (d *Draft) counts(to hex.Hex) []int {
	var counts []int
	for _, move := range d.legal {
		if move.From == *d.picked && move.To == to {
			counts = append(counts, move.Pieces)
		}
	}
	return counts
}

// Counts returns how many pieces the drafted split may take, from few to many. A variant may leave gaps.
func (d *Draft) Counts() []int {
	if d.move == nil || d.picked == nil {
		return nil
	}
	return d.counts(d.move.To)
}

// SetPieces changes the drafted split to the nearest number of pieces that is allowed.
func (d *Draft) SetPieces(pieces int) {
	if counts := d.Counts(); len(counts) > 0 {
		miss := func(n int) int { return max(n-pieces, pieces-n) }
		nearest := slices.MinFunc(counts, func(a, b int) int { return miss(a) - miss(b) })
		d.Take(split.Split(d.move.From, d.move.To, nearest))
	}
}

// Adjust turns the tile, or sends more or fewer pieces.
func (d *Draft) Adjust(step int) {
	if counts := d.Counts(); len(counts) > 0 {
		d.SetPieces(counts[min(max(slices.Index(counts, d.move.Pieces)+step, 0), len(counts)-1)])
	} else if d.position.Phase() == split.Building {
		d.turn = wrap(d.turn+step, len(d.turns))
		d.Aim(d.spot)
	}
}

// Clear takes back the last pick, and reports whether there was one.
func (d *Draft) Clear() bool {
	switch {
	case d.move != nil && d.move.Phase != split.Building:
		d.move = nil
	case d.picked != nil:
		d.picked = nil
	default:
		return false
	}
	return true
}

// clockwise orders hexes round the picked stack, or else round the middle of the field.
func (d *Draft) clockwise(a, b hex.Hex) int {
	around := d.position.Field().Hexes()
	if d.picked != nil {
		around = []hex.Hex{*d.picked}
	}
	angle := func(h hex.Hex) float64 {
		var sum hex.Hex
		for _, middle := range around {
			sum = sum.Add(h.Sub(middle))
		}
		return Bearing(sum)
	}
	return cmp.Or(cmp.Compare(angle(a), angle(b)), hex.Compare(a, b))
}

func wrap(i, n int) int { return (i%n + n) % n }
