package game

import (
	"io"
	"time"

	"fyne.io/fyne/v2"

	"colony/app/internal/play"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// Resume shows a game that is saved as the current one.
func Resume(s *shell.Shell, game *play.Game) {
	s.Home()
	s.Push(newScreen(s, game, play.Current(s.Config.Folder())))
}

// Learn starts the game that teaches the rules.
func Learn(s *shell.Shell) { start(s, play.Lesson()) }

// Open shows a saved game, or explains what is wrong with it and changes nothing.
func Open(s *shell.Shell, file shell.File) {
	game, err := play.Parse(file.Name, file.Data)
	if err != nil {
		s.Fail(tr.T("The game did not open"), err)
		return
	}
	begin(s, game)
}

func start(s *shell.Shell, setup play.Setup) {
	game, err := play.NewGame(setup)
	if err != nil {
		s.Fail(tr.T("The game did not start"), err)
		return
	}
	begin(s, game)
}

// begin makes a game the current one. The old game's screen is closed first, so that it saves no more.
func begin(s *shell.Shell, game *play.Game) {
	s.Home()
	err := play.Begin(s.Config.Folder(), game)
	if Resume(s, game); err != nil {
		s.Fail(tr.T("A problem with saving"), err)
	}
}

func importCommands(s *shell.Shell) []shell.Command {
	return []shell.Command{
		{Name: tr.T("Open a game…"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: func() {
			s.OpenFile([]string{play.Extension, ".txt"}, func(file shell.File) { Open(s, file) })
		}},
		{Name: tr.T("Paste a game"), Icon: kit.IconPaste, Keys: []string{"Ctrl+V"}, Do: func() {
			Open(s, shell.File{Name: tr.T("Clipboard"), Data: []byte(fyne.CurrentApp().Clipboard().Content())})
		}},
	}
}

func exportCommands(s *shell.Shell, game *play.Game) []shell.Command {
	return []shell.Command{
		{Name: tr.T("Save the game…"), Icon: kit.IconSave, Keys: []string{"Ctrl+S"}, Do: func() {
			text := game.Text()
			s.SaveFile("game-"+time.Now().Format("2006-01-02-1504")+play.Extension, func(w io.Writer) error {
				_, err := io.WriteString(w, text)
				return err
			})
		}},
		{Name: tr.T("Copy the game"), Icon: kit.IconCopy, Keys: []string{"Ctrl+C"}, Do: func() {
			fyne.CurrentApp().Clipboard().SetContent(game.Text())
			s.Toast(tr.T("Copied"))
		}},
	}
}
