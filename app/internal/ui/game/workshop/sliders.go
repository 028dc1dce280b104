package workshop

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/ai/script"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

// sliders has a row for each of the script's parameters, and then for each feature. A feature's name
// shows it on the board, and its slider sets its weight.
type sliders struct {
	root     fyne.CanvasObject
	scroll   *container.Scroll
	features [eval.FeatureCount]sliderRow

	own      *fyne.Container
	params   []sliderRow
	declared []script.Param // what those rows were made for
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

func (w *screen) newSliders() *sliders {
	s := &sliders{own: kit.Column(2)}
	list := kit.Column(2, s.own)
	s.scroll = container.NewVScroll(list)
	for f := range eval.FeatureCount {
		usual := player.DefaultSettings().Weights[f]
		name := kit.NewButton(kit.Row, "", scripttext.Feature(f), func() {
			w.sample.feature = f
			w.refresh()
		})
		row := newSliderRow(name, -reach(usual), reach(usual), s.scroll, func(weight float64) {
			w.sample.feature = f
			w.rewrite(withWeight(w.draft.text, f.String(), weight))
		})
		row.show(usual)
		s.features[f] = row
		list.Add(row.root)
	}
	s.root = kit.Card(kit.Down(4, kit.Flex(1, s.scroll),
		kit.Fixed(kit.Target, kit.NewButton(kit.Plain, kit.IconTurn, tr.T("Reset the sliders"), w.resetSliders))))
	return s
}

// resetSliders gives the weights their built-in values, and the parameters those that they had at first.
func (w *screen) resetSliders() {
	subject, text := w.checker.verdict.subject, w.draft.text
	if subject == nil {
		return
	}
	for f := range eval.FeatureCount {
		if weightLine(f.String()).MatchString(text) {
			text = withWeight(text, f.String(), subject.BuiltIn.Weights[f])
		}
	}
	values := config.Params{}
	for _, p := range subject.Params {
		values[p.Name] = max(p.Least, min(w.params.first[p.Name], p.Most))
	}
	w.setValues(text, values)
}

func (w *screen) refreshSliders() {
	var networks *player.Networks
	if w.checker.verdict.subject != nil {
		networks = w.checker.verdict.subject.BuiltIn.Networks
	}
	s, amounts := w.view.sliders, w.sample.amounts(networks)
	for f, row := range s.features {
		row.name.Detail, row.name.Selected = signed(amounts[f]), eval.Feature(f) == w.sample.feature
		row.name.Refresh()
	}
	// Until the present text has been checked, the sliders stay where the user put them.
	subject := w.checker.verdict.subject
	if !w.checker.current() || subject == nil {
		return
	}
	for f, row := range s.features {
		row.show(subject.Scripted.Weights[f])
	}
	sameRow := func(a, b script.Param) bool { return a.Name == b.Name && a.Least == b.Least && a.Most == b.Most }
	if !slices.EqualFunc(s.declared, subject.Params, sameRow) {
		w.makeParamRows(subject.Params)
	}
	for i, row := range s.params {
		row.show(w.params.valueOf(subject.Params[i]))
	}
}

func (w *screen) makeParamRows(params []script.Param) {
	s := w.view.sliders
	s.declared, s.params, s.own.Objects = params, nil, nil
	for _, p := range params {
		name := kit.NewButton(kit.Row, "", p.Name, func() { w.showTab(codeTab) })
		name.Detail = tr.T("yours")
		row := newSliderRow(name, p.Least, p.Most, s.scroll, func(value float64) {
			w.setValues(w.draft.text, config.Params{p.Name: value})
		})
		s.params = append(s.params, row)
		s.own.Add(row.root)
	}
	s.scroll.Content.Refresh()
	s.scroll.Refresh()
}

func signed(amount float64) string {
	text := numeral(math.Round(amount*10)/10 + 0)
	if amount >= 0.05 {
		return "+" + text
	}
	return text
}
