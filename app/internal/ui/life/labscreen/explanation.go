package labscreen

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
)

// explanationHeight is what a phone gives to the explanation.
const explanationHeight = 190

// explanation is the panel that explains a step: a key to the colours, the fate of a cell, and what comes next.
func explanation(s *session, form kit.Form) fyne.CanvasObject {
	words := kit.NewProse("", kit.BodyText, kit.Colours().Text)
	onChange(s, func() string { return reasons(s.now) }, func(text string) { words.Set(text, words.Ink) })
	if form == kit.Desktop {
		return container.NewVScroll(kit.Column(12,
			kit.Pad(inset, bold(kit.Text(tr.T("This step"), kit.TitleText, kit.Colours().Text))),
			legend(s), stateLegend(s), kit.Card(kit.Pad(inset, words)),
			kit.Labelled(tr.T("Next generations"), strip(s, 3, 124))))
	}
	words.TextSize--
	marks, states := legend(s), stateLegend(s)
	rest := kit.Down(0, kit.Flex(1, kit.Pad(6, words)), kit.Fixed(80, strip(s, lab.Ahead, 80)))
	box := kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		top := float32(legendHeight)
		if states.Visible() {
			top *= 2
		}
		kit.Place(marks, 0, 0, size.Width, legendHeight)
		kit.Place(states, 0, legendHeight, size.Width, legendHeight)
		kit.Place(rest, 0, top, size.Width, size.Height-top)
	}, marks, states, rest)
	onChange(s, states.Visible, func(bool) { box.Refresh() })
	return box
}

// strip shows the generations to come. A tap on one goes there.
func strip(s *session, columns int, height float32) fyne.CanvasObject {
	box := container.NewGridWithColumns(columns)
	for i := range lab.Ahead {
		var preview *view.Miniature
		painter := newPainter()
		picture := canvas.NewRaster(func(width, height int) image.Image {
			if preview == nil {
				blank := image.NewRGBA(image.Rect(0, 0, 1, 1)) // Fyne's software painter cannot scale an image.Uniform
				blank.Set(0, 0, kit.Colours().Life.Background)
				return blank
			}
			return painter.Paint(preview.Scene(width, height))
		})
		caption := centred("", kit.SmallText, kit.Colours().Muted)
		s.watch(func() {
			var latest *view.Miniature
			if s.now.Previews != nil {
				latest = s.now.Previews[i]
			}
			if latest != preview {
				preview = latest
				caption.set(brief(s.now.Generation(s.now.PreviewAge(i))))
				picture.Refresh()
			}
		})
		button := kit.NewButton(kit.Cover, "", "", func() { s.visit(s.now.PreviewAge(i)) })
		s.watch(func() { button.Name = tr.T("Forward by %d", s.now.PreviewAge(i)-s.now.Age) })
		frame := &canvas.Rectangle{StrokeColor: kit.Colours().Life.Grid, StrokeWidth: 1}
		box.Add(kit.Arrange(fyne.NewSize(0, height), func(size fyne.Size) {
			const captionHeight = 18
			side := float32(int(min(size.Width, size.Height-captionHeight) - 2))
			left := float32(int(size.Width-side) / 2)
			button.Resize(size)
			kit.Place(picture, left, 1, side, side)
			kit.Place(frame, left, 1, side, side)
			kit.Place(caption.Container, 0, side+1, size.Width, captionHeight)
		}, button, picture, frame, caption.Container))
	}
	return box
}
