package workshop

import (
	"strings"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/experiment"
	"colony/app/internal/game/play"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/lua"
)

var kindNames = [...]string{
	lua.Player:   i18n.Mark("How the computer plays"),
	lua.Variant:  i18n.Mark("Variants of the game"),
	lua.LifeRule: i18n.Mark("Rules of Life"),
}

func (w *screen) pick() {
	w.save()
	sheet := newRowSheet()
	sheet.add(kit.IconPlus, tr.T("New script"), w.askKind)
	if len(w.shell.Config.DeletedScripts()) > 0 {
		sheet.add(kit.IconDelete, tr.T("Recently deleted"), w.pickDeleted)
	}
	for kind, heading := range kindNames {
		sheet.rows.Add(kit.Pad(kit.Gap, kit.Heading(tr.T(heading))))
		for _, info := range w.shell.Config.Scripts(lua.Kind(kind)) {
			row := sheet.add("", info.Name, func() { w.show(openDraft(w.library, info.Name)) })
			row.Selected = info.Name == w.draft.name
			if !info.BuiltIn {
				row.Detail = tr.T("yours")
			}
		}
	}
	sheet.open(w.shell, tr.T("Scripts"))
}

// askName asks for a script's name, and offers one.
func (w *screen) askName(title, verb, offered string, do func(name string)) {
	name := w.shell.NewTextField("")
	name.SetText(offered)
	answer := func() { do(name.Text) }
	sheet := w.shell.Sheet(title, kit.Pad(kit.Gap, kit.Labelled(tr.T("Name"), name)),
		shell.Cancel(), shell.Answer{Name: verb, Do: answer, Primary: true})
	name.OnSubmitted = func(string) {
		sheet.Close()
		answer()
	}
	w.shell.Window.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (w *screen) askCopy() {
	text := w.draft.text
	if w.draft.builtIn {
		text = asCopy(text, text, w.draft.name)
	}
	offered := freeName(w.library, "my-"+strings.TrimPrefix(w.draft.name, "my-"))
	w.askName(tr.T("Make a copy"), tr.T("Copy"), offered, func(name string) {
		w.show(newDraft(w.library, name, text))
	})
}

func (w *screen) askRename() { w.askName(tr.T("Rename"), tr.T("Rename"), w.draft.name, w.rename) }

// rename takes the script's trials along, and makes the settings and the saved games follow.
func (w *screen) rename(wanted string) {
	cfg, from, to := w.shell.Config, w.draft.name, tidyName(wanted)
	refuse := func(why string) {
		w.shell.Ask(tr.T("The script was not renamed"), why,
			shell.Answer{Name: tr.T("OK"), Do: w.askRename, Primary: true})
	}
	switch {
	case to == from:
		return
	case config.CheckScriptName(to) != nil:
		refuse(tr.T("Use letters, digits, - and _."))
		return
	case !strings.EqualFold(to, from) && isTaken(w.library, to):
		refuse(tr.T("There is already a script or a rule called %s.", to))
		return
	}
	w.save()
	if err := cfg.Folder().Rename(config.ScriptFile(from), config.ScriptFile(to)); err != nil {
		w.shell.Fail(tr.T("The script was not renamed"), err)
		return
	}
	w.draft.name = to
	w.renamed()
	play.FollowRename(w.shell.Shelf, cfg, from, to)
	if err := cfg.FollowRename(from, to); err != nil {
		w.shell.FailSettings(err)
	}
	w.checker.check()
	w.shell.Refresh()
}

// renamed follows a new name of the open script.
func (w *screen) renamed() {
	w.trials.moveTo(experiment.LogOf(w.shell.Config.Folder(), w.draft.name))
	w.remember()
}

// askDelete asks only if something depends on the script, since a deletion can be undone.
func (w *screen) askDelete() {
	var warning string
	if w.inUse() {
		warning = tr.T("Your games use this script. New ones will do without it.")
	} else if key := w.keyThatNames(); key != "" {
		warning = tr.T("The setting %s needs this script.", key)
	} else {
		w.deleteDraft()
		return
	}
	w.shell.Ask(tr.T("Delete %s?", w.draft.name), warning,
		shell.Cancel(), shell.Answer{Name: tr.T("Delete"), Do: w.deleteDraft})
}

func (w *screen) deleteDraft() {
	cfg, name := w.shell.Config, w.draft.name
	w.save()
	if err := cfg.DeleteScript(name); err != nil {
		w.shell.Fail(tr.T("The script was not deleted"), err)
		return
	}
	w.draft.stored = w.draft.text // so that leaving it does not save it again
	w.trials.end()
	if deleted := cfg.DeletedScripts(); len(deleted) > 0 {
		w.trials.moveTo(experiment.DeletedLog(cfg.Folder(), deleted[0]))
	}
	w.replaceUse(name, "")
	w.show(openDraft(w.library, firstScript))
	w.shell.Toast(tr.T("Kept for %d days in Scripts", store.TrashDays))
}

func (w *screen) pickDeleted() {
	cfg := w.shell.Config
	hint := kit.NewProse(tr.T("Tap a script to bring it back."), kit.SmallText+1, kit.Colours().Muted)
	sheet := newRowSheet(kit.Pad(kit.Gap, hint))
	for _, deleted := range cfg.DeletedScripts() {
		row := sheet.add(kit.IconUndo, deleted.Name, func() {
			name, err := cfg.RestoreScript(deleted)
			if err != nil {
				w.show(nil, err)
				return
			}
			_, err = experiment.DeletedLog(cfg.Folder(), deleted).MoveTo(experiment.LogOf(cfg.Folder(), name))
			w.show(openDraft(w.library, name))
			w.trials.report(err)
		})
		row.Detail = tr.T("days left: %d", deleted.DaysLeft())
	}
	sheet.open(w.shell, tr.T("Recently deleted"))
}
