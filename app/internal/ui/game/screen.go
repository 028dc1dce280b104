// Package game holds the screens of the splitting game: choosing a game, playing it, setting up a position,
// and the match. The analysis board is in studyscreen.
package game

import (
	"embed"

	"fyne.io/fyne/v2"

	"colony/ai/analysis"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
	"colony/core/split"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// screen is a game being played. The table holds the game, and this only what is in view.
type screen struct {
	controls.Input
	shell *shell.Shell
	table *play.Table
	game  *play.Stored
	// matchGame counts from 1, and is 0 outside the present match.
	matchGame int

	// easier is the level to offer once the game is over, or 0.
	easier int

	shown  int      // the position in view, which is an earlier one while browsing
	played int      // the game's length when it was last drawn
	told   struct { // so that each is told once
		advice  *play.Advice
		failure bool
	}
	territory, names bool

	board *board.Board
	panel *panel
}

func newScreen(s *shell.Shell, game *play.Stored) *screen {
	g := &screen{shell: s, game: game, shown: game.Len(), played: game.Len()}
	g.table = play.NewTable(game.Game, play.TableOptions{
		Engine: play.NewComputer(s.Config), Advise: study.Analyser{Settings: s.Config}.Advise,
		Save: game.Save, Fork: game.Fork, Post: s.Do, Changed: g.changed, Pace: s.Pace, Ponders: true,
	})
	g.Input = controls.Input{Submit: g.play, Redraw: g.draw, RedrawBoard: func() { g.board.Draw(g.scene()) }}
	return g
}

func (g *screen) play(move split.Move) error {
	err := g.table.Play(move)
	if err == nil {
		g.shell.Debounce()
	}
	return err
}

func (g *screen) Title() string {
	switch {
	case g.matchGame > 0:
		return tr.T("Game %d of %d", g.matchGame, play.MatchGames)
	case g.game.Lesson:
		return tr.T("Learn to play")
	}
	if variant, ok := lua.SourceOf(g.game.Rules.Variant); ok {
		return tr.T("Variant") + ": " + config.ScriptName(variant.Name)
	}
	return tr.T("The splitting game")
}

func (g *screen) Content() fyne.CanvasObject {
	g.board = g.NewBoard(g.shell)
	g.panel = newPanel(g)
	g.draw()
	return g.panel.around(g.board)
}

// SetPaused implements shell.Pauser.
func (g *screen) SetPaused(paused bool) { g.table.SetPaused(paused) }

// SetFocused implements shell.FocusWatcher.
func (g *screen) SetFocused(focused bool) { g.table.SetPondering(focused) }

// Close implements shell.Closer.
func (g *screen) Close() { g.table.SetPaused(true) }

// Reload implements shell.Reloader: the computer's next move uses the script as it is now.
func (g *screen) Reload() { g.table.Engine = play.NewComputer(g.shell.Config) }

// changed follows the table. The computer's moves leave someone who browses in peace.
func (g *screen) changed(moved bool) {
	if g.shown == g.played || !moved && g.played != g.game.Len() {
		g.shown = g.game.Len()
	}
	if moved || !g.game.Position().Over() {
		g.easier = g.game.EasierLevel()
	}
	g.played = g.game.Len()
	if moved && !g.browsing() {
		g.renewDraft()
		g.board.Animate(g.scene(), controls.MarkOf(g.game.Game, g.shown-1))
	}
	g.draw()
	g.tellFailure()
}

func (g *screen) draw() {
	g.renewDraft()
	g.board.Draw(g.scene())
	g.panel.show()
	g.shell.Refresh()
}

func (g *screen) position() *split.Position { return g.game.At(g.shown) }

func (g *screen) browsing() bool { return g.shown < g.game.Len() }

// renewDraft starts a draft whenever a person gets the move, and puts a new hint into it.
func (g *screen) renewDraft() {
	if g.browsing() || !g.table.Waiting() {
		g.DraftIn(nil)
	} else {
		g.DraftIn(g.position())
	}
	if advice := g.table.Advice; g.Draft != nil && advice != nil && advice != g.told.advice {
		g.Draft.Take(advice.Move)
		g.told.advice, g.Refusal, g.Cursor = advice, nil, nil
	}
}

// followsAdvice reports whether the draft is the hinted move.
func (g *screen) followsAdvice() bool {
	return g.Draft != nil && g.table.Advice != nil && g.Draft.Move() != nil && *g.Draft.Move() == g.table.Advice.Move
}

func (g *screen) scene() board.Scene {
	p := g.position()
	scene := board.Scene{Position: *p, Trail: controls.Trail(g.game.Game, g.shown), Cursor: g.Cursor, Ghost: g.Ghost}
	if g.Draft != nil {
		scene.Options, scene.Picked, scene.Draft = g.Draft.Options(), g.Draft.Picked(), g.Draft.Move()
		if g.table.Advice != nil && !g.followsAdvice() {
			scene.Advice = &g.table.Advice.Move
		}
	}
	if g.territory && p.Phase() == split.Splitting {
		scene.Territory = analysis.Territory(p)
	}
	if g.names && p.Phase() != split.Building {
		scene.Names = p.Field().Names()
	}
	return scene
}
