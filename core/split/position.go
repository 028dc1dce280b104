package split

import (
	"errors"
	"fmt"
	"slices"

	"colony/core/hex"
)

// Phase is what the player to move does next.
type Phase int

// The phases, in their order.
const (
	Building Phase = iota
	Placing
	Splitting
	Over
)

// String returns the phase as one lower-case word.
func (ph Phase) String() string { return [...]string{"building", "placing", "splitting", "over"}[ph] }

// Stack is the pieces on one hex.
type Stack struct {
	At     hex.Hex
	Seat   int
	Pieces int
}

// Position is the state of a game. Copies are independent of each other.
type Position struct {
	rules     *Rules
	field     *Field
	free      Set
	tall      Set // stacks of two or more
	owned     [MaxPlayers]Set
	hash      uint64 // of the field and the stacks
	turn      uint8
	tilesLeft uint8
	over      bool
	last      Step // fits in what would be padding
	pieces    [MaxCells]uint8
}

// Start returns the position before the first tile.
func Start(rules Rules) (Position, error) {
	return Arrange(rules, 0, rules.Players*rules.Tiles, nil, nil)
}

// Arrange returns the position with the given hexes and stacks, whether or not play could reach it.
// The last four hexes count as the last tile. If turn cannot move, the next seat that can does.
func Arrange(rules Rules, turn, tilesLeft int, hexes []hex.Hex, stacks []Stack) (Position, error) {
	if err := rules.Validate(); err != nil {
		return Position{}, err
	}
	if err := checkRange("turn", turn+1, 1, rules.Players); err != nil {
		return Position{}, err
	}
	if err := checkSize(len(hexes), tilesLeft); err != nil {
		return Position{}, err
	}
	if tilesLeft > 0 && len(stacks) > 0 {
		return Position{}, errors.New("there are stacks on the field while tiles are left to lay")
	}
	for i, h := range hexes {
		if slices.Contains(hexes[:i], h) {
			return Position{}, fmt.Errorf("cell %v is listed twice", h)
		}
	}

	p := Position{rules: &rules, tilesLeft: uint8(tilesLeft)}
	p.setField(slices.Clone(hexes))
	for _, s := range stacks {
		if err := p.addStack(s); err != nil {
			return Position{}, fmt.Errorf("stack at %v: %w", s.At, err)
		}
	}
	p.GiveTurn(turn)
	return p, p.Err()
}

func checkSize(cells, tilesLeft int) error {
	if err := checkRange("left", tilesLeft, 0, MaxCells/TileSize); err != nil {
		return err
	}
	return checkRange("the number of cells, with the tiles left to lay,", cells+TileSize*tilesLeft, 1, MaxCells)
}

func (p *Position) setField(laid []hex.Hex) {
	p.field = newField(laid)
	p.free, p.hash = p.field.all, p.field.hash
}

func (p *Position) addStack(s Stack) error {
	c, ok := p.field.Cell(s.At)
	switch {
	case !ok:
		return errors.New("it is not on the field")
	case !p.free.Has(c):
		return errors.New("it is listed twice")
	}
	if err := checkRange("its player", s.Seat+1, 1, p.rules.Players); err != nil {
		return err
	}
	if err := checkRange("its pieces", s.Pieces, 1, MaxStack); err != nil {
		return err
	}
	p.put(c, uint8(s.Seat), uint8(s.Pieces))
	return nil
}

// Rules returns the rules of the game.
func (p *Position) Rules() Rules { return *p.rules }

// Players returns the number of seats.
func (p *Position) Players() int { return p.rules.Players }

// Stack returns the number of pieces in a first stack.
func (p *Position) Stack() int { return p.rules.Stack }

// HerdBreaksTies reports whether the largest connected group wins a tie.
func (p *Position) HerdBreaksTies() bool { return p.rules.Tiebreak == TiebreakHerd }

// HasVariant reports whether a variant may forbid moves or change the score.
func (p *Position) HasVariant() bool { return p.rules.Variant != nil }

// Field returns the laid hexes.
func (p *Position) Field() *Field { return p.field }

// Turn returns the seat to move. It means nothing once the game is over.
func (p *Position) Turn() int { return int(p.turn) }

// TilesLeft returns how many tiles all players together have still to lay.
func (p *Position) TilesLeft() int { return int(p.tilesLeft) }

// Over reports whether nobody can move.
func (p *Position) Over() bool { return p.over }

// Phase returns what the player to move does next.
func (p *Position) Phase() Phase {
	switch {
	case p.over:
		return Over
	case p.tilesLeft > 0:
		return Building
	case p.owned[p.turn].Empty():
		return Placing
	}
	return Splitting
}

// Free returns the cells with no stack.
func (p *Position) Free() Set { return p.free }

// Owned returns the cells of a seat's stacks.
func (p *Position) Owned(seat int) Set { return p.owned[seat] }

// Tall returns the cells of all stacks with two pieces or more.
func (p *Position) Tall() Set { return p.tall }

// Pieces returns the height of the stack on c, or 0.
func (p *Position) Pieces(c Cell) int { return int(p.pieces[c%MaxCells]) }

// StackAt returns the stack on h, if there is one.
func (p *Position) StackAt(h hex.Hex) (Stack, bool) {
	if c, ok := p.field.Cell(h); ok {
		for seat, owned := range p.owned {
			if owned.Has(c) {
				return Stack{At: h, Seat: seat, Pieces: p.Pieces(c)}, true
			}
		}
	}
	return Stack{}, false
}

// Stacks returns every stack, in the order in which their hexes were laid.
func (p *Position) Stacks() []Stack {
	var stacks []Stack
	for _, h := range p.field.laid {
		if s, ok := p.StackAt(h); ok {
			stacks = append(stacks, s)
		}
	}
	return stacks
}

// Hash returns a fingerprint of the field, the stacks and the turn.
func (p *Position) Hash() uint64 { return p.hash + uint64(p.turn)*0x9e3779b97f4a7c15 }

// Err returns the failure of the rules' variant, if there is one.
func (p *Position) Err() error {
	if p.rules.Variant == nil {
		return nil
	}
	return p.rules.Variant.Err()
}
