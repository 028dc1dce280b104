package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/life/labscreen"
	"colony/app/internal/ui/shell"
)

// home leads to the three worlds.
type home struct {
	shell      *shell.Shell
	storage    *storage
	saved      *play.Stored // the latest game, or nil
	unreadable error        // why the latest game is not in saved
}

func (h *home) Title() string { return "Colony" }

// SetPaused implements shell.Pauser. The home screen is where a warning interrupts nothing.
func (h *home) SetPaused(paused bool) {
	if !paused {
		h.shell.Do(h.warnOfStorage)
	}
}

func (h *home) warnOfStorage() {
	if h.shell.Top() == h {
		h.storage.warnOnce()
	}
}

func (h *home) Content() fyne.CanvasObject {
	h.saved, h.unreadable = play.Latest(h.shell.Shelf)
	const gap = 10
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		splitting := h.gameCard(form)
		lives := []kit.Part{
			kit.Flex(1, worldCard(h.squares(), tr.T("Conway's classic, and its kin"), squaresArt(), form)),
			kit.Flex(1, worldCard(h.hexes(), tr.T("Six neighbours instead of eight"), hexesArt(), form)),
		}
		tools := buttonRow(gap, h.workshop(), h.settings())
		mine := buttonRow(gap, h.myGames(), h.myDrawings())
		switch form {
		case kit.Portrait:
			row := kit.Across(gap, lives...)
			return kit.Pad(gap, kit.Down(gap, kit.Flex(5, splitting), kit.Flex(2, row), mine, tools))
		case kit.Landscape:
			side := kit.Down(gap, kit.Flex(1, kit.Across(gap, lives...)), mine, tools)
			return kit.Pad(gap, kit.Across(gap, kit.Flex(1, splitting), kit.Flex(1, side)))
		}
		side := kit.Down(2*gap, append(lives, mine, tools)...)
		return kit.Narrow(1180, kit.Pad(2*gap, kit.Across(2*gap, kit.Flex(8, splitting), kit.Flex(5, side))))
	})
}

func (h *home) gameCard(form kit.Form) fyne.CanvasObject {
	commands := h.gameCommands()
	cover := kit.NewButton(kit.Cover, "", tr.T("The splitting game"), commands[0].Do)
	art := container.NewStack(gameArt(h.saved, h.unfinished()), cover)
	if len(commands) > 3 && form != kit.Desktop {
		for i := range commands[1:] {
			commands[1+i].Icon = ""
		}
	}
	first := kit.NewButton(kit.Primary, commands[0].Icon, commands[0].Name, commands[0].Do)
	return kit.Card(kit.Down(kit.Gap, kit.Flex(1, art),
		caption(tr.T("The splitting game"), tr.T("Spread your pieces. Shut your rivals in."), form != kit.Landscape),
		kit.Fixed(kit.Target+4, first), buttonRow(kit.Gap-2, commands[1:]...)))
}

func worldCard(world shell.Command, about string, art fyne.CanvasObject, form kit.Form) fyne.CanvasObject {
	card := kit.Card(kit.Down(kit.Gap, kit.Flex(1, art), caption(world.Name, about, form == kit.Desktop)))
	return container.NewStack(card, kit.NewButton(kit.Cover, "", world.Name, world.Do))
}

func caption(name, about string, roomy bool) kit.Part {
	title := kit.NewProse(name, kit.TitleText, kit.Colours().Text)
	line := kit.NewProse(about, kit.BodyText, kit.Colours().Muted)
	title.Bold, title.Centred, line.Centred = true, true, true
	if !roomy {
		title.TextSize = kit.BodyText
		return kit.Fixed(22, title)
	}
	return kit.Fixed(50, kit.Down(0, kit.Fixed(26, title), kit.Flex(1, line)))
}

func buttonRow(gap float32, commands ...shell.Command) kit.Part {
	var buttons []kit.Part
	for _, c := range commands {
		buttons = append(buttons, kit.Flex(1, kit.NewButton(kit.Plain, c.Icon, c.Name, c.Do)))
	}
	return kit.Fixed(kit.Target, kit.Across(gap, buttons...))
}

func (h *home) unfinished() bool { return h.saved != nil && !h.saved.Position().Over() }

// gameCommands returns the commands that lead into the game, the likeliest first.
func (h *home) gameCommands() []shell.Command {
	learn := shell.Command{Name: tr.T("Learn"), Icon: kit.IconHint, Keys: []string{"T"}}
	learn.Do = func() { game.Learn(h.shell) }
	fresh := h.visit(tr.T("New game"), kit.IconPlus, "N", game.Chooser)
	match := h.visit(tr.T("Match"), kit.IconCup, "M", game.Scoreboard)
	resume := shell.Command{Name: tr.T("Continue"), Icon: kit.IconPlay, Keys: []string{"C"}, Do: h.resume}
	switch {
	case h.saved == nil:
		learn.Name = tr.T("Learn to play")
		return []shell.Command{learn, fresh, match}
	case h.unfinished():
		return []shell.Command{resume, fresh, match, learn}
	}
	resume.Name, resume.Icon = tr.T("Last game"), kit.IconGraph
	return []shell.Command{fresh, resume, match, learn}
}

// resume reads the latest game again, since the terminal or another window may have played on.
func (h *home) resume() {
	switch latest, err := play.Latest(h.shell.Shelf); {
	case err != nil:
		game.Unreadable(h.shell, err)
	case latest == nil:
		h.shell.Rebuild()
	default:
		game.Resume(h.shell, latest)
	}
}

func (h *home) myGames() shell.Command {
	return h.visit(tr.T("My games"), kit.IconList, "G", game.List)
}

func (h *home) myDrawings() shell.Command {
	return h.visit(tr.T("My drawings"), kit.IconEdit, "D", labscreen.Drawings)
}

func (h *home) squares() shell.Command {
	return h.visit(tr.T("Life on squares"), "", "L", labscreen.Squares)
}
func (h *home) hexes() shell.Command { return h.visit(tr.T("Life on hexes"), "", "H", labscreen.Hexes) }

func (h *home) workshop() shell.Command {
	return h.visit(tr.T("Workshop"), kit.IconCode, "W", newWorkshop)
}

func (h *home) settings() shell.Command {
	return h.visit(tr.T("Settings"), kit.IconSettings, "S", func(s *shell.Shell) shell.Screen {
		return &settings{s, h.storage}
	})
}

func (h *home) visit(name string, icon kit.Icon, key string, screen func(*shell.Shell) shell.Screen) shell.Command {
	return shell.Command{Name: name, Icon: icon, Keys: []string{key}, Do: func() { h.shell.Push(screen(h.shell)) }}
}

func (h *home) Commands() []shell.Command {
	commands := append(h.gameCommands(),
		h.myGames(), h.myDrawings(), h.squares(), h.hexes(), h.workshop(), h.settings())
	commands[0].Keys = append(commands[0].Keys, "Return")
	for i := range commands {
		commands[i].Place = shell.KeysOnly
	}
	open := func() { h.shell.OpenFile(nil, h.shell.Deliver) }
	return append(commands,
		h.visit(tr.T("Set up a position"), kit.IconGraph, "A", game.Editor),
		shell.Command{Name: tr.T("Open a game or a pattern…"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: open},
		shell.Command{
			Name: tr.T("Paste a game or a pattern"), Icon: kit.IconPaste, Keys: []string{"Ctrl+V"}, Do: h.paste,
		})
}

func (h *home) paste() {
	h.shell.Paste(func(text string) {
		h.shell.Deliver(shell.File{Name: tr.T("Clipboard"), Data: []byte(text), Pasted: true})
	})
}
