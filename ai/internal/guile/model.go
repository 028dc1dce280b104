package guile

import (
	"math"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/search"
	"colony/core/split"
)

// A mind is one way in which a rival may choose: it sees so many moves ahead, and then prefers
// better-looking moves without always taking the best.
type mind struct {
	expert     bool // judges as we do, and not just by what is visible
	horizon    int
	considered int     // moves; each costs more the further it sees
	blur       float64 // the difference in hexes that makes one move e times as likely as another
	prior      float64
}

var minds = [...]mind{
	{horizon: 1, considered: 12, blur: 0.35, prior: 0.2},
	{horizon: 2, considered: 8, blur: 0.2, prior: 0.4},
	{horizon: 3, considered: 4, blur: 0.12, prior: 0.3},
	{horizon: 2, considered: 4, blur: 0.1, prior: 0.1, expert: true},
}

// PlainWeights is common sense about the game: what a rival without training is taken to look at.
func PlainWeights() eval.Weights {
	return eval.Weights{
		eval.Hexes: 1, eval.Spare: 0.9, eval.Ground: 0.03, eval.Crowded: -0.4, eval.Exposed: -0.05,
		eval.OneExit: -0.25, eval.TwoExits: -0.08, eval.Threatened: -0.45, eval.Sealed: 0.03,
		eval.Mobility: 0.02, eval.Height: -0.02, eval.Herd: 0.08,
	}
}

// Belief is how likely each mind is for one rival.
type Belief [len(minds)]float64

// Beliefs holds a belief for each seat.
type Beliefs [split.MaxPlayers]Belief

// NewBelief returns what is believed of a stranger.
func NewBelief() (b Belief) {
	for i, m := range minds {
		b[i] = m.prior
	}
	return b
}

// reply is a step and the chance that a rival plays it.
type reply struct {
	step   split.Step
	chance float64
}

// predict returns the steps that the mind considers in p, with chances that add up to 1.
func (t *Thread) predict(m mind, p *split.Position, steps []split.Step) []reply {
	const blursConsidered = 4
	if p.Players() > 2 { // each rival multiplies the work, so each gets a rougher look
		m.considered, m.horizon = min(m.considered, 6), min(m.horizon, 2)
	}
	s, sight := t.Plain, t.sight+plainSight
	if m.expert {
		s, sight = t.Sound, t.sight
	}
	s.Begin(p, p.Turn(), sight, t.budget)
	ranking := search.Team{s}.Rank(p, steps, search.Ask{
		Depth: m.horizon, Lines: m.considered, Window: search.Estimate(blursConsidered * m.blur),
	})

	replies, total := make([]reply, len(ranking.Best)), 0.0
	for i, r := range ranking.Best {
		shortfall := float64(ranking.Best[0].Score-r.Score) / float64(search.PerHex)
		replies[i] = reply{r.Step, math.Exp(-shortfall / m.blur)}
		total += replies[i].chance
	}
	for i := range replies {
		replies[i].chance /= total
	}
	return replies
}

// replies returns what the rival to move may play, the likeliest first.
func (t *Thread) replies(p *split.Position, belief Belief) []reply {
	const negligible = 0.12
	steps := search.AppendSensible(nil, p, false)
	if len(steps) == 0 {
		return nil
	}
	var mixed []reply
	for i, m := range minds {
		if belief[i] < negligible {
			continue
		}
		for _, r := range t.predict(m, p, steps) {
			known := slices.IndexFunc(mixed, func(other reply) bool { return other.step == r.step })
			if known < 0 {
				known, mixed = len(mixed), append(mixed, reply{step: r.step})
			}
			mixed[known].chance += belief[i] * r.chance
		}
	}
	return mixed
}

// observe revises a belief by Bayes' rule, given that the rival played a step in p.
func (t *Thread) observe(belief *Belief, p *split.Position, played split.Step) {
	// No mind is ever ruled out: people are uneven, and these minds are only sketches of them.
	const surprise, forgetting = 0.04, 0.06
	steps := search.AppendSensible(nil, p, false)
	if !slices.Contains(steps, played) {
		steps = append(steps, played)
	}
	revised, total := *belief, 0.0
	for i, m := range minds {
		likelihood := surprise
		for _, r := range t.predict(m, p, steps) {
			if gap := int(r.step.Pieces) - int(played.Pieces); r.step.From == played.From && r.step.To == played.To {
				likelihood += r.chance / float64(1+gap*gap)
			}
		}
		revised[i] *= likelihood
		total += revised[i]
	}
	if t.budget.Spent() {
		return
	}
	for i, m := range minds {
		belief[i] = (1-forgetting)*revised[i]/total + forgetting*m.prior
	}
}
