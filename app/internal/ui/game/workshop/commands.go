package workshop

import (
	"bytes"
	"io"
	"strings"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

func (w *screen) Commands() []shell.Command {
	kind := w.draft.source().Kind()
	return []shell.Command{
		{Name: tr.T("Scripts"), Icon: kit.IconList, Keys: []string{"Ctrl+L"}, Do: w.pick, Place: shell.InBar},
		{
			Name: tr.T("Undo"), Icon: kit.IconUndo, Keys: []string{"Ctrl+Z"}, Do: w.undo,
			Place: shell.InBar, Disabled: len(w.edits.before) == 0,
		},
		{
			Name: tr.T("Redo"), Icon: kit.IconRedo, Keys: []string{"Ctrl+Y", "Ctrl+Shift+Z"}, Do: w.redo,
			Disabled: len(w.edits.after) == 0,
		},
		{Name: tr.T("New script"), Icon: kit.IconPlus, Keys: []string{"Ctrl+T"}, Do: w.askKind},
		{Name: tr.T("Make a copy"), Icon: kit.IconCopy, Keys: []string{"Ctrl+N"}, Do: w.askCopy},
		{Name: tr.T("Rename"), Icon: kit.IconEdit, Do: w.askRename, Disabled: w.draft.builtIn},
		{
			Name: tr.T("Use in my games"), Icon: kit.IconHex, Do: w.toggleUse,
			Checked: w.inUse(), Disabled: kind == lua.LifeRule && !w.inUse(),
		},
		{Name: tr.T("Import"), Icon: kit.IconOpen, Keys: []string{"Ctrl+O"}, Do: w.importFile},
		{Name: tr.T("Export"), Icon: kit.IconSave, Keys: []string{"Ctrl+E"}, Do: w.exportFile},
		{Name: tr.T("Delete"), Icon: kit.IconDelete, Do: w.askDelete, Disabled: w.draft.builtIn},
		{Name: tr.T("What a script can do"), Icon: kit.IconHint, Do: w.showHelp},
		{Name: tr.T("Try it"), Keys: []string{"F5"}, Do: w.try, Place: shell.KeysOnly},
		{Name: tr.T("Go to the error"), Keys: []string{"F8"}, Do: w.goToError, Place: shell.KeysOnly},
		{Name: tr.T("Save now"), Keys: []string{"Ctrl+S"}, Do: w.commit, Place: shell.KeysOnly},
	}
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
		if known, err := openDraft(w.library, info.Name); err == nil && known.text == source.Text {
			w.show(known, nil)
			return
		}
	}
	w.show(newDraft(w.library, file.Name, source.Text))
}

func (w *screen) exportFile() {
	source := w.draft.source()
	w.shell.SaveFile(source.Name, func(out io.Writer) error {
		_, err := io.WriteString(out, source.Text)
		return err
	})
}
