package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
)

const barHeight = kit.Target + 4

// bar is the strip at the top: the way back, the title, and a few commands.
type bar struct {
	box     *fyne.Container
	back    *kit.Button
	buttons []*kit.Button // kept between refreshes, so that hover and focus last
	title   *canvas.Text
	text    string
}

func newBar() *bar {
	b := &bar{back: kit.NewButton(kit.Bare, "", "", nil), title: &canvas.Text{TextStyle: fyne.TextStyle{Bold: true}}}
	b.box = kit.Arrange(fyne.Size{}, b.arrange)
	return b
}

func (b *bar) show(title string, back Command, commands []Command) {
	b.text, b.title.Color = title, kit.Colours().Text
	back.bind(b.back)
	b.back.Hidden = back.Disabled
	for len(b.buttons) < len(commands) {
		b.buttons = append(b.buttons, kit.NewButton(kit.Bare, "", "", nil))
	}
	b.buttons = slices.Delete(b.buttons, len(commands), len(b.buttons))
	b.box.Objects = []fyne.CanvasObject{b.back, b.title}
	for i, command := range commands {
		command.bind(b.buttons[i])
		b.box.Objects = append(b.box.Objects, b.buttons[i])
	}
	b.box.Refresh()
}

func (b *bar) arrange(size fyne.Size) {
	const margin = (barHeight - kit.Target) / 2
	left, right := float32(2*kit.Gap), size.Width-margin-float32(len(b.buttons))*kit.Target
	if b.back.Visible() {
		left = kit.Target + kit.Gap
	}
	kit.Place(b.back, margin, margin, kit.Target, kit.Target)
	for i, button := range b.buttons {
		kit.Place(button, right+float32(i)*kit.Target, margin, kit.Target, kit.Target)
	}
	title := kit.Fit(b.title, b.text, kit.TitleText, right-left)
	b.title.Move(fyne.NewPos(left, (size.Height-title.Height)/2))
}

// bind makes a button stand for the command.
func (c Command) bind(button *kit.Button) {
	button.Icon, button.Name, button.OnTapped, button.Selected = c.Icon, c.Name, c.Do, c.Checked
	button.SetEnabled(!c.Disabled)
}

func (s *Shell) backCommand() Command {
	return Command{Name: tr.T("Back"), Icon: kit.IconBack, Do: s.Pop, Disabled: len(s.screens) < 2}
}

func (s *Shell) barCommands() []Command {
	return append(s.commandsIn(InBar), Command{Name: tr.T("Menu"), Icon: kit.IconMenu, Do: s.showMenu})
}
