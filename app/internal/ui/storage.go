package ui

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
)

// warnedFile exists once the user has been told that the browser may delete their work.
const warnedFile = ".told-of-storage"

// storage is what the window says and offers about keeping the user's work.
type storage struct {
	shell     *shell.Shell
	temporary bool // the browser may delete the user's folder by itself
}

// ask finds out whether the browser keeps the folder, which may take a question to the user, and then calls done.
func (s *storage) ask(done func()) {
	if browser := s.shell.Browser; browser != nil {
		go func() {
			temporary := !browser.Persist()
			s.shell.Do(func() {
				s.temporary = temporary
				done()
			})
		}()
	}
}

// warnOnce warns of temporary storage as soon as there is something to lose.
func (s *storage) warnOnce() {
	folder := s.shell.Config.Folder()
	if !s.temporary || folder.Exists(warnedFile) || !s.hasWork() {
		return
	}
	_ = folder.Write(warnedFile, nil) // at worst it is said again
	answers := []shell.Answer{{Name: tr.T("Export"), Do: s.shell.ExportEverything}, shell.OK()}
	if !s.shell.Browser.Installed() {
		answers = append([]shell.Answer{{Name: tr.T("Install"), Do: s.install}}, answers...)
	}
	s.shell.Ask(tr.T("Keep your work safe"), s.warning(), answers...)
}

func (s *storage) hasWork() bool {
	items := s.shell.Shelf
	return items.Latest(shelf.Games) != nil || items.Latest(shelf.Drawings) != nil ||
		len(s.shell.Config.Folder().List("scripts", ".lua")) > 0
}

func (s *storage) warning() string {
	warning := tr.T("This browser may delete your games, drawings and scripts if you stay away for a week, " +
		"or if it runs out of room.")
	if s.shell.Browser.Installed() {
		return warning + " " + tr.T("Export them to a file to keep them.")
	}
	return warning + " " + tr.T("Install Colony, or export them to a file, to keep them.")
}

func (s *storage) install() {
	if s.shell.Browser.Install() {
		return
	}
	s.shell.Ask(tr.T("Install"),
		tr.T("In the browser's menu, or under Share, choose Install or Add to Home Screen.")+"\n\n"+
			tr.T("On an iPhone, an iPad or in Safari the app starts empty. "+
				"Export here, and then choose Import in its settings."),
		shell.Answer{Name: tr.T("Export"), Do: s.shell.ExportEverything}, shell.OK())
}

// section is the part of the settings that moves the user's work in and out.
func (s *storage) section() fyne.CanvasObject {
	note := kit.Note(tr.T("All your games, drawings, scripts and settings, as one file."))
	buttons := kit.Column(kit.Gap,
		kit.NewButton(kit.Plain, kit.IconSave, tr.T("Export everything"), s.shell.ExportEverything),
		kit.NewButton(kit.Plain, kit.IconOpen, tr.T("Import"), func() {
			s.shell.OpenFile([]string{".zip"}, s.shell.ImportEverything)
		}))
	if s.temporary {
		note.SetText(s.warning())
		if !s.shell.Browser.Installed() {
			buttons.Add(kit.NewButton(kit.Plain, kit.IconPlus, tr.T("Install"), s.install))
		}
	}
	return kit.Section(tr.T("Your work"), note, buttons)
}
