package play

import (
	"fmt"
	"slices"

	"colony/core/split"
)

// Variation is other moves from a position of a game.
type Variation struct {
	At    int // the moves of the game before it
	Moves []split.Move
}

// Line returns the game with a variation in place of its later moves.
func (g *Game) Line(v Variation) (*Game, error) {
	if v.At > len(g.moves) {
		return nil, fmt.Errorf("the variation follows move %d, but the game has %d", v.At, len(g.moves))
	}
	line := g.From(v.At)
	for _, move := range v.Moves {
		if err := line.Play(move); err != nil {
			return nil, err
		}
	}
	return line, nil
}

// Path returns every move from the start of the game to the end of a variation.
func (g *Game) Path(v Variation) []split.Move { return slices.Concat(g.moves[:v.At], v.Moves) }

// SharedMoves counts the moves with which both lines begin.
func SharedMoves(a, b []split.Move) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// StartsWith reports whether a line begins with all the moves of another.
func StartsWith(moves, start []split.Move) bool { return SharedMoves(moves, start) == len(start) }

func (g *Game) hasVariation(path []split.Move) bool {
	return slices.ContainsFunc(g.Variations, func(v Variation) bool { return StartsWith(g.Path(v), path) })
}

// AddVariation keeps a way from the start, unless it is known. It replaces those that it extends.
func (g *Game) AddVariation(path []split.Move) {
	at := SharedMoves(path, g.moves[:g.played])
	if at == len(path) || g.hasVariation(path) {
		return
	}
	others := slices.DeleteFunc(slices.Clone(g.Variations), func(v Variation) bool {
		return StartsWith(path, g.Path(v))
	})
	g.Variations = slices.Concat(others, []Variation{{at, slices.Clone(path[at:])}})
}

// sidelines returns the way from the start to the end of the moves that were taken back, and of each variation.
func (g *Game) sidelines() (paths [][]split.Move) {
	if g.CanRedo() {
		paths = append(paths, g.moves)
	}
	for _, v := range g.Variations {
		paths = append(paths, g.Path(v))
	}
	return paths
}
