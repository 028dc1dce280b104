package workshop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/experiment"
	"colony/app/internal/ui/kit"
)

type trialView struct {
	root                fyne.CanvasObject
	button, tune, games *kit.Button
	progress            *widget.ProgressBar
	result, detail      *kit.Prose
}

func (w *screen) newTrialView() *trialView {
	v := &trialView{
		button:   kit.NewButton(kit.Primary, kit.IconPlay, "", w.toggleTrial),
		tune:     kit.NewButton(kit.Tool, kit.IconSettings, tr.T("Tune"), w.tune),
		games:    kit.NewButton(kit.Tool, kit.IconList, tr.T("Games"), w.listGames),
		progress: widget.NewProgressBar(),
		result:   kit.NewProse("", kit.TitleText, kit.Colours().Text),
		detail:   kit.NewProse("", kit.SmallText+1, kit.Colours().Muted),
	}
	v.progress.TextFormatter = func() string { return "" }
	v.root = kit.Card(kit.Pad(4, kit.Down(kit.Gap,
		kit.Fixed(28, v.result), kit.Flex(1, container.NewVScroll(kit.Column(0, v.detail))), kit.Fixed(8, v.progress),
		kit.Fixed(kit.Target, v.button),
		kit.Fixed(kit.Target+4, kit.Across(0,
			kit.Flex(1, kit.NewButton(kit.Tool, kit.IconSearch, tr.T("Its moves"), w.explain)), kit.Flex(1, v.tune), kit.Flex(1, v.games))))))
	return v
}

func (w *screen) refreshTrial() {
	if w.view == nil {
		return
	}
	t, v := w.trial, w.view.trial
	v.button.Icon, v.button.Name = kit.IconPlay, tr.T("Play it against the default")
	if t.stop != nil {
		v.button.Icon, v.button.Name = kit.IconStop, tr.T("Stop")
	}
	v.button.Refresh()
	games := len(t.result.Games)
	v.tune.SetEnabled(t.stop == nil)
	v.games.SetEnabled(games > 0)
	v.progress.Hidden = t.stop == nil && games == 0

	result, detail := describe(t.result)
	switch v.progress.Max = experiment.TrialGames; {
	case t.tuning:
		result, detail = tr.T("Tuning…"), tr.T("The script plays itself with slightly different numbers. So far: %s", t.values)
		v.progress.Max, games = float64(w.tuningGames), t.played
	case games > 0 && t.source.Text != w.draft.text:
		detail = tr.T("The script has changed since.") + " " + detail
	case t.values != "":
		detail = tr.T("Tuned: %s.", t.values) + " " + detail
	}
	v.progress.SetValue(float64(games))
	v.result.Set(result, kit.Colours().Text)
	v.detail.Set(detail, kit.Colours().Muted)
}

// describe says what a trial shows, and what was played.
func describe(r experiment.Result) (result, detail string) {
	tally := r.Tally
	if tally.Games() == 0 {
		return tr.T("Does it play better?"),
			tr.T("%d quick games against the built-in player on small fields, where fewer games are drawn.", experiment.TrialGames)
	}
	switch percent := 100 * tally.Score(); r.Verdict() {
	case 1:
		result = tr.T("Stronger: %.0f%%", percent)
	case -1:
		result = tr.T("Weaker: %.0f%%", percent)
	default:
		result = tr.T("Too close to call: %.0f%%", percent)
	}
	low, high := r.Interval()
	played := tr.T("The players laid %d tiles each, and looked at %d positions a move.", r.Rules.Tiles, experiment.TrialNodes)
	if r.Dealt {
		played = tr.T("Random fields of %d tiles each, from both seats, at %d positions a move.", r.Rules.Tiles, experiment.TrialNodes)
	}
	return result, tr.T("Won %d, drawn %d, lost %d. The true score is between %.0f%% and %.0f%%, with 95%% confidence.",
		tally.Wins, tally.Draws, tally.Losses, 100*low, 100*high) + " " + played
}
