package study

import (
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/split"
)

// Explorer walks through a game and its variations. It changes nothing of the game but the variations.
type Explorer struct {
	Game *play.Game
	// Line is the game itself, or a copy that follows a variation. Shown is the position of it in view.
	Line  *play.Game
	Shown int

	// lines are the games of the variations in replayed, for the list of moves.
	replayed []play.Variation
	lines    []*play.Game
	deleted  []play.Variation
}

// NewExplorer starts at the game's last position.
func NewExplorer(game *play.Game) *Explorer {
	return &Explorer{Game: game, Line: game, Shown: game.Len()}
}

// Position returns the position in view.
func (e *Explorer) Position() *split.Position { return e.Line.At(e.Shown) }

// Branch returns the last position that the line shares with the game.
func (e *Explorer) Branch() int {
	return play.SharedMoves(e.Line.Moves(), e.Game.Moves())
}

// InGame reports whether the position in view is one of the game's own.
func (e *Explorer) InGame() bool { return e.Shown <= e.Branch() }

// Go shows position n of the line. Going back to where a variation began leaves it.
func (e *Explorer) Go(n int) {
	n = min(max(n, e.Line.First()), e.Line.Len())
	if n <= min(e.Shown, e.Branch()) {
		e.Line = e.Game
	}
	e.Shown = n
}

// Return leaves a variation.
func (e *Explorer) Return() { e.Go(min(e.Shown, e.Branch())) }

// Preview steps into a line from the position in view, without keeping it.
func (e *Explorer) Preview(moves ...split.Move) error {
	line, err := e.Line.Line(play.Variation{At: e.Shown, Moves: moves})
	if err == nil {
		e.Line, e.Shown = line, e.Shown+1
		if e.Branch() == line.Len() {
			e.Line = e.Game
		}
	}
	return err
}

// Try makes a move in the position in view, and keeps it as a variation unless it is the game's own.
func (e *Explorer) Try(move split.Move) error {
	if err := e.Preview(move); err != nil {
		return err
	}
	e.Game.AddVariation(e.Line.Moves()[:e.Shown])
	return nil
}

// Delete removes the variations that pass through the position in view, and returns to the game.
func (e *Explorer) Delete() {
	if !e.InGame() {
		var kept []play.Variation
		for _, v := range e.Game.Variations {
			if play.StartsWith(e.Game.Path(v), e.Line.Moves()[:e.Shown]) {
				e.deleted = append(e.deleted, v)
			} else {
				kept = append(kept, v)
			}
		}
		e.Game.Variations = kept
		e.Return()
	}
}

// CanRestore reports whether a variation was deleted.
func (e *Explorer) CanRestore() bool { return len(e.deleted) > 0 }

// Restore brings the deleted variations back.
func (e *Explorer) Restore() {
	for _, v := range e.deleted {
		e.Game.AddVariation(e.Game.Path(v))
	}
	e.deleted = nil
}

// Describe names a move that could be made in the position in view.
func (e *Explorer) Describe(move split.Move) string {
	return play.Describe(move, e.Position().Field().Names())
}

// Recommend says that a move was better in the position in view, and why.
func (e *Explorer) Recommend(better split.Move) string {
	return tr.T("Better was %s.", e.Describe(better)) + " " + Reason(e.Position(), player.Report{Move: better})
}
