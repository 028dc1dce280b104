package lab

import (
	"io/fs"

	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/core/life"
	"colony/core/pattern"
)

// ReadPasted reads the text of the clipboard. If that names no rule, it takes the given one. So it does if
// it names just that one, whose script the user's folder may no longer have.
func ReadPasted(settings *config.Config, text string, rule *life.Rule, limits Limits) (Document, error) {
	if data := []byte(text); isDrawing(data) {
		return readDrawingDocument(data, limits)
	}
	rule, named := unbounded(rule), false
	options := pattern.Options{MaxBytes: limits.Engine, ParseRule: func(name string, _ fs.FS) (*life.Rule, error) {
		named = true
		if name == rule.String() {
			return rule, nil
		}
		return rules.Named(settings, name, nil)
	}}
	d, err := readPattern("", []byte(text), options)
	if named || err == nil && (d.Walks != nil || d.cubes && !IsHex(rule)) {
		return d, err
	}
	return readPattern("", []byte(text), pattern.Options{Rule: rule, MaxBytes: limits.Engine})
}

// Paste is Add, but takes the place of a starter pattern.
func (e *Editor) Paste(d Document) {
	if e.field.starter && !e.field.Drawn && e.Selection.floating == nil {
		e.OpenPasted(d)
	} else {
		e.Add(d)
	}
}

// Add floats a document's cells in the middle of the picture. One that does not belong on this
// field opens as a new drawing.
func (e *Editor) Add(d Document) {
	theirs := d.Universe.Rule()
	if d.drawing == nil && theirs.Marked() && !e.blank() &&
		sameRule(unbounded(theirs.Unmarked()), unbounded(e.Rule())) {
		d.Universe = d.Universe.Clone() // its living cells join the user's
		if err := d.Universe.SetRule(theirs.Unmarked()); err != nil {
			e.fail(err)
			return
		}
	}
	if e.needsOwnField(d) {
		e.OpenPasted(d)
		return
	}
	e.finishPending()
	e.cubes = e.cubes || d.cubes
	cells, err := e.field.collect(d.Universe.Cells(life.Everywhere()), extentOf(d.Universe, false).Middle())
	if err != nil {
		e.fail(err)
		return
	}
	e.Selection.float(cells, e.View.camera.CellAt(e.View.camera.Middle()))
	if !e.drawing().fits(e.options.Limits) {
		e.Selection.dropFloating()
		e.fail(ErrTooLarge)
		return
	}
	e.notify()
}

// OpenPasted is Open for a document that may exist nowhere else, and so is stored at once.
func (e *Editor) OpenPasted(d Document) {
	d.Drawn = true
	e.Open(d)
}

func (e *Editor) needsOwnField(d Document) bool {
	theirs, ours := d.Universe.Rule(), e.Rule()
	if d.drawing != nil || d.Walks != nil || IsHex(theirs) != IsHex(ours) || theirs.States() > ours.States() {
		return true
	}
	// With none of the user's cells to join, a pattern brings its rule. It never takes a bounded grid away.
	_, bringsGrid := theirs.Grid()
	_, bounded := ours.Grid()
	return e.blank() && theirs.String() != ours.String() && (bringsGrid || !bounded)
}

// blank reports whether the field has none of the user's cells.
func (e *Editor) blank() bool {
	return e.Selection.floating == nil && (e.field.Classic || e.field.occupied().Sign() == 0)
}
