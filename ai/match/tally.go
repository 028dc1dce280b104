package match

import (
	"fmt"
	"time"
)

// Tally counts the games of a match, for Us.
type Tally struct {
	Wins, Draws, Losses int
	// Lead is the sum of the final leads.
	Lead int
	// Slowest is the longest that Us took for a move.
	Slowest time.Duration
}

func (t *Tally) add(o outcome) {
	switch o.Standing.Result {
	case 1:
		t.Wins++
	case 0:
		t.Draws++
	default:
		t.Losses++
	}
	t.Lead, t.Slowest = t.Lead+o.Standing.Lead, max(t.Slowest, o.slowest)
}

// Games returns the number of finished games.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points, a draw counting half.
func (t Tally) Score() float64 {
	if t.Games() == 0 {
		return 0.5
	}
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games())
}

// String returns the tally as "+12 =7 -1  wins 60%  score 77.5% (61.4 to 90.2)".
func (t Tally) String() string {
	low, high := t.Interval()
	return fmt.Sprintf("+%d =%d -%d  wins %.0f%%  score %.1f%% (%.1f to %.1f)", t.Wins, t.Draws, t.Losses,
		100*float64(t.Wins)/float64(max(1, t.Games())), 100*t.Score(), 100*low, 100*high)
}
