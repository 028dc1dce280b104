package labscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// controls makes buttons and readouts that keep up with the snapshots.
type controls struct {
	*session
	command commands // of the latest snapshot
}

func (c *controls) button(style kit.Style, command *shell.Command) fyne.CanvasObject {
	type look struct {
		name              string
		icon              kit.Icon
		checked, disabled bool
	}
	button := kit.NewButton(style, "", "", func() { command.Do() })
	onChange(c.session, func() look {
		return look{command.Name, command.Icon, command.Checked, command.Disabled}
	}, func(l look) {
		button.Name, button.Icon, button.Selected = l.name, l.icon, l.checked
		button.SetEnabled(!l.disabled)
		button.Refresh()
	})
	return button
}

func (c *controls) buttons(style kit.Style, commands ...*shell.Command) (buttons []fyne.CanvasObject) {
	for _, command := range commands {
		buttons = append(buttons, c.button(style, command))
	}
	return buttons
}

func (c *controls) toolbox(form kit.Form) fyne.CanvasObject {
	do := &c.command
	tools := []*shell.Command{&do.draw, &do.erase, &do.move, &do.selectTool, &do.fill, &do.explain}
	if form == kit.Landscape { // too low for captions, or for the patterns
		return kit.Column(0, c.buttons(kit.Bare, tools...)...)
	}
	buttons := c.buttons(kit.Tool, append(tools, &do.patterns)...)
	if form == kit.Portrait {
		return evenRow(toolSize, kit.Target, buttons)
	}
	return container.NewStack(kit.Arrange(fyne.NewSize(toolWidth, 0), func(fyne.Size) {}), kit.Column(0, buttons...))
}

func (c *controls) transport(form kit.Form) fyne.CanvasObject {
	buttons := append(c.buttons(kit.Bare, &c.command.rewind, &c.command.stepBack),
		c.button(kit.Main, &c.command.run), c.button(kit.Bare, &c.command.step))
	weights := []float32{kit.Target, kit.Target, 60, kit.Target}
	if form == kit.Landscape {
		buttons = slices.Insert(buttons, 0, c.button(kit.Bare, &c.command.patterns))
		weights = slices.Insert(weights, 0, kit.Target)
	}
	return row(kit.Target, weights, buttons...)
}

func (c *controls) speedControl() fyne.CanvasObject {
	speed := newLabel(bold(kit.Text("", kit.SmallText+1, kit.Colours().Text)), true)
	c.watch(func() {
		if c.now.Speed == lab.Hyperspeed {
			speed.set(tr.T("hyper"))
		} else {
			speed.set(tr.T("%d/s", int(c.now.Speed)))
		}
	})
	return row(kit.Target, []float32{kit.Target, 52, kit.Target},
		c.button(kit.Bare, &c.command.slower), speed.Container, c.button(kit.Bare, &c.command.faster))
}

func (c *controls) zoomControl() fyne.CanvasObject {
	return evenRow(kit.Target, kit.Target, c.buttons(kit.Bare, &c.command.zoomIn, &c.command.zoomOut, &c.command.fit))
}

// readouts show the generation, the population and the rule. A tap on each leads to more about it.
func (c *controls) readouts() fyne.CanvasObject {
	readout := func(caption string, command *shell.Command, value func() string) fyne.CanvasObject {
		number := newLabel(bold(kit.Text("", kit.BodyText+1, kit.Colours().Text)), true)
		c.watch(func() { number.set(value()) })
		heading := centred(caption, kit.SmallText-1, kit.Colours().Muted)
		button := kit.NewButton(kit.Bare, "", command.Name, func() { command.Do() })
		return container.NewStack(button, kit.Arrange(fyne.Size{}, func(size fyne.Size) {
			kit.Place(heading.Container, inset, 3, size.Width-2*inset, 15)
			kit.Place(number.Container, inset, 18, size.Width-2*inset, 22)
		}, heading.Container, number.Container))
	}
	all := []fyne.CanvasObject{
		readout(tr.T("Generation"), &c.command.goTo, func() string { return brief(c.now.Generation(c.now.Age)) }),
		readout(tr.T("Population"), &c.command.graph, func() string { return brief(c.now.Population) }),
		readout(tr.T("Rule"), &c.command.rule, func() string { return c.now.Rule.String() }),
	}
	const width = 124
	return kit.Arrange(fyne.NewSize(3*width, kit.Target), func(size fyne.Size) {
		for i, readout := range all {
			if size.Height >= 3*kit.Target {
				kit.Place(readout, 0, float32(i)*kit.Target, size.Width, kit.Target)
			} else {
				kit.Place(readout, float32(i)*size.Width/3, 0, size.Width/3, kit.Target)
			}
		}
	}, all...)
}
