// Package wdl turns an expected result into the chances of a win, a draw and a loss against an equal.
package wdl

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// Model is an ordinal logistic model of the result, given the score. The margin is the lead at which
// a win is as likely as not. Margin and scale go evenly from their first value, with no move left, to
// their second, with all to come.
type Model struct {
	Bias          float64
	Margin, Scale [2]float64
}

// The classes of game, which differ much in how often they are drawn.
const (
	roomyGame = iota
	crampedGame
	multiplayerGame
	Classes
)

// BenchmarkCalibration writes this file, and must again whenever the value network changes.
//
//go:embed wdl.json
var fitted []byte

var models = sync.OnceValue(func() (all [Classes]Model) {
	if err := json.Unmarshal(fitted, &all); err != nil {
		panic("wdl: wdl.json: " + err.Error())
	}
	return all
})

// ClassOf returns the class of a game.
func ClassOf(p *split.Position) int {
	switch {
	case p.Players() > 2:
		return multiplayerGame
	case evaluation.Cramped(p):
		return crampedGame
	}
	return roomyGame
}

// ShareLeft returns the share of the placements and splits that may still come.
func ShareLeft(p *split.Position) float64 {
	if p.Phase() == split.Building {
		return 1
	}
	return min(1, float64(search.MovesLeft(p))/float64(p.Players()*p.Rules().Stack))
}

// Chances returns those of the mover, whose expected result is the prospect.
func Chances(p *split.Position, prospect float64) [3]float64 {
	return models()[ClassOf(p)].Predict(prospect, ShareLeft(p))
}

// Predict returns the chances with a share of the moves left.
func (m Model) Predict(prospect, left float64) [3]float64 {
	// Only a proof is certain, so a little of the chance is shared out evenly.
	const doubt = 0.006
	between := func(ends [2]float64) float64 { return ends[0] + (ends[1]-ends[0])*left }
	lead, margin, scale := math.Asinh(eval.Lead(prospect))+m.Bias*left, between(m.Margin), between(m.Scale)
	chance := func(lead float64) float64 { return doubt + (1-3*doubt)/(1+math.Exp((margin-lead)/scale)) }
	win, loss := chance(lead), chance(-lead)
	return [3]float64{win, 1 - win - loss, loss}
}
