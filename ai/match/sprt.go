package match

import "math"

// SPRT is Wald's sequential test of whether Us is Elo1 stronger than Them, or only Elo0.
// It errs either way in 5% of matches.
type SPRT struct{ Elo0, Elo1 float64 }

// Decision is the state of an [SPRT].
type Decision string

// The decisions.
const (
	Undecided Decision = "undecided"
	Accepted  Decision = "accepted" // Elo1 is likelier
	Rejected  Decision = "rejected" // Elo0 is likelier
)

// LLR returns the log-likelihood ratio of Elo1 to Elo0, by the normal approximation.
func (s SPRT) LLR(t Tally) float64 {
	scoreOf := func(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
	low, high := scoreOf(s.Elo0), scoreOf(s.Elo1)
	return float64(t.Games()) * (high - low) * (2*t.Score() - low - high) / (2 * t.sample().variance())
}

// Decide returns what the tally shows.
func (s SPRT) Decide(t Tally) Decision {
	const errorRate = 0.05
	switch llr, bound := s.LLR(t), math.Log((1-errorRate)/errorRate); {
	case llr >= bound:
		return Accepted
	case llr <= -bound:
		return Rejected
	}
	return Undecided
}
