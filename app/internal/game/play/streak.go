package play

import "colony/app/internal/user/shelf"

const (
	// lossesBeforeOffer is how many losses in a row bring the offer of an easier level.
	lossesBeforeOffer = 3
	// streakWindow bounds how many of the latest games are read to find them.
	streakWindow = 30
)

// EasierLevel returns the level to offer after this game, or 0. There is one if it is a lone person's third loss
// in a row at its level. Lessons, matches, games from a set position and unfinished ones neither count nor
// break the run.
func (s *Stored) EasierLevel() int {
	level := s.Opponent.Level
	if level <= 1 || !s.countsForStreak() || !s.lost() {
		return 0
	}
	losses, items := 1, s.shelf.List(shelf.Games)
	for _, item := range items[:min(len(items), streakWindow)] {
		if item == s.item {
			continue
		}
		game, err := Load(s.shelf, item)
		if err != nil || !game.countsForStreak() {
			continue
		}
		if !game.lost() || game.Opponent.Level != level {
			break
		}
		// Neighbouring levels are too alike to feel easier.
		losses++
		if losses == lossesBeforeOffer {
			return max(level-2, 1)
		}
	}
	return 0
}

func (g *Game) countsForStreak() bool {
	return g.Position().Over() && len(g.People()) == 1 && !g.Lesson && !g.Analysis && g.Start == "" &&
		g.Fixture.Round == 0
}

func (g *Game) lost() bool { return g.Position().Standing(g.People()[0]).Result < 0 }
