package workshop

import (
	"context"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/core/hex"
	"colony/core/split"
)

// sample is a game on which the features are shown.
type sample struct {
	game    []split.Position // from the first tile to the end; empty until it has been played
	at      int
	seat    int
	feature eval.Feature
}

// playSample returns a quick game on a random field.
func playSample(ctx context.Context, seed uint64) (game []split.Position, err error) {
	settings := player.DefaultSettings()
	settings.Level, settings.Threads, settings.HashMB, settings.Seed = player.Level{TimeMS: 50, Depth: 2}, 1, 1, seed
	computer, err := player.New(settings)
	if err != nil {
		return nil, err
	}
	p, err := split.Start(split.Standard())
	if err != nil {
		return nil, err
	}
	tiles, err := player.RandomField(p, seed)
	for i := 0; i < len(tiles) && err == nil; i++ {
		game = append(game, p)
		p, err = p.Play(tiles[i])
	}
	for err == nil && !p.Over() {
		game = append(game, p)
		var report player.Report
		if report, err = computer.Choose(ctx, p, player.Limits{}, nil); err == nil {
			p, err = p.Play(report.Move)
		}
	}
	return append(game, p), err
}

// earlySplit returns the index of a position in which the stacks have begun to spread.
func earlySplit(game []split.Position) int {
	first := max(0, slices.IndexFunc(game, func(p split.Position) bool { return p.Phase() == split.Splitting }))
	return first + (len(game)-first)/4
}

func (w *screen) deal() {
	deal := func(ctx context.Context) ([]split.Position, error) { return playSample(ctx, rand.Uint64()) }
	task.Go(w.alive, deal, func(game []split.Position, err error) {
		if err != nil {
			w.shell.Fail(tr.T("There is no game to show"), err)
			return
		}
		w.sample.game, w.sample.at = game, earlySplit(game)
		w.refresh()
	})
}

func (s *sample) amounts(networks *player.Networks) (amounts eval.Features) {
	if len(s.game) > 0 {
		amounts = networks.Features(&s.game[s.at], s.seat)
	}
	return amounts
}

type sampleView struct {
	*sample
	root           fyne.CanvasObject
	board          *board.Board
	token          *fyne.Container
	caption        *kit.Prose
	earlier, later *kit.Button
}

// newSampleView calls changed after the user has changed the sample, and deal for another game.
func newSampleView(s *sample, changed, deal func()) *sampleView {
	step := func(by int) func() {
		return func() {
			s.at += by
			changed()
		}
	}
	v := &sampleView{
		sample: s, board: board.New(), token: container.NewCenter(),
		caption: kit.NewProse("", kit.SmallText+1, kit.Colours().Muted),
		earlier: kit.NewButton(kit.Bare, kit.IconPrevious, tr.T("Earlier"), step(-1)),
		later:   kit.NewButton(kit.Bare, kit.IconNext, tr.T("Later"), step(1)),
	}
	v.board.OnTapped = func(at hex.Hex) {
		if len(s.game) == 0 {
			return
		}
		if stack, ok := s.game[s.at].StackAt(at); ok {
			s.seat = stack.Seat
			changed()
		}
	}
	otherSeat := kit.NewTapArea(func(fyne.Position) {
		s.seat = 1 - s.seat
		changed()
	})
	v.root = kit.Down(4,
		kit.Flex(1, v.board),
		kit.Fixed(36, v.caption),
		kit.Fixed(kit.Target, kit.Across(0,
			kit.Flex(1, container.NewStack(v.token, otherSeat)), kit.Flex(1, v.earlier), kit.Flex(1, v.later),
			kit.Flex(1, kit.NewButton(kit.Bare, kit.IconDice, tr.T("Another game"), deal)))))
	return v
}

func (v *sampleView) show() {
	s := v.sample
	v.earlier.SetEnabled(s.at > 0 && s.game[s.at-1].Phase() == split.Splitting)
	v.later.SetEnabled(s.at < len(s.game)-1)
	if len(s.game) == 0 {
		return
	}
	p := &s.game[s.at]
	v.board.Draw(board.Scene{Position: *p, Values: analysis.FeatureMap(p, s.seat, s.feature)})
	v.token.Objects = []fyne.CanvasObject{board.Token(s.seat, 28)}
	v.token.Refresh()
	about := s.feature.About()
	if text, ok := featureTexts[s.feature.String()]; ok {
		about = tr.T(text)
	}
	v.caption.Set(scripttext.Feature(s.feature)+": "+about, kit.Colours().Muted)
}

// featureTexts explain the features in fewer words than package eval, and can be translated.
var featureTexts = map[string]string{
	"hexes":      i18n.Mark("hexes held"),
	"spare":      i18n.Mark("pieces still to spread"),
	"territory":  i18n.Mark("free hexes that the player reaches first"),
	"crowded":    i18n.Mark("spare pieces with no room in the territory"),
	"exposed":    i18n.Mark("spare pieces whose room rivals can take"),
	"one_exit":   i18n.Mark("spare pieces in stacks with one way out"),
	"two_exits":  i18n.Mark("spare pieces in stacks with two ways out"),
	"threatened": i18n.Mark("spare pieces that a rival can shut in at once"),
	"sealed":     i18n.Mark("spare pieces with room that no rival can enter"),
	"mobility":   i18n.Mark("open directions of the stacks that can split"),
	"height":     i18n.Mark("many pieces in one place"),
	"tempo":      i18n.Mark("having the move"),
	"herd":       i18n.Mark("the largest group, where that breaks ties"),
	"intuition":  i18n.Mark("what the learned network adds, in hexes"),
}
