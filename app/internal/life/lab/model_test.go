package lab

import (
	"slices"
	"testing"

	"colony/core/life"
)

// modelDrawing is a drawing as the manual tells it: a list of edited generations.
type modelDrawing struct {
	id     int
	edits  []*life.Universe
	now    int64 // the generation in view
	drawn  bool
	pasted []life.Point // cells that float
	forked bool         // in undo and redo: the step started a drawing
}

// model is what should be in the editor and on the shelf.
type model struct {
	t *testing.T
	modelDrawing
	undo, redo []modelDrawing
	shelf      []modelDrawing // the latest first
	ids        int
}

func generationOf(u *life.Universe) int64 { return u.Generation().Int64() }

func (m *model) field() *life.Universe {
	u := m.edits[0]
	for _, edit := range m.edits {
		if generationOf(edit) <= m.now {
			u = edit
		}
	}
	u = u.Clone()
	if err := u.Step(m.t.Context(), uint64(m.now-generationOf(u))); err != nil {
		m.t.Fatal(err)
	}
	return u
}

func (m *model) store() {
	m.shelf = slices.DeleteFunc(m.shelf, func(d modelDrawing) bool { return d.id == m.id })
	if m.drawn || m.pasted != nil {
		m.shelf = slices.Insert(m.shelf, 0, m.modelDrawing)
	}
}

func (m *model) pushUndo() {
	m.pasted = nil
	m.undo, m.redo = append(m.undo, m.modelDrawing), nil
}

// edit replaces the generation in view. If there are later edits, it does so in a new drawing.
func (m *model) edit(u *life.Universe) {
	m.pushUndo()
	if generationOf(m.edits[len(m.edits)-1]) > m.now {
		m.store()
		m.ids++
		m.id, m.undo[len(m.undo)-1].forked = m.ids, true
	}
	earlier := slices.DeleteFunc(slices.Clone(m.edits), func(edit *life.Universe) bool {
		return generationOf(edit) >= m.now
	})
	m.edits, m.drawn = slices.Concat(earlier, []*life.Universe{u}), true
	m.store()
}

func (m *model) set(state uint8, cells ...life.Point) {
	u := m.field()
	for _, cell := range cells {
		if err := u.Set(cell, state); err != nil {
			m.t.Fatal(err)
		}
	}
	m.edit(u)
}

func (m *model) place() {
	if m.pasted != nil {
		m.set(1, m.pasted...)
	}
}

// cancel reports whether there were floating cells.
func (m *model) cancel() bool {
	if m.pasted == nil {
		return false
	}
	m.pasted = nil
	m.store()
	return true
}

func (m *model) open(u *life.Universe, drawn bool) {
	m.pushUndo()
	m.ids++
	m.modelDrawing = modelDrawing{id: m.ids, edits: []*life.Universe{u}, now: generationOf(u), drawn: drawn}
	m.store()
}

func (m *model) swap(from, to *[]modelDrawing) {
	if last := len(*from) - 1; last >= 0 {
		m.forked = (*from)[last].forked
		*to = append(*to, m.modelDrawing)
		if m.forked && from == &m.undo {
			m.drawn = false
			m.store()
		}
		m.modelDrawing, *from = (*from)[last], (*from)[:last]
		m.forked = false
		m.store()
	}
}

func (m *model) setRule(rule *life.Rule) {
	before := m.field().Rule()
	if describe(life.New(rule)) == describe(life.New(before)) {
		return
	}
	m.place()
	switch u := m.field(); {
	case u.SetRule(rule) != nil:
	case IsHex(rule) == IsHex(before):
		m.edit(u)
	default:
		m.open(u, true)
	}
}

// load opens the stored drawing at an index, or with -1 an untouched pattern.
func (m *model) load(index int, untouched *life.Universe) {
	if index < 0 {
		m.open(untouched, false)
	} else {
		m.modelDrawing = m.shelf[index]
	}
	if index >= 0 && m.pasted == nil {
		m.now = generationOf(m.edits[len(m.edits)-1])
	}
	m.undo, m.redo, m.drawn = nil, nil, index >= 0
}
