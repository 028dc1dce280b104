package labscreen

import (
	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
)

// action returns a command as the latest snapshot has it. The menu, the keys and the buttons share these.
type action func() shell.Command

// Commands implements shell.Screen.
func (s *screen) Commands() []shell.Command {
	var commands []shell.Command
	add := func(place shell.Place, actions ...action) {
		for _, a := range actions {
			command := a()
			// A key may come before the snapshot that enables it, and the editor ignores what it cannot do.
			command.Place, command.Disabled = place, command.Disabled && place != shell.KeysOnly
			commands = append(commands, command)
		}
	}
	add(shell.KeysOnly, s.run, s.step, s.stepBack, s.rewind, s.faster, s.slower, s.explain, s.patterns, s.fill)
	add(shell.InMenu, s.newField, s.myDrawings, s.openFile, s.saveFile, s.export, s.paste, s.rule, s.goTo, s.graph, s.identify, s.axes, s.countFromOne, s.about)
	if isHex(s.now.Rule) {
		add(shell.InMenu, s.cubes)
	}
	if s.now.Walks != nil {
		add(shell.InMenu, s.replayWalks)
	}
	add(shell.InBar, s.undo, s.redo)
	add(shell.KeysOnly, s.tools()...)
	add(shell.KeysOnly, s.selectAll, s.copyCells, s.cutCells, s.deleteCells, s.turn, s.mirror, s.flip, s.place)
	add(shell.KeysOnly, s.zoomIn, s.zoomOut, s.fit,
		s.pan(tr.T("Look up"), "W", 0, 1), s.pan(tr.T("Look left"), "A", 1, 0),
		s.pan(tr.T("Look down"), "S", 0, -1), s.pan(tr.T("Look right"), "D", -1, 0))
	return commands
}

func command(name string, icon kit.Icon, do func(), keys ...string) shell.Command {
	return shell.Command{Name: name, Icon: icon, Do: do, Keys: keys}
}

// job returns a command that is done on the editor.
func (s *screen) job(name string, icon kit.Icon, job func(*lab.Editor), keys ...string) shell.Command {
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

func (s *screen) run() shell.Command {
	// A single step is over too soon to be worth a change of icon.
	if s.now.Running || s.seeking() {
		return s.job(tr.T("Stop"), kit.IconPause, (*lab.Editor).Toggle, "Space")
	}
	return s.job(tr.T("Run"), kit.IconPlay, (*lab.Editor).Toggle, "Space")
}

func (s *screen) seeking() bool { return s.now.Moving && !s.now.Running }

func (s *screen) step() shell.Command {
	return s.job(tr.T("Step"), kit.IconNext, (*lab.Editor).Step, "Right")
}

func (s *screen) stepBack() shell.Command {
	return enabled(s.now.Age > s.now.Earliest, s.job(tr.T("Step back"), kit.IconPrevious, (*lab.Editor).StepBack, "Left"))
}

func (s *screen) rewind() shell.Command {
	return enabled(s.now.Age > s.now.Earliest, s.job(tr.T("To the start"), kit.IconFirst, (*lab.Editor).Rewind, "Home"))
}

func (s *screen) faster() shell.Command {
	return enabled(s.now.Speed != lab.Hyperspeed, s.job(tr.T("Faster"), iconFaster, func(e *lab.Editor) { e.ShiftSpeed(1) }, "Up"))
}

func (s *screen) slower() shell.Command {
	return enabled(s.now.Speed != lab.Speeds()[0], s.job(tr.T("Slower"), iconSlower, func(e *lab.Editor) { e.ShiftSpeed(-1) }, "Down"))
}

func (s *screen) explain() shell.Command {
	return checked(s.now.Explaining, s.job(tr.T("Explain"), kit.IconHint, (*lab.Editor).ToggleExplaining, "E"))
}

func (s *screen) axes() shell.Command {
	return checked(s.now.Scene.Axes, s.job(tr.T("Axes"), iconAxes, (*lab.Editor).ToggleAxes, "X"))
}

func (s *screen) countFromOne() shell.Command {
	on := s.shell.Config.Settings().Window.CountFromOne
	return checked(on, command(tr.T("Count from 1"), iconOne, func() {
		s.shell.ChangeSettings(func(all *config.Settings) { all.Window.CountFromOne = !on })
		s.Reload()
	}))
}

func (s *screen) cubes() shell.Command {
	return checked(s.now.Cubes, s.job(tr.T("Cube coordinates"), iconCube, (*lab.Editor).ToggleCubes))
}

func (s *screen) replayWalks() shell.Command {
	return s.job(tr.T("Watch the walks"), iconWalk, (*lab.Editor).ReplayWalks)
}

func (s *screen) skipWalks() shell.Command {
	return s.job(tr.T("Skip"), kit.IconLast, (*lab.Editor).SkipWalks)
}

func (s *screen) zoomIn() shell.Command {
	return s.job(tr.T("Zoom in"), kit.IconPlus, func(e *lab.Editor) { e.Zoom(1) }, "+", "=")
}

func (s *screen) zoomOut() shell.Command {
	return s.job(tr.T("Zoom out"), kit.IconMinus, func(e *lab.Editor) { e.Zoom(-1) }, "-")
}

func (s *screen) fit() shell.Command {
	return checked(s.now.Following, s.job(tr.T("Auto-fit"), kit.IconFit, (*lab.Editor).ToggleFollowing, "F"))
}

func (s *screen) pan(name, key string, x, y float64) action {
	distance := 60 * s.now.Scene.Camera.Density
	return func() shell.Command {
		return s.job(name, "", func(e *lab.Editor) { e.Pan(x*distance, y*distance) }, key)
	}
}
