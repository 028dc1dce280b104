package tune

import (
	"math/rand/v2"

	"colony/ai/internal/evaluation"
)

// dataset is what games have to teach one network. All of a game is on one side, by the hash of its
// field, so nothing that is held out has a copy in training, even if a game was played twice.
type dataset[Item any] struct{ training, heldOut []Item }

// heldOutShare is one in how many fields are held out.
const heldOutShare = 25

// add keeps the latest items, since older games come from weaker play.
func (d *dataset[Item]) add(field uint64, most int, items ...Item) {
	side := &d.training
	if field%heldOutShare == 0 {
		side, most = &d.heldOut, most/heldOutShare
	}
	*side = append(*side, items...)
	extra := max(0, len(*side)-most)
	clear((*side)[:extra])
	*side = (*side)[extra:]
}

// draw returns a training item. The chance grows evenly from nothing for the oldest to most for the latest.
func (d *dataset[Item]) draw(rng *rand.Rand) *Item {
	return &d.training[max(rng.IntN(len(d.training)), rng.IntN(len(d.training)))]
}

// tests returns the latest held-out items.
func (d *dataset[Item]) tests() []Item {
	const most = 20_000
	return d.heldOut[max(0, len(d.heldOut)-most):]
}

// examples keeps the games between equals apart, since they are many and would drown the others.
type examples struct{ equals, league dataset[example] }

func (e *examples) of(rivals evaluation.Kind) *dataset[example] {
	if rivals == evaluation.Equal {
		return &e.equals
	}
	return &e.league
}

func (e *examples) size() int { return len(e.equals.training) + len(e.league.training) }

func (e *examples) draw(leagueShare float64, rng *rand.Rand) *example {
	if len(e.equals.training) == 0 || len(e.league.training) > 0 && rng.Float64() < leagueShare {
		return e.league.draw(rng)
	}
	return e.equals.draw(rng)
}
