package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/core/split"
)

// MatchGames is the length of a match.
const MatchGames = 10

// Fixture is a game's place in a match. Both numbers count from 1, and are 0 for any other game.
type Fixture struct {
	Match, Round int
	// tag is random, and tells the match from another device's with the same number. Releases up to 1.1 had none.
	tag uint64
}

// A match game's item has this ID, and so has the copy of it that is its result. Round 0 marks a new match.
const fixtureID = "match-%d-%d-%d"

func (f Fixture) id() string {
	return strings.TrimSuffix(fmt.Sprintf(fixtureID, f.Match, f.Round, f.tag), "-0")
}

func fixtureOf(id string) (f Fixture) {
	read, _ := fmt.Sscanf(id, fixtureID, &f.Match, &f.Round, &f.tag) // the tag may be absent
	if read < 2 || f.Match < 1 || f.Round < 0 || f.Round > MatchGames {
		return Fixture{}
	}
	return f
}

// Final reports whether this is a finished game of a match, which cannot be taken back.
func (g *Game) Final() bool { return g.Fixture.Round > 0 && g.Position().Over() }

func (s *Stored) recordResult() {
	s.shelf.NewWithID(shelf.Results, "", s.Fixture.id()).Save(contentOf(s.text))
}

// Match is ten games of one person against the strongest level, under the standard rules.
// Its games are on the shelf like any other. The first result of each is kept apart, and stands.
type Match struct {
	Number int
	Games  [MatchGames]*Stored // nil until begun
	shelf  *shelf.Shelf
	tag    uint64
	stored bool // the shelf has an item of it
}

// LoadMatch returns the match with the highest number, or of several the one with the oldest result.
// It is usable even with an error: a damaged game is to be played again.
func LoadMatch(s *shelf.Shelf) (*Match, error) {
	results, games := s.List(shelf.Results), s.List(shelf.Games)
	slices.Reverse(results)
	items, m := slices.Concat(results, games), &Match{Number: 1, shelf: s, tag: newSeed()}
	for _, item := range items {
		if f := fixtureOf(item.ID()); f.Match > m.Number || f.Match == m.Number && !m.stored {
			m.Number, m.tag, m.stored = f.Match, f.tag, true
		}
	}
	var errs [MatchGames]error
	for n, item := range items {
		fixture := fixtureOf(item.ID())
		if i := fixture.Round - 1; m.Holds(fixture) && i >= 0 && m.Games[i] == nil {
			// A kill may have come between a game's last move and its result.
			m.Games[i], errs[i] = Load(s, item)
			if n >= len(results) && m.Finished(i) {
				m.Games[i].recordResult()
			}
		}
	}
	return m, errors.Join(errs[:]...)
}

// Holds reports whether a game belongs to the match.
func (m *Match) Holds(f Fixture) bool { return f.Match == m.Number && (f.tag == m.tag || !m.stored) }

// Seat returns the person's seat in game i. The first move alternates.
func (m *Match) Seat(i int) int { return i % 2 }

// Finished reports whether game i is over.
func (m *Match) Finished(i int) bool { return m.Games[i] != nil && m.Games[i].Position().Over() }

// Next returns the first game that is not over, or MatchGames.
func (m *Match) Next() int {
	next := 0
	for next < MatchGames && m.Finished(next) {
		next++
	}
	return next
}

// Game returns game i, which it begins if need be.
func (m *Match) Game(i int) (*Stored, error) {
	if m.Games[i] == nil {
		setup := Setup{Rules: split.Standard(), Opponent: config.Opponent{Level: player.Strongest}, Seed: newSeed()}
		setup.Computer[1-m.Seat(i)] = true
		game, err := NewGame(setup)
		if err != nil {
			return nil, err
		}
		game.Fixture = Fixture{m.Number, i + 1, m.tag}
		m.Games[i] = &Stored{Game: game, shelf: m.shelf, item: m.shelf.NewWithID(shelf.Games, "", game.Fixture.id())}
	}
	return m.Games[i], nil
}

// Tally counts a match's finished games, as the person sees them.
type Tally struct{ Won, Drawn, Lost, Helped int }

// Tally returns the score so far.
func (m *Match) Tally() Tally {
	var tally Tally
	for i, game := range m.Games {
		if !m.Finished(i) {
			continue
		}
		switch game.Position().Standing(m.Seat(i)).Result {
		case 1:
			tally.Won++
		case 0:
			tally.Drawn++
		default:
			tally.Lost++
		}
		if game.Helped {
			tally.Helped++
		}
	}
	return tally
}

// Restart begins the next match, unless this one has no game yet. Its games stay on the shelf.
func (m *Match) Restart() {
	if slices.ContainsFunc(m.Games[:], func(game *Stored) bool { return game != nil && game.OnShelf() }) {
		m.Number, m.tag = m.Number+1, newSeed()
		m.shelf.NewWithID(shelf.Results, "", Fixture{Match: m.Number, tag: m.tag}.id()).Save(contentOf(""))
	}
	m.Games = [MatchGames]*Stored{}
}
