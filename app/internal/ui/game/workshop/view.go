package workshop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game/workshop/editor"
	"colony/app/internal/ui/kit"
	"colony/core/lua"
)

// tab is the part in view, where there is no room for all.
type tab int

const (
	codeTab tab = iota
	featuresTab
	matchTab
)

var tabNames = [...]string{i18n.Mark("Code"), i18n.Mark("Weights"), i18n.Mark("Match")}

const (
	wideEnough   = 1100 // for everything at once
	slidersWidth = 350
	statusHeight = 48
	trialHeight  = 284
	trialWidth   = 320 // the least in which the opponent's name fits
	// historyHeight is for the list beneath the code: three rows, and part of a fourth.
	historyHeight = 190
)

// view is the widgets. They are placed rather than rebuilt, so that typing never loses the focus.
type view struct {
	root         *fyne.Container
	tabs         []*kit.Button
	editor       *editor.Editor
	status       *kit.Prose
	sample       *sampleView
	sliders      *sliders
	trial        *trialView
	history      *historyView
	try          *kit.Button
	output       *outputPane
	tabBar, code fyne.CanvasObject
}

func (w *screen) Content() fyne.CanvasObject {
	v := &view{
		editor: editor.New(), status: kit.NewProse("", kit.BodyText-1, kit.Colours().Muted),
		sample: newSampleView(&w.sample, w.refresh, w.deal), sliders: w.newSliders(), trial: w.newTrialView(),
		output:  newOutputPane(),
		history: newHistoryView(w.showRecord), try: kit.NewButton(kit.Primary, kit.IconPlay, tr.T("Try it"), w.try),
	}
	w.view = v
	v.editor.OnChanged, v.editor.OnKey = w.edited, w.shell.Press
	toError := kit.NewTapArea(func(fyne.Position) { w.goToError() })
	v.code = kit.Down(4,
		kit.Flex(1, kit.Card(v.editor)),
		kit.Fixed(statusHeight, container.NewStack(kit.Pad(4, v.status), toError)))

	var buttons []kit.Part
	for t, name := range tabNames {
		button := kit.NewButton(kit.Plain, "", tr.T(name), func() { w.showTab(tab(t)) })
		v.tabs, buttons = append(v.tabs, button), append(buttons, kit.Flex(1, button))
	}
	v.tabBar = kit.Across(kit.Gap, buttons...)
	v.root = kit.Arrange(fyne.Size{}, w.arrange,
		v.tabBar, v.code, v.sample.root, v.sliders.root, v.trial.root, v.history.root, v.try, v.output.root)
	v.output.show(w.output)
	w.refresh()
	return kit.Pad(kit.Gap, v.root)
}

func (w *screen) showTab(t tab) {
	if t != codeTab {
		w.shell.Window.Canvas().Unfocus()
	}
	w.tab = t
	w.commit()
	w.refresh()
}

func (w *screen) goToError() {
	if line := w.checker.verdict.line(); line > 0 {
		w.showTab(codeTab)
		w.view.editor.GoTo(line)
	}
}

func (w *screen) refreshStatus() {
	if w.view != nil {
		w.view.status.Set(w.status())
	}
}

// refresh brings every widget up to date.
func (w *screen) refresh() {
	v := w.view
	if v == nil {
		return
	}
	v.editor.SetText(w.draft.text)
	v.editor.Mark(w.checker.verdict.line())
	w.refreshStatus()
	for t, button := range v.tabs {
		button.SetSelected(tab(t) == w.tab)
	}
	v.sample.show()
	w.refreshSliders()
	w.refreshTrial()
	w.arrange(v.root.Size())
}

func (w *screen) arrange(size fyne.Size) {
	v, placed := w.view, map[fyne.CanvasObject]bool{}
	place := func(object fyne.CanvasObject, x, y, width, height float32) {
		placed[object] = true
		kit.Place(object, x, y, width, height)
	}
	placeCode := func(x, y, width, height float32) {
		if len(w.output) > 0 {
			pane := min(outputHeight, height/4)
			height -= pane
			place(v.output.root, x, y+height, width, pane)
		}
		place(v.code, x, y, width, height)
	}
	const gap = kit.Gap
	width, height := size.Width, size.Height
	switch {
	case w.draft.source().Kind() != lua.Player:
		used := min(width, wideEnough-200)
		placeCode((width-used)/2, 0, used, height-kit.Target)
		place(v.try, (width-min(used, 360))/2, height-kit.Target, min(used, 360), kit.Target)
	case width >= wideEnough && kit.FormOf(size) == kit.Desktop:
		shared := width - slidersWidth - 4*gap
		middle := max(trialWidth, shared*0.38)
		code := shared - middle
		if len(w.trials.records) == 0 {
			placeCode(0, 0, code, height)
		} else {
			placeCode(0, 0, code, height-historyHeight)
			place(v.history.root, 0, height-historyHeight, code, historyHeight)
		}
		place(v.sample.root, code+2*gap, 0, middle, height-trialHeight-gap)
		place(v.trial.root, code+2*gap, height-trialHeight, middle, trialHeight)
		place(v.sliders.root, width-slidersWidth, 0, slidersWidth, height)
	default:
		const top = kit.Target + gap
		place(v.tabBar, 0, 0, width, kit.Target)
		height -= top
		switch {
		case w.tab == codeTab:
			placeCode(0, top, width, height)
		case w.tab == matchTab && len(w.trials.records) > 0 && width > height && height < trialHeight+historyHeight:
			place(v.trial.root, 0, top, (width-gap)/2, height)
			place(v.history.root, (width+gap)/2, top, (width-gap)/2, height)
		case w.tab == matchTab:
			used, card := min(width, 520), min(height, trialHeight)
			place(v.trial.root, (width-used)/2, top, used, card)
			if len(w.trials.records) > 0 {
				place(v.history.root, (width-used)/2, top+card+gap, used, height-card-gap)
			}
		case kit.FormOf(size) == kit.Portrait:
			place(v.sample.root, 0, top, width, height*0.56)
			place(v.sliders.root, 0, top+height*0.56, width, height*0.44)
		default:
			list := min(slidersWidth, width/2)
			place(v.sample.root, 0, top, width-list-gap, height)
			place(v.sliders.root, width-list, top, list, height)
		}
	}
	for _, object := range v.root.Objects {
		if placed[object] {
			object.Show()
		} else {
			object.Hide()
		}
	}
}
