package study

import (
	"errors"
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// Arrangement is a position being edited, which need not be possible yet.
type Arrangement struct {
	Rules  split.Rules
	Turn   int
	Hexes  []hex.Hex
	Stacks []split.Stack
}

// ArrangementOf returns a position for editing. Tiles that were still to lay are left out.
func ArrangementOf(p *split.Position) Arrangement {
	return Arrangement{p.Rules(), p.Turn(), slices.Clone(p.Field().Hexes()), p.Stacks()}
}

// Has reports whether a hex is on the field.
func (a Arrangement) Has(h hex.Hex) bool { return slices.Contains(a.Hexes, h) }

// WithHex returns the arrangement with a hex added, if there is room.
func (a Arrangement) WithHex(h hex.Hex) Arrangement {
	if !a.Has(h) && len(a.Hexes) < split.MaxCells {
		a.Hexes = append(slices.Clip(a.Hexes), h)
	}
	return a
}

// WithoutHex returns the arrangement without a hex and its stack.
func (a Arrangement) WithoutHex(h hex.Hex) Arrangement {
	a.Hexes = slices.DeleteFunc(slices.Clone(a.Hexes), func(other hex.Hex) bool { return other == h })
	a.Stacks = slices.DeleteFunc(slices.Clone(a.Stacks), func(s split.Stack) bool { return s.At == h })
	return a
}

// WithStack returns the arrangement with a stack put down, or taken off if the very same was there.
func (a Arrangement) WithStack(stack split.Stack) Arrangement {
	again := slices.Contains(a.Stacks, stack)
	a = a.WithoutHex(stack.At).WithHex(stack.At)
	if !again && a.Has(stack.At) {
		a.Stacks = append(a.Stacks, stack)
	}
	return a
}

// WithPlayers returns the arrangement for so many seats, without the stacks of any others.
func (a Arrangement) WithPlayers(count int) Arrangement {
	a.Rules.Players, a.Turn = count, min(a.Turn, count-1)
	a.Stacks = slices.DeleteFunc(slices.Clone(a.Stacks), func(s split.Stack) bool { return s.Seat >= count })
	return a
}

// Picture returns a position that looks like the arrangement, whether or not that is possible.
func (a Arrangement) Picture() split.Position {
	p, _ := a.picture() // the edits keep everything in range
	return p
}

func (a Arrangement) picture() (split.Position, error) {
	rules, tilesLeft := split.Standard(), 0
	rules.Players = a.Rules.Players
	if len(a.Hexes) == 0 {
		tilesLeft = 1
	}
	return split.Arrange(rules, a.Turn, tilesLeft, a.Hexes, a.Stacks)
}

// Position returns the position, or says in the user's language why it is impossible.
func (a Arrangement) Position() (split.Position, error) {
	if len(a.Hexes) == 0 {
		return split.Position{}, errors.New(tr.T("The field has no hex yet."))
	}
	p, err := split.Arrange(a.Rules, a.Turn, 0, a.Hexes, a.Stacks)
	if err != nil {
		return p, err
	}
	var pieces [split.MaxPlayers]int
	for _, s := range a.Stacks {
		pieces[s.Seat] += s.Pieces
	}
	unplaced := slices.Index(pieces[:p.Players()], 0)
	for seat := range p.Players() {
		switch {
		case pieces[seat] > a.Rules.Stack:
			return p, errors.New(tr.T("Player %d has too many pieces: %d, where the rules give %d.", seat+1,
				pieces[seat], a.Rules.Stack))
		case unplaced >= 0 && p.Held(seat) > 1:
			return p, errors.New(tr.T("Player %d has split, but player %d has no stack yet.", seat+1, unplaced+1))
		}
	}
	switch {
	case p.Over():
		return p, errors.New(tr.T("Nobody can move."))
	case p.Turn() != a.Turn:
		return p, errors.New(tr.T("Player %d is to move, but cannot.", a.Turn+1))
	case unplaced >= 0 && p.Phase() == split.Splitting:
		return p, errors.New(tr.T("Player %d must place a stack before anyone splits.", unplaced+1))
	}
	return p, nil
}
