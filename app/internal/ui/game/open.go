package game

import (
	"errors"
	"io"
	"time"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

// Resume shows a game on top of the screen in view.
func Resume(s *shell.Shell, game *play.Stored) {
	if game.IsStudy() {
		s.Push(newAnalysis(s, game))
		return
	}
	g := newScreen(s, game)
	if game.Fixture.Round > 0 {
		if match, _ := play.LoadMatch(s.Shelf); match.Holds(game.Fixture) { // the scoreboard reports a failure
			g.matchGame = game.Fixture.Round
		}
	}
	s.Push(g)
}

// Learn starts the game that teaches the rules.
func Learn(s *shell.Shell) { start(s, play.Lesson()) }

// Open shows a saved game or a position, or explains what is wrong with it and changes nothing.
func Open(s *shell.Shell, file shell.File) {
	parse := play.Parse
	if play.IsPosition(file.Data) {
		parse = play.ParseStudy
	}
	game, err := parse(file.Name, file.Data)
	if err != nil {
		s.Fail(tr.T("The game did not open"), err)
		return
	}
	begin(s, play.Import, game)
}

// Unreadable explains why a stored game cannot be shown.
func Unreadable(s *shell.Shell, err error) {
	if errors.Is(err, shelf.ErrNewer) {
		s.Fail(tr.T("A game needs a newer Colony"), err)
	} else {
		s.Fail(tr.T("A saved game is damaged"), err)
	}
}

func start(s *shell.Shell, setup play.Setup) {
	game, err := play.NewGame(setup)
	if err != nil {
		s.Fail(tr.T("The game did not start"), err)
		return
	}
	begin(s, play.Store, game)
}

// begin shows a game that is new to the shelf, in place of every screen but the home screen.
func begin(s *shell.Shell, store func(*shelf.Shelf, *play.Game) *play.Stored, game *play.Game) {
	s.Home()
	Resume(s, store(s.Shelf, game))
}

func importCommands(s *shell.Shell) []shell.Command {
	return []shell.Command{
		{Name: tr.T("My games"), Icon: kit.IconList, Keys: []string{"G"}, Do: func() {
			s.Home() // no game may be open twice
			s.Push(List(s))
		}},
		{Name: tr.T("Open a game…"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: func() {
			s.OpenFile([]string{play.Extension, ".txt"}, func(file shell.File) { Open(s, file) })
		}},
		{Name: tr.T("Paste a game or a position"), Icon: kit.IconPaste, Keys: []string{"Ctrl+V"}, Do: func() {
			s.Paste(func(text string) { Open(s, shell.File{Name: tr.T("Clipboard"), Data: []byte(text)}) })
		}},
	}
}

// fileCommands save a game, and open others.
func fileCommands(s *shell.Shell, game *play.Game) []shell.Command {
	return append([]shell.Command{
		{Name: tr.T("Save the game…"), Icon: kit.IconSave, Keys: []string{"Ctrl+S"}, Do: func() {
			saveFile(s, game.Text(), time.Now())
		}},
		{Name: tr.T("Copy the game"), Icon: kit.IconCopy, Keys: []string{"Ctrl+C"}, Do: func() { s.Copy(game.Text()) }},
	}, importCommands(s)...)
}

func saveFile(s *shell.Shell, text string, played time.Time) {
	s.SaveFile("game-"+played.Local().Format("2006-01-02-1504")+play.Extension, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// TryVariant starts a game of a variant against the computer, on top of the screen in view.
// The other choices are those of the last game, and the settings stay as they are.
func TryVariant(s *shell.Shell, variant string, dealt bool) {
	choices := s.Config.Settings().Play
	choices.Variant, choices.Seats, choices.Dealt = variant, play.Seats(1), dealt
	game, err := newGame(s.Config, choices)
	if err != nil {
		s.Fail(tr.T("The game did not start"), err)
		return
	}
	Resume(s, play.Store(s.Shelf, game))
}
