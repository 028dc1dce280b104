package lab

import "slices"

const maxUndo = 200

// version is a whole timeline, and the place in it, to come back to.
type version struct {
	timeline
	now    *keyframe
	forked bool // the step between this version and its neighbour started a drawing, which undoing it discards
}

func (e *Editor) version() version {
	now := e.ensureKeyframe()
	v := version{timeline: e.timeline, now: now}
	v.counts = slices.Clip(v.counts)
	v.keyframes = slices.DeleteFunc(slices.Clone(v.keyframes), func(m *keyframe) bool {
		return !m.edited && m != now && m != e.keyframes[0]
	})
	return v
}

// pushUndo makes the present a step to undo to.
func (e *Editor) pushUndo() { e.undo, e.redo = append(e.undo, e.version()), nil }

// edit makes a change as one step to undo. If the change fails, nothing has happened.
func (e *Editor) edit(change func() error) {
	e.finishPending()
	before := e.version()
	e.finishEdit(before, change())
}

func (e *Editor) finishEdit(before version, err error) {
	var next timeline
	if err == nil {
		next, err = e.editedTimeline()
	}
	if err != nil {
		e.revert(before)
		e.fail(err)
		return
	}
	if before.forked = next.identity != e.identity; before.forked {
		e.notify() // the drawing that is left behind may have been stored with a stroke or pasted cells
		if e.options.Forked != nil {
			e.options.Forked()
		}
	}
	e.timeline, e.undo, e.redo = next, append(e.undo, before), nil
	e.fitted, e.clock.goal = false, e.age()
	e.cellsChanged()
	e.noteCount()
	e.trimHistory()
	e.notify()
}

// editedTimeline returns the timeline with the present generation as its last edit. It is that of a new
// drawing if the present one would lose later edits, or has no room for this one.
func (e *Editor) editedTimeline() (timeline, error) {
	k := e.newKeyframe(true)
	next := e.withEdit(k)
	if next.About = e.edited(); e.editedAfter(k.age) {
		next.identity = &identity{}
	}
	if next.asDrawing().fits(e.options.Limits) {
		return next, nil
	}
	next.keyframes, next.identity = []*keyframe{k}, &identity{}
	if !next.asDrawing().fits(e.options.Limits) {
		return next, ErrTooLarge
	}
	return next, nil
}

// revert takes back a change that has not become an edit.
func (e *Editor) revert(before version) {
	e.universe.Restore(before.now.cells)
	e.cellsChanged()
	e.trimHistory()
	e.notify() // a stroke or pasted cells may have been stored
}

// Undo takes back the last edit, change of rule, or opening of a pattern.
func (e *Editor) Undo() {
	if e.Release(); e.floating != nil {
		e.CancelFloating()
		return
	}
	if last := len(e.undo) - 1; last >= 0 && e.undo[last].forked && e.options.Changed != nil {
		undone := e.asDrawing()
		undone.Drawn = false // so it leaves the shelf
		e.options.Changed(undone)
	}
	e.swap(&e.undo, &e.redo)
}

// Redo does again what was undone.
func (e *Editor) Redo() {
	e.Release()
	e.CancelFloating()
	e.swap(&e.redo, &e.undo)
}

func (e *Editor) swap(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	v, sameField := (*from)[last], (*from)[last].epoch == e.epoch
	present := e.version()
	present.forked = v.forked
	*from, *to = slices.Delete(*from, last, last+1), append(*to, present)
	e.timeline = v.timeline
	e.universe.Restore(v.now.cells)
	e.reset()
	if !sameField {
		e.Fit()
	}
	e.trimHistory()
	e.notify()
}

// historyBytes returns the memory of the timeline and of undo, which share most of their keyframes.
func (e *Editor) historyBytes() (total int64) {
	const countBytes = 16 // the populations themselves are shared
	for _, v := range slices.Concat(e.undo, e.redo) {
		total += int64(len(v.counts)) * countBytes
	}
	seen := map[*keyframe]bool{}
	for _, v := range slices.Concat(e.undo, e.redo, []version{{timeline: e.timeline}}) {
		for _, m := range v.keyframes {
			if !seen[m] {
				seen[m], total = true, total+m.bytes
			}
		}
	}
	return total
}

// trimHistory keeps history under its cap. Checkpoints may take half of it. After them go the oldest
// steps to undo, and last of all the start of the timeline.
func (e *Editor) trimHistory() {
	limit := e.options.Limits.History
	for {
		count, bytes := e.checkpoints()
		switch over := e.historyBytes() > limit; {
		case count > maxCheckpoints, bytes > limit/2:
			e.thin(e.age())
		case len(e.undo) > maxUndo, over && len(e.undo) > 0:
			e.undo = slices.Delete(e.undo, 0, 1)
		case !over:
			return
		case len(e.redo) > 0:
			e.redo = slices.Delete(e.redo, 0, 1)
		case count > 0:
			e.thin(e.age())
		case len(e.keyframes) == 1:
			if !e.Drawn { // the user's own work is never forgotten
				e.keyframes = nil
			}
			return
		default:
			// The stored drawing keeps its start, and the rest goes on as a new one. Dropping half makes that rare.
			e.keyframes, e.identity = slices.Clone(e.keyframes[len(e.keyframes)/2:]), &identity{}
		}
	}
}
