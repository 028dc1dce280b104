package labscreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
)

// button returns a button that keeps up with an action.
func (s *screen) button(style kit.Style, a action) *kit.Button {
	type look struct {
		name              string
		icon              kit.Icon
		checked, disabled bool
	}
	button := kit.NewButton(style, "", "", func() { a().Do() })
	onChange(s, func() look {
		c := a()
		return look{c.Name, c.Icon, c.Checked, c.Disabled}
	}, func(l look) {
		button.Name, button.Icon, button.Selected = l.name, l.icon, l.checked
		button.SetEnabled(!l.disabled)
		button.Refresh()
	})
	return button
}

func (s *screen) buttons(style kit.Style, actions ...action) []fyne.CanvasObject {
	buttons := make([]fyne.CanvasObject, len(actions))
	for i, a := range actions {
		buttons[i] = s.button(style, a)
	}
	return buttons
}

func (s *screen) toolbox(form kit.Form) fyne.CanvasObject {
	actions := append(s.tools(), s.fill, s.explain)
	if form == kit.Landscape { // too low for captions, or for the patterns
		return column(s.buttons(kit.Bare, actions...))
	}
	buttons := s.buttons(kit.Tool, append(actions, s.patterns)...)
	if form == kit.Portrait {
		return row(toolSize, slices.Repeat([]float32{kit.Target}, len(buttons)), buttons...)
	}
	const width = 66
	return container.NewStack(kit.Arrange(fyne.NewSize(width, 0), func(fyne.Size) {}), column(buttons))
}

func (s *screen) transport(form kit.Form) fyne.CanvasObject {
	buttons := []fyne.CanvasObject{s.button(kit.Bare, s.rewind), s.button(kit.Bare, s.stepBack), s.button(kit.Main, s.run), s.button(kit.Bare, s.step)}
	weights := []float32{kit.Target, kit.Target, 60, kit.Target}
	if form == kit.Landscape {
		buttons, weights = slices.Insert(buttons, 0, s.buttons(kit.Bare, s.patterns)...), slices.Insert(weights, 0, kit.Target)
	}
	return row(kit.Target, weights, buttons...)
}

func (s *screen) speedControl() fyne.CanvasObject {
	speed := newLabel(bold(kit.Text("", kit.SmallText+1, kit.Colours().Text)), true)
	s.watch(func() {
		if s.now.Speed == lab.Hyperspeed {
			speed.set(tr.T("hyper"))
		} else {
			speed.set(tr.T("%d/s", int(s.now.Speed)))
		}
	})
	return row(kit.Target, []float32{kit.Target, 52, kit.Target}, s.button(kit.Bare, s.slower), speed.Container, s.button(kit.Bare, s.faster))
}

func (s *screen) zoomControl() fyne.CanvasObject {
	return row(kit.Target, slices.Repeat([]float32{kit.Target}, 3), s.buttons(kit.Bare, s.zoomIn, s.zoomOut, s.fit)...)
}

// readouts show the generation, the population and the rule. A tap on each leads to more about it.
func (s *screen) readouts() fyne.CanvasObject {
	readout := func(caption string, a action, value func() string) fyne.CanvasObject {
		number := newLabel(bold(kit.Text("", kit.BodyText+1, kit.Colours().Text)), true)
		s.watch(func() { number.set(value()) })
		heading := newLabel(kit.Text(caption, kit.SmallText-1, kit.Colours().Muted), true)
		return container.NewStack(kit.NewButton(kit.Bare, "", a().Name, func() { a().Do() }), kit.Arrange(fyne.Size{}, func(size fyne.Size) {
			kit.Place(heading.Container, inset, 3, size.Width-2*inset, 15)
			kit.Place(number.Container, inset, 18, size.Width-2*inset, 22)
		}, heading.Container, number.Container))
	}
	all := []fyne.CanvasObject{
		readout(tr.T("Generation"), s.goTo, func() string { return brief(s.now.Generation(s.now.Age)) }),
		readout(tr.T("Population"), s.graph, func() string { return brief(s.now.Population) }),
		readout(tr.T("Rule"), s.rule, func() string { return s.now.Rule.String() }),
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
