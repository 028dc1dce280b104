package workshop

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/ui/kit"
	"colony/core/lua"
)

// sliders has a row for each feature. Its name shows it on the board, and its slider sets its weight.
type sliders struct {
	root fyne.CanvasObject
	rows [eval.FeatureCount]sliderRow
}

type sliderRow struct {
	name   *kit.Button
	slider *widget.Slider
	weight *canvas.Text
}

// reach returns how far a slider goes to each side of zero: a round number well past the usual weight.
func reach(usual float64) float64 {
	for _, round := range []float64{0.5, 1, 2} {
		if round >= 3*math.Abs(usual) {
			return round
		}
	}
	return max(3, math.Ceil(math.Abs(usual)))
}

func rounded(weight float64) float64 { return math.Round(weight*100)/100 + 0 } // the 0 turns -0 into 0

func (w *screen) newSliders() *sliders {
	s, list := &sliders{}, kit.Column(2)
	for f := range eval.FeatureCount {
		usual := player.DefaultSettings().Weights[f]
		most := reach(usual)
		row := sliderRow{
			name: kit.NewButton(kit.Row, "", f.String(), func() {
				w.sample.feature = f
				w.refresh()
			}),
			slider: widget.NewSlider(-most, most),
			weight: kit.Text("", kit.BodyText-1, kit.Colours().Text),
		}
		row.weight.Alignment, row.slider.Step = fyne.TextAlignTrailing, 0.01
		row.slider.Value = usual
		row.show(usual)
		row.slider.OnChanged = func(weight float64) { row.show(rounded(weight)) }
		row.slider.OnChangeEnded = func(weight float64) {
			w.sample.feature = f
			w.edited(withWeight(w.draft.text, f.String(), rounded(weight)))
			w.commit()
			w.refresh()
		}
		s.rows[f] = row
		line := kit.Across(0, kit.Fixed(140, row.name), kit.Flex(1, row.slider), kit.Fixed(44, row.weight), kit.Fixed(kit.Gap, &canvas.Rectangle{}))
		list.Add(kit.Arrange(fyne.NewSize(0, kit.Target), line.Resize, line))
	}
	s.root = kit.Card(container.NewVScroll(list))
	return s
}

func (r sliderRow) show(weight float64) {
	r.weight.Text = strconv.FormatFloat(weight, 'g', 3, 64)
	r.weight.Refresh()
}

func (w *screen) refreshSliders() {
	amounts := w.sample.amounts()
	// Until the present text has been examined, the sliders stay where the user put them.
	known := w.verdict.source == w.draft.source() && w.verdict.err == nil && w.verdict.source.Kind() == lua.Player
	for f, row := range w.view.sliders.rows {
		row.name.Detail, row.name.Selected = signed(amounts[f]), eval.Feature(f) == w.sample.feature
		row.name.Refresh()
		if known {
			row.slider.Value = w.verdict.settings.Weights[f]
			row.slider.Refresh()
			row.show(w.verdict.settings.Weights[f])
		}
	}
}

func signed(amount float64) string {
	text := strconv.FormatFloat(math.Round(amount*10)/10+0, 'f', -1, 64)
	if amount >= 0.05 {
		return "+" + text
	}
	return text
}
