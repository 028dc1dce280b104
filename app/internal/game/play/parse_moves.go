package play

import (
	"errors"
	"strings"
)

// moves reads the game's moves, then its variations, and the end.
func (r *reader) moves() (*Game, error) {
	game, err := r.start()
	line, played := game, -1 // line is the game, or the variation being read
	for err == nil && r.next() {
		text := r.words()
		switch at, isVariation := strings.CutPrefix(text, "variation"); {
		case text == "undone" && line != game:
			err = errors.New(`"undone" must come before the variations`)
		case text == "undone":
			played = game.played
		case isVariation:
			var v Variation
			if v.At, err = number("the number of moves before a variation", at, 0, game.played); err == nil {
				game.dropEmptyVariation()
				line, game.Variations = game.From(v.At), append(game.Variations, v)
			}
		case text == "end":
			if r.next() {
				return nil, errors.New(`nothing may follow the line "end"`)
			}
			game.dropEmptyVariation()
			if played >= 0 {
				game.played = played
			}
			return game, nil
		default:
			err = line.playText(text)
			if err == nil && line != game {
				v := &game.Variations[len(game.Variations)-1]
				v.Moves = line.moves[v.At:]
			}
		}
	}
	if err == nil {
		err = errCutShort
	}
	return nil, err
}

func (g *Game) playText(text string) error {
	move, err := g.Position().Field().ParseMove(text)
	if err != nil {
		return err
	}
	return g.Play(move)
}

func (g *Game) dropEmptyVariation() {
	if last := len(g.Variations) - 1; last >= 0 && len(g.Variations[last].Moves) == 0 {
		g.Variations = g.Variations[:last]
	}
}
