package labscreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/life"
	"colony/core/pattern"
)

// fillContextBar keeps the context bar showing what matters now: a word of help, or the buttons for the present task.
func (s *screen) fillContextBar(contextBar *fyne.Container, arrange func()) {
	bar := func(actions ...action) fyne.CanvasObject {
		return floating(row(toolSize, slices.Repeat([]float32{66}, len(actions)), s.buttons(kit.Tool, actions...)...))
	}
	placing := bar(s.debounced(s.cancelFloating), s.turn, s.mirror, s.flip, s.debounced(s.place))
	selected := bar(s.copyCells, s.cutCells, s.debounced(s.turn), s.debounced(s.mirror), s.debounced(s.flip), s.deleteCells)
	selecting := floating(row(toolSize, []float32{96, 96}, s.buttons(kit.Tool, s.debounced(s.selectAll), s.debounced(s.paste))...))
	walking := s.status(s.skipWalks, func() string { return tr.T("Walk %d of %d", s.now.Walked+1, len(s.now.Walks)) })
	seeking := s.status(s.run, func() string { return tr.T("Going to %s", brief(s.now.Generation(s.now.Goal))) })
	labelled := floating(row(kit.Target, []float32{200}, s.button(kit.Plain, s.debounced(s.hideLabels))))
	pens := s.pens()
	empty, dead := note(tr.T("Draw some cells, then run them")), note(tr.T("Everyone has died"))

	onChange(s, func() fyne.CanvasObject {
		switch now := s.now; {
		case now.Replaying:
			return walking
		case now.Floating:
			return placing
		case s.seeking():
			return seeking
		case now.Selecting:
			return selected
		case now.Tool == lab.Select:
			return selecting
		case len(now.Scene.Labels) > 0:
			return labelled
		case now.Tool == lab.Draw && now.Rule.States() > 2:
			return pens
		case now.Population.Sign() > 0:
			return nil
		case now.Age > 0:
			return dead
		}
		return empty
	}, func(shown fyne.CanvasObject) {
		if contextBar.Objects = nil; shown != nil {
			contextBar.Add(shown)
		}
		arrange()
	})
}

// debounced is for a button that takes its own bar away. A second tap would land on another bar, or draw a cell.
func (s *screen) debounced(a action) action {
	return func() shell.Command {
		c := a()
		do := c.Do
		c.Do = func() {
			s.shell.Debounce()
			do()
		}
		return c
	}
}

// note is a line of help that lets taps through to the field.
func note(text string) fyne.CanvasObject {
	line := newLabel(kit.Text(text, kit.BodyText-1, kit.Colours().Text), true)
	back := &canvas.Rectangle{FillColor: kit.Mix(kit.Colours().Surface, kit.Colours().Accent, 0.14), CornerRadius: 16}
	return container.NewStack(back, row(32, []float32{line.line.MinSize().Width + 28}, line.Container))
}

// status tells how something is getting on, beside the button that ends it.
func (s *screen) status(end action, text func() string) fyne.CanvasObject {
	line := newLabel(kit.Text("", kit.BodyText, kit.Colours().Text), true)
	s.watch(func() { line.set(text()) })
	return floating(row(kit.Target, []float32{190, 130}, line.Container, s.button(kit.Plain, s.debounced(end))))
}

// showPointerCell gives the coordinates of the cell under the mouse, or else of the one that was tapped.
func (s *screen) showPointerCell(box *fyne.Container, f *field, arrange func()) {
	var mouse *view.Pixel
	shown := ""
	show := func() {
		text := ""
		if mouse != nil {
			text = s.coordinates(s.now.Scene.Camera.CellAt(*mouse))
		} else if s.now.Transition != nil {
			text = s.coordinates(s.now.Transition.Cell)
		}
		if text != shown {
			if shown, box.Objects = text, nil; text != "" {
				box.Add(note(text))
			}
			arrange()
		}
	}
	f.hovered = func(at *view.Pixel) {
		mouse = at
		show()
	}
	s.watch(show)
}

func (s *screen) coordinates(cell life.Point) string {
	if s.now.Cubes {
		cube := pattern.CubeOf(cell)
		return fmt.Sprintf("(%d, %d, %d)", cube[0], cube[1], cube[2])
	}
	if s.now.YUp {
		cell.Y = -cell.Y
	}
	return fmt.Sprintf("(%d, %d)", cell.X, cell.Y)
}
