package study

import (
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// Pocket is a part of the field that is joined to the rest by one hex, its neck.
type Pocket struct {
	Neck  hex.Hex
	Hexes []hex.Hex
}

// pocketOf returns the largest pocket, of at least two hexes, that holds one of the given ones.
func pocketOf(field *split.Field, hexes ...hex.Hex) (pocket Pocket) {
	for _, h := range hexes {
		cell, _ := field.Cell(h)
		joined := field.Flood(split.Only(cell), field.All())
		for neck := range joined.Without(split.Only(cell)).All {
			inside := field.Flood(split.Only(cell), joined.Without(split.Only(neck)))
			if size := inside.Len(); size > max(1, len(pocket.Hexes)) && 2*size < joined.Len()-1 {
				pocket = Pocket{Neck: field.Hex(neck)}
				for c := range inside.All {
					pocket.Hexes = append(pocket.Hexes, field.Hex(c))
				}
			}
		}
	}
	return pocket
}

// PocketAfter returns the pocket that a tile or a placement lies in. It has no hexes if there is none.
func PocketAfter(before *split.Position, move split.Move) Pocket {
	after, err := before.Play(move)
	switch {
	case err != nil || move.Phase == split.Splitting:
		return Pocket{}
	case move.Phase == split.Placing:
		return pocketOf(after.Field(), move.To)
	}
	return pocketOf(after.Field(), move.Tile[:]...)
}

// tileReason states only what can be counted on the board.
func tileReason(before, after *split.Position, move split.Move) string {
	var text string
	switch pocket := PocketAfter(before, move); {
	case before.Field().Len() == 0:
		text = tr.T("The first tile only turns the field.")
	case len(pocket.Hexes) > 0:
		text = tr.N("It makes a pocket of %d hex behind a neck.", "It makes a pocket of %d hexes behind a neck.",
			len(pocket.Hexes))
	case holes(after.Field()) > holes(before.Field()):
		text = tr.T("It encloses a hole.")
	default:
		text = tr.T(fitOf(before.Field(), move.Tile).reason)
	}
	switch first := (before.Turn() + before.TilesLeft()) % before.Players(); {
	case before.TilesLeft() > before.Players():
		return text
	case first == before.Turn():
		return text + " " + tr.T("Its player places first.")
	}
	return text + " " + tr.T("A rival places first.")
}

// holes counts the holes of a connected field by Euler's formula: hexes less shared edges plus corners
// where three hexes meet is 1 less the holes.
func holes(field *split.Field) int {
	edges, corners := 0, 0
	for _, h := range field.Hexes() {
		for d := range hex.Directions {
			if field.Has(h.Neighbour(d)) {
				edges++
				if field.Has(h.Neighbour((d + 1) % hex.Directions)) {
					corners++
				}
			}
		}
	}
	return 1 - field.Len() + edges/2 - corners/3
}

func placementReason(before, after *split.Position, move split.Move) string {
	cell, _ := after.Field().Cell(move.To)
	text := tr.N("From here the stack can go %d way.", "From here the stack can go %d ways.", exits(after, cell))
	switch pocket := PocketAfter(before, move); {
	case len(pocket.Hexes) > 0:
		text += " " + tr.N("It is in a pocket of %d hex behind a neck.", "It is in a pocket of %d hexes behind a neck.",
			len(pocket.Hexes))
	case slices.ContainsFunc(before.Stacks(), func(s split.Stack) bool { return hex.Distance(s.At, move.To) == 1 }):
		text += " " + tr.T("It takes a way out from a rival's stack.")
	}
	return text
}
