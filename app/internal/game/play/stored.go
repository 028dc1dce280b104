package play

import (
	"crypto/sha256"
	"fmt"

	"colony/app/internal/user/shelf"
)

// Stored is a game and its item on the shelf.
type Stored struct {
	*Game
	Name  string // in the list, or ""
	shelf *shelf.Shelf
	item  *shelf.Item
	text  string // as last saved, or "" if it never was
}

// Store gives a new game an item of its own, which stays off the shelf until the game has begun.
func Store(s *shelf.Shelf, game *Game) *Stored {
	return &Stored{Game: game, shelf: s, item: s.New(shelf.Games, "")}
}

// Import puts a game from elsewhere on the shelf. Importing it again adds nothing, unless it has been played on.
func Import(s *shelf.Shelf, game *Game) *Stored {
	if game.IsStudy() {
		return importStudy(s, game)
	}
	text := game.Text()
	id := fmt.Sprintf("%.5x", sha256.Sum256([]byte(text)))
	stored := &Stored{Game: game, shelf: s, item: s.NewWithID(shelf.Games, "", id)}
	for _, item := range s.List(shelf.Games) {
		if item.ID() != id {
			continue
		}
		if record, err := item.Load(); err == nil && string(record.Data) == text {
			stored.item = item
			break
		}
	}
	stored.Save()
	return stored
}

// Load reads a game on the shelf.
func Load(s *shelf.Shelf, item *shelf.Item) (*Stored, error) {
	record, err := item.Load()
	if err != nil {
		return nil, err
	}
	game, err := Read(record)
	if err != nil {
		return nil, err
	}
	return &Stored{game, record.Name, s, item, game.Text()}, nil
}

// Read returns the game in an item's record.
func Read(record shelf.Record) (*Game, error) {
	game, err := parseAfter(record.HeaderLines, record.Path, record.Data)
	if err == nil {
		game.Fixture = fixtureOf(record.ID)
	}
	return game, err
}

// Latest returns the game that was changed last, or nil if there is none.
func Latest(s *shelf.Shelf) (*Stored, error) {
	if item := s.Latest(shelf.Games); item != nil {
		return Load(s, item)
	}
	return nil, nil
}

// Save stores the game within a second, if it has changed. The shelf reports a failure.
func (s *Stored) Save() {
	text := s.Text()
	if text == s.text || s.text == "" && !s.begun() {
		return
	}
	s.text = text
	s.item.Save(contentOf(text))
	if s.Final() {
		s.recordResult()
	}
}

// ForAnalysis returns the game in which variations are to be kept. A finished game of a match never
// changes, so there it is a copy, which goes on the shelf with its first variation.
func (s *Stored) ForAnalysis() *Stored {
	if !s.Final() {
		return s
	}
	other := Store(s.shelf, s.From(s.Len()))
	other.Analysis = true
	other.text = other.Text()
	return other
}

// Fork leaves the game on the shelf as it is, and gives its later changes an item of their own.
func (s *Stored) Fork() { s.item, s.text = s.shelf.New(shelf.Games, ""), "" }

// OnShelf reports whether the game has been saved.
func (s *Stored) OnShelf() bool { return s.text != "" }

// contentOf needs no picture: the list draws the position itself.
func contentOf(text string) func() (shelf.Content, error) {
	return func() (shelf.Content, error) { return shelf.Content{Data: []byte(text)}, nil }
}

// begun reports whether a person has moved, had a hint or tried a variation, or anyone has moved in a game without
// people.
func (g *Game) begun() bool {
	for n := g.First(); n < len(g.moves); n++ {
		if g.PersonToMove(n) || len(g.People()) == 0 {
			return true
		}
	}
	return g.Helped || len(g.Variations) > 0 || g.IsStudy()
}
