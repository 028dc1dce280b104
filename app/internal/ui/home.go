package ui

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

type home struct{ shell *shell.Shell }

func (h *home) Title() string { return "Colony" }

func (h *home) Content() fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for _, command := range h.Commands() {
		buttons = append(buttons, kit.NewButton(kit.Plain, command.Icon, command.Name, command.Do))
	}
	return kit.Page(buttons...)
}

func (h *home) Commands() []shell.Command {
	visit := func(route func(*shell.Shell) shell.Screen) func() {
		return func() {
			if route != nil {
				h.shell.Push(route(h.shell))
			}
		}
	}
	return []shell.Command{
		{Name: tr.T("Life on squares"), Icon: kit.IconStop, Keys: []string{"L"}, Do: visit(squareLife)},
		{Name: tr.T("Life on hexes"), Icon: kit.IconHex, Keys: []string{"H"}, Do: visit(hexLife)},
		{Name: tr.T("Workshop"), Icon: kit.IconCode, Keys: []string{"W"}, Do: visit(workshop)},
	}
}
