package workshop

import "strings"

// mostUndos bounds the memory that a long day's editing takes.
const mostUndos = 200

// undoStack holds the earlier texts of a script, whether keys, sliders or the tuner changed them.
type undoStack struct {
	before, after []string
	// typing joins the next keys to the last step.
	typing bool
}

func (h *undoStack) record(old string, typed bool) {
	if !typed || !h.typing {
		h.before = append(h.before[max(0, len(h.before)-mostUndos):], old)
	}
	h.after, h.typing = nil, typed
}

func (w *screen) undo() { w.step(&w.edits.before, &w.edits.after) }
func (w *screen) redo() { w.step(&w.edits.after, &w.edits.before) }

// step takes the latest text of one stack, and leaves the present one on the other.
func (w *screen) step(from, to *[]string) {
	if len(*from) == 0 {
		return
	}
	old, text := w.draft.text, (*from)[len(*from)-1]
	*from, *to, w.edits.typing = (*from)[:len(*from)-1], append(*to, old), false
	w.draft.text = text
	w.commit()
	w.refresh()
	w.view.editor.GoTo(firstDifferentLine(old, text))
	w.shell.Refresh()
}

func firstDifferentLine(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return 1 + strings.Count(a[:same], "\n")
}
