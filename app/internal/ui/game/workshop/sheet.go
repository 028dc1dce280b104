package workshop

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// rowSheet is a sheet that closes when one of its rows is tapped.
type rowSheet struct {
	rows  *fyne.Container
	sheet *shell.Sheet
}

func newRowSheet(top ...fyne.CanvasObject) *rowSheet { return &rowSheet{rows: kit.Column(0, top...)} }

func (r *rowSheet) add(icon kit.Icon, name string, do func()) *kit.Button {
	row := kit.NewButton(kit.Row, icon, name, func() {
		r.sheet.Close()
		do()
	})
	r.rows.Add(row)
	return row
}

func (r *rowSheet) open(s *shell.Shell, title string) { r.sheet = s.Sheet(title, r.rows) }
