package study

import (
	"encoding/json"
	"fmt"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/hex"
	"colony/core/split"
)

// arrangements holds the positions that were edited but not yet analysed.
const arrangements shelf.Kind = "positions"

const arrangementVersion = 1

// arrangementFile is an arrangement as it is stored.
type arrangementFile struct {
	Version int      `json:"version"`
	Game    string   `json:"game"` // a saved game without moves, for its rules and variant
	Turn    int      `json:"turn"`
	Hexes   [][2]int `json:"hexes"`  // q, r
	Stacks  [][4]int `json:"stacks"` // q, r, seat, pieces
}

// StoredArrangement is the editor's draft and its item on the shelf.
type StoredArrangement struct {
	Arrangement
	item *shelf.Item
}

// StoreArrangement gives an arrangement an item of its own, which stays off the shelf until it is set.
func StoreArrangement(s *shelf.Shelf, a Arrangement) *StoredArrangement {
	return &StoredArrangement{a, s.New(arrangements, "")}
}

// LatestArrangement returns the last draft that can be read, or else an empty one. The error is that of
// a later draft, which is left alone.
func LatestArrangement(s *shelf.Shelf) (_ *StoredArrangement, unreadable error) {
	for _, item := range s.List(arrangements) {
		a, err := loadArrangement(item)
		if err == nil {
			return &StoredArrangement{a, item}, unreadable
		}
		unreadable = fmt.Errorf("%s: %w", item.Path(), err)
	}
	return StoreArrangement(s, Arrangement{Rules: split.Standard()}), unreadable
}

// Set changes the draft, and stores it within a second. The shelf reports a failure.
func (s *StoredArrangement) Set(a Arrangement) {
	s.Arrangement = a
	if len(a.Hexes) == 0 {
		s.Discard()
		return
	}
	s.item.Save(func() (shelf.Content, error) {
		data, err := json.Marshal(a.file())
		return shelf.Content{Data: data}, err
	})
}

// Discard takes the draft off the shelf, until it is set again.
func (s *StoredArrangement) Discard() {
	_ = s.item.Discard() // a draft that stays is only offered again
}

func (a Arrangement) file() arrangementFile {
	game := play.Game{Setup: play.Setup{Rules: a.Rules, Opponent: config.Opponent{Level: player.Strongest}}}
	f := arrangementFile{Version: arrangementVersion, Game: game.Text(), Turn: a.Turn}
	for _, h := range a.Hexes {
		f.Hexes = append(f.Hexes, [2]int{h.Q, h.R})
	}
	for _, s := range a.Stacks {
		f.Stacks = append(f.Stacks, [4]int{s.At.Q, s.At.R, s.Seat, s.Pieces})
	}
	return f
}

func loadArrangement(item *shelf.Item) (a Arrangement, err error) {
	record, err := item.Load()
	if err != nil {
		return a, err
	}
	var f arrangementFile
	err = json.Unmarshal(record.Data, &f)
	if f.Version > arrangementVersion {
		return a, shelf.ErrNewer
	} else if err != nil {
		return a, err
	}
	game, err := play.Parse("game", []byte(f.Game))
	if err != nil {
		return a, err
	}
	a.Rules, a.Turn = game.Rules, f.Turn
	for _, h := range f.Hexes {
		a.Hexes = append(a.Hexes, hex.Hex{Q: h[0], R: h[1]})
	}
	for _, s := range f.Stacks {
		a.Stacks = append(a.Stacks, split.Stack{At: hex.Hex{Q: s[0], R: s[1]}, Seat: s[2], Pieces: s[3]})
	}
	_, err = a.picture()
	return a, err
}
