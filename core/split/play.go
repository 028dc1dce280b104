package split

import (
	"errors"
	"slices"

	"colony/core/message"
)

// The reasons why a move is illegal, for use with [errors.Is].
var (
	ErrOver       error = message.New("the game is over")
	ErrPhase      error = message.New("it is not the time for that")
	ErrShape      error = message.New("the tile has the wrong shape")
	ErrCovers     error = message.New("the tile covers a laid hex")
	ErrApart      error = message.New("the tile does not touch the field")
	ErrNotNext    error = message.New("the tile must touch the previous tile")
	ErrNotOnField error = message.New("that hex is not on the field")
	ErrTaken      error = message.New("that hex is taken")
	ErrNotOuter   error = message.New("the first stack goes on an outer hex")
	ErrNotYours   error = message.New("the player to move has no stack there")
	ErrPieces     error = message.New("at least one piece must go and one must stay")
	ErrPath       error = message.New("the pieces cannot stop there")
	ErrVariant    error = message.New("the variant forbids it")

	errNotAMove = errors.New("write a tile as 0,0+1,0+0,1+1,1, a placement as @1,0 and a split as 1,0>1,3:7")
)

// Moves returns every legal move. On an empty field, where a tile may go anywhere, it lists each
// turn of the tile at 0,0.
func (p *Position) Moves() []Move {
	var moves []Move
	if p.Phase() == Building {
		for _, t := range p.legalTiles() {
			moves = append(moves, Move{Phase: Building, Tile: t})
		}
	}
	for _, s := range p.AppendSteps(nil) {
		moves = append(moves, p.MoveOf(s))
	}
	return moves
}

// Check returns nil if the move is legal, and otherwise the reason why not.
func (p *Position) Check(m Move) error {
	var reason error
	switch phase := p.Phase(); {
	case phase == Over:
		reason = ErrOver
	case m.Phase != phase:
		reason = message.New("%v: player %d is %v", ErrPhase, p.turn+1, phase)
	case phase == Building:
		reason = p.checkTile(m.Tile.sorted())
	case phase == Placing:
		reason = p.checkPlacement(m)
	default:
		reason = p.checkSplit(m)
	}
	if reason == nil && !p.variantAllows(m) {
		reason = ErrVariant
	}
	if err := p.Err(); err != nil {
		return err
	}
	if reason != nil {
		return message.New("illegal move %v: %v", m, reason)
	}
	return nil
}

// Play returns the position after the move, or why the move is illegal. It leaves p as it is.
func (p *Position) Play(m Move) (Position, error) {
	if err := p.Check(m); err != nil {
		return Position{}, err
	}
	next := p.after(m)
	return next, next.Err()
}

func (p *Position) after(m Move) Position {
	next := *p
	if m.Phase != Building {
		next.Advance(p.StepOf(m))
		return next
	}
	tile := m.Tile.sorted()
	next.setField(slices.Concat(p.field.laid, tile[:]))
	next.tilesLeft--
	next.GiveTurn(int(p.turn) + 1)
	return next
}

func (p *Position) variantAllows(m Move) bool {
	return p.rules.Variant == nil || p.rules.Variant.Allows(p, m)
}

func (p *Position) checkPlacement(m Move) error {
	switch c, ok := p.field.Cell(m.To); {
	case !ok:
		return ErrNotOnField
	case !p.free.Has(c):
		return ErrTaken
	case !p.field.outer.Has(c):
		return ErrNotOuter
	}
	return nil
}

func (p *Position) checkSplit(m Move) error {
	from, fromOK := p.field.Cell(m.From)
	to, toOK := p.field.Cell(m.To)
	switch {
	case !fromOK || !p.owned[p.turn].Has(from):
		return ErrNotYours
	case m.Pieces < 1 || m.Pieces >= p.Pieces(from):
		return message.New("%v: the stack has %d", ErrPieces, p.Pieces(from))
	case !toOK:
		return ErrNotOnField
	case !p.free.Has(to):
		return ErrTaken
	case p.Targets(from).Has(to):
		return nil
	case p.rules.Slide == SlideFarthest:
		return message.New("%v: they slide in a straight line, as far as it is free", ErrPath)
	}
	return message.New("%v: they slide in a straight line over free hexes", ErrPath)
}
