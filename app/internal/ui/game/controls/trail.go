package controls

import (
	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
)

// Trail returns the moves that led to position n and that its player has not yet answered.
func Trail(game *play.Game, n int) []board.Mark {
	var marks []board.Mark
	for i := n - 1; i >= max(game.First(), n-game.Rules.Players+1); i-- {
		mark := MarkOf(game, i)
		if i < n-1 && (mark.Seat == game.At(n).Turn() || mark.Seat == marks[len(marks)-1].Seat ||
			mark.Move.Phase != marks[0].Move.Phase) {
			break
		}
		marks = append(marks, mark)
	}
	return marks
}

// MarkOf returns move n of a game, and who made it.
func MarkOf(game *play.Game, n int) board.Mark {
	return board.Mark{Move: game.Move(n), Seat: game.At(n).Turn()}
}
