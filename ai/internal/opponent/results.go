package opponent

import "colony/ai/internal/evaluation"

// Results is a Bayesian linear regression of how games have turned out, beside what the field network expected, on the
// length of their fields. The intercept takes up the rival's strength, which another shape would not change. The slope
// leads to other fields when one shape keeps drawing. These are its discounted sums.
type Results struct {
	Games float64 `json:"games"`
	X     float64 `json:"x"`
	XX    float64 `json:"xx"`
	Y     float64 `json:"y"`
	XY    float64 `json:"xy"`
}

// The priors count as so many games.
const interceptGames, slopeGames = 8, 20

// territorySlope is the slope to expect of a rival who minds territory. The field network learns from games with little
// search, and against such rivals more search gains more on a round field than on a long one.
const territorySlope = -0.06

// standardLength is 0 for the mean field of training, and 1 for one that is a standard deviation longer.
func standardLength(length int) float64 { return float64(length-18) / 6 }

// Add notes a result less the expected one.
func (r *Results) Add(length int, residual float64) {
	x := standardLength(length)
	r.Games, r.X, r.XX = r.Games+1, r.X+x, r.XX+float64(x*x)
	r.Y, r.XY = r.Y+residual, r.XY+float64(x*residual)
}

func (r *Results) forget(rate float64) {
	for _, sum := range [...]*float64{&r.Games, &r.X, &r.XX, &r.Y, &r.XY} {
		*sum *= 1 - rate
	}
}

func (r *Results) slope() float64 {
	games, xx := r.Games+interceptGames, r.XX+slopeGames
	return (float64(games*r.XY) - float64(r.X*r.Y)) / (float64(games*xx) - float64(r.X*r.X))
}

// FieldCorrection returns what to add to the field network's value of a field of that length.
func (m *Model) FieldCorrection(length int) float64 {
	k := &m.Kinds
	blind := k[evaluation.MonteCarlo] + k[evaluation.Spreading] + k[evaluation.Tactical] + k[evaluation.RuleBased]
	return (m.Results.slope() + float64((1-blind)*territorySlope)) * standardLength(length)
}

func (r *Results) plausible() bool { return r.Games >= 0 && r.XX >= 0 && r.X*r.X <= r.Games*r.XX+1e-6 }
