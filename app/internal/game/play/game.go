// Package play is a game of splitting between people and the computer, for the window and the terminal alike.
//
// Taps become a move in a Draft. A Table plays the move in its Game, saves that on the shelf, and lets the
// computer answer in the background. Nothing here draws.
package play

import (
	"slices"
	"time"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// Setup is what is chosen before a game.
type Setup struct {
	Rules    split.Rules
	Computer [split.MaxPlayers]bool // which seats it plays
	Opponent config.Opponent
	Think    time.Duration // for a move; 0 leaves it to the level
	Seed     uint64
	Dealt    bool // the field is laid before play begins
	Lesson   bool // the window explains each step
	// Start is the first position, or "" for the empty plane.
	Start string
	// Analysis is set if the game comes from the analysis board.
	Analysis bool
	// Sides is set for a game of a script's trial.
	Sides Sides

	assisted bool // the person's last move may not be their own
}

// Sides names the computers of a game that has no people.
type Sides struct {
	Names [split.MaxPlayers]string
	Own   int // the seat from which the game is reviewed
}

// Game is a setup and the moves made since, with those that were taken back.
type Game struct {
	Setup
	// Helped is set for good by an undo, a hint or an analysis.
	Helped bool
	// Fixture comes from the shelf, and is no part of a game's text.
	Fixture Fixture
	// Variations were tried on the analysis board, or taken back.
	Variations []Variation

	moves     []split.Move
	positions []split.Position // before each move, and after the last
	played    int              // the moves after these can be redone
}

// NewGame returns a game in which nobody has moved yet.
func NewGame(setup Setup) (*Game, error) {
	game, err := emptyGame(setup)
	if err != nil || !setup.Dealt || game.Position().Phase() != split.Building {
		return game, err
	}
	tiles, err := player.RandomField(*game.Position(), setup.Seed)
	for i := 0; err == nil && i < len(tiles); i++ {
		err = game.Play(tiles[i])
	}
	return game, err
}

func emptyGame(setup Setup) (*Game, error) {
	start, err := setup.firstPosition()
	if err == nil {
		err = start.Err()
	}
	return &Game{Setup: setup, positions: []split.Position{start}}, err
}

// Len returns how many moves are in force.
func (g *Game) Len() int { return g.played }

// First returns the number of moves that were dealt and not played.
func (g *Game) First() int {
	first := 0
	for g.Dealt && first < g.played && g.moves[first].Phase == split.Building {
		first++
	}
	return first
}

// At returns the position after n moves, which must not be changed.
func (g *Game) At(n int) *split.Position { return &g.positions[n] }

// Position returns the position now.
func (g *Game) Position() *split.Position { return g.At(g.played) }

// Move returns the move that was made in position n.
func (g *Game) Move(n int) split.Move { return g.moves[n] }

// Moves returns the moves in force, which must not be changed.
func (g *Game) Moves() []split.Move { return g.moves[:g.played] }

// PersonToMove reports whether position n waits for a person.
func (g *Game) PersonToMove(n int) bool { return !g.At(n).Over() && !g.Computer[g.At(n).Turn()] }

// Play makes a move, or says why not and changes nothing. Moves that were taken back become a variation.
func (g *Game) Play(move split.Move) error {
	next, err := g.Position().Play(move)
	if failure := g.Position().Err(); failure != nil {
		return failure
	} else if err != nil {
		return err
	}
	sidelines := g.sidelines()
	// Clipping copies, so that earlier callers' positions stay as they were.
	g.moves = append(slices.Clip(g.moves[:g.played]), move)
	g.positions = append(slices.Clip(g.positions[:g.played+1]), next)
	g.played, g.Variations = g.played+1, nil
	for _, path := range sidelines {
		g.AddVariation(path)
	}
	return nil
}

// CanUndo reports whether a person has a move to take back.
func (g *Game) CanUndo() bool { return g.lastChoice() >= 0 }

// Undo takes back the last move of a person, with the computer's replies to it.
func (g *Game) Undo() {
	if n := g.lastChoice(); n >= 0 {
		g.played, g.Helped = n, true
	}
}

func (g *Game) lastChoice() int {
	for n := g.played - 1; n >= g.First() && !g.Final(); n-- {
		if g.PersonToMove(n) {
			return n
		}
	}
	return -1
}

// CanRedo reports whether a move was taken back.
func (g *Game) CanRedo() bool { return g.played < len(g.moves) }

// Redo makes again what the last Undo took back.
func (g *Game) Redo() {
	for g.CanRedo() {
		g.played++
		if g.PersonToMove(g.played) {
			return
		}
	}
}

// From returns a game of its own that goes on from position n.
func (g *Game) From(n int) *Game {
	return &Game{
		Setup: g.Setup, Helped: g.Helped || n < g.played,
		moves: slices.Clone(g.moves[:n]), positions: slices.Clone(g.positions[:n+1]), played: n,
	}
}

// Continues reports whether the game has the setup of another, and all its moves and variations.
func (g *Game) Continues(other *Game) bool {
	same := *g
	same.moves, same.played, same.Helped = g.moves[:min(len(g.moves), len(other.moves))], other.played, other.Helped
	for _, v := range other.Variations {
		if !g.hasVariation(other.Path(v)) {
			return false
		}
	}
	same.Variations = other.Variations
	return same.Text() == other.Text()
}

// Skipped returns the seats that could not move between move n-1 and position n.
func (g *Game) Skipped(n int) []int {
	if n == 0 || g.At(n).Over() || g.At(n-1).Phase() == split.Building && g.At(n).Phase() != split.Building {
		return nil
	}
	var seats []int
	for seat := (g.At(n-1).Turn() + 1) % g.Rules.Players; seat != g.At(n).Turn(); seat = (seat + 1) % g.Rules.Players {
		seats = append(seats, seat)
	}
	return seats
}

// OwnTilesLeft returns how many tiles the player to move has still to lay, with this one.
func OwnTilesLeft(p *split.Position) int { return (p.TilesLeft() + p.Players() - 1) / p.Players() }

// People returns the seats that people play.
func (s Setup) People() []int {
	var seats []int
	for seat := range s.Rules.Players {
		if !s.Computer[seat] {
			seats = append(seats, seat)
		}
	}
	return seats
}

// withoutVariant returns the game under the plain rules, up to the first move that they would not
// allow because the variant had skipped a player.
func (g *Game) withoutVariant() *Game {
	setup := g.Setup
	setup.Rules.Variant = nil
	plain, err := emptyGame(setup)
	for n := 0; err == nil && n < g.played; n++ {
		err = plain.Play(g.moves[n])
	}
	plain.Helped = g.Helped
	for _, path := range g.sidelines() {
		if _, err := plain.Line(Variation{Moves: path}); err == nil {
			plain.AddVariation(path)
		}
	}
	return plain
}
