package play

import (
	"strconv"
	"strings"

	"colony/core/split"
)

// Title tells a game from others in a list.
func (g *Game) Title() string {
	switch people, level := len(g.People()), tr.T("Level %d", g.Opponent.Level); {
	case g.Fixture.Round > 0:
		return tr.T("Match %d, game %d", g.Fixture.Match, g.Fixture.Round)
	case g.IsStudy():
		return tr.N("Study of %d hex", "Study of %d hexes", g.Position().Field().Len()) + ", " + Scores(g.Position())
	case g.Lesson:
		return tr.T("Learn to play")
	case people == g.Rules.Players:
		return tr.T("Players: %d", people)
	case people == 1 && g.Rules.Players == 2:
		return tr.T("Computer") + " · " + level
	default:
		return tr.T("Players: %d", g.Rules.Players) + " · " + level
	}
}

// Progress says how far a game has come.
func (g *Game) Progress() string {
	p := g.Position()
	switch {
	case g.IsStudy():
		return tr.N("%d variation", "%d variations", len(g.Variations))
	case p.Over():
		return g.Result()
	case p.Phase() != split.Splitting:
		return tr.T("Just begun")
	}
	return tr.T("Unfinished, %s", Scores(p))
}

// Scores writes every seat's score, as in "14 : 12".
func Scores(p *split.Position) string {
	each := make([]string, p.Players())
	for seat := range each {
		each[seat] = strconv.Itoa(p.Score(seat))
	}
	return strings.Join(each, " : ")
}
