package workshop

import (
	"bytes"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"colony/app/internal/config"
	"colony/app/internal/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

func (w *screen) Commands() []shell.Command {
	kind := w.draft.source().Kind()
	return []shell.Command{
		{Name: tr.T("Scripts"), Icon: kit.IconList, Keys: []string{"Ctrl+L"}, Do: w.pick, Place: shell.InBar},
		{Name: tr.T("Undo"), Icon: kit.IconUndo, Keys: []string{"Ctrl+Z"}, Do: w.undo, Place: shell.InBar, Disabled: len(w.history.before) == 0},
		{Name: tr.T("Redo"), Icon: kit.IconRedo, Keys: []string{"Ctrl+Y", "Ctrl+Shift+Z"}, Do: w.redo, Disabled: len(w.history.after) == 0},
		{Name: tr.T("New script"), Icon: kit.IconPlus, Keys: []string{"Ctrl+T"}, Do: w.askKind},
		{Name: tr.T("Make a copy"), Icon: kit.IconCopy, Keys: []string{"Ctrl+N"}, Do: w.askName},
		{
			Name: tr.T("Use in my games"), Icon: kit.IconHex, Do: w.toggleUse,
			Checked: w.inUse(), Disabled: kind == lua.LifeRule && !w.inUse(),
		},
		{Name: tr.T("Import"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: w.importFile},
		{Name: tr.T("Export"), Icon: kit.IconSave, Keys: []string{"Ctrl+E"}, Do: w.exportFile},
		{Name: tr.T("Delete"), Icon: kit.IconDelete, Do: w.askDelete, Disabled: w.draft.builtIn},
		{Name: tr.T("What a script can do"), Icon: kit.IconHint, Do: w.showHelp},
		{Name: tr.T("Play it against the default"), Keys: []string{"F5"}, Do: w.toggleTrial, Place: shell.KeysOnly},
		{Name: tr.T("Go to the error"), Keys: []string{"F8"}, Do: w.goToError, Place: shell.KeysOnly},
		{Name: tr.T("Save now"), Keys: []string{"Ctrl+S"}, Do: w.commit, Place: shell.KeysOnly},
	}
}

var kindNames = [...]string{
	lua.Player:   i18n.Mark("How the computer plays"),
	lua.Variant:  i18n.Mark("Variants of the game"),
	lua.LifeRule: i18n.Mark("Rules of Life"),
}

func (w *screen) pick() {
	w.save()
	var sheet *shell.Sheet
	rows := kit.Column(0, kit.NewButton(kit.Row, kit.IconPlus, tr.T("New script"), func() {
		sheet.Close()
		w.askKind()
	}))
	for kind, heading := range kindNames {
		rows.Add(kit.Pad(kit.Gap, kit.Heading(tr.T(heading))))
		for _, info := range w.shell.Config.Scripts(lua.Kind(kind)) {
			row := kit.NewButton(kit.Row, "", info.Name, func() {
				sheet.Close()
				w.show(openDraft(w.shell.Config, info.Name))
			})
			if row.Selected = info.Name == w.draft.name; !info.BuiltIn {
				row.Detail = tr.T("yours")
			}
			rows.Add(row)
		}
	}
	sheet = w.shell.Sheet(tr.T("Scripts"), rows)
}

func (w *screen) askName() {
	name := w.shell.NewTextField("")
	name.SetText(freeName(w.shell.Config, "my-"+strings.TrimPrefix(w.draft.name, "my-")))
	text := w.draft.text
	if w.draft.builtIn {
		text = asCopy(text, text, w.draft.name)
	}
	duplicate := func() { w.show(newDraft(w.shell.Config, name.Text, text)) }
	sheet := w.shell.Sheet(tr.T("Make a copy"), kit.Pad(kit.Gap, kit.Labelled(tr.T("Name"), name)),
		shell.Cancel(), shell.Answer{Name: tr.T("Copy"), Do: duplicate, Primary: true})
	name.OnSubmitted = func(string) {
		sheet.Close()
		duplicate()
	}
	w.shell.Window.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (w *screen) importFile() { w.shell.OpenFile([]string{".lua"}, w.take) }

// Open implements shell.Opener.
func (w *screen) Open(file shell.File) bool {
	isScript := strings.HasSuffix(strings.ToLower(file.Name), ".lua")
	if isScript {
		w.take(file)
	}
	return isScript
}

// take copies a file into the user's folder, unless it is there already.
func (w *screen) take(file shell.File) {
	source, err := config.ReadScript(file.Name, bytes.NewReader(file.Data))
	if err != nil {
		w.show(nil, err)
		return
	}
	w.save()
	for _, info := range w.shell.Config.Scripts() {
		if known, err := openDraft(w.shell.Config, info.Name); err == nil && known.text == source.Text {
			w.show(known, nil)
			return
		}
	}
	w.show(newDraft(w.shell.Config, file.Name, source.Text))
}

func (w *screen) exportFile() {
	source := w.draft.source()
	w.shell.SaveFile(source.Name, func(out io.Writer) error {
		_, err := io.WriteString(out, source.Text)
		return err
	})
}
