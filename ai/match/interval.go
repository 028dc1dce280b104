package match

import "math"

// sample sums scores from 0 to 1.
type sample struct{ count, sum, squares float64 }

// prior is two games won and two lost (Agresti and Coull), for scores that each cover so many games.
// Without it a short run of equal results would look certain.
func prior(games int) sample {
	won := 2 / float64(games)
	return sample{2 * won, won, won}
}

func (s sample) with(score float64, times int) sample {
	n := float64(times)
	return sample{s.count + n, s.sum + n*score, s.squares + n*score*score}
}

func (s sample) mean() float64     { return s.sum / s.count }
func (s sample) variance() float64 { return s.squares/s.count - s.mean()*s.mean() }

// interval returns the 95% confidence interval of the mean, widened to hold the score that is shown.
func (s sample) interval(score float64) (low, high float64) {
	const z = 1.96
	mean, margin := s.mean(), z*math.Sqrt(s.variance()/s.count)
	return max(0, min(score, mean-margin)), min(1, max(score, mean+margin))
}

func (t Tally) sample() sample { return prior(1).with(1, t.Wins).with(0.5, t.Draws).with(0, t.Losses) }

// Interval returns the 95% confidence interval of the score.
func (t Tally) Interval() (low, high float64) { return t.sample().interval(t.Score()) }

// IntervalByRounds is [Tally.Interval] with one score for each whole round of the tally's games, so that a
// field which favours a seat adds nothing to the doubt.
func (t Tally) IntervalByRounds(games []Game, seats int) (low, high float64) {
	s, rounds := prior(seats), map[int]sample{}
	for _, g := range games {
		round := rounds[g.Number/seats].with(float64(g.Standing.Result+1)/2, 1)
		rounds[g.Number/seats] = round
		if int(round.count) == seats {
			s = s.with(round.mean(), 1)
		}
	}
	return s.interval(t.Score())
}
