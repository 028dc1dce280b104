package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/split"
)

const samplePosition = "players 2 turn 1 left 0 cells 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 -1,2 0,2 1,2 3,2 4,2 " +
	"-1,3 0,3 1,3 2,3 3,3 -1,4 0,4 1,4 2,4 stacks 1,0:1:4 4,0:1:1 -1,2:1:1 1,2:1:6 4,2:2:3 2,4:2:1 -1,4:2:7 3,1:2:1"

// gameArt shows the game that waits, or else what a game looks like.
func gameArt(saved *play.Stored, waiting bool) fyne.CanvasObject {
	position, _ := split.ParsePosition(split.Standard(), samplePosition) // a test reads it
	if waiting && saved.Position().Phase() != split.Building {
		position = *saved.Position()
	}
	art := board.New()
	art.Draw(board.Scene{Position: position})
	return art
}

// In the pictures of Life, O lives, + is about to be born, and x is about to die.

func squaresArt() fyne.CanvasObject {
	return lifeArt(false, ".......", "...x...", "..+.O..", "..xOO..", "...+...")
}

func hexesArt() fyne.CanvasObject {
	return lifeArt(true, ".......", "..++...", "..OOO..", "..++...", ".......")
}

func lifeArt(hexes bool, rows ...string) fyne.CanvasObject {
	c := kit.Colours()
	inks := map[rune]config.Colour{
		'.': kit.Fade(c.Text, 0.07), 'O': c.Life.Cell, '+': kit.Fade(c.Life.Born, 0.55),
		'x': kit.Mix(c.Life.Cell, c.Life.Dying, 0.85),
	}
	var cells []fyne.CanvasObject
	for _, row := range rows {
		for _, cell := range row {
			if hexes {
				cells = append(cells, &canvas.Polygon{Sides: 6, FillColor: inks[cell], CornerRadius: 2})
			} else {
				cells = append(cells, &canvas.Rectangle{FillColor: inks[cell], CornerRadius: 3})
			}
		}
	}
	// These measures are in the distance from a cell to the next in its row.
	columns, rowStep, stagger, cellSize := len(rows[0]), float32(1), float32(0), float32(0.88)
	if hexes {
		rowStep, stagger, cellSize = float32(math.Sqrt(3)/2), 0.5, 1.06
	}
	width, height := float32(columns-1)+stagger, float32(len(rows)-1)*rowStep
	return kit.Arrange(fyne.Size{}, func(room fyne.Size) {
		unit := min(room.Width/(width+1.2), room.Height/(height+1.4))
		for y, row := range slices.Collect(slices.Chunk(cells, columns)) {
			for x, cell := range row {
				left, top := float32(x)+float32(y%2)*stagger-width/2, float32(y)*rowStep-height/2
				side := cellSize * unit
				kit.Place(cell, room.Width/2+(left-cellSize/2)*unit, room.Height/2+(top-cellSize/2)*unit, side, side)
			}
		}
	}, cells...)
}
