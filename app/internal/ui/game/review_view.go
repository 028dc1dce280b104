package game

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/play"
	"colony/app/internal/ui/board"
	"colony/app/internal/ui/kit"
)

// reviewView is the widgets of a review.
type reviewView struct {
	*review
	board       *board.Board
	graph       *sketch
	status      *status
	next, again *kit.Button
	list        *fyne.Container
	rows        []*kit.Button // of the mistakes
}

func (r *review) Content() fyne.CanvasObject {
	v := &reviewView{
		review: r, board: board.New(), status: newStatus(), list: kit.Column(0),
		next:  kit.NewButton(kit.Plain, "", tr.T("Next mistake"), r.nextMistake),
		again: kit.NewButton(kit.Primary, kit.IconUndo, tr.T("Try again from here"), r.tryAgain),
	}
	v.graph = newSketch(v.drawGraph, func(across float32) { r.browse(r.first + int(across*float32(v.columns()))) })
	r.view = v
	v.show()

	steps := kit.Across(chipGap, square(kit.IconPrevious, tr.T("Previous move"), func() { r.browse(r.shown - 1) }),
		square(kit.IconNext, tr.T("Next move"), func() { r.browse(r.shown + 1) }), kit.Flex(1, v.next))
	controls := func(graph kit.Part, more ...kit.Part) fyne.CanvasObject {
		return kit.Down(chipGap, append([]kit.Part{
			graph, kit.Fixed(62, inset(v.status.box)), kit.Fixed(kit.Target, steps), kit.Fixed(kit.Target, v.again),
		}, more...)...)
	}
	return kit.Adaptive(func(form kit.Form) fyne.CanvasObject {
		switch v.status.centre(form == kit.Portrait); form {
		case kit.Portrait:
			return kit.Down(0, kit.Flex(1, v.board), kit.Fixed(276, kit.Pad(kit.Gap, controls(kit.Flex(1, v.graph)))))
		case kit.Landscape:
			return beside(v.board, panelWidth-20, controls(kit.Flex(1, v.graph)))
		}
		return beside(v.board, panelWidth+2*kit.Gap, kit.Card(controls(kit.Fixed(150, v.graph), kit.Flex(1, container.NewVScroll(v.list)))))
	})
}

func (v *reviewView) show() {
	v.board.Draw(v.scene())
	v.graph.Refresh()
	headline, detail := v.words()
	v.status.show(headline, detail, false)
	mistakes := v.mistakes()
	v.next.SetEnabled(len(mistakes) > 0)
	v.again.SetEnabled(v.shown < v.game.Len())
	for i, remark := range mistakes {
		if i == len(v.rows) {
			row := kit.NewButton(kit.Row, "", play.Describe(v.game.Move(remark.Index), v.names), func() { v.browse(remark.Index) })
			row.Detail = fmt.Sprintf("%s  −%d", gradeName(remark.Grade()), remark.Lost)
			v.rows = append(v.rows, row)
			v.list.Add(withToken(v.game.At(remark.Index).Turn(), row))
		}
		v.rows[i].SetSelected(remark.Index == v.shown)
	}
}

func (v *reviewView) columns() int { return v.game.Len() - v.first + 1 }

// drawGraph draws a bar for each position: up while the seat under review leads, and down while it trails.
func (v *reviewView) drawGraph(size fyne.Size) []fyne.CanvasObject {
	c, step := kit.Colours(), size.Width/float32(v.columns())
	var objects []fyne.CanvasObject
	box := func(shape *canvas.Rectangle, x, y, width, height float32) {
		kit.Place(shape, x, y, width, height)
		objects = append(objects, shape)
	}
	box(&canvas.Rectangle{FillColor: kit.Fade(c.Text, 0.05), CornerRadius: 6}, 0, 0, size.Width, size.Height)
	box(&canvas.Rectangle{FillColor: kit.Fade(c.Text, 0.18), CornerRadius: 3}, float32(v.shown-v.first)*step, 0, step, size.Height)

	largest, rival := float32(3), c.Muted
	for _, remark := range v.remarks {
		largest = max(largest, float32(remark.Lead), float32(-remark.Lead))
	}
	if v.game.Rules.Players == 2 {
		rival = c.Game.Seats[1-v.seat]
	}
	middle := size.Height / 2
	for i, remark := range v.remarks {
		ink, height := c.Game.Seats[v.seat], float32(remark.Lead)/largest*(middle-14)
		if height < 0 {
			ink = rival
		}
		box(&canvas.Rectangle{FillColor: ink, CornerRadius: 2}, (float32(i)+0.1)*step, middle-max(height, 0), step*0.8, max(height, -height))
	}
	box(&canvas.Rectangle{FillColor: c.Muted}, 0, middle-0.5, size.Width, 1)
	for _, remark := range v.mistakes() {
		radius := 2 + float32(remark.Grade())
		box(&canvas.Rectangle{FillColor: c.Error, CornerRadius: radius}, (float32(remark.Index-v.first)+0.5)*step-radius, 7-radius, 2*radius, 2*radius)
	}
	if remark, ok := v.remark(); ok {
		lead := kit.Text(fmt.Sprintf("%s %+.1f", v.game.SeatName(v.seat), remark.Lead), kit.SmallText, c.Text)
		lead.Move(fyne.NewPos(6, size.Height-lead.MinSize().Height-2))
		objects = append(objects, lead)
	}
	return objects
}
