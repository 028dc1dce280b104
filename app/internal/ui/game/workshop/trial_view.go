package workshop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/kit"
)

// trialView shows the latest trial, and starts the next.
type trialView struct {
	root                          fyne.CanvasObject
	button, opponent, tune, games *kit.Button
	progress                      *widget.ProgressBar
	result, detail                *kit.Prose
}

func (w *screen) newTrialView() *trialView {
	v := &trialView{
		button:   kit.NewButton(kit.Primary, kit.IconPlay, "", w.toggleTrial),
		opponent: kit.NewButton(kit.Row, "", tr.T("against"), w.pickOpponent),
		tune:     kit.NewButton(kit.Tool, kit.IconSettings, tr.T("Tune"), func() { w.whenValid(w.tune) }),
		games:    kit.NewButton(kit.Tool, kit.IconList, tr.T("Games"), func() { w.listGames(w.trials.latest()) }),
		progress: widget.NewProgressBar(),
		result:   kit.NewProse("", kit.TitleText, kit.Colours().Text),
		detail:   kit.NewProse("", kit.SmallText+1, kit.Colours().Muted),
	}
	v.progress.TextFormatter, v.opponent.Opens = func() string { return "" }, true
	moves := kit.NewButton(kit.Tool, kit.IconSearch, tr.T("Its moves"), func() { w.whenValid(w.explain) })
	v.root = kit.Card(kit.Pad(4, kit.Down(kit.Gap,
		kit.Fixed(28, v.result), kit.Flex(1, container.NewVScroll(kit.Column(0, v.detail))), kit.Fixed(8, v.progress),
		kit.Fixed(kit.Target, kit.Across(0, kit.Flex(1, v.button), kit.Flex(2, v.opponent))),
		kit.Fixed(kit.Target+4, kit.Across(0, kit.Flex(1, moves), kit.Flex(1, v.tune), kit.Flex(1, v.games))))))
	return v
}

func (w *screen) refreshTrial() {
	if list, ok := w.shell.Top().(*gameList); ok {
		list.follow()
	}
	if w.view == nil || w.shell.Top() != w {
		return
	}
	t, v, latest := w.trials, w.view.trial, w.trials.latest()
	v.button.Icon, v.button.Name = kit.IconPlay, tr.T("Play")
	if t.task.Running() {
		v.button.Icon, v.button.Name = kit.IconStop, tr.T("Stop")
	}
	v.button.Refresh()
	v.opponent.Detail = shortened(t.nameOf(t.opponent), 18)
	v.opponent.SetEnabled(!t.task.Running())
	v.opponent.Refresh()
	v.tune.SetEnabled(!t.task.Running())
	v.games.SetEnabled(t.hasGames(latest))

	result, detail := t.headline(latest), t.detail(latest)
	played, planned := latest.Summary.Played(), latest.Summary.Planned
	switch {
	case t.tuning != nil:
		result, played, planned = tr.T("Tuning…"), t.tuning.played, w.tuningGames
		detail = tr.T("The script plays itself with slightly different numbers. So far: %s",
			listValues(t.tuning.found.Values))
	case played == 0 && !t.task.Running():
		result, planned = tr.T("Does it play better?"), 0
		detail = tr.T("%d quick games on small fields, where fewer games are drawn.", w.trialGames)
	case latest.Script.Text != w.draft.text:
		detail = tr.T("The script has changed since.") + " " + detail
	case t.tuned != "":
		detail = tr.T("Tuned: %s.", t.tuned) + " " + detail
	}
	v.progress.Hidden, v.progress.Max = planned == 0, float64(max(1, planned))
	v.progress.SetValue(float64(played))
	v.result.Set(result, kit.Colours().Text)
	v.detail.Set(detail, kit.Colours().Muted)
	if w.view.history.show(t, w.draft.text) {
		w.arrange(w.view.root.Size())
	}
}

func shortened(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
