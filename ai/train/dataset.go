package train

import "math/rand/v2"

// dataset is what games have to teach one network. All of a game is on one side, by the hash of its
// field, so nothing that is held out has a copy in training, even if a game was played twice.
type dataset[Item any] struct {
	training, heldOut []Item
	most              int // training items that are kept
	added, learnt     int // training items ever added, and those that training has been over
}

// heldOutShare is one in how many fields are held out.
const heldOutShare = 40

// add keeps the latest items, since older games come from weaker play.
func (d *dataset[Item]) add(field uint64, items ...Item) {
	side, most := &d.training, d.most
	if field%heldOutShare == 0 {
		side, most = &d.heldOut, min(most, 10_000)
	} else {
		d.added += len(items)
	}
	*side = append(*side, items...)
	extra := max(0, len(*side)-most)
	clear((*side)[:extra])
	*side = (*side)[extra:]
}

// takeFresh returns how many of the items are new since the last call.
func (d *dataset[Item]) takeFresh() int {
	fresh := min(d.added-d.learnt, len(d.training))
	d.learnt = d.added
	return fresh
}

// draw returns a training item. The chance grows evenly from nothing for the oldest to most for the latest.
func (d *dataset[Item]) draw(rng *rand.Rand) *Item {
	return &d.training[max(rng.IntN(len(d.training)), rng.IntN(len(d.training)))]
}
