package lab

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"colony/app/internal/config"
	"colony/core/life"
	"colony/core/pattern"
)

// The last comment of a kept drawing is one of these. The number is the version of the format.
const (
	keptYUp   = "Colony drawing 1, y upward"
	keptYDown = "Colony drawing 1, y downward"
)

func keptFile(hex bool) string {
	if hex {
		return "lab/hexes.mc"
	}
	return "lab/squares.mc"
}

// Keep stores a drawing in the user's folder for the next visit: one on squares, and one on hexes.
func Keep(settings *config.Config, d Document) error {
	const mostBytes, mostComments = 4 << 20, 100
	if d.Universe.Bytes() > mostBytes {
		return nil // leaving the screen must be quick
	}
	stamp := keptYDown
	if d.YUp {
		stamp = keptYUp
	}
	d.Comments = append(slices.Clip(d.Comments[:min(len(d.Comments), mostComments)]), stamp)
	name := keptFile(d.Universe.Rule().Neighbourhood() == life.Hexagonal)
	var data bytes.Buffer
	if err := d.Write(&data, name); err != nil {
		return err
	}
	return settings.Folder().Write(name, data.Bytes())
}

// Kept returns what Keep stored, or nil. A file that cannot be read is put aside, and the error says where.
func Kept(settings *config.Config, hex bool) (*Document, error) {
	folder, name := settings.Folder(), keptFile(hex)
	data, err := folder.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	p, err := pattern.Read(bytes.NewReader(data), pattern.Options{ParseRule: settings.NamedLifeRule})
	if err != nil {
		aside := name + ".unread"
		if err := folder.Write(aside, data); err != nil {
			return nil, err
		}
		return nil, errors.Join(fmt.Errorf("%s: %w", folder.Path(aside), err), folder.Remove(name))
	}
	d := DocumentOf(p)
	d.YUp, d.Drawn = slices.Contains(d.Comments, keptYUp), true
	d.Comments = slices.DeleteFunc(d.Comments, func(c string) bool { return c == keptYUp || c == keptYDown })
	return &d, nil
}
