// Package controls holds what the game's screen and the analysis board share: the input of a move, the list of
// moves, the status and the toolbar.
package controls

import (
	"embed"

	"fyne.io/fyne/v2"

	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// The sizes of the panel beside the board.
const (
	PanelWidth = 340
	RowHeight  = kit.Target + 4
	ToolHeight = kit.Target + kit.Gap
	ChipGap    = 6
)

// Beside puts a panel to the right of the board.
func Beside(board fyne.CanvasObject, width float32, panel fyne.CanvasObject) fyne.CanvasObject {
	return kit.Pad(kit.Gap, kit.Across(kit.Gap, kit.Flex(1, board), kit.Fixed(width, panel)))
}

// Square returns a button that shows only its icon.
func Square(icon kit.Icon, name string, do func()) kit.Part {
	return kit.Fixed(kit.Target, kit.NewButton(kit.Bare, icon, name, do))
}

// ShowOnly makes an object the only one in a box.
func ShowOnly(box *fyne.Container, object fyne.CanvasObject) {
	if len(box.Objects) == 0 || box.Objects[0] != object {
		box.Objects = []fyne.CanvasObject{object}
		box.Refresh()
	}
}
