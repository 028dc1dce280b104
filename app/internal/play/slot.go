package play

import (
	"errors"
	"fmt"
	"io/fs"

	"colony/app/internal/config"
)

// Slot is a file in the user's folder that holds one game.
type Slot struct {
	folder *config.Folder
	name   string
}

// Current returns the slot of the game in the window.
func Current(folder *config.Folder) Slot { return Slot{folder, "games/current"} }

// Previous returns the slot of the game that the current one replaced.
func Previous(folder *config.Folder) Slot { return Slot{folder, "games/previous"} }

// Terminal returns the slot of the game in the terminal.
func Terminal(folder *config.Folder) Slot { return Slot{folder, "games/terminal"} }

// Save writes the game in one step, so that a kill leaves the last save or this one.
func (s Slot) Save(game *Game) error { return s.folder.Write(s.name+Extension, []byte(game.Text())) }

// Load returns the game, or nil if there is none. A file that is damaged is moved aside, and the error says where.
func (s Slot) Load() (*Game, error) {
	file := s.name + Extension
	data, err := s.folder.Read(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	game, damage := Parse(s.folder.Path(file), data)
	if damage == nil {
		return game, nil
	}
	aside := s.freeName()
	if err := s.folder.Write(aside, data); err != nil {
		return nil, errors.Join(damage, err)
	}
	return nil, errors.Join(damage, errors.New(tr.T("The file has been kept as %s", s.folder.Path(aside))), s.folder.Remove(file))
}

func (s Slot) freeName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-damaged-%d%s", s.name, n, Extension)
		if _, err := s.folder.Read(name); err != nil {
			return name
		}
	}
}

// Begin makes a game the current one. The game that it replaces becomes the previous one, if anyone moved in it.
func Begin(folder *config.Folder, game *Game) error {
	old, err := Current(folder).Load()
	if old != nil && old.Len() > old.First() && old.Text() != game.Text() {
		err = Previous(folder).Save(old)
	}
	return errors.Join(err, Current(folder).Save(game))
}
