package lab

import (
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
	options := pattern.Options{MaxBytes: limits.Engine, ParseRule: func(name string) (*life.Rule, error) {
		if named = true; name == rule.String() {
			return rule, nil
		}
		return rules.Named(settings, name, nil)
	}}
	d, err := readPattern("", []byte(text), options)
	if named || err == nil && (d.Walks != nil || d.cubes && !isHex(rule)) {
		return d, err
	}
	return readPattern("", []byte(text), pattern.Options{Rule: rule, MaxBytes: limits.Engine})
}

// Paste is Add, but takes the place of a starter pattern.
func (e *Editor) Paste(d Document) {
	if e.starter && !e.Drawn && e.floating == nil {
		e.OpenPasted(d)
	} else {
		e.Add(d)
	}
}

// Add floats a document's cells in the middle of the picture. One that does not belong on this
// field opens as a new drawing.
func (e *Editor) Add(d Document) {
	if theirs := d.Universe.Rule(); d.drawing == nil && theirs.Marked() && !e.blank() && sameRule(unbounded(theirs.Unmarked()), unbounded(e.Rule())) {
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
	extent := extentOf(d.Universe, false)
	cells, err := e.collect(d.Universe.Cells(life.Everywhere()), minus(life.Point{}, extent.Middle()))
	if err != nil {
		e.fail(err)
		return
	}
	e.float(cells, e.camera.CellAt(e.camera.Middle()))
	if !e.drawing().fits(e.options.Limits) {
		e.dropFloating()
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
	theirs, ours := d.Universe.Rule(), e.universe.Rule()
	if d.drawing != nil || d.Walks != nil || isHex(theirs) != isHex(ours) || theirs.States() > ours.States() {
		return true
	}
	// With none of the user's cells to join, a pattern brings its rule. It never takes a bounded grid away.
	_, bringsGrid := theirs.Grid()
	_, bounded := ours.Grid()
	return e.blank() && theirs.String() != ours.String() && (bringsGrid || !bounded)
}

// blank reports whether the field has none of the user's cells.
func (e *Editor) blank() bool { return e.floating == nil && (e.Classic || e.occupied().Sign() == 0) }

// float makes a floating selection of cells that are not the field's, and brings it into view.
func (e *Editor) float(cells *life.Universe, at life.Point) {
	e.Stop()
	e.floating, e.selection = &floating{cells: cells, at: at, before: e.version(), pasted: true}, nil
	if extent := e.floating.extent(); !e.camera.Shows(extent) {
		e.setCamera(e.fitting(extent))
	}
}
