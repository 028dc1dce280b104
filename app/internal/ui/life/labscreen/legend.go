package labscreen

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/life"
)

const legendHeight = 22

// swatch is a colour of the picture and its meaning.
type swatch struct {
	name       string
	fill, edge config.Colour
}

func legend(s *session) fyne.CanvasObject {
	box := container.NewStack()
	onChange(s, func() *life.Rule { return s.now.Rule }, func(rule *life.Rule) {
		c := view.NewPalette(kit.Colours().Life, rule)
		born := swatch{tr.T("Born"), kit.Mix(c.Areal, c.Born, 0.25), c.Born}
		dies := swatch{tr.T("Dies"), c.Dying, c.Dying}
		alive := swatch{tr.T("Survives"), c.State(1), c.State(1)}
		swatches := []swatch{born, alive, dies, {tr.T("Areal"), c.Areal, c.Areal}}
		if lab.ExplainedByState(rule) {
			alive.name = cmp.Or(kit.Capital(rule.StateName(1)), tr.T("State %d", 1))
			swatches = []swatch{born, dies, alive}
		}
		box.Objects = []fyne.CanvasObject{legendRow(swatches)}
		box.Refresh()
	})
	return box
}

// stateLegend names the colours of the states from 2 on, and is hidden if the rule has none.
func stateLegend(s *session) fyne.CanvasObject {
	box := container.NewStack()
	onChange(s, func() *life.Rule { return s.now.Rule }, func(rule *life.Rule) {
		states, palette := rule.States(), view.NewPalette(kit.Colours().Life, rule)
		const lastShown = 7
		var swatches []swatch
		for state := 2; state < states && state <= lastShown; state++ {
			name, colour := strconv.Itoa(state), palette.State(state)
			switch {
			case rule.StateName(uint8(state)) != "" && states <= 5:
				name = kit.Capital(rule.StateName(uint8(state)))
			case state == 2 || states <= 5:
				name = tr.T("State %d", state)
			case state == lastShown && states > lastShown+1:
				name += "…"
			}
			swatches = append(swatches, swatch{name, colour, kit.Mix(colour, kit.Colours().Text, 0.2)})
		}
		box.Objects, box.Hidden = []fyne.CanvasObject{legendRow(swatches)}, swatches == nil
		box.Refresh()
	})
	return box
}

func legendRow(swatches []swatch) fyne.CanvasObject {
	const swatchRoom = 26
	var entries []fyne.CanvasObject
	var widths []float32
	for _, each := range swatches {
		square := &canvas.Rectangle{FillColor: each.fill, StrokeColor: each.edge, StrokeWidth: 2, CornerRadius: 4}
		text := newLabel(kit.Text(each.name, kit.SmallText+1, kit.Colours().Text), false)
		widths = append(widths, swatchRoom+text.line.MinSize().Width)
		entries = append(entries, kit.Arrange(fyne.Size{}, func(size fyne.Size) {
			kit.Place(square, 6, 4, 15, 15)
			kit.Place(text.Container, swatchRoom, 0, size.Width-swatchRoom, legendHeight)
		}, square, text.Container))
	}
	all := row(legendHeight, widths, entries...)
	return kit.Arrange(fyne.NewSize(0, legendHeight), all.Resize, all) // in a narrow window the words shrink
}
