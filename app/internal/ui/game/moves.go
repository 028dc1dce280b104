package game

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/play"
	"colony/app/internal/ui/board"
	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// moveList is a game's moves as buttons. Once the field is finished, it leaves out the tiles.
type moveList struct {
	game    *play.Game
	picked  func(n int) // is given the position after the move
	grid    *fyne.Container
	scroll  *container.Scroll
	entries []moveEntry
}

type moveEntry struct {
	n      int
	move   split.Move
	button *kit.Button
}

func newMoveList(game *play.Game, picked func(n int)) *moveList {
	l := &moveList{game: game, picked: picked, grid: container.NewGridWithColumns(2)}
	l.scroll = container.NewVScroll(container.NewVBox(l.grid))
	return l
}

// scrolling returns the list in a box that keeps the marked move in view.
func (l *moveList) scrolling() fyne.CanvasObject {
	return kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		if size != l.scroll.Size() {
			l.scroll.Resize(size)
			l.reveal()
		}
	}, l.scroll)
}

// show brings the list up to date, and marks the move that led to position shown.
func (l *moveList) show(shown int) {
	l.update()
	moved := false
	for _, entry := range l.entries {
		selected := entry.n == shown-1
		moved = moved || selected != entry.button.Selected
		entry.button.SetSelected(selected)
	}
	if moved {
		l.reveal()
	}
}

func (l *moveList) update() {
	game, first := l.game, 0
	for game.Position().Phase() != split.Building && first < game.Len() && game.Move(first).Phase == split.Building {
		first++
	}
	kept := 0
	for kept < min(len(l.entries), game.Len()-first) && l.entries[kept].n == first+kept && l.entries[kept].move == game.Move(first+kept) {
		kept++
	}
	if kept == len(l.entries) && first+kept == game.Len() {
		return
	}
	l.entries, l.grid.Objects = l.entries[:kept], l.grid.Objects[:kept]
	names := game.Position().Field().Names()
	for n := first + kept; n < game.Len(); n++ {
		button := kit.NewButton(kit.Row, "", play.Describe(game.Move(n), names), func() { l.picked(n + 1) })
		l.entries = append(l.entries, moveEntry{n, game.Move(n), button})
		l.grid.Objects = append(l.grid.Objects, kit.Across(2, kit.Fixed(26, board.Token(game.At(n).Turn(), 18)), kit.Flex(1, button)))
	}
	l.scroll.Refresh()
}

// reveal scrolls to the marked move.
func (l *moveList) reveal() {
	marked := slices.IndexFunc(l.entries, func(entry moveEntry) bool { return entry.button.Selected })
	if height := l.scroll.Size().Height; height > 0 && marked >= 0 {
		row := l.grid.Objects[marked]
		top := row.Position().Y
		l.scroll.ScrollToOffset(fyne.NewPos(0, min(max(l.scroll.Offset.Y, top+row.Size().Height-height), top)))
	}
}
