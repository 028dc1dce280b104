package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Choice is a row of buttons of which one is selected.
func Choice[T comparable](options []T, selected T, name func(T) string, chosen func(T)) *fyne.Container {
	buttons := make([]fyne.CanvasObject, len(options))
	for i, option := range options {
		button := NewButton(Plain, "", name(option), func() {
			for j, other := range buttons {
				other.(*Button).SetSelected(j == i)
			}
			chosen(option)
		})
		button.Selected = option == selected
		buttons[i] = button
	}
	return Grid(buttons...)
}

// Stepper is a number from least to most, between a minus and a plus button.
func Stepper(value, least, most int, name func(int) string, changed func(int)) *fyne.Container {
	label := Text("", BodyText, Colours().Text)
	label.Alignment, label.TextStyle.Bold = fyne.TextAlignCenter, true
	less, more := NewButton(Plain, IconMinus, "", nil), NewButton(Plain, IconPlus, "", nil)
	show := func() {
		label.Text = name(value)
		label.Refresh()
		less.SetEnabled(value > least)
		more.SetEnabled(value < most)
	}
	step := func(by int) func() {
		return func() {
			value += by
			show()
			changed(value)
		}
	}
	less.OnTapped, more.OnTapped = step(-1), step(1)
	show()
	return container.NewBorder(nil, nil, less, more, label)
}

// Labelled puts a heading above a control.
func Labelled(heading string, control fyne.CanvasObject) *fyne.Container {
	return Column(4, Heading(heading), control)
}

// Section is a card of controls under a heading.
func Section(heading string, rows ...fyne.CanvasObject) *fyne.Container {
	return Column(0, container.NewPadded(Heading(heading)), Card(Column(Gap-2, rows...)))
}
