package split

import (
	"fmt"
	"strconv"
	"strings"

	"colony/core/hex"
)

// Move is a move of any phase. Equal moves compare equal if their tiles are in reading order.
type Move struct {
	Phase  Phase
	Tile   Tile    // Building
	From   hex.Hex // Splitting
	To     hex.Hex // Placing and Splitting
	Pieces int     // Splitting
}

// Lay returns the move that lays a tile.
func Lay(t Tile) Move { return Move{Phase: Building, Tile: t.sorted()} }

// Place returns the move that puts the first stack on a hex.
func Place(at hex.Hex) Move { return Move{Phase: Placing, To: at} }

// Split returns the move that slides pieces off a stack.
func Split(from, to hex.Hex, pieces int) Move {
	return Move{Phase: Splitting, From: from, To: to, Pieces: pieces}
}

// String returns "0,0+1,0+0,1+1,1", "@1,0" or "1,0>1,3:7".
func (m Move) String() string {
	switch m.Phase {
	case Building:
		return m.Tile.String()
	case Placing:
		return "@" + m.To.String()
	default:
		return m.From.String() + ">" + m.To.String() + ":" + strconv.Itoa(m.Pieces)
	}
}

// ParseMove reads what [Move.String] writes. It does not know whether the move is legal.
func ParseMove(text string) (Move, error) {
	m, err := parseMove(text)
	if err != nil {
		return Move{}, fmt.Errorf("move %q: %w", text, err)
	}
	return m, nil
}

func parseMove(text string) (Move, error) {
	if at, ok := strings.CutPrefix(text, "@"); ok {
		h, err := hex.Parse(at)
		return Place(h), err
	}
	if strings.Contains(text, "+") {
		t, err := ParseTile(text)
		return Lay(t), err
	}
	fromText, rest, _ := strings.Cut(text, ">")
	toText, piecesText, ok := strings.Cut(rest, ":")
	if !ok {
		return Move{}, errNotAMove
	}
	from, err := hex.Parse(fromText)
	if err != nil {
		return Move{}, err
	}
	to, err := hex.Parse(toText)
	if err != nil {
		return Move{}, err
	}
	pieces, err := parseNumber("pieces", piecesText)
	return Split(from, to, pieces), err
}

// MoveOf names the hexes of a step.
func (p *Position) MoveOf(s Step) Move {
	if s.From == s.To {
		return Place(p.field.Hex(s.To))
	}
	return Split(p.field.Hex(s.From), p.field.Hex(s.To), int(s.Pieces))
}

// StepOf names the cells of a legal placement or split.
func (p *Position) StepOf(m Move) Step {
	to, _ := p.field.Cell(m.To)
	if m.Phase == Placing {
		return Step{to, to, uint8(p.rules.Stack)}
	}
	from, _ := p.field.Cell(m.From)
	return Step{from, to, uint8(m.Pieces)}
}
