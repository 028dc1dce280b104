package ruletree

// index maps keys other than 0 to refs, by open addressing. It is several times faster here than a map.
type index struct {
	slots []slot
	count int
}

type slot struct {
	key [2]ref
	ref ref
}

func newIndex() index { return index{slots: make([]slot, 1<<10)} }

// find returns the slot that has a key, or else the empty one in which it belongs.
func (x *index) find(key [2]ref) *slot {
	mask := uint64(len(x.slots) - 1)
	for at := (uint64(key[0])<<32 | uint64(key[1])) * 0x9e3779b97f4a7c15 >> 36; ; at++ {
		if s := &x.slots[at&mask]; s.key == key || s.key == [2]ref{} {
			return s
		}
	}
}

func (x *index) get(key [2]ref) (r ref, ok bool) {
	s := x.find(key)
	return s.ref, s.key == key
}

// add is for a key that is not there yet.
func (x *index) add(key [2]ref, r ref) {
	*x.find(key) = slot{key, r}
	x.count++
	if 3*x.count > 2*len(x.slots) {
		old := x.slots
		x.slots = make([]slot, 2*len(old))
		for _, s := range old {
			if s.key != [2]ref{} {
				*x.find(s.key) = s
			}
		}
	}
}
