package lab

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/pattern"
)

// Version 1 kept one generation of one drawing for each grid, as macrocell, with this comment.
// It named a Lua rule without its text, and put aside a file that it could not read.
var legacyStamp = regexp.MustCompile(`(?m)^#C (Colony drawing (\d+), y (up|down)ward)\s*$`)

const legacyAside = ".unread"

// Migrate moves the drawings of version 1 on one grid to the shelf. One that cannot be read is left
// alone for the next time, when its Lua rule may be mended, and the error says why.
func Migrate(s *shelf.Shelf, settings *config.Config, hex bool) error {
	migrate := func(file string) error {
		convert := func(data []byte) (shelf.Content, error) {
			d, err := readLegacy(settings, data)
			if err != nil {
				return shelf.Content{}, fmt.Errorf("%s: %w", settings.Folder().Path(file), err)
			}
			return d.content()
		}
		return s.Migrate(shelf.Drawings, shelf.Legacy{File: file, ID: idPrefix(hex) + "v1", Convert: convert})
	}
	file := "lab/squares.mc"
	if hex {
		file = "lab/hexes.mc"
	}
	_ = migrate(file + legacyAside) // the user was told why when it was put aside
	return migrate(file)
}

func readLegacy(settings *config.Config, data []byte) (*Drawing, error) {
	var stamp, direction string
	if found := legacyStamp.FindSubmatch(data); found != nil {
		stamp, direction = string(found[1]), string(found[3])
		if string(found[2]) != "1" {
			return nil, shelf.ErrNewer
		}
	}
	p, err := pattern.Read(bytes.NewReader(data), pattern.Options{ParseRule: rules.Parser(settings, nil)})
	if err != nil {
		return nil, err
	}
	about := DocumentOf(p).About
	about.YUp = direction == "up"
	about.Comments = slices.DeleteFunc(about.Comments, func(comment string) bool { return comment == stamp })
	return drawingOf(Document{About: about, Universe: p.Universe}), nil
}
