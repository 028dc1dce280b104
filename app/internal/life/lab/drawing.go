package lab

import (
	"slices"
	"sync"

	"colony/app/internal/user/shelf"
	"colony/core/life"
)

// Drawing is all that is stored of a field. It never changes, so any goroutine may read it.
type Drawing struct {
	About
	identity *identity
	edits    []*keyframe // by age; there is at least one
	counts   []Count     // may go on beyond the last edit
	pasted   *pasted     // or nil
}

// identity is shared by every state of one drawing, through edits, undo and redo.
type identity struct {
	item *shelf.Item // nil until it is stored
	// The compressed lines of the last save, so that the next one encodes only what is new.
	encoded  map[*keyframe][]byte
	encoding sync.Mutex // guards that, since the editor encodes a large drawing to learn its size
}

// pasted is a floating selection that came from elsewhere. It is stored apart from the field, to float again.
type pasted struct {
	cells *life.Universe
	at    life.Point
	field *keyframe // the generation that it floats above
}

func (d *Drawing) lastEdit() *keyframe { return d.edits[len(d.edits)-1] }

// document opens the drawing at its last edit, or beneath its pasted cells.
func (d *Drawing) document() Document {
	now := d.lastEdit()
	if d.pasted != nil {
		now = d.pasted.field
	}
	return Document{About: d.About, Universe: now.cells.Clone(), drawing: d}
}

// drawingOf returns what would be stored of a document.
func drawingOf(d Document) *Drawing {
	if d.drawing != nil {
		return d.drawing
	}
	return &Drawing{About: d.About, identity: &identity{}, edits: []*keyframe{keyframeOf(0, d.Universe, true)}}
}

func (r *timeline) asDrawing() *Drawing {
	d := &Drawing{About: r.About, identity: r.identity, counts: slices.Clip(r.counts)}
	for i, k := range r.keyframes {
		if i == 0 || k.edited {
			d.edits = append(d.edits, k)
		}
	}
	return d
}

// drawing returns the present drawing. A stroke counts as far as it has come. Cells that are being
// moved are still where they were.
func (e *Editor) drawing() *Drawing {
	d := e.asDrawing()
	if g, ok := e.gesture.(*stroke); ok && g.changed {
		d.About = e.edited()
		d.edits = append(slices.DeleteFunc(d.edits, func(k *keyframe) bool { return k.age >= e.age() }), e.newKeyframe(true))
	}
	if len(d.edits) == 0 { // the pattern is larger than Limits.History
		d.edits = []*keyframe{e.newKeyframe(true)}
	}
	if f := e.floating; f != nil && f.pasted {
		d.pasted = &pasted{f.cells, f.at, f.before.now}
	}
	return d
}

// notify reports that the drawing has changed.
func (e *Editor) notify() {
	if e.options.Changed != nil {
		e.options.Changed(e.drawing())
	}
}

// resume takes up the timeline of a stored drawing, whose ages count from its first edit.
func (e *Editor) resume(d *Drawing) {
	e.identity, e.epoch = d.identity, d.edits[0].cells.Generation()
	e.keyframes, e.counts = slices.Clip(d.edits), slices.Clip(d.counts)
	e.reset()
	if last := d.lastEdit(); len(e.counts) == 0 || e.counts[len(e.counts)-1].Age < last.age {
		e.counts = append(e.counts, Count{last.age, last.cells.Population()})
	}
	e.noteCount()
	e.trimHistory()
	e.Fit()
	if p := d.pasted; p != nil {
		e.float(p.cells, p.at)
	}
}
