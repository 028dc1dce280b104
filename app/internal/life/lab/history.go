package lab

import "slices"

const maxUndo = 200

// History makes edits, and takes them back.
type History struct {
	editor     *Editor
	field      *field
	undo, redo []version
}

// version is a whole timeline, and the place in it, to come back to.
type version struct {
	timeline
	now    *keyframe
	forked bool // the step between this version and its neighbour started a drawing, which undoing it discards
}

func (f *field) version() version {
	now := f.ensureKeyframe()
	v := version{timeline: f.timeline, now: now}
	v.counts = slices.Clip(v.counts)
	v.keyframes = slices.DeleteFunc(slices.Clone(v.keyframes), func(k *keyframe) bool {
		return !k.edited && k != now && k != f.keyframes[0]
	})
	return v
}

func (h *History) clear() { h.undo, h.redo = nil, nil }

// push adds a step to undo to.
func (h *History) push(v version) { h.undo, h.redo = append(h.undo, v), nil }

// edit makes a change as one step to undo. If the change fails, nothing has happened.
func (h *History) edit(change func() error) {
	h.editor.finishPending()
	before := h.field.version()
	h.commit(before, change())
}

// commit makes an edit of what has changed since a version, or takes that back if it has ended in an error.
func (h *History) commit(before version, err error) {
	e, f := h.editor, h.field
	var next timeline
	if err == nil {
		next, err = f.editedTimeline()
	}
	if err != nil {
		h.revert(before)
		e.fail(err)
		return
	}
	before.forked = next.identity != f.identity
	if before.forked {
		e.notify() // the drawing that is left behind may have been stored with a stroke or pasted cells
		if e.options.Forked != nil {
			e.options.Forked()
		}
	}
	h.push(before)
	f.timeline, e.View.fitted, e.Clock.goal = next, false, f.age()
	f.changed()
	f.noteCount()
	h.trim()
	e.notify()
}

// revert takes back a change that has not become an edit.
func (h *History) revert(before version) {
	h.field.restore(before.now)
	h.trim()
	h.editor.notify() // a stroke or pasted cells may have been stored
}

// Undo takes back the last edit, change of rule, or opening of a pattern.
func (h *History) Undo() {
	e := h.editor
	e.Tools.Release()
	if e.Selection.floating != nil {
		e.Selection.CancelFloating()
		return
	}
	if last := len(h.undo) - 1; last >= 0 && h.undo[last].forked && e.options.Changed != nil {
		undone := h.field.asDrawing()
		undone.Drawn = false // so it leaves the shelf
		e.options.Changed(undone)
	}
	h.swap(&h.undo, &h.redo)
}

// Redo does again what was undone.
func (h *History) Redo() {
	h.editor.Tools.Release()
	h.editor.Selection.CancelFloating()
	h.swap(&h.redo, &h.undo)
}

func (h *History) swap(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	v, present := (*from)[last], h.field.version()
	present.forked = v.forked
	*from, *to = slices.Delete(*from, last, last+1), append(*to, present)
	h.field.timeline = v.timeline
	h.field.restore(v.now)
	h.editor.reset()
	if v.epoch != present.epoch { // another field
		h.editor.View.Fit()
	}
	h.editor.notify()
}

// bytes returns the memory of the timeline and of undo, which share most of their keyframes.
func (h *History) bytes() (total int64) {
	const countBytes = 16 // the populations themselves are shared
	seen := map[*keyframe]bool{}
	for _, v := range slices.Concat(h.undo, h.redo, []version{{timeline: timeline{keyframes: h.field.keyframes}}}) {
		total += int64(len(v.counts)) * countBytes
		for _, k := range v.keyframes {
			if !seen[k] {
				seen[k], total = true, total+k.bytes
			}
		}
	}
	return total
}

// trim keeps history under its cap. Checkpoints may take half of it. After them go the oldest
// steps to undo, and last of all the start of the timeline.
func (h *History) trim() {
	f, limit := h.field, h.field.limits.History
	for {
		count, bytes := f.checkpoints()
		switch over := h.bytes() > limit; {
		case count > maxCheckpoints, bytes > limit/2:
			f.thin(f.age())
		case len(h.undo) > maxUndo, over && len(h.undo) > 0:
			h.undo = slices.Delete(h.undo, 0, 1)
		case !over:
			return
		case len(h.redo) > 0:
			h.redo = slices.Delete(h.redo, 0, 1)
		case count > 0:
			f.thin(f.age())
		case len(f.keyframes) == 1:
			if !f.Drawn { // the user's own work is never forgotten
				f.keyframes = nil
			}
			return
		default:
			// The stored drawing keeps its start, and the rest goes on as a new one. Dropping half makes that rare.
			f.keyframes, f.identity = slices.Clone(f.keyframes[len(f.keyframes)/2:]), &identity{}
		}
	}
}
