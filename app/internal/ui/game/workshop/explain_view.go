package workshop

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/game/experiment"
	"colony/app/internal/game/play"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/core/hex"
	"colony/core/split"
)

type explanationView struct {
	root           *fyne.Container
	board          *board.Board
	earlier, later *kit.Button
	rows           *fyne.Container
	scroll         *container.Scroll
	output         *outputPane
	arrange        func(fyne.Size)
}

func (e *explanation) Content() fyne.CanvasObject {
	v := &explanationView{
		board: board.New(), rows: kit.Column(2), output: newOutputPane(),
		earlier: kit.NewButton(kit.Bare, kit.IconPrevious, tr.T("Earlier"), func() { e.goTo(e.at - 1) }),
		later:   kit.NewButton(kit.Bare, kit.IconNext, tr.T("Later"), func() { e.goTo(e.at + 1) }),
	}
	v.scroll = container.NewVScroll(v.rows)
	field := kit.Down(4, kit.Flex(1, v.board), kit.Fixed(kit.Target, kit.Narrow(420, kit.Across(kit.Gap,
		kit.Fixed(kit.Target, v.earlier),
		kit.Flex(1, kit.NewButton(kit.Primary, kit.IconSearch, tr.T("Find a difference"), e.findDifference)),
		kit.Fixed(kit.Target, v.later)))))
	table := kit.Card(v.scroll)
	v.arrange = func(size fyne.Size) {
		x, y := size.Width-min(440, size.Width/2), float32(0)
		if kit.FormOf(size) == kit.Portrait {
			x, y = 0, size.Height*0.5
			kit.Place(field, 0, 0, size.Width, y-kit.Gap)
		} else {
			kit.Place(field, 0, 0, x-kit.Gap, size.Height)
		}
		bottom := size.Height
		v.output.root.Hide()
		if len(e.output) > 0 {
			bottom -= min(outputHeight, (size.Height-y)/4)
			v.output.root.Show()
			kit.Place(v.output.root, x, bottom+4, size.Width-x, size.Height-bottom-4)
		}
		kit.Place(table, x, y, size.Width-x, bottom-y)
	}
	v.root, e.view = kit.Arrange(fyne.Size{}, v.arrange, field, table, v.output.root), v
	e.refresh()
	return kit.Pad(kit.Gap, v.root)
}

func (e *explanation) refreshOutput() {
	e.view.arrange(e.view.root.Size())
	e.view.output.show(e.output)
}

func (e *explanation) refresh() {
	v := e.view
	v.earlier.SetEnabled(e.at > 0)
	v.later.SetEnabled(e.at < len(e.game)-1)
	v.rows.Objects = []fyne.CanvasObject{paragraph(e.note)}
	if len(e.game) > 0 {
		p := e.game[e.at]
		scene := board.Scene{Position: p, Names: p.Field().Names()}
		if c := e.comparison; c != nil {
			v.rows.Objects, scene.Draft = e.table(scene.Names), &c.Candidates[e.picked].Move
			if c.Differs {
				scene.Advice = &c.BuiltIn.Move
			}
			if e.atEnd {
				scene = board.Scene{Position: experiment.EndOf(p, c.Candidates[e.picked]), Names: scene.Names}
			}
		}
		v.board.Draw(scene)
	}
	v.rows.Refresh()
	v.scroll.Refresh()
	e.refreshOutput()
}

func paragraph(text string) fyne.CanvasObject {
	return kit.Pad(4, kit.NewProse(text, kit.BodyText, kit.Colours().Text))
}

// table returns the verdict, a row for each candidate, and the terms of the one that is picked.
func (e *explanation) table(names map[hex.Hex]string) []fyne.CanvasObject {
	c := e.comparison
	verdict := tr.T("The built-in player agrees.")
	switch {
	case c.Differs && c.BuiltIn.Move.Phase == split.Building:
		verdict = tr.T("The built-in player would lay the outlined tile.")
	case c.Differs:
		verdict = tr.T("The built-in player would play %s.", play.Describe(c.BuiltIn.Move, names))
	}
	rows := []fyne.CanvasObject{paragraph(verdict)}
	for i, r := range c.Candidates {
		row := kit.NewButton(kit.Row, "", play.Describe(r.Move, names), func() {
			e.picked = i
			e.refresh()
		})
		row.Detail, row.Selected = worth(r), i == e.picked
		rows = append(rows, row)
	}
	if len(c.Terms[e.picked]) > 0 {
		rows = append(rows, e.lineRow(names),
			termRow(kit.Colours().Muted, tr.T("After those moves"), tr.T("weight × amount"), ""))
	}
	var own, others []fyne.CanvasObject // the script's come first, where a phone shows them
	for i, term := range c.Terms[e.picked] {
		hexes, colours := fmt.Sprintf("%+.2f", term.Rounded()), kit.Colours()
		switch {
		case term.Name == experiment.ScriptTerm:
			own = append(own, termRow(colours.Accent, tr.T("your script"), "", hexes))
		case term.Name == experiment.PlacementTerm:
			own = append(own, termRow(colours.Accent, term.Name, "", hexes))
		case term.Rounded() == 0:
		case term.Name == experiment.SearchTerm:
			others = append(others, termRow(colours.Text, tr.T("the rest of the search"), "", hexes))
		default:
			product := fmt.Sprintf("%.3g × %s", term.Weight, numeral(math.Round(100*term.Amount)/100))
			others = append(others, termRow(colours.Text, scripttext.Feature(eval.Feature(i)), product, hexes))
		}
	}
	return slices.Concat(rows, own, others)
}

// lineRow names the moves after which the terms are measured. A tap shows that position.
func (e *explanation) lineRow(names map[hex.Hex]string) fyne.CanvasObject {
	var moves []string
	for _, m := range e.comparison.Candidates[e.picked].Line {
		moves = append(moves, play.Describe(m, names))
	}
	button := kit.NewButton(kit.Cover, "", tr.T("Show the position after them"), func() {
		e.atEnd = !e.atEnd
		e.refresh()
	})
	button.Selected = e.atEnd
	return container.NewStack(button, kit.Pad(12, kit.Column(0,
		kit.NewProse(tr.T("Expected moves: %s", strings.Join(moves, ", ")), kit.SmallText+1, kit.Colours().Text),
		kit.Line(button.Name, kit.SmallText+1, kit.Colours().Accent))))
}

// worth returns a candidate's score, after what a hook has said of it.
func worth(r player.Report) (text string) {
	switch r.Hook {
	case "", experiment.PlacementTerm:
	case "choose":
		text = r.Hook + "   "
	default:
		text = fmt.Sprintf("%s %.3g   ", r.Hook, r.Rating)
	}
	return text + fmt.Sprintf("%+.2f", r.Score)
}

func termRow(ink color.Color, name, product, hexes string) fyne.CanvasObject {
	middle, last := kit.Text(product, kit.SmallText+1, ink), kit.Text(hexes, kit.SmallText+1, ink)
	middle.Alignment, last.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	line := kit.Across(0, kit.Flex(1, kit.Line(name, kit.SmallText+1, ink)), kit.Fixed(110, middle),
		kit.Fixed(56, last))
	return kit.Arrange(fyne.NewSize(0, 22), func(size fyne.Size) {
		kit.Place(line, 12, 0, size.Width-24, size.Height)
	}, line)
}
