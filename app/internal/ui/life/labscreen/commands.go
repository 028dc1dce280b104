package labscreen

import (
	"slices"
	"strings"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
)

// commands are those that have a button on the screen, as one snapshot has them.
type commands struct {
	run, step, stepBack, rewind, faster, slower, skipWalks shell.Command
	zoomIn, zoomOut, fit                                   shell.Command
	draw, erase, move, selectTool, fill, explain, patterns shell.Command
	selectAll, copyCells, cut, paste, deleteCells          shell.Command
	turn, mirror, flip, place, cancel                      shell.Command
	rule, goTo, graph, hideLabels                          shell.Command
}

func command(name string, icon kit.Icon, do func(), keys ...string) shell.Command {
	return shell.Command{Name: name, Icon: icon, Do: do, Keys: keys}
}

// job returns a command that is done on the editor.
func (s *session) job(name string, icon kit.Icon, job func(*lab.Editor), keys ...string) shell.Command {
	return command(name, icon, func() { s.lab.Do(job) }, keys...)
}

func enabled(on bool, c shell.Command) shell.Command {
	c.Disabled = !on
	return c
}

func checked(on bool, c shell.Command) shell.Command {
	c.Checked = on
	return c
}

// debounce makes a double tap act once. Where a button takes its own bar away, the second tap would land on another
// bar, or draw a cell.
func (s *session) debounce(commands ...*shell.Command) {
	for _, c := range commands {
		do := c.Do
		c.Do = func() {
			s.shell.Debounce()
			do()
		}
	}
}

func (s *screen) buttonCommands() (c commands) {
	c.setTime(s.session)
	c.setEditing(s.session)
	c.zoomIn = s.job(tr.T("Zoom in"), kit.IconPlus, func(e *lab.Editor) { e.View.Zoom(1) }, "+", "=")
	c.zoomOut = s.job(tr.T("Zoom out"), kit.IconMinus, func(e *lab.Editor) { e.View.Zoom(-1) }, "-")
	c.fit = s.job(tr.T("Auto-fit"), kit.IconFit, func(e *lab.Editor) { e.View.ToggleFollowing() }, "F")
	c.explain = s.job(tr.T("Explain"), kit.IconHint, func(e *lab.Editor) { e.Explainer.Toggle() }, "E")
	c.hideLabels = s.job(tr.T("Hide the names"), kit.IconClose, func(e *lab.Editor) { e.Labels.Hide() })
	c.patterns = command(tr.T("Patterns"), iconLibrary, func() { showLibrary(s.opener) }, "P")
	c.paste = command(tr.T("Paste"), kit.IconPaste, func() { s.shell.Paste(s.opener.paste) }, "Ctrl+V")
	c.rule = command(tr.T("Change the rule…"), kit.IconSettings, func() { pickRule(s.rules, s) }, "U")
	c.goTo = command(tr.T("Go to generation…"), iconGoTo, func() { showGoTo(s.session) }, "G")
	c.graph = command(tr.T("Population graph"), kit.IconGraph, func() { showGraph(s.session) }, "C")
	c.fit.Checked, c.explain.Checked = s.now.Following, s.now.Explaining
	s.debounce(&c.hideLabels, &c.paste)
	return c
}

func (c *commands) setTime(s *session) {
	c.run = s.job(tr.T("Run"), kit.IconPlay, func(e *lab.Editor) { e.Clock.Toggle() }, "Space")
	c.step = s.job(tr.T("Step"), kit.IconNext, func(e *lab.Editor) { e.Clock.Step() }, "Right")
	c.stepBack = s.job(tr.T("Step back"), kit.IconPrevious, func(e *lab.Editor) { e.Clock.StepBack() }, "Left")
	c.rewind = command(tr.T("To the start"), kit.IconFirst, func() { s.visit(0) }, "Home")
	c.faster = s.job(tr.T("Faster"), iconFaster, func(e *lab.Editor) { e.Clock.ShiftSpeed(1) }, "Up")
	c.slower = s.job(tr.T("Slower"), iconSlower, func(e *lab.Editor) { e.Clock.ShiftSpeed(-1) }, "Down")
	c.skipWalks = s.job(tr.T("Skip"), kit.IconLast, func(e *lab.Editor) { e.Clock.SkipWalks() })
	c.stepBack.Disabled, c.rewind.Disabled = s.now.Age <= s.now.Earliest, s.now.Age <= s.now.Earliest
	c.faster.Disabled, c.slower.Disabled = s.now.Speed == lab.Hyperspeed, s.now.Speed == lab.Speeds()[0]
	s.debounce(&c.skipWalks)
	if s.now.Moving {
		c.run.Name, c.run.Icon = tr.T("Stop"), kit.IconPause
	}
	if s.now.Seeking() {
		s.debounce(&c.run)
	}
}

func (c *commands) setEditing(s *session) {
	tool := func(tool lab.Tool, name string, icon kit.Icon, key string) shell.Command {
		return checked(s.now.Tool == tool, s.job(name, icon, func(e *lab.Editor) { e.Tools.Pick(tool) }, key))
	}
	c.draw, c.erase = tool(lab.Draw, tr.T("Draw"), kit.IconEdit, "1"), tool(lab.Erase, tr.T("Erase"), iconErase, "2")
	c.move = tool(lab.Move, tr.T("Move"), iconMove, "3")
	c.selectTool = tool(lab.Select, tr.T("Select"), iconSelect, "4")
	edit := func(name string, icon kit.Icon, edit func(*lab.Selection), keys ...string) shell.Command {
		return s.job(name, icon, func(e *lab.Editor) { edit(&e.Selection) }, keys...)
	}
	c.fill = edit(tr.T("Random"), kit.IconDice, (*lab.Selection).Fill, "R")
	c.selectAll = edit(tr.T("Select all"), iconSelect, (*lab.Selection).SelectAll, "Ctrl+A")
	c.copyCells = edit(tr.T("Copy"), kit.IconCopy, func(from *lab.Selection) { s.toClipboard(from.Copy()) }, "Ctrl+C")
	c.cut = edit(tr.T("Cut"), iconCut, func(from *lab.Selection) { s.toClipboard(from.Cut()) }, "Ctrl+X")
	c.deleteCells = edit(tr.T("Delete"), kit.IconDelete, (*lab.Selection).Delete, "Delete", "BackSpace")
	c.turn = edit(tr.T("Turn"), kit.IconTurn, (*lab.Selection).Turn, "T")
	c.mirror = edit(tr.T("Mirror"), iconMirror, (*lab.Selection).FlipAcross, "M")
	c.flip = edit(tr.T("Flip"), iconFlip, (*lab.Selection).FlipOver, "V")
	c.place = checked(true, edit(tr.T("Place"), kit.IconCheck, (*lab.Selection).Place, "Return"))
	c.cancel = edit(tr.T("Cancel"), kit.IconClose, (*lab.Selection).CancelFloating)
	s.debounce(&c.selectAll, &c.place, &c.cancel)
	if !s.now.Floating { // the first of these brings up the bar of floating cells
		s.debounce(&c.turn, &c.mirror, &c.flip)
	}
}

// Commands implements shell.Screen.
func (s *screen) Commands() []shell.Command {
	c := s.buttonCommands()
	undo := s.job(tr.T("Undo"), kit.IconUndo, func(e *lab.Editor) { e.History.Undo() }, "Ctrl+Z")
	redo := s.job(tr.T("Redo"), kit.IconRedo, func(e *lab.Editor) { e.History.Redo() }, "Ctrl+Y", "Ctrl+Shift+Z")
	s.debounce(&undo, &redo)
	pan := func(name, key string, x, y float64) shell.Command {
		distance := 60 * s.now.Scene.Camera.Density
		return s.job(name, "", func(e *lab.Editor) { e.View.Pan(x*distance, y*distance) }, key)
	}
	return slices.Concat(
		placed(shell.KeysOnly, c.run, c.step, c.stepBack, c.rewind, c.faster, c.slower, c.explain, c.patterns, c.fill),
		s.menu(c),
		placed(shell.InBar, enabled(s.now.CanUndo, undo), enabled(s.now.CanRedo, redo)),
		placed(shell.KeysOnly, c.draw, c.erase, c.move, c.selectTool, c.selectAll, c.copyCells, c.cut, c.deleteCells,
			c.turn, c.mirror, c.flip, c.place, c.zoomIn, c.zoomOut, c.fit,
			pan(tr.T("Look up"), "W", 0, 1), pan(tr.T("Look left"), "A", 1, 0),
			pan(tr.T("Look down"), "S", 0, -1), pan(tr.T("Look right"), "D", -1, 0)))
}

func placed(place shell.Place, commands ...shell.Command) []shell.Command {
	for i, c := range commands {
		// A key may come before the snapshot that enables it, and the editor ignores what it cannot do.
		commands[i].Place, commands[i].Disabled = place, c.Disabled && place != shell.KeysOnly
	}
	return commands
}

func (s *screen) menu(c commands) []shell.Command {
	fromOne := s.shell.Config.Settings().Window.CountFromOne
	about := append([]string{s.now.Author}, s.now.Comments...)
	menu := []shell.Command{
		command(tr.T("New"), iconNew, s.opener.clear, "Ctrl+N"),
		command(tr.T("My drawings"), kit.IconList, func() {
			s.shell.Home() // left open below the list, this screen would write over what is done there
			s.shell.Push(Drawings(s.shell))
		}, "Ctrl+D"),
		command(tr.T("Open…"), kit.IconOpen, func() {
			s.shell.OpenFile(nil, func(f shell.File) { s.Open(f) }) // patterns have too many extensions for a filter
		}, "Ctrl+O"),
		s.job(tr.T("Save…"), kit.IconSave, func(e *lab.Editor) {
			d := e.Document()
			s.alive.Post(func() { savePattern(s.shell, d) })
		}, "Ctrl+S"),
		command(tr.T("Export a picture…"), iconPicture, func() { exportPicture(s.session) }, "Ctrl+E"),
		c.paste, c.rule, c.goTo, c.graph,
		command(tr.T("What is this?"), kit.IconSearch, func() { identify(s.session) }, "I"),
		checked(s.now.Scene.Axes, s.job(tr.T("Axes"), iconAxes, func(e *lab.Editor) { e.View.ToggleAxes() }, "X")),
		checked(fromOne, command(tr.T("Count from 1"), iconOne, func() {
			s.shell.ChangeSettings(func(all *config.Settings) { all.Window.CountFromOne = !fromOne })
			s.Reload()
		})),
		enabled(about[0] != "" || len(about) > 1, command(tr.T("About this pattern"), iconAbout, func() {
			s.shell.Ask(s.Title(), strings.TrimSpace(strings.Join(about, "\n")))
		})),
	}
	if lab.IsHex(s.now.Rule) {
		menu = append(menu, checked(s.now.Cubes, s.job(tr.T("Cube coordinates"), iconCube, (*lab.Editor).ToggleCubes)))
	}
	if s.now.Walks != nil {
		menu = append(menu, s.job(tr.T("Watch the walks"), iconWalk, func(e *lab.Editor) { e.Clock.ReplayWalks() }))
	}
	return menu
}
