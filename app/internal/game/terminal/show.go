package terminal

import (
	"fmt"
	"strings"

	"colony/app/internal/game/play"
	"colony/core/split"
)

func (s *session) show() {
	game := s.table.Game
	p := game.Position()
	fmt.Fprint(s.Out, "\n", Picture(p, s.Colour, s.named))
	if p.Phase() == split.Building {
		s.say(tr.T("Tiles left: %d in all, %d for %c", p.TilesLeft(), play.OwnTilesLeft(p), letter(p.Turn())))
		return
	}
	scores := make([]string, p.Players())
	for seat := range scores {
		scores[seat] = fmt.Sprintf("%s (%c) %d", game.SeatName(seat), letter(seat), p.Score(seat))
	}
	s.say(tr.T("Score: %s", strings.Join(scores, ", ")))
	if !p.Over() {
		return
	}
	s.say(game.Result())
	if level := s.game.EasierLevel(); level > 0 {
		s.say(tr.T("That is three losses in a row. For an easier game: colony play --level %d", level))
	}
}

func (s *session) prompt() string {
	p := s.table.Game.Position()
	if p.Over() {
		return tr.T("Type 'undo', 'save FILE' or 'quit':") + " "
	}
	task := map[split.Phase]string{
		split.Building: tr.T("lay a tile"), split.Placing: tr.T("place your stack"),
		split.Splitting: tr.T("split a stack"),
	}[p.Phase()]
	return tr.T("%c, %s (such as %s):", letter(p.Turn()), task, p.Moves()[0]) + " "
}
