package workshop

import (
	"errors"
	"slices"
	"strings"

	"colony/ai/player"
	"colony/ai/ugi"
	"colony/app/internal/game/experiment"
	"colony/app/internal/game/play"
	"colony/app/internal/task"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
	"colony/core/split"
)

const (
	candidates = 3
	// searchedGames is how many more games are searched for a difference.
	searchedGames = 3
)

var explainLimits = player.Limits{Nodes: 8000}

// explanation is the screen that shows why the script plays as it does, position by position.
type explanation struct {
	workshop *screen
	source   lua.Source
	values   config.Params
	task     task.Task

	game       []split.Position
	at         int
	comparison *experiment.Comparison // nil until the position has been analysed
	picked     int                    // of the candidates
	atEnd      bool                   // the board shows the position after its line
	note       string                 // shown while there is no comparison
	output     []string
	view       *explanationView
}

func (w *screen) explain() {
	e := &explanation{workshop: w, source: w.draft.source(), values: w.version().Values}
	e.game, e.at = w.sample.game, w.sample.at
	w.shell.Push(e)
	if len(e.game) == 0 {
		e.deal()
	} else {
		e.goTo(e.at)
	}
}

func (e *explanation) Title() string { return tr.T("Moves of %s", e.workshop.draft.name) }

// Close implements shell.Closer.
func (e *explanation) Close() { e.task.Stop() }

func (e *explanation) Commands() []shell.Command {
	return []shell.Command{
		{Name: tr.T("Earlier"), Keys: []string{"Left"}, Do: func() { e.goTo(e.at - 1) }, Place: shell.KeysOnly},
		{Name: tr.T("Later"), Keys: []string{"Right"}, Do: func() { e.goTo(e.at + 1) }, Place: shell.KeysOnly},
		{Name: tr.T("Find a difference"), Keys: []string{"D"}, Do: e.findDifference, Place: shell.KeysOnly},
		{Name: tr.T("Another game"), Icon: kit.IconDice, Do: e.deal},
		{Name: tr.T("My latest game"), Icon: kit.IconHex, Do: func() {
			stored, err := play.Latest(e.workshop.shell.Shelf)
			if stored == nil {
				e.fail(errors.Join(err, errors.New(tr.T("Play a game first."))))
				return
			}
			e.take(stored.Game)
		}},
		{Name: tr.T("Paste a game or a position"), Icon: kit.IconPaste, Keys: []string{"Ctrl+V"}, Do: e.paste},
		{Name: tr.T("Open a game"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: func() {
			e.workshop.shell.OpenFile([]string{play.Extension}, e.read)
		}},
	}
}

// Open implements shell.Opener.
func (e *explanation) Open(file shell.File) bool {
	isGame := play.IsGame(file.Data)
	if isGame {
		e.read(file)
	}
	return isGame
}

func (e *explanation) fail(err error) { e.workshop.shell.Fail(tr.T("There is no game to show"), err) }

func (e *explanation) paste() { e.workshop.shell.Paste(e.openText) }

func (e *explanation) openText(text string) {
	if e.Open(shell.File{Name: tr.T("Paste a game or a position"), Data: []byte(text)}) {
		return
	}
	words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(text), "position "))
	if len(words) > 0 && words[0] == "players" {
		words = slices.Insert(words, 0, "fen")
	}
	p, err := ugi.ParsePosition(split.Standard(), words)
	if err != nil {
		e.fail(err)
		return
	}
	e.game = []split.Position{p}
	e.goTo(0)
}

func (e *explanation) read(file shell.File) {
	if game, err := play.Parse(file.Name, file.Data); err != nil {
		e.fail(err)
	} else {
		e.take(game)
	}
}

func (e *explanation) take(game *play.Game) {
	e.game = nil
	for n := range game.Len() + 1 {
		e.game = append(e.game, *game.At(n))
	}
	e.goTo(game.Len())
}
