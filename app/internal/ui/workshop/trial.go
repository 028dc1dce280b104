package workshop

import (
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"colony/ai/match"
	"colony/ai/player"
	"colony/app/internal/config"
	"colony/app/internal/ui/kit"
	"colony/core/lua"
	"colony/core/split"
)

// A trial takes about a minute on one core.
const (
	trialGames = 100
	moveTime   = 20 * time.Millisecond
)

// trial is a match of the script against the default.
type trial struct {
	source lua.Source // as it was when the match began
	tally  match.Tally
	stop   context.CancelFunc // nil unless it is running
}

func playTrial(ctx context.Context, cfg *config.Config, source lua.Source, progress func(match.Tally)) error {
	theirs, err := cfg.Player(config.Opponent{})
	if err != nil {
		return err
	}
	ours, err := playerOf(cfg, source)
	if err != nil {
		return err
	}
	ours.HashMB, theirs.HashMB = 2, 2 // plenty for so short a time
	limits := player.Limits{Time: moveTime}
	_, err = match.Run(ctx, match.Match{
		Rules: split.Standard(), Us: match.Computer(ours, limits), Them: match.Computer(theirs, limits),
		Games: trialGames, Jobs: max(1, min(runtime.NumCPU()-1, 4)), Seed: uint64(rand.Uint32()),
		// Dealt fields are fairer and quicker, unless the script has a say in the tiles.
		Dealt: !strings.Contains(source.Text, "score_tile") && !strings.Contains(source.Text, "choose"),
	}, progress)
	return err
}

func (w *screen) toggleTrial() {
	source := w.draft.source()
	switch {
	case w.trial.stop != nil:
		w.stopTrial()
	case source.Kind() == lua.Player:
		w.startTrial(source)
	}
	w.showTab(matchTab)
}

func (w *screen) startTrial(source lua.Source) {
	ctx, stop := context.WithCancel(w.alive)
	w.trial = trial{source: source, stop: stop}
	whileRunning := func(f func()) {
		w.later(func() {
			if ctx.Err() == nil {
				f()
				w.refreshTrial()
			}
		})
	}
	go func() {
		err := playTrial(ctx, w.shell.Config, source, func(tally match.Tally) { whileRunning(func() { w.trial.tally = tally }) })
		whileRunning(func() {
			if w.stopTrial(); err != nil {
				w.blame(source, err)
			}
		})
	}()
}

func (w *screen) stopTrial() {
	if w.trial.stop != nil {
		w.trial.stop()
		w.trial.stop = nil
		w.refreshTrial()
	}
}

type trialView struct {
	root           fyne.CanvasObject
	button         *kit.Button
	progress       *widget.ProgressBar
	result, detail *kit.Prose
}

func (w *screen) newTrialView() *trialView {
	v := &trialView{
		button:   kit.NewButton(kit.Primary, kit.IconPlay, "", w.toggleTrial),
		progress: widget.NewProgressBar(),
		result:   kit.NewProse("", kit.TitleText, kit.Colours().Text),
		detail:   kit.NewProse("", kit.SmallText+1, kit.Colours().Muted),
	}
	v.progress.Max, v.progress.TextFormatter = trialGames, func() string { return "" }
	v.root = kit.Card(kit.Pad(4, kit.Down(kit.Gap,
		kit.Fixed(28, v.result), kit.Flex(1, v.detail), kit.Fixed(8, v.progress), kit.Fixed(kit.Target, v.button))))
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
	v.progress.Hidden = t.stop == nil && t.tally.Games() == 0
	v.progress.SetValue(float64(t.tally.Games()))

	result, detail := describe(t.tally)
	if t.tally.Games() > 0 && t.source.Text != w.draft.text {
		detail += " " + tr.T("The script has changed since.")
	}
	v.result.Set(result, kit.Colours().Text)
	v.detail.Set(detail, kit.Colours().Muted)
}

// describe calls a script stronger or weaker only when an even score is outside the interval.
func describe(tally match.Tally) (result, detail string) {
	if tally.Games() == 0 {
		return tr.T("Does it play better?"),
			tr.T("%d quick games against the built-in player, both at the strongest level.", trialGames)
	}
	low, high := tally.Interval()
	switch percent := 100 * tally.Score(); {
	case low > 0.5:
		result = tr.T("Stronger: %.0f%%", percent)
	case high < 0.5:
		result = tr.T("Weaker: %.0f%%", percent)
	default:
		result = tr.T("Too close to call: %.0f%%", percent)
	}
	return result, tr.T("Won %d, drawn %d, lost %d. The true score is between %.0f%% and %.0f%%, with 95%% confidence.",
		tally.Wins, tally.Draws, tally.Losses, 100*low, 100*high)
}
