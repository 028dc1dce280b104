package lab

import "slices"

const maxUndo = 200

// version is a whole record, and the place in it, to come back to.
type version struct {
	record
	now *moment
}

func (b *Bench) version() version {
	now := b.keep()
	v := version{b.record, now}
	v.counts = slices.Clip(v.counts)
	v.moments = slices.DeleteFunc(slices.Clone(v.moments), func(m *moment) bool {
		return !m.edited && m != now && m != b.moments[0]
	})
	return v
}

// remember makes the present a step to undo to.
func (b *Bench) remember() { b.undo, b.redo = append(b.undo, b.version()), nil }

// edit makes a change as one step to undo. If the change fails, nothing has happened.
func (b *Bench) edit(change func() error) {
	b.settle()
	before := b.version()
	b.finishEdit(before, change())
}

func (b *Bench) finishEdit(before version, err error) {
	if err != nil {
		b.universe.Restore(before.now.cells)
		b.cellsChanged()
		b.trimHistory()
		b.fail(err)
		return
	}
	b.undo, b.redo = append(b.undo, before), nil
	b.About, b.fitted, b.clock.goal = b.edited(), false, b.age()
	b.noteEdit()
}

// Undo takes back the last edit, change of rule, or opening of a pattern.
func (b *Bench) Undo() {
	if b.Release(); b.hand != nil {
		b.LetGo()
		return
	}
	b.swap(&b.undo, &b.redo)
}

// Redo does again what was undone.
func (b *Bench) Redo() {
	b.Release()
	b.LetGo()
	b.swap(&b.redo, &b.undo)
}

func (b *Bench) swap(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	v, sameField := (*from)[last], (*from)[last].epoch == b.epoch
	*from, *to = slices.Delete(*from, last, last+1), append(*to, b.version())
	b.record = v.record
	b.universe.Restore(v.now.cells)
	b.reset()
	if !sameField {
		b.Fit()
	}
	b.trimHistory()
}

// historyBytes returns the memory of the timeline and of undo, which share most of their moments.
func (b *Bench) historyBytes() (total int64) {
	seen := map[*moment]bool{}
	for _, v := range slices.Concat(b.undo, b.redo, []version{{record: b.record}}) {
		for _, m := range v.moments {
			if !seen[m] {
				seen[m], total = true, total+m.bytes
			}
		}
	}
	return total
}

// trimHistory keeps history under its cap. Waypoints may take half of it. After them go the oldest
// steps to undo, and last of all the start of the timeline.
func (b *Bench) trimHistory() {
	limit := b.options.Limits.History
	for {
		count, bytes := b.waypoints()
		switch over := b.historyBytes() > limit; {
		case count > maxWaypoints, bytes > limit/2:
			b.thin(b.age())
		case len(b.undo) > maxUndo, over && len(b.undo) > 0:
			b.undo = slices.Delete(b.undo, 0, 1)
		case !over:
			return
		case len(b.redo) > 0:
			b.redo = slices.Delete(b.redo, 0, 1)
		case count > 0:
			b.thin(b.age())
		default:
			b.moments = slices.Clone(b.moments[1:])
		}
	}
}
