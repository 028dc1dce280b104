package terminal

import (
	"errors"
	"os"

	"colony/app/internal/game/play"
	"colony/app/internal/user/store"
)

// save writes the game before play goes on, so that no signal can lose a move.
func (s *session) save() {
	s.game.Save()
	err := s.Shelf.Flush()
	if err != nil && s.unsaved == nil {
		s.say(tr.T("The game is not being saved: %v. 'save FILE' writes it elsewhere.", err))
	}
	s.unsaved = err
}

// export writes the game to a file of the user's choice.
func (s *session) export(path string) error {
	if path == "" {
		return errors.New(tr.T("name the file, as in 'save sunday%s'", play.Extension))
	}
	if s.wouldLose(path) && !s.confirm(tr.T("%q exists. Replace it?", path)) {
		return errors.New(tr.T("%q is left as it was", path))
	}
	text := s.game.Text()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		return err
	}
	s.exported = text
	s.say(tr.T("Saved %s.", path))
	return nil
}

// wouldLose reports whether a file holds anything but an earlier state of this game.
func (s *session) wouldLose(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	old, err := play.Open(path)
	return err != nil || old.Text() != s.exported && !s.game.Continues(old)
}
