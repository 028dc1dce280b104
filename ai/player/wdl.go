package player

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

// wdlModel is an ordinal logistic model of the result, given the score. The margin is the lead at which
// a win is as likely as not. Margin and scale go evenly from their first value, with no move left, to
// their second, with all to come.
type wdlModel struct {
	Bias          float64
	Margin, Scale [2]float64
}

// The classes of game, which differ much in how often they are drawn.
const (
	roomyGame = iota
	crampedGame
	crowdedGame
	gameClasses
)

// BenchmarkCalibration writes this file, and must again whenever the value network changes.
//
//go:embed wdl.json
var fittedWDL []byte

var wdlModels = sync.OnceValue(func() (models [gameClasses]wdlModel) {
	if err := json.Unmarshal(fittedWDL, &models); err != nil {
		panic("player: wdl.json: " + err.Error())
	}
	return models
})

func classOf(p *split.Position) int {
	switch {
	case p.Players() > 2:
		return crowdedGame
	case evaluation.Cramped(p):
		return crampedGame
	}
	return roomyGame
}

// shareLeft returns the share of the placements and splits that may still come.
func shareLeft(p *split.Position) float64 {
	if p.Phase() == split.Building {
		return 1
	}
	return min(1, float64(search.MovesLeft(p))/float64(p.Players()*p.Rules().Stack))
}

func wdlOf(p *split.Position, r *Report) (wdl [3]float64) {
	if r.Proven {
		wdl[1-int(r.Prospect)] = 1
		return wdl
	}
	return wdlModels()[classOf(p)].predict(r.Prospect, shareLeft(p))
}

func (m wdlModel) predict(prospect, left float64) [3]float64 {
	// Only a proof is certain, so a little of the chance is shared out evenly.
	const doubt = 0.006
	between := func(ends [2]float64) float64 { return ends[0] + (ends[1]-ends[0])*left }
	lead, margin, scale := math.Asinh(eval.Lead(prospect))+m.Bias*left, between(m.Margin), between(m.Scale)
	chance := func(lead float64) float64 { return doubt + (1-3*doubt)/(1+math.Exp((margin-lead)/scale)) }
	win, loss := chance(lead), chance(-lead)
	return [3]float64{win, 1 - win - loss, loss}
}
