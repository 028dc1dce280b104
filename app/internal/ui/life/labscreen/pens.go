package labscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
	"colony/core/life"
)

// pens offers a colour for each state of the rule. Where there are many, it shows a few at a time.
func pens(s *session) fyne.CanvasObject {
	const most = 7
	first := 1 // the state of the first pen
	shown := func() int {
		if s.now.Rule.States() > most+1 {
			return most - 1 // which leaves room for the button that turns the page
		}
		return most
	}
	box := container.NewGridWithRows(1)
	var updates []func(*view.Palette)
	for i := range most {
		button := kit.NewButton(kit.Bare, "", tr.T("State %d", first+i), func() {
			state := uint8(first + i)
			s.lab.Do(func(e *lab.Editor) { e.Tools.SetPen(state) })
		})
		colour := &canvas.Rectangle{CornerRadius: 6, StrokeColor: kit.Colours().Life.Grid, StrokeWidth: 1}
		pen := container.NewStack(button, kit.Pad(11, colour))
		updates = append(updates, func(palette *view.Palette) {
			state := first + i
			exists := state < s.now.Rule.States() && i < shown()
			setVisible(pen, exists)
			if exists {
				button.Name, colour.FillColor = tr.T("State %d", state), palette.State(state)
				button.SetSelected(int(s.now.Pen) == state)
				colour.Refresh()
			}
		})
		box.Add(pen)
	}
	var more *kit.Button
	update := func() {
		palette := view.NewPalette(kit.Colours().Life, s.now.Rule)
		for _, update := range updates {
			update(palette)
		}
		setVisible(more, shown() < most)
	}
	more = kit.NewButton(kit.Bare, kit.IconNext, tr.T("More states"), func() {
		first += shown()
		if first >= s.now.Rule.States() {
			first = 1
		}
		update()
	})
	box.Add(more)
	type choice struct {
		rule *life.Rule
		pen  uint8
	}
	onChange(s, func() choice { return choice{s.now.Rule, s.now.Pen} }, func(c choice) {
		first = 1 + (max(int(c.pen), 1)-1)/shown()*shown()
		update()
	})
	return floating(box)
}
