package study

import (
	"fmt"
	"slices"

	"colony/app/internal/game/play"
	"colony/core/split"
)

// Entry is a move in the list of a game and its variations.
type Entry struct {
	Line  *play.Game
	N     int // the position of the line in which the move is made
	Depth int // 0 in the game, 1 in a variation of it, 2 in a variation of that, and so on
}

// Move returns the entry's move.
func (e Entry) Move() split.Move { return e.Line.Move(e.N) }

// Number returns the move's number in its line. Tiles that were dealt do not count.
func (e Entry) Number() int { return e.N - e.Line.First() + 1 }

// Entries lists the game's moves, each followed by the variations that replace it. The line in view is among
// them, even if it is not kept.
func (e *Explorer) Entries() []Entry {
	same := func(a, b play.Variation) bool { return a.At == b.At && slices.Equal(a.Moves, b.Moves) }
	if !slices.EqualFunc(e.replayed, e.Game.Variations, same) {
		e.replayed, e.lines = e.Game.Variations, nil
		for _, v := range e.replayed {
			if line, err := e.Game.Line(v); err == nil { // only a variant that has failed refuses one
				e.lines = append(e.lines, line)
			}
		}
	}
	return appendEntries(nil, e.Game, append(slices.Clip(e.lines), e.Line), e.Game.First(), 0)
}

// appendEntries lists a line from position n on. The others share its moves up to there.
func appendEntries(entries []Entry, line *play.Game, others []*play.Game, n, depth int) []Entry {
	for ; n <= line.Len(); n++ {
		if n < line.Len() {
			entries = append(entries, Entry{line, n, depth})
		}
		var moves []split.Move
		byMove := map[split.Move][]*play.Game{}
		for _, other := range others {
			if n < other.Len() {
				if byMove[other.Move(n)] == nil {
					moves = append(moves, other.Move(n))
				}
				byMove[other.Move(n)] = append(byMove[other.Move(n)], other)
			}
		}
		others = nil
		for _, move := range moves {
			switch branch := byMove[move]; {
			case n < line.Len() && move == line.Move(n):
				others = branch
			case n == line.Len() && depth > 0 && others == nil: // a line in view may go on past a variation's end
				line, others = branch[0], branch
				entries = append(entries, Entry{line, n, depth})
			default:
				entries = appendEntries(entries, branch[0], branch[1:], n, depth+1)
			}
		}
	}
	return entries
}

// Show goes to an entry: before a move of the game, where its verdict is, and after a move of a variation.
func (e *Explorer) Show(entry Entry) {
	e.Line, e.Shown = entry.Line, entry.N
	if entry.Depth > 0 {
		e.Shown++
	}
}

// Shows reports whether an entry is the one in view.
func (e *Explorer) Shows(entry Entry) bool {
	if entry.Depth == 0 {
		return e.InGame() && e.Shown == entry.N
	}
	return e.Follows(entry)
}

// Follows reports whether an entry's move is the one that led to the position in view.
func (e *Explorer) Follows(entry Entry) bool {
	return e.Shown == entry.N+1 && play.StartsWith(entry.Line.Moves(), e.Line.Moves()[:e.Shown])
}

// Describe names the entry's move.
func (e Entry) Describe() string { return play.Describe(e.Move(), e.Line.At(e.N).Field().Names()) }

// Title names the entry's move, with its number and who made it.
func (e Entry) Title() string {
	return fmt.Sprintf("%d. %s: %s", e.Number(), e.Line.SeatName(e.Line.At(e.N).Turn()), e.Describe())
}
