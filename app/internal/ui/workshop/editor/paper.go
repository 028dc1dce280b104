package editor

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/config"
	"colony/app/internal/ui/kit"
)

// longestDrawn is how many bytes of a line are drawn. A wider texture may be more than a GPU takes.
const longestDrawn = 400

// paper draws what lies beneath the entry. It draws only the lines in view.
type paper struct {
	layer  *fyne.Container
	band   *canvas.Rectangle // behind the marked line
	texts  []*canvas.Text    // kept for reuse
	used   int
	letter fyne.Size

	lines   []string
	pieces  [][]piece
	columns int
	marked  int
}

func newPaper() *paper {
	p := &paper{band: &canvas.Rectangle{}, letter: fyne.MeasureText("M", textSize, monospace)}
	p.layer = container.NewWithoutLayout(p.band)
	p.setText("")
	return p
}

func (p *paper) setText(text string) {
	p.lines, p.pieces, p.columns = strings.Split(text, "\n"), highlight(text), 0
	for _, line := range p.lines {
		p.columns = max(p.columns, utf8.RuneCountInString(line)+3*strings.Count(line, "\t"))
	}
}

// gutter returns the width of the line numbers.
func (p *paper) gutter() float32 {
	return p.letter.Width*float32(max(2, len(strconv.Itoa(len(p.lines))))) + 2*padding
}

func (p *paper) size() fyne.Size {
	return fyne.NewSize(p.gutter()+p.letter.Width*float32(p.columns+3), p.top(len(p.lines)+1))
}

func (p *paper) top(row int) float32 { return topMargin + p.letter.Height*float32(row) }

func (p *paper) paint(offset fyne.Position, view fyne.Size, colours *config.Theme) {
	inks := [...]config.Colour{
		plain: colours.Text, comment: colours.Muted, keyword: colours.Accent,
		quoted: kit.Mix(colours.Game.Fits, colours.Text, 0.25), numeral: kit.Mix(colours.Game.Seats[1], colours.Text, 0.3),
	}
	p.band.FillColor, p.band.Hidden = kit.Fade(colours.Error, 0.18), p.marked == 0
	kit.Place(p.band, offset.X, p.top(p.marked-1), view.Width, p.letter.Height)

	p.used = 0
	first := max(0, int(offset.Y/p.letter.Height)-1)
	for row := first; row < len(p.lines) && p.top(row) < offset.Y+view.Height; row++ {
		number, ink := strconv.Itoa(row+1), kit.Fade(colours.Muted, 0.8)
		if row+1 == p.marked {
			ink = colours.Error
		}
		p.write(number, ink, p.gutter()-padding-p.letter.Width*float32(len(number)), row)
		line := p.lines[row]
		for _, piece := range p.pieces[row] {
			if piece.start < longestDrawn {
				x := p.gutter() + padding + fyne.MeasureText(line[:piece.start], textSize, monospace).Width
				p.write(line[piece.start:min(piece.end, longestDrawn)], inks[piece.role], x, row)
			}
		}
	}
	p.layer.Objects = p.layer.Objects[:1]
	for _, text := range p.texts[:p.used] {
		p.layer.Objects = append(p.layer.Objects, text)
	}
	p.layer.Refresh()
}

func (p *paper) write(words string, ink config.Colour, x float32, row int) {
	if p.used == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{TextSize: textSize, TextStyle: monospace})
	}
	text := p.texts[p.used]
	p.used++
	text.Text, text.Color = words, ink
	kit.Place(text, x, p.top(row), text.MinSize().Width, p.letter.Height)
}
