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

func (t *timeline) asDrawing() *Drawing {
	d := &Drawing{About: t.About, identity: t.identity, counts: slices.Clip(t.counts)}
	for i, k := range t.keyframes {
		if i == 0 || k.edited {
			d.edits = append(d.edits, k)
		}
	}
	return d
}
