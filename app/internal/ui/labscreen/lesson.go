package labscreen

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/config"
	"colony/app/internal/lab"
	"colony/app/internal/lab/view"
	"colony/app/internal/ui/kit"
	"colony/core/life"
)

// lessonHeight is what a phone gives to the lesson.
const lessonHeight = 166

// lesson is the panel that explains a step: a key to the colours, the fate of a cell, and what comes next.
func (s *screen) lesson(form kit.Form) fyne.CanvasObject {
	words := kit.NewProse("", kit.BodyText, kit.Colours().Text)
	onChange(s, s.reasons, func(text string) { words.Set(text, words.Ink) })
	if form == kit.Desktop {
		return container.NewVScroll(kit.Column(12,
			kit.Pad(rim, bold(kit.Text(tr.T("This step"), kit.TitleText, kit.Colours().Text))),
			legend(2), kit.Card(kit.Pad(rim, words)), kit.Labelled(tr.T("Next generations"), s.strip(3, 124))))
	}
	words.TextSize--
	return kit.Down(0, kit.Fixed(24, legend(4)), kit.Flex(1, kit.Pad(6, words)), kit.Fixed(80, s.strip(lab.Ahead, 80)))
}

func legend(columns int) fyne.CanvasObject {
	c := kit.Colours().Life
	entry := func(name string, fill, edge config.Colour) fyne.CanvasObject {
		swatch := &canvas.Rectangle{FillColor: fill, StrokeColor: edge, StrokeWidth: 2, CornerRadius: 4}
		text := kit.Line(name, kit.SmallText+1, kit.Colours().Text)
		return kit.Arrange(fyne.NewSize(0, 22), func(size fyne.Size) {
			kit.Place(swatch, 6, 4, 15, 15)
			kit.Place(text, 26, 0, size.Width-26, size.Height)
		}, swatch, text)
	}
	return container.NewGridWithColumns(columns,
		entry(tr.T("Born"), kit.Mix(c.Areal, c.Born, 0.25), c.Born), entry(tr.T("Survives"), c.Cell, c.Cell),
		entry(tr.T("Dies"), c.Dying, c.Dying), entry(tr.T("Areal"), c.Areal, c.Areal))
}

// strip shows the generations to come. A tap on one goes there.
func (s *screen) strip(columns int, height float32) fyne.CanvasObject {
	box := container.NewGridWithColumns(columns)
	for i := range lab.Ahead {
		var preview *view.Miniature
		painter := newPainter()
		picture := canvas.NewRaster(func(width, height int) image.Image {
			if preview == nil {
				return image.NewUniform(kit.Colours().Life.Background)
			}
			return painter.Paint(preview.Scene(width, height))
		})
		caption := newLabel(kit.Text("", kit.SmallText, kit.Colours().Muted), true)
		s.watch(func() {
			var latest *view.Miniature
			if s.now.Previews != nil {
				latest = s.now.Previews[i]
			}
			if latest != preview {
				preview = latest
				caption.set(brief(s.now.Generation(s.now.Age + int64(i) + 1)))
				picture.Refresh()
			}
		})
		button := kit.NewButton(kit.Cover, "", tr.T("Forward by %d", i+1), func() {
			age := s.now.Age + int64(i) + 1
			s.lab.Do(func(b *lab.Bench) { b.Visit(age) })
		})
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

// reasons says why the cell that was tapped has its fate, or with none, what the rule is.
func (s *screen) reasons() string {
	if !s.now.Explaining {
		return ""
	}
	conditions, counted := conditionsOf(s.now.Rule)
	birth := tr.T("A cell is born with %s.", either(conditions.Birth))
	survival := tr.T("A cell survives with %s.", either(conditions.Survival))
	if conditions.Birth == "" {
		birth = tr.T("No cell is ever born.")
	}
	if conditions.Survival == "" {
		survival = tr.T("No cell ever survives.")
	}
	v := s.now.Verdict
	if v == nil {
		if !counted {
			birth, survival = "", ""
		}
		return strings.TrimSpace(tr.T("Each number counts living neighbours.") + " " + birth + " " + survival + " " + tr.T("Tap a cell."))
	}

	facts := tr.N("%[2]s has %[1]d living neighbour.", "%[2]s has %[1]d living neighbours.", v.Neighbours, s.coordinates(v.Cell))
	fate, reason := tr.T("It survives."), survival
	switch {
	case v.State > 1, v.State == 1 && v.Next > 1 && !counted, v.State == 0 && v.Next > 1:
		return facts + " " + tr.T("It goes from state %d to state %d.", v.State, v.Next)
	case v.State == 0 && v.Next == 0:
		fate, reason = tr.T("It stays empty."), birth
	case v.State == 0:
		fate, reason = tr.T("It is born."), birth
	case v.Next != 1:
		fate = tr.T("It dies.")
	}
	if !counted {
		reason = tr.T("The rule %s decides.", s.now.Rule)
	}
	return facts + " " + fate + " " + reason
}

// conditionsOf leaves out the rules with B0, whose cells are shown inverted.
func conditionsOf(rule *life.Rule) (lab.Conditions, bool) {
	conditions, counted := lab.ConditionsOf(rule)
	return conditions, counted && !strings.HasPrefix(conditions.Birth, "0")
}

// either writes digits as "2, 3 or 4".
func either(digits string) string {
	list := strings.Split(digits, "")
	if len(list) < 2 {
		return digits
	}
	return tr.T("%s or %s", strings.Join(list[:len(list)-1], ", "), list[len(list)-1])
}
