package workshop

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/game/experiment"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

// listedRecords is how many records have a row before the user asks for the earlier ones.
const listedRecords = 20

// historyView lists the records of the script, the newest first.
type historyView struct {
	root  fyne.CanvasObject
	rows  *fyne.Container
	open  func(index int)
	shown []historyRow
	all   bool
}

// historyRow is what a row says.
type historyRow struct {
	title, interval, changes, opponent string
	current                            bool // its text is the one in the editor
}

func newHistoryView(open func(index int)) *historyView {
	v := &historyView{rows: kit.Column(0), open: open}
	v.root = kit.Card(container.NewVScroll(v.rows))
	return v
}

// show reports whether the number of rows has changed. It builds only the rows that have.
func (v *historyView) show(t *trials, text string) (grown bool) {
	var wanted []historyRow
	for i, r := range slices.Backward(t.records) {
		if len(wanted) == listedRecords && !v.all {
			break
		}
		row := historyRow{title: t.title(r), changes: t.change(i), current: r.Script.Text == text}
		if s := r.Summary; s.Played() > 0 {
			row.interval = fmt.Sprintf("%.0f–%.0f%%", 100*s.Low, 100*s.High)
		}
		if r.Summary.Played() > 0 || t.playing(r) {
			row.opponent = tr.T("against") + " " + shortened(t.nameOf(r.Opponent), 18)
		}
		wanted = append(wanted, row)
	}
	if slices.Equal(wanted, v.shown) {
		return false
	}
	grown, old := len(wanted) != len(v.shown), v.rows.Objects
	v.rows.Objects = nil
	for n, row := range wanted {
		if !grown && row == v.shown[n] {
			v.rows.Objects = append(v.rows.Objects, old[n])
		} else {
			v.rows.Objects = append(v.rows.Objects, row.build(func() { v.open(len(t.records) - 1 - n) }))
		}
	}
	v.shown = wanted
	if len(wanted) < len(t.records) {
		v.rows.Objects = append(v.rows.Objects, kit.NewButton(kit.Row, "", tr.T("Earlier"), func() {
			v.all = true
			v.show(t, text)
		}))
	}
	v.rows.Refresh()
	return grown
}

func (r historyRow) build(tapped func()) fyne.CanvasObject {
	button, colours := kit.NewButton(kit.Cover, "", r.title, tapped), kit.Colours()
	button.Selected = r.current
	line := func(text string, size float32, ink color.Color, note string) fyne.CanvasObject {
		right := kit.Text(note, kit.SmallText, colours.Muted)
		return container.NewBorder(nil, nil, nil, right, kit.Line(text, size, ink))
	}
	return container.NewStack(button, kit.Pad(6, kit.Column(0,
		line(r.title, kit.BodyText, colours.Text, r.interval),
		line(shortened(r.changes, 80), kit.SmallText, colours.Muted, r.opponent))))
}

// showRecord tells all about the record at an index, and offers what can be done with it.
func (w *screen) showRecord(index int) {
	const mostLines = 12
	t, r, colours := w.trials, w.trials.records[index], kit.Colours()
	began := r.Began.Local().Format("2006-01-02 15:04")
	about := kit.Column(4, kit.NewProse(began+". "+t.detail(r), kit.SmallText+1, colours.Muted))
	_, code := t.changes(index)
	for _, line := range slices.Insert(code[:min(len(code), mostLines)], 0, listValues(r.Script.Values)) {
		about.Add(kit.NewProse(shortened(line, 200), kit.SmallText+1, colours.Accent))
	}
	sheet, isPresent := newRowSheet(kit.Pad(kit.Gap, about)), r.Script.Equal(w.version())
	sheet.add(kit.IconUndo, tr.T("Restore this version"), func() { w.restore(r) }).SetEnabled(!isPresent)
	sheet.add(kit.IconPlay, tr.T("Play against this version"), func() {
		t.opponent = experiment.Opponent{Version: r.Script}
		w.toggleTrial()
	}).SetEnabled(!t.task.Running())
	sheet.add(kit.IconList, tr.T("Games"), func() { w.listGames(r) }).SetEnabled(t.hasGames(r))
	sheet.open(w.shell, t.title(r))
}

// restore brings back a version. The present one goes into the history, since Undo ends with the visit.
func (w *screen) restore(r experiment.Record) {
	hasPresent := func(r experiment.Record) bool { return r.Script.Text == w.draft.text }
	if !slices.ContainsFunc(w.trials.records, hasPresent) {
		w.trials.end()
		w.trials.keep(w.version())
	}
	w.setValues(r.Script.Text, r.Script.Values)
	w.shell.Toast(tr.T("Version %d is back", r.Number))
}

// pickOpponent offers the built-in player, the script's latest versions and the other scripts.
func (w *screen) pickOpponent() {
	t := w.trials
	var commands []shell.Command
	offer := func(name string, o experiment.Opponent) {
		chosen := o.Name == t.opponent.Name && (o.Name != "" || o.Equal(t.opponent.Version))
		commands = append(commands, shell.Command{Name: name, Checked: chosen, Do: func() {
			t.opponent = o
			w.refreshTrial()
		}})
	}
	offer(t.nameOf(experiment.Opponent{}), experiment.Opponent{})
	for _, r := range slices.Backward(t.records) {
		o := experiment.Opponent{Version: r.Script}
		if experiment.NumberOf(t.records, r.Script) == r.Number && len(commands) <= listedRecords {
			offer(t.nameOf(o)+"   "+shortened(listValues(r.Script.Values), 24), o)
		}
	}
	for _, info := range w.shell.Config.Scripts(lua.Player) {
		if info.Name != w.draft.name {
			offer(info.Name, experiment.Opponent{Name: info.Name})
		}
	}
	w.shell.Menu(tr.T("Opponent"), commands)
}
