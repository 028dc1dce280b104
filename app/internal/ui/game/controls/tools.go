package controls

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// Tools is the buttons of a toolbar. The last one opens the list of moves.
type Tools []*kit.Button

// NewTools returns a button for each command.
func NewTools(commands []shell.Command) (tools Tools) {
	for _, c := range commands {
		tools = append(tools, kit.NewButton(kit.Tool, c.Icon, c.Name, c.Do))
	}
	return tools
}

// Show takes up the present state of the same commands.
func (t Tools) Show(commands []shell.Command) {
	for i, c := range commands {
		t[i].SetEnabled(!c.Disabled)
		t[i].SetSelected(c.Checked)
	}
}

// Bar returns the toolbar, without the last button if the list of moves is in view anyway.
func (t Tools) Bar(movesInView bool) fyne.CanvasObject {
	if movesInView {
		t = t[:len(t)-1]
	}
	bar := kit.Toolbar()
	for _, tool := range t {
		bar.Add(tool)
	}
	return bar
}
