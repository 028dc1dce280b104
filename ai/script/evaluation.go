package script

import (
	"math"

	glua "github.com/yuin/gopher-lua"

	"colony/ai/eval"
	"colony/core/lua"
	"colony/core/split"
)

// seatNumbers are the seats as a script counts them.
var seatNumbers = [split.MaxPlayers]glua.LValue{glua.LNumber(1), glua.LNumber(2), glua.LNumber(3), glua.LNumber(4)}

// evaluation joins the hooks that judge a position, of which the script has at least one.
func (t *thread) evaluation() func(*split.Position, int, *eval.Features, float64) (float64, error) {
	evaluate, bonus, seatBonus := t.hooks[evaluateName], t.hooks[bonusName], t.hooks[seatBonusName]
	return func(p *split.Position, seat int, features *eval.Features, score float64) (_ float64, err error) {
		position := t.game.Position(p)
		var view glua.LValue
		if evaluate != nil || bonus != nil {
			shown := t.forLevel(*features)
			view = t.newFeatures(shown[:])
		}
		var term, lead float64
		if evaluate != nil {
			score, err = evaluate.Number(position, seatNumbers[seat], view)
		}
		if bonus != nil && err == nil {
			term, err = bonus.Number(position, seatNumbers[seat], view)
		}
		if seatBonus != nil && err == nil {
			lead, err = leadIn(seatBonus, position, seat, p.Players())
		}
		return score + term + lead, err
	}
}

// leadIn returns what a hook gives a seat, less the most that it gives a rival.
func leadIn(hook *lua.Hook, position glua.LValue, seat, players int) (float64, error) {
	own, rival := 0.0, math.Inf(-1)
	for anyone := range players {
		amount, err := hook.Number(position, seatNumbers[anyone])
		switch {
		case err != nil:
			return 0, err
		case anyone == seat:
			own = amount
		default:
			rival = max(rival, amount)
		}
	}
	return own - rival, nil
}
