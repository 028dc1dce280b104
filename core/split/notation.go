package split

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/core/hex"
)

// String returns the position as "players 2 turn 1 left 0 cells 0,0 1,0 stacks 0,0:1:16".
func (p Position) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "players %d turn %d left %d cells", p.rules.Players, p.turn+1, p.tilesLeft)
	for _, h := range p.field.laid {
		fmt.Fprintf(&b, " %v", h)
	}
	b.WriteString(" stacks")
	for _, s := range p.Stacks() {
		fmt.Fprintf(&b, " %v:%d:%d", s.At, s.Seat+1, s.Pieces)
	}
	return b.String()
}

// ParsePosition reads what [Position.String] writes. The text sets the number of players, and
// rules gives the other settings.
func ParsePosition(rules Rules, text string) (Position, error) {
	p, err := parsePosition(rules, strings.Fields(strings.ToLower(text)))
	if err != nil {
		return Position{}, fmt.Errorf("position: %w", err)
	}
	return p, nil
}

func parsePosition(rules Rules, words []string) (Position, error) {
	var numbers [3]int
	for i, name := range [...]string{"players", "turn", "left"} {
		if len(words) < 2 || words[0] != name {
			return Position{}, fmt.Errorf(
				"%q and its number are missing: a position begins \"players 2 turn 1 left 0 cells\"", name)
		}
		var err error
		if numbers[i], err = parseNumber(name, words[1]); err != nil {
			return Position{}, err
		}
		words = words[2:]
	}
	divide := slices.Index(words, "stacks")
	if divide < 1 || words[0] != "cells" {
		return Position{}, errors.New(`"cells" and then "stacks" must follow the number of tiles left`)
	}
	hexes, err := parseEach(words[1:divide], hex.Parse)
	if err != nil {
		return Position{}, err
	}
	stacks, err := parseEach(words[divide+1:], parseStack)
	if err != nil {
		return Position{}, err
	}
	rules.Players = numbers[0]
	return Arrange(rules, numbers[1]-1, numbers[2], hexes, stacks)
}

func parseEach[T hex.Hex | Stack](words []string, parse func(string) (T, error)) ([]T, error) {
	items := make([]T, len(words))
	for i, word := range words {
		var err error
		if items[i], err = parse(word); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func parseStack(text string) (Stack, error) {
	parts := strings.Split(text, ":")
	if len(parts) != 3 {
		return Stack{}, fmt.Errorf("%q is not a stack: write it as q,r:player:pieces", text)
	}
	at, err := hex.Parse(parts[0])
	if err != nil {
		return Stack{}, err
	}
	player, err := parseNumber("the player of stack "+text, parts[1])
	if err != nil {
		return Stack{}, err
	}
	pieces, err := parseNumber("the pieces of stack "+text, parts[2])
	return Stack{At: at, Seat: player - 1, Pieces: pieces}, err
}
