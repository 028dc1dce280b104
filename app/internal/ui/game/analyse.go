package game

import (
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/studyscreen"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/split"
)

// Analyse shows a game on the analysis board, on top of the screen in view. The game goes on the shelf
// with its first variation.
func Analyse(s *shell.Shell, game *play.Game) { s.Push(newAnalysis(s, play.Store(s.Shelf, game))) }

func newAnalysis(s *shell.Shell, game *play.Stored) *studyscreen.Screen {
	return studyscreen.New(s, game, host{s})
}

// host implements studyscreen.Host.
type host struct{ shell *shell.Shell }

func (h host) Edit(p *split.Position) {
	h.shell.Push(newEditor(h.shell, study.StoreArrangement(h.shell.Shelf, study.ArrangementOf(p))))
}

func (h host) FileCommands(game *play.Game) []shell.Command { return fileCommands(h.shell, game) }

func (h host) PlayOn(game *play.Game, hint *play.Advice) {
	begin(h.shell, play.Import, game)
	if g, ok := h.shell.Top().(*screen); ok && hint != nil && game.PersonToMove(game.Len()) {
		g.table.Advice = hint
		g.draw()
	}
}

func (h host) OfferToPlay(game *play.Game, hint *play.Advice) {
	seat := game.Position().Turn()
	if people := game.People(); len(people) == 1 {
		seat = people[0]
	}
	seats := iconChoice(0, game.Rules.Players, seat, func(chosen int) { seat = chosen })
	form := kit.Column(12, kit.Labelled(tr.T("Your seat"), seats), levelStepper(&game.Opponent.Level))
	h.shell.Sheet(tr.T("Play on against the computer"), kit.Pad(4, form), shell.Cancel(),
		shell.Answer{Name: tr.T("Start"), Primary: true, Do: func() {
			for other := range game.Rules.Players {
				game.Computer[other] = other != seat
			}
			h.PlayOn(game, hint)
		}})
}
