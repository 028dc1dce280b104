package tune

import "math/rand/v2"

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
