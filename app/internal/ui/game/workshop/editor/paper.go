package editor

import (
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

// paper draws what lies beneath the entry. It draws only what is in view, since a wide texture may be
// more than a GPU takes.
type paper struct {
	layer *fyne.Container
	band  *canvas.Rectangle // behind the marked line
	// margin lies above the entry, and keeps the line numbers in view when the text scrolls sideways.
	margin *fyne.Container
	strip  *canvas.Rectangle // behind the numbers
	texts  []*canvas.Text    // kept for reuse
	used   int
	letter fyne.Size

	lines   []string
	pieces  [][]piece
	columns int
	marked  int
}

func newPaper() *paper {
	p := &paper{band: &canvas.Rectangle{}, strip: &canvas.Rectangle{}}
	p.letter = fyne.MeasureText("M", textSize, monospace)
	p.layer, p.margin = container.NewWithoutLayout(p.band), container.NewWithoutLayout(p.strip)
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
		quoted:  kit.Mix(colours.Game.Fits, colours.Text, 0.25),
		numeral: kit.Mix(colours.Game.Seats[1], colours.Text, 0.3),
	}
	p.band.FillColor, p.band.Hidden = kit.Fade(colours.Error, 0.18), p.marked == 0
	kit.Place(p.band, offset.X, p.top(p.marked-1), view.Width, p.letter.Height)

	p.strip.FillColor, p.strip.Hidden = colours.Surface, offset.X == 0
	kit.Place(p.strip, offset.X, offset.Y, p.gutter(), view.Height)

	p.used, p.layer.Objects, p.margin.Objects = 0, p.layer.Objects[:1], p.margin.Objects[:1]
	first := max(0, int(offset.Y/p.letter.Height)-1)
	for row := first; row < len(p.lines) && p.top(row) < offset.Y+view.Height; row++ {
		number, ink := strconv.Itoa(row+1), kit.Fade(colours.Muted, 0.8)
		if row+1 == p.marked {
			ink = colours.Error
		}
		p.write(p.margin, number, ink, offset.X+p.gutter()-padding-p.letter.Width*float32(len(number)), row)
		line := p.lines[row]
		from, to := p.inView(line, offset.X, view.Width)
		for _, piece := range p.pieces[row] {
			if start, end := max(piece.start, from), min(piece.end, to); start < end {
				p.write(p.layer, line[start:end], inks[piece.role], p.gutter()+padding+widthOf(line[:start]), row)
			}
		}
	}
	p.layer.Refresh()
	p.margin.Refresh()
}

func widthOf(text string) float32 { return fyne.MeasureText(text, textSize, monospace).Width }

// inView returns the bytes of a line that hold all that shows of it. A short line is drawn whole.
func (p *paper) inView(line string, left, width float32) (from, to int) {
	const short = 200
	if len(line) <= short {
		return 0, len(line)
	}
	letters := []rune(line)
	reaching := func(x float32) int {
		count := sort.Search(len(letters), func(n int) bool { return widthOf(string(letters[:n])) >= x })
		return len(string(letters[:count]))
	}
	return reaching(left - p.gutter()), reaching(left + width)
}

func (p *paper) write(layer *fyne.Container, words string, ink config.Colour, x float32, row int) {
	if p.used == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{TextSize: textSize, TextStyle: monospace})
	}
	text := p.texts[p.used]
	p.used++
	text.Text, text.Color, layer.Objects = words, ink, append(layer.Objects, text)
	kit.Place(text, x, p.top(row), text.MinSize().Width, p.letter.Height)
}
