package play

import (
	"bytes"
	"regexp"
	"strconv"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/lua"
	"colony/core/split"
)

// NewStudy returns a game for the analysis board: a position, with a person in every seat.
func NewStudy(p split.Position) (*Game, error) {
	opponent := config.Opponent{Level: player.Strongest}
	return emptyGame(Setup{Rules: p.Rules(), Start: p.String(), Analysis: true, Opponent: opponent, Seed: 1})
}

// IsStudy reports whether the game is only a position to analyse, and its variations.
func (g *Game) IsStudy() bool {
	return g.Start != "" && g.Analysis && len(g.moves) == 0 && len(g.People()) == g.Rules.Players
}

var finalNumber = regexp.MustCompile(`\d{1,6}$`)

// importStudy adds a study's variations to the stored study of the same position. If there is none, it
// stores the study under the next number.
func importStudy(s *shelf.Shelf, study *Game) *Stored {
	studies, highest := 0, 0
	for _, item := range s.List(shelf.Games) {
		record, err := item.Load()
		if err != nil || !bytes.Contains(record.Data, []byte("\nstart ")) { // which spares replaying most games
			continue
		}
		stored, err := Load(s, item)
		if err != nil || !stored.IsStudy() {
			continue
		}
		if sameStart(stored.Game, study) {
			for _, v := range study.Variations {
				stored.AddVariation(study.Path(v))
			}
			stored.Save()
			return stored
		}
		number, _ := strconv.Atoi(finalNumber.FindString(record.Name)) // 0 if there is none
		studies, highest = studies+1, max(highest, number)
	}
	name := tr.T("Study %d", max(studies, highest)+1)
	stored := &Stored{Game: study, Name: name, shelf: s, item: s.New(shelf.Games, name)}
	stored.Save()
	return stored
}

// sameStart reports whether two games begin in the same position under the same rules. The order of the
// hexes matters only while tiles are left to lay.
func sameStart(a, b *Game) bool {
	variantOfA, _ := lua.SourceOf(a.Rules.Variant)
	variantOfB, _ := lua.SourceOf(b.Rules.Variant)
	p, q := a.At(0), b.At(0)
	return a.Rules.String() == b.Rules.String() && variantOfA.Text == variantOfB.Text &&
		p.Hash() == q.Hash() && (p.TilesLeft() == 0 || p.String() == q.String())
}

// ReloadStudy takes up the variations that another screen has given a study meanwhile.
func (s *Stored) ReloadStudy() {
	if !s.IsStudy() {
		return
	}
	if latest, err := Load(s.shelf, s.item); err == nil && latest.IsStudy() {
		s.Variations, s.text = latest.Variations, latest.text
	}
}

// PositionText returns a position for pasting. Its own text would be read under the standard rules, so
// under any others it is a study.
func PositionText(p split.Position) string {
	standard := split.Standard()
	standard.Players, standard.Tiles = p.Players(), p.Rules().Tiles
	if p.Rules() != standard {
		if study, err := NewStudy(p); err == nil {
			return study.Text()
		}
	}
	return p.String()
}
