package play

import (
	"errors"
	"fmt"

	"colony/ai/player"
	"colony/app/internal/config"
	"colony/core/split"
)

// MatchGames is the length of a match.
const MatchGames = 10

// Match is ten games of one person against the strongest level, under the standard rules.
// Its games are saved like any other, and the score is counted from them.
type Match struct {
	Games  [MatchGames]*Game // nil until begun
	folder *config.Folder
}

// LoadMatch returns the user's match. It is usable even with an error: a damaged game is to be played again.
func LoadMatch(folder *config.Folder) (*Match, error) {
	m := &Match{folder: folder}
	var errs [MatchGames]error
	for i := range m.Games {
		m.Games[i], errs[i] = m.Slot(i).Load()
	}
	return m, errors.Join(errs[:]...)
}

// Slot returns where game i is saved.
func (m *Match) Slot(i int) Slot { return Slot{m.folder, fmt.Sprintf("games/match/%02d", i+1)} }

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
func (m *Match) Game(i int) (game *Game, err error) {
	if m.Games[i] == nil {
		setup := Setup{Rules: split.Standard(), Opponent: config.Opponent{Level: player.Strongest}, Seed: newSeed()}
		setup.Computer[1-m.Seat(i)] = true
		m.Games[i], err = NewGame(setup)
	}
	return m.Games[i], err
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

// Restart forgets every game.
func (m *Match) Restart() error {
	var errs [MatchGames]error
	for i := range m.Games {
		m.Games[i], errs[i] = nil, m.folder.Remove(m.Slot(i).name+Extension)
	}
	return errors.Join(errs[:]...)
}
