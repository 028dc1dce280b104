package labscreen

import (
	"fmt"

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

// fillContextBar keeps a bar showing what matters now: a word of help, or the buttons for the present task.
func (c *controls) fillContextBar(contextBar *fyne.Container, arrange func()) {
	bar := func(width float32, commands ...*shell.Command) fyne.CanvasObject {
		return floating(evenRow(toolSize, width, c.buttons(kit.Tool, commands...)))
	}
	do := &c.command
	placing := bar(toolWidth, &do.cancel, &do.turn, &do.mirror, &do.flip, &do.place)
	selected := bar(toolWidth, &do.copyCells, &do.cut, &do.turn, &do.mirror, &do.flip, &do.deleteCells)
	selecting := bar(96, &do.selectAll, &do.paste)
	walking := c.status(&do.skipWalks, func() string { return tr.T("Walk %d of %d", c.now.Walked+1, len(c.now.Walks)) })
	seeking := c.status(&do.run, func() string { return tr.T("Going to %s", brief(c.now.Generation(c.now.Goal))) })
	labelled := floating(row(kit.Target, []float32{200}, c.button(kit.Plain, &do.hideLabels)))
	pens := pens(c.session)
	empty, dead := note(tr.T("Draw some cells, then run them")), note(tr.T("Everyone has died"))

	onChange(c.session, func() fyne.CanvasObject {
		switch now := c.now; {
		case now.Replaying:
			return walking
		case now.Floating:
			return placing
		case now.Seeking():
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
		contextBar.Objects = nil
		if shown != nil {
			contextBar.Add(shown)
		}
		arrange()
	})
}

// note is a line of help that lets taps through to the field.
func note(text string) fyne.CanvasObject {
	line := centred(text, kit.BodyText-1, kit.Colours().Text)
	back := &canvas.Rectangle{FillColor: kit.Mix(kit.Colours().Surface, kit.Colours().Accent, 0.14), CornerRadius: 16}
	return container.NewStack(back, row(32, []float32{line.line.MinSize().Width + 28}, line.Container))
}

// status tells how something is getting on, beside the button that ends it.
func (c *controls) status(end *shell.Command, text func() string) fyne.CanvasObject {
	line := centred("", kit.BodyText, kit.Colours().Text)
	c.watch(func() { line.set(text()) })
	return floating(row(kit.Target, []float32{190, 130}, line.Container, c.button(kit.Plain, end)))
}

// showPointerCell gives the coordinates of the cell under the mouse, or else of the one that was tapped.
func (c *controls) showPointerCell(box *fyne.Container, f *field, arrange func()) {
	var mouse *view.Pixel
	shown := ""
	show := func() {
		text := ""
		if mouse != nil {
			text = coordinates(c.now, c.now.Scene.Camera.CellAt(*mouse))
		} else if c.now.Transition != nil {
			text = coordinates(c.now, c.now.Transition.Cell)
		}
		if text != shown {
			shown, box.Objects = text, nil
			if text != "" {
				box.Add(note(text))
			}
			arrange()
		}
	}
	f.hovered = func(at *view.Pixel) {
		mouse = at
		show()
	}
	c.watch(show)
}

func coordinates(now *lab.Snapshot, cell life.Point) string {
	if now.Cubes {
		cube := pattern.CubeOf(cell)
		return fmt.Sprintf("(%d, %d, %d)", cube[0], cube[1], cube[2])
	}
	if now.YUp {
		cell.Y = -cell.Y
	}
	return fmt.Sprintf("(%d, %d)", cell.X, cell.Y)
}
