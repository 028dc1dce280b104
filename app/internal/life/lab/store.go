package lab

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"

	"colony/app/internal/user/shelf"
)

// idPrefix begins an item's ID, so that the latest drawing on either grid is found without reading any.
func idPrefix(hex bool) string {
	if hex {
		return "hexes-"
	}
	return "squares-"
}

// Save keeps a drawing's item up to date. It is meant for Options.Changed.
func (d *Drawing) Save(s *shelf.Shelf) {
	id := d.identity
	switch {
	case d.Drawn || d.pasted != nil:
		if id.item == nil {
			prefix := idPrefix(IsHex(d.lastEdit().cells.Rule()))
			id.item = s.NewWithID(shelf.Drawings, "", prefix+strings.ToLower(rand.Text()[:10]))
		}
		id.item.Save(d.content)
	case id.item != nil: // every change is undone, so nothing in it is the user's
		if err := id.item.Discard(); err != nil && !errors.Is(err, shelf.ErrGone) {
			id.item.Save(d.content)
		}
	}
}

func (d *Drawing) content() (shelf.Content, error) {
	data, err := d.encode()
	return shelf.Content{Data: data, Picture: d.picture()}, err
}

// Latest returns the drawing on squares or on hexes that was changed last, or nil if there is none.
func Latest(s *shelf.Shelf, hex bool) (*Document, error) {
	for _, item := range s.List(shelf.Drawings) {
		if !strings.HasPrefix(item.ID(), idPrefix(hex)) {
			continue
		}
		record, err := item.Load()
		if errors.Is(err, shelf.ErrGone) {
			continue
		} else if err != nil {
			return nil, err
		}
		d, err := Load(item, record)
		if err != nil {
			return nil, err
		}
		return &d, nil
	}
	return nil, nil
}

// Load returns the drawing of an item. Changes to it go to the same item.
func Load(item *shelf.Item, record shelf.Record) (Document, error) {
	d, err := ReadRecord(record)
	if err != nil {
		return Document{}, fmt.Errorf("%s: in the drawing, %w", item.Path(), err)
	}
	d.drawing.identity.item = item
	return d, nil
}

// ReadRecord returns a copy of a stored drawing, under the name that the user has given it.
// What is stored must open again, so it is held to no phone's limits.
func ReadRecord(record shelf.Record) (Document, error) {
	d, err := readDrawing(record.Data, DesktopLimits())
	if err != nil {
		return Document{}, err
	}
	d.Name, d.Classic = cmp.Or(record.Name, d.Name), d.Classic && record.Name == ""
	return d.document(), nil
}

// WriteDrawing writes a stored drawing as text, with its whole timeline. It may be damaged or newer.
func WriteDrawing(w io.Writer, record shelf.Record) error {
	text, err := drawingText(record.Data)
	if err == nil {
		_, err = io.Copy(w, text)
	}
	return err
}
