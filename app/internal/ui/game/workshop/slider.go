package workshop

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/game/experiment"
	"colony/app/internal/ui/kit"
)

// sliderRow is a name, a slider and its value.
type sliderRow struct {
	root   fyne.CanvasObject
	name   *kit.Button
	slider *widget.Slider
	value  *canvas.Text
}

func newSliderRow(name *kit.Button, least, most float64, list *container.Scroll, ended func(float64)) sliderRow {
	r := sliderRow{
		name: name, slider: widget.NewSlider(least, most), value: kit.Text("", kit.BodyText-1, kit.Colours().Text),
	}
	r.value.Alignment = fyne.TextAlignTrailing
	r.slider.Step = math.Pow(10, math.Floor(math.Log10((most-least)/60)))
	r.slider.OnChanged = func(value float64) { r.label(experiment.Round(value, least, most)) }
	r.slider.OnChangeEnded = func(value float64) { ended(experiment.Round(value, least, most)) }
	touch := &sliderTouch{slider: r.slider, list: list}
	touch.ExtendBaseWidget(touch)
	line := kit.Across(0, kit.Fixed(140, name), kit.Flex(1, container.NewStack(r.slider, touch)),
		kit.Fixed(44, r.value), kit.Fixed(kit.Gap, canvas.NewRectangle(color.Transparent)))
	r.root = kit.Arrange(fyne.NewSize(0, kit.Target), line.Resize, line)
	return r
}

// show moves the slider without calling back.
func (r sliderRow) show(value float64) {
	r.slider.Value = value
	r.slider.Refresh()
	r.label(value)
}

func (r sliderRow) label(value float64) {
	r.value.Text = numeral(math.Round(value*1e3)/1e3 + 0) // the 0 turns -0 into 0
	r.value.Refresh()
}

// sliderTouch lies over a slider, which by itself would take a drag that is meant to scroll the list.
type sliderTouch struct {
	kit.TapWidget
	slider *widget.Slider
	list   *container.Scroll

	moved           fyne.Delta
	slides, scrolls bool
}

func (t *sliderTouch) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(color.Transparent))
}

func (t *sliderTouch) Tapped(event *fyne.PointEvent) {
	t.slider.Tapped(event)
	if c := fyne.CurrentApp().Driver().CanvasForObject(t); c != nil {
		c.Unfocus() // the slider would swallow the screen's keys
	}
}

func (t *sliderTouch) Dragged(event *fyne.DragEvent) {
	const decisive = 6 // a finger wobbles as it comes down
	if !t.slides && !t.scrolls {
		t.moved.DX, t.moved.DY = t.moved.DX+event.Dragged.DX, t.moved.DY+event.Dragged.DY
		across, down := math.Abs(float64(t.moved.DX)), math.Abs(float64(t.moved.DY))
		t.slides, t.scrolls = across >= decisive && across > down, down >= decisive && down >= across
	}
	switch {
	case t.slides:
		t.slider.Dragged(event)
	case t.scrolls:
		room := t.list.Content.MinSize().Height - t.list.Size().Height
		t.list.ScrollToOffset(fyne.NewPos(0, max(0, min(t.list.Offset.Y-event.Dragged.DY, room))))
	}
}

func (t *sliderTouch) DragEnd() {
	if t.slides {
		t.slider.DragEnd()
	}
	t.moved, t.slides, t.scrolls = fyne.Delta{}, false, false
}
