package shell

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
)

// Sheet is a card above the screen, which it dims and blocks. A tap beside it closes it, as does Back.
type Sheet struct {
	widget.BaseWidget
	// OnClosed, if set, is called however the sheet closes.
	OnClosed func()

	shell      *Shell
	card, body fyne.CanvasObject
	scroll     *container.Scroll
	answers    []Answer
	dropDown   bool
	persistent bool // a change of screen leaves it open
}

// Answer is a button at the foot of a sheet. It closes the sheet and then acts.
type Answer struct {
	Name    string
	Do      func() // may be nil
	Primary bool   // Enter picks it
}

// Sheet shows content, which scrolls if it must, under a title that may be empty.
func (s *Shell) Sheet(title string, content fyne.CanvasObject, answers ...Answer) *Sheet {
	sheet := &Sheet{shell: s, body: content, scroll: container.NewVScroll(content), answers: answers}
	var head, foot fyne.CanvasObject
	if title != "" {
		line := kit.Line(title, kit.TitleText, kit.Colours().Text)
		line.Objects[0].(*canvas.Text).TextStyle.Bold = true
		closer := kit.NewButton(kit.Plain, kit.IconClose, "", sheet.Close)
		head = container.NewBorder(nil, nil, nil, closer, kit.Pad(kit.Gap+1, line))
	}
	if len(answers) > 0 {
		buttons := kit.Grid()
		for _, answer := range answers {
			button := kit.NewButton(kit.Plain, "", answer.Name, func() { sheet.answer(answer) })
			if answer.Primary {
				button.Style = kit.Primary
			}
			buttons.Add(button)
		}
		foot = buttons
	}
	card := kit.Card(container.NewBorder(head, foot, nil, nil, sheet.scroll))
	sheet.card = container.NewStack(kit.NewTapArea(func(fyne.Position) {}), card)
	sheet.ExtendBaseWidget(sheet)

	c := s.Window.Canvas()
	c.Unfocus()
	s.frame.Tip("", nil)
	s.sheets = append(s.sheets, sheet)
	c.Overlays().Add(sheet)
	corner, room := c.InteractiveArea() // clear of a phone's notch and bars
	sheet.Move(corner)
	sheet.Resize(room)
	s.Debounce()
	return sheet
}

// Ask shows a message and the answers to it.
func (s *Shell) Ask(title, message string, answers ...Answer) *Sheet {
	const longest = 2000
	if runes := []rune(message); len(runes) > longest {
		message = string(runes[:longest]) + "…"
	}
	return s.Sheet(title, kit.Paragraph(message), answers...)
}

// Fail explains that something did not work. The title says what, such as "The file could not be opened".
func (s *Shell) Fail(title string, err error) { s.Ask(title, scripttext.Error(err), OK()) }

// OK returns the answer that closes a message.
func OK() Answer { return Answer{Name: tr.T("OK"), Primary: true} }

// Cancel returns the answer that does nothing.
func Cancel() Answer { return Answer{Name: tr.T("Cancel")} }

// Close removes the sheet, and any above it.
func (sheet *Sheet) Close() {
	s := sheet.shell
	at := slices.Index(s.sheets, sheet)
	if at < 0 {
		return
	}
	closed := slices.Clone(s.sheets[at:])
	s.sheets = slices.Delete(s.sheets, at, len(s.sheets))
	s.Window.Canvas().Unfocus() // or the cursor of a text field blinks on unseen, and keeps the window busy
	s.Window.Canvas().Overlays().Remove(sheet)
	s.Window.Canvas().Refresh(s.frame)
	s.Debounce()
	for _, each := range slices.Backward(closed) {
		if each.OnClosed != nil {
			each.OnClosed()
		}
	}
}

func (sheet *Sheet) answer(answer Answer) {
	sheet.Close()
	if answer.Do != nil {
		answer.Do()
	}
}

func (sheet *Sheet) press(key string) {
	c := sheet.shell.Window.Canvas()
	switch fyne.KeyName(key) {
	case fyne.KeyEscape:
		sheet.Close()
	case fyne.KeyDown, fyne.KeyRight:
		c.FocusNext()
		sheet.reveal(c.Focused())
	case fyne.KeyUp, fyne.KeyLeft:
		c.FocusPrevious()
		sheet.reveal(c.Focused())
	case fyne.KeyPageDown:
		sheet.scrollBy(sheet.scroll.Size().Height - kit.Target)
	case fyne.KeyPageUp:
		sheet.scrollBy(kit.Target - sheet.scroll.Size().Height)
	case fyne.KeyReturn:
		if i := slices.IndexFunc(sheet.answers, func(a Answer) bool { return a.Primary }); i >= 0 {
			sheet.answer(sheet.answers[i])
		}
	}
}

// reveal scrolls towards the control that has the keyboard, which Fyne does not.
func (sheet *Sheet) reveal(focused fyne.Focusable) {
	if control, ok := focused.(fyne.CanvasObject); ok {
		driver := fyne.CurrentApp().Driver()
		top := driver.AbsolutePositionForObject(control).Y - driver.AbsolutePositionForObject(sheet.scroll).Y
		sheet.scrollBy(min(top, 0) + max(top+control.Size().Height-sheet.scroll.Size().Height, 0))
	}
}

// revealField scrolls to the text field that is being typed in, if that is on this sheet.
func (sheet *Sheet) revealField() {
	c := sheet.shell.Window.Canvas()
	if field, ok := c.Focused().(*TextField); ok && c.Overlays().Top() == sheet {
		sheet.reveal(field)
	}
}

func (sheet *Sheet) scrollBy(distance float32) {
	hidden := max(sheet.body.MinSize().Height-sheet.scroll.Size().Height, 0)
	sheet.scroll.ScrollToOffset(fyne.NewPos(0, min(max(sheet.scroll.Offset.Y+distance, 0), hidden)))
}

// dropFromBar moves the sheet to the corner under the menu button.
func (sheet *Sheet) dropFromBar() {
	sheet.dropDown = true
	sheet.arrange(sheet.Size())
}

// CreateRenderer implements fyne.Widget.
func (sheet *Sheet) CreateRenderer() fyne.WidgetRenderer {
	shade := canvas.NewRectangle(color.NRGBA{A: 0x66})
	outside := container.NewStack(shade, kit.NewTapArea(func(fyne.Position) { sheet.Close() }))
	blocker := sheet.shell.newTapBlocker()
	var laidOut fyne.Size
	return widget.NewSimpleRenderer(kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		outside.Resize(size)
		blocker.Resize(size)
		sheet.arrange(size)
		if size != laidOut { // as when a keyboard comes up
			laidOut = size
			sheet.revealField()
		}
	}, outside, sheet.card, blocker))
}

func (sheet *Sheet) arrange(size fyne.Size) {
	width, top := min(size.Width-2*kit.Gap, 460), float32(kit.Gap)
	if sheet.dropDown {
		width, top = min(width, 330), barHeight
	}
	// Wrapped text and rows know their height only once they have their width.
	var height float32
	for range 3 {
		sheet.card.Resize(fyne.NewSize(width, height))
		wanted := sheet.card.MinSize().Height - sheet.scroll.MinSize().Height + sheet.body.MinSize().Height
		height = min(wanted+1, size.Height-top-kit.Gap)
	}
	if sheet.dropDown {
		kit.Place(sheet.card, size.Width-width-kit.Gap, top, width, height)
	} else {
		kit.Place(sheet.card, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}
}
