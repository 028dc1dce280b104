package labscreen

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/library"
	"colony/app/internal/life/view"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

func documentOf(entry library.Entry) lab.Document {
	d := lab.DocumentOf(entry.Pattern())
	d.YUp, d.Classic = true, true
	return d
}

func showLibrary(o *opener) {
	var sheet *shell.Sheet
	hex := lab.IsHex(o.now.Rule)
	rows := map[library.Entry]fyne.CanvasObject{}
	for _, entry := range library.Search("", hex) {
		rows[entry] = libraryRow(o, entry, func() { sheet.Close() })
	}
	list := kit.Column(0)
	scroll := container.NewVScroll(list)
	search := o.shell.NewTextField(tr.T("Search by name, kind or finder"))
	search.OnChanged = func(query string) {
		list.Objects = nil
		for _, entry := range library.Search(query, hex) {
			list.Objects = append(list.Objects, rows[entry])
		}
		if list.Objects == nil {
			list.Add(kit.Note(tr.T("No pattern matches.")))
		}
		list.Refresh()
		scroll.ScrollToTop()
	}
	search.OnSubmitted = func(query string) {
		if found := library.Search(query, hex); len(found) > 0 {
			sheet.Close()
			o.openEntry(found[0])
		}
	}
	search.OnChanged("")
	sheet = o.shell.Sheet(tr.T("Patterns"), tall(o.shell, container.NewBorder(search, nil, nil, nil, scroll)))
	focus(o.shell, search)
}

// tall makes a sheet as high as the window allows, for content that scrolls by itself.
func tall(host *shell.Shell, content fyne.CanvasObject) fyne.CanvasObject {
	const chrome = 92
	height := min(host.Window.Canvas().Size().Height-chrome, 640)
	return kit.Arrange(fyne.NewSize(0, height), content.Resize, content)
}

func (o *opener) openEntry(entry library.Entry) {
	d := documentOf(entry)
	o.replace(func(e *lab.Editor) {
		e.Open(d)
		// A gun is best watched from close by, while its gliders leave the picture.
		e.View.SetFollowing(entry.Kind != library.Gun)
	})
}

// libraryRow opens a pattern. Its plus adds the pattern to the field instead.
func libraryRow(o *opener, entry library.Entry, chosen func()) fyne.CanvasObject {
	const height, side = 68, 60
	c, d := kit.Colours(), documentOf(entry)
	open := kit.NewButton(kit.Cover, "", entry.Title(), func() {
		chosen()
		o.openEntry(entry)
	})
	add := kit.NewButton(kit.Bare, kit.IconPlus, tr.T("Add to the field"), func() {
		chosen()
		d := documentOf(entry)
		o.replace(func(e *lab.Editor) { e.Add(d) })
	})
	add.Hidden = !sameNotation(d.Universe.Rule(), o.now.Rule)
	picture := thumbnail(lab.Thumbnail(d.Universe))
	words := kit.Column(0, kit.Line(entry.Title(), kit.BodyText, c.Text),
		kit.Line(entry.Behaviour(), kit.SmallText, c.Muted))
	if credit := entry.Credit(); credit != "" {
		words.Add(kit.Line(credit, kit.SmallText, c.Muted))
	}
	return kit.Arrange(fyne.NewSize(0, height), func(size fyne.Size) {
		right, text := size.Width-kit.Target-2*kit.Gap, words.MinSize().Height // clear of the scroll bar
		kit.Place(open, 0, 0, right, height)
		kit.Place(add, right, (height-kit.Target)/2, kit.Target, kit.Target)
		kit.Place(picture, inset, inset, side, side)
		kit.Place(words, side+2*kit.Gap, (height-text)/2, right-side-2*kit.Gap, text)
	}, open, picture, words, add)
}

func thumbnail(m *view.Miniature) fyne.CanvasObject {
	colours := kit.Colours().Life
	picture := canvas.NewRaster(func(width, height int) image.Image {
		return view.NewPainter(colours, nil).Paint(m.Scene(width, height))
	})
	return container.NewStack(picture, &canvas.Rectangle{StrokeColor: colours.Grid, StrokeWidth: 1})
}
