package controls

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/split"
)

// MoveGrid is numbered moves as buttons, two to a row. A variation is an indented block.
type MoveGrid struct {
	picked func(study.Entry)
	blocks *fyne.Container
	scroll *container.Scroll
	cells  []*moveCell
}

// MoveItem is a move in the list.
type MoveItem struct {
	study.Entry
	Note     string
	Selected bool
}

type moveCell struct {
	MoveItem
	move       split.Move // the entry's line may change
	button     *kit.Button
	box, block fyne.CanvasObject
}

// NewMoveGrid returns an empty grid, which calls picked with a move that is tapped.
func NewMoveGrid(picked func(study.Entry)) *MoveGrid {
	g := &MoveGrid{picked: picked, blocks: kit.Column(2)}
	g.scroll = container.NewVScroll(g.blocks)
	return g
}

// Scrolling returns the grid in a box that keeps the marked move in view.
func (g *MoveGrid) Scrolling() fyne.CanvasObject {
	return kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		if size != g.scroll.Size() {
			g.scroll.Resize(size)
			g.reveal()
		}
	}, g.scroll)
}

// Set keeps the buttons of the moves that are still in their places.
func (g *MoveGrid) Set(items []MoveItem) {
	kept := 0
	for kept < min(len(g.cells), len(items)) && g.cells[kept].holds(items[kept]) {
		kept++
	}
	rebuilt := kept < max(len(g.cells), len(items))
	g.cells = g.cells[:kept]
	for _, item := range items[kept:] {
		g.cells = append(g.cells, g.newCell(item))
	}
	moved := false
	for i, cell := range g.cells {
		moved = moved || items[i].Selected != cell.button.Selected
		cell.update(items[i])
	}
	if rebuilt {
		g.arrange()
	}
	if moved {
		g.reveal()
	}
}

func (g *MoveGrid) newCell(item MoveItem) *moveCell {
	cell, before := &moveCell{MoveItem: item, move: item.Move()}, item.Line.At(item.N)
	name := fmt.Sprintf("%d. %s", item.Number(), item.Describe())
	cell.button = kit.NewButton(kit.Row, "", name, func() { g.picked(cell.Entry) })
	cell.box = kit.Across(0, kit.Fixed(20, board.Token(before.Turn(), 18)), kit.Flex(1, cell.button))
	return cell
}

func (c *moveCell) holds(item MoveItem) bool {
	return c.N == item.N && c.Depth == item.Depth && c.move == item.Move()
}

func (c *moveCell) update(item MoveItem) {
	c.MoveItem = item
	if c.button.Detail != item.Note || c.button.Selected != item.Selected {
		c.button.Detail, c.button.Selected = item.Note, item.Selected
		c.button.Refresh()
	}
}

func (g *MoveGrid) arrange() {
	g.blocks.Objects = nil
	var grid *fyne.Container
	for i, cell := range g.cells {
		if i == 0 || cell.Depth != g.cells[i-1].Depth || cell.N != g.cells[i-1].N+1 {
			grid = container.NewGridWithColumns(2)
			g.blocks.Objects = append(g.blocks.Objects, indented(grid, cell.Depth))
		}
		grid.Objects, cell.block = append(grid.Objects, cell.box), g.blocks.Objects[len(g.blocks.Objects)-1]
	}
	g.scroll.Refresh()
}

func indented(grid fyne.CanvasObject, depth int) fyne.CanvasObject {
	const indent, deepest = 10, 3
	if depth == 0 {
		return grid
	}
	fromLeft := func(space int, object fyne.CanvasObject) fyne.CanvasObject {
		return container.New(layout.NewCustomPaddedLayout(0, 0, float32(space), 0), object)
	}
	tint := &canvas.Rectangle{FillColor: kit.Fade(kit.Colours().Text, 0.07), CornerRadius: kit.Radius}
	return fromLeft(indent*min(depth, deepest), container.NewStack(tint, fromLeft(4, grid)))
}

// reveal scrolls to the marked move and the row after it.
func (g *MoveGrid) reveal() {
	marked := slices.IndexFunc(g.cells, func(cell *moveCell) bool { return cell.Selected })
	if height := g.scroll.Size().Height; height > 0 && marked >= 0 {
		cell := g.cells[marked]
		top := cell.block.Position().Y + cell.box.Position().Y
		offset := min(max(g.scroll.Offset.Y, top+2*cell.box.Size().Height-height), top)
		g.scroll.ScrollToOffset(fyne.NewPos(0, min(offset, max(0, g.blocks.MinSize().Height-height))))
	}
}

// Open shows the moves on a sheet, which closes when a move is tapped.
func (g *MoveGrid) Open(s *shell.Shell, items []MoveItem) {
	const rows = 7
	g.Set(items)
	room := fyne.NewSize(0, min(rows*RowHeight, s.Window.Canvas().Size().Height/2))
	list := g.Scrolling()
	sheet, picked := s.Sheet(tr.T("Moves"), kit.Arrange(room, list.Resize, list)), g.picked
	g.picked = func(entry study.Entry) {
		sheet.Close()
		picked(entry)
	}
}
